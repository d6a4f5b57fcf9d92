/** What a session has changed, and whether it has handed that off. */
import { resolve } from 'node:path';
import { displayPath, isInside } from '../base/paths';
import type { HostContext } from '../clients/client';
import { workFilter } from '../flows/staleness';
import { changeTime, walkProject } from '../flows/work-since';
import { git } from '../git/run';
import { readGitState, type GitState } from '../git/state';
import { latestNotes } from '../inbox/ours';
import { ledgerLayout } from '../ledger/layout';
import { editedByOthers, entriesOf, type JournalEntry } from '../sessions/journal';
import { realPath } from '../store/confine';
import { statOf } from '../store/read';

/** File times come from a coarser clock than the one that dates the journal. */
export const CLOCK_SLACK_MS = 20;

/** When anyone last wrote a handoff for this project: HANDOFF.md, or an inbox item that is no checkpoint. */
export function lastHandoffAt(context: HostContext): number {
  const written = latestNotes(context).map(({ modified }) => modified);
  return Math.max(statOf(ledgerLayout(context).handoff)?.mtimeMs ?? 0, ...written.slice(0, 3));
}

/**
 * The project's files that the session changed after `since`. Its edits through tools are known: `edited`, and those
 * in its journal. A shell command's are not, so any file that changed while it ran counts, unless another session's
 * tool edited that file. `active` says when it ran, for a session that is not the caller.
 */
export async function changedFiles(
  { context, sessionId }: { context: HostContext; sessionId: string },
  journal: readonly JournalEntry[],
  edited: readonly string[],
  since: number,
  active?: { from: number; during: (time: number) => boolean },
): Promise<{ files: string[]; state: GitState | undefined }> {
  const { root } = context;
  const shown = (paths: string[]): string[] =>
    paths.map(resolved).flatMap((path) => (isInside(root, path) ? displayPath(root, path) : []));
  const start = entriesOf(journal, 'start').at(-1);
  const startedAt = active?.from ?? start?.at ?? lastHandoffAt(context);
  const during = active?.during ?? ((time: number): boolean => time > startedAt);
  const state = await readGitState(context);
  const hasCommitted = start?.commit && /^\w+$/.test(start.commit) && state?.commit !== start.commit;
  const committed = hasCommitted
    ? await git(context, [
        'diff',
        '--name-only',
        '--relative',
        '--no-renames',
        '-z',
        start.commit ?? '',
        'HEAD',
        '--',
      ])
    : undefined;

  const others = editedByOthers(context, sessionId, startedAt);
  const candidates = state
    ? [...state.changed.map(({ path }) => path), ...(committed?.split('\0') ?? [])]
    : walkProject(root);
  const inferred = candidates.filter(
    (path) => path && !others.has(resolve(root, path)) && during(changeTime(root, path)),
  );
  // The journal is written before a tool runs, and the user may have refused it.
  const done = entriesOf(journal, 'edit').filter(
    ({ path, at }) => (statOf(path)?.mtimeMs ?? 0) >= at - CLOCK_SLACK_MS,
  );
  const earlier = entriesOf(journal, 'checkpoint').at(-1)?.files ?? [];

  const all = new Set([...shown([...edited, ...done.map(({ path }) => path)]), ...inferred, ...earlier]);
  const files = [...all].filter(workFilter(context)).filter((path) => changeTime(root, path) > since);
  return { files, state };
}

/** A path that cannot be followed must not cost the session its checkpoint. */
function resolved(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}
