/** No hook runs after an edit. So one of a memory index is noted before it is made, and the next hook looks at the file. */
import { basename } from 'node:path';
import { fold, splitLines } from '../../core/base/text';
import { LIMITS } from '../../core/memory/load';
import type { JournalEntry } from '../../core/sessions/journal';
import type { FileAccess } from '../../core/shell/file-access';
import { quietly } from '../../core/store/kept';
import { readLinked } from '../../core/store/linked';
import { statOf } from '../../core/store/read';
import type { HookCall } from './call';
import { loadFlows } from './load-flows';
import { noteTold, toldIn } from './told';

/** `memory STATE PATH`. The state is the file's version before the session's edit, or `over` once it was told. */
const SUBJECT = /^memory (\S+) (.+)$/s;
const OVER = 'over';

function watched(journal: readonly JournalEntry[]): Map<string, string> {
  const notes = toldIn(journal).flatMap((subject) => {
    const [, state, path] = SUBJECT.exec(subject) ?? [];
    return state && path ? [[path, state] as const] : [];
  });
  return new Map(notes);
}

function versionOf(path: string): string {
  const stats = statOf(path);
  return `${stats?.mtimeMs ?? 0}:${stats?.size ?? 0}`;
}

function isOverLimit(path: string): boolean {
  const text = quietly(() => readLinked(path)?.text.trimEnd()) ?? '';
  return text.length > LIMITS.characters || splitLines(text).length > LIMITS.lines;
}

/** A session that was told hears it again only if the file has fitted in between. */
export function watchMemory(
  call: HookCall,
  journal: readonly JournalEntry[],
  accesses: readonly FileAccess[],
): void {
  const name = fold(basename(call.context.config.memoryFile || 'MEMORY.md'));
  const paths = accesses
    .filter(({ kind, path }) => kind !== 'read' && fold(basename(path)) === name)
    .map(({ path }) => path)
    .filter((path) => !isOverLimit(path) || !watched(journal).has(path));
  noteTold(
    call,
    paths.map((path) => `memory ${versionOf(path)} ${path}`),
  );
}

/** The indexes that the session has made too long, and has not been told of. */
export function overflowing(journal: readonly JournalEntry[]): string[] {
  return [...watched(journal)].flatMap(([path, state]) =>
    state !== OVER && state !== versionOf(path) && isOverLimit(path) ? path : [],
  );
}

export function overflowNotice(call: HookCall, journal: readonly JournalEntry[]): string {
  const { context } = call;
  const paths = overflowing(journal);
  noteTold(
    call,
    paths.map((path) => `memory ${OVER} ${path}`),
  );
  return paths.flatMap((path) => loadFlows().describeOverflow(context, path) ?? []).join('\n');
}
