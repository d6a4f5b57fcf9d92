/**
 * When a checkpoint retires. Readers work that out and write nothing; those who write anyway make it lasting, by
 * consuming the checkpoint. In doubt it stays.
 */
import { basename, join } from 'node:path';
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { escapeRegExp, splitLines } from '../base/text';
import { DAY } from '../base/time';
import { findRepository, readHead } from '../git/repository';
import { isKeptPending, type CheckpointMark } from '../inbox/checkpoint-mark';
import { markHandoffs } from '../inbox/consume';
import { topicOf } from '../inbox/items';
import { latestNotes, pendingCheckpoints, type Checkpoint } from '../inbox/ours';
import { withoutTag } from '../inbox/project-tag';
import { readHandoff } from '../inbox/survey';
import { ledgerLayout } from '../ledger/layout';
import { sharedTopic } from '../sessions/topic';
import { quietly } from '../store/kept';
import { readText, statOf } from '../store/read';
import { committedAmong, placeOf } from './checkpoint-committed';

const MAX_KNOWN_LINES = 100;
const READ_CHARACTERS = 100_000;

interface Subject {
  topic: string;
  files: string[];
}

const digestOf = (line: string): string => sha256(line.replace(/[^\p{L}\p{N}]+/gu, '')).slice(0, 8);
const linesIn = (text: string): string[] => splitLines(text.slice(0, READ_CHARACTERS));
const handoffText = (context: Context): string =>
  quietly(() => readText(ledgerLayout(context).handoff)?.text) ?? '';
const isOnTopic = (line: string, topic: string): boolean => sharedTopic(line, topic).length > 0;

function namesFile(line: string, file: string): boolean {
  const name = basename(file);
  return (
    line.includes(name) &&
    new RegExp(`(?<![\\w./-])(?:\\./)?(?:${escapeRegExp(file)}|${escapeRegExp(name)})(?![\\w-])`).test(line)
  );
}

/** For a new checkpoint. The task that its session was given is in the handoff too, and hands nothing off. */
export function knownLines(context: Context, { topic, files }: Subject): string[] | undefined {
  const lines = linesIn(handoffText(context)).filter(
    (line) => isOnTopic(line, topic) || files.some((file) => namesFile(line, file)),
  );
  return lines.length > MAX_KNOWN_LINES ? undefined : lines.map(digestOf);
}

function speaksOf(lines: readonly string[], { topic, files }: Subject): boolean {
  const named = files.filter((file) => lines.some((line) => namesFile(line, file)));
  // One file is named for many reasons.
  return named.length > Math.max(1, files.length / 2) || lines.some((line) => isOnTopic(line, topic));
}

/** The items and the title of a handoff that the caller has just written. A close takes them out of the file at once. */
export type Said = readonly string[];

function handedOffAmong(context: Context, checkpoints: readonly Checkpoint[], said?: Said): Checkpoint[] {
  if (checkpoints.length === 0) return [];
  const repository = findRepository(context.root);
  const branch = repository ? readHead(repository).branch : null;
  const handoffAt = statOf(ledgerLayout(context).handoff)?.mtimeMs ?? 0;
  // A close has no time to look through a large inbox, and readers will.
  const notes = said ? [] : latestNotes(context);
  let handoff: string[] | undefined;

  return checkpoints.filter((entry) => {
    const { session, at, files, known, branch: madeOn } = entry.checkpoint;
    if (said && session === context.actor.sessionId) return true;
    // Another branch has another handoff.
    const isHere = madeOn === branch && placeOf(context.root, entry.checkpoint) === context.root;
    const added =
      isHere && known && handoffAt > at
        ? (handoff ??= linesIn(handoffText(context))).filter((line) => !known.includes(digestOf(line)))
        : [];
    const later = notes.filter(({ written, modified }) => written + 999 >= at && modified > at);
    const texts = [
      [...added, ...((isHere && said) || []).flatMap(linesIn)],
      ...later.map(({ path }) => linesIn(quietly(() => withoutTag(readHandoff(path).text)) ?? '')),
    ].filter(({ length }) => length > 0);
    return texts.some((lines) => speaksOf(lines, { topic: quietly(() => topicOf(entry)) ?? '', files }));
  });
}

/** The pending checkpoints whose work is committed or handed off. */
async function findRetired(context: Context, said?: Said): Promise<Checkpoint[]> {
  const pending = pendingCheckpoints(context).filter(({ checkpoint }) => !isKeptPending(context, checkpoint));
  if (pending.length === 0) return [];
  const places = groupBy(
    pending.map(({ checkpoint }) => checkpoint),
    (mark) => placeOf(context.root, mark),
  );
  const committed: CheckpointMark[] = (
    await Promise.all([...places].map(([place, marks]) => committedAmong(context, place, marks)))
  ).flat();
  const handedOff = handedOffAmong(
    context,
    pending.filter(({ checkpoint }) => !committed.includes(checkpoint)),
    said,
  );
  return pending.filter((entry) => committed.includes(entry.checkpoint) || handedOff.includes(entry));
}

/** Its session reads this one back after the compaction, although its work was committed from the start. */
export const isForItsSession = ({ occasion, committed }: CheckpointMark): boolean =>
  occasion === 'compact' && committed === true;

/** Absolute paths of the checkpoints that count as consumed, although their names do not say so yet. */
export async function retiredCheckpoints(context: Context): Promise<Set<string>> {
  return new Set((await findRetired(context)).map(({ path }) => path));
}

/** Consumes the retired checkpoints, and gives their names. */
export async function settleCheckpoints(context: Context, said?: Said): Promise<string[]> {
  const isAwaited = (mark: CheckpointMark): boolean =>
    isForItsSession(mark) &&
    context.now().getTime() - mark.at < DAY &&
    !(said && mark.session === context.actor.sessionId);
  const paths = (await findRetired(context, said))
    .filter(({ checkpoint }) => !isAwaited(checkpoint))
    .map(({ path }) => path);
  return paths.length > 0 ? (await markHandoffs(context, paths, true)).moved.map(({ name }) => name) : [];
}

/** After the caller has written a handoff, which stands whatever becomes of this. Gives the lines to tell the caller. */
export async function settleAfterHandoff(context: Context, said: Said): Promise<string[]> {
  const names = await settleCheckpoints(context, said).catch(() => []);
  return names.map((name) => `The checkpoint ${name} has retired: its work is committed or handed off.`);
}

/** The files whose change can retire a checkpoint, for a view to watch. */
export function retirementSources(context: Context): string[] {
  const repository = findRepository(context.root);
  if (pendingCheckpoints(context).length === 0) return [];
  return [ledgerLayout(context).handoff, ...(repository ? [join(repository.gitDir, 'logs/HEAD')] : [])];
}
