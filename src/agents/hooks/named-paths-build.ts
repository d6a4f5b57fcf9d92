/** Makes the table of named-paths.ts, reading again only the files that have changed. */
import { join } from 'node:path';
import { groupBy } from '../../core/base/collections';
import { CONFIG_FILE } from '../../core/base/config';
import type { Context } from '../../core/base/context';
import { sha256 } from '../../core/base/digest';
import { oneLine, truncate, visible } from '../../core/base/text';
import { TRACKS_FOLDER } from '../../core/base/track';
import { deadEndNotes, handoffFiles, lessonNote, type PathNote } from '../../core/flows/path-notes';
import { findRepository } from '../../core/git/repository';
import { cueOf } from '../../core/handoff/concerns';
import { ledgerLayout } from '../../core/ledger/layout';
import { lessonFiles, lessonsPath, readLessons } from '../../core/lessons/lessons';
import { forgetOldCaches } from '../../core/project/cache';
import { privateFolderOf } from '../../core/project/private';
import { stampOf } from '../../core/store/cache';
import { confine } from '../../core/store/confine';
import { quietly } from '../../core/store/kept';
import { replaceFile } from '../../core/store/write';
import type { HookCall } from './call';
import {
  isFresh,
  partsOf,
  storedTable,
  tableFile,
  tableName,
  type NamedNote,
  type NamedPaths,
  type Part,
} from './named-paths';
import { located } from './place';

const MAX_TEXT = 400;
const MAX_CITED = 50;

function toNamed({ kind, text, path, line, cited }: PathNote): NamedNote {
  const words = truncate(visible(oneLine(text)), MAX_TEXT);
  const place = `${truncate(visible(oneLine(path)), 120)}:${line}`;
  return {
    id: `${kind} ${sha256(words).slice(0, 12)}`,
    cited: cited.slice(0, MAX_CITED),
    line: `- ${kind === 'lesson' ? 'Lesson' : 'Dead end'} (${place}): ${words}`,
  };
}

/** The stamp is taken first, so that a change during the reading shows. A file that cannot be read names nothing. */
function partOf(files: string[], known: readonly (Part | undefined)[], read: () => PathNote[]): Part {
  const same = known.find((part) => part?.files.join() === files.join() && isFresh(part));
  if (same) return same;
  const stamp = stampOf(files);
  const holding = (quietly(read) ?? []).filter(({ cited, state }) => cited.length > 0 && !state);
  const notes = holding.reverse().map(toNamed);
  const cited = notes.flatMap(({ cited }, position) => cited.map((path) => ({ path, position })));
  const cues = [...groupBy(cited, ({ path }) => cueOf(path))].map(
    ([cue, group]) => [cue, group.map(({ position }) => position)] as const,
  );
  return { files, stamp, notes, cues: Object.fromEntries(cues) };
}

const handoffParts = (context: Context, files: readonly string[], stored: NamedPaths | undefined): Part[] =>
  files.map((file) => partOf([file], stored?.handoffs ?? [], () => deadEndNotes(context, file)));

function tableFor(context: Context, stored: NamedPaths | undefined): NamedPaths {
  const { root } = context;
  const gitDir = findRepository(root)?.gitDir;
  const deciding = [
    ...[...new Set([root, privateFolderOf(root) ?? root])].flatMap((each) => [
      join(each, CONFIG_FILE),
      join(each, TRACKS_FOLDER),
    ]),
    ...(gitDir ? [join(gitDir, 'HEAD')] : []),
  ];
  // The files that a first lesson and a first dead end would go to are among them.
  const lessons = new Set([lessonsPath(context), ...lessonFiles(context).map(({ file }) => file)]);
  const handoffs = new Set([
    ledgerLayout(context).handoff,
    ...handoffFiles(context, ({ state }) => state === 'open'),
  ]);
  return {
    layout: partOf(deciding, [stored?.layout], () => []),
    lessons: partOf([...lessons], [stored?.lessons], () => readLessons(context).lessons.map(lessonNote)),
    handoffs: handoffParts(context, [...handoffs], stored),
  };
}

function save(context: Context, table: NamedPaths, stored: NamedPaths | undefined): NamedPaths {
  const { product } = context.homes;
  if (!stored) forgetOldCaches(context);
  const known = new Set(stored && partsOf(stored));
  if (partsOf(table).every((part) => known.delete(part)) && known.size === 0) return table;
  const options = { mode: 0o600, durable: false };
  quietly(() => replaceFile(confine(product, tableName(context)), tableFile(context, table), options));
  return table;
}

/** After an update of the handoff, the usual cause, the tracks need not be found again. */
export async function renewNamedPaths(call: HookCall): Promise<NamedPaths> {
  const stored = storedTable(call.context);
  if (!stored || !isFresh(stored.layout) || !isFresh(stored.lessons)) {
    return save(call.context, tableFor((await located(call)).context, stored), stored);
  }
  const files = stored.handoffs.flatMap((part) => part.files);
  return save(call.context, { ...stored, handoffs: handoffParts(call.context, files, stored) }, stored);
}

/** At a session's start, whose briefing has just found the track and parsed the handoff. */
export async function warmNamedPaths(call: HookCall): Promise<void> {
  const { context } = await located(call);
  // Reading hundreds of ended tracks is left to the first edit, which many sessions never make.
  if (context.tracks?.leftOut) return;
  const stored = storedTable(context);
  save(context, tableFor(context, stored), stored);
}
