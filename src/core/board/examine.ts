/** What a handoff says and how stale it is, whether or not a worktree has its branch. */
import { resolve } from 'node:path';
import { handoffName } from '../base/config';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { toPosix } from '../base/paths';
import { plural } from '../base/text';
import { describeDuration, HOUR } from '../base/time';
import { TRACK_FILES, TRACKS_FOLDER } from '../base/track';
import { workFilter, type StaleReason } from '../flows/staleness';
import { readStatus, type Status } from '../flows/status';
import { findRepository, tipOf } from '../git/repository';
import { abridged } from '../handoff/abridged';
import { parseHandoff } from '../handoff/document';
import { ledgerLayout } from '../ledger/layout';
import { timeSpan } from '../markdown/dates';
import { openCache } from '../project/cache';
import { readText } from '../store/read';
import { filesByCommit } from './commits';

/** `path` is absolute. */
type Examined = Pick<
  Status,
  'path' | 'nextAction' | 'updated' | 'steps' | 'blockers' | 'writtenAt' | 'staleness'
>;

/** Undefined where there is no handoff. */
export type Examiner = (context: Context) => Promise<Examined | undefined>;

const MAX_COMMITS = 100;
const MAX_KEPT_COUNTS = 500;

export const inWorktree: Examiner = async (context) => {
  const status = await readStatus(context);
  return status.exists ? { ...status, path: resolve(context.root, status.path) } : undefined;
};

/** For a branch that no worktree has, or that is gone. The files at hand are another branch's. */
export const idle =
  (branch: string | null): Examiner =>
  async (context) => {
    const file = readText(ledgerLayout(context).handoff);
    if (!file) return undefined;
    const document = parseHandoff(abridged(file.text).text);
    const written = Math.min(file.modified, document.updated ? timeSpan(document.updated).end : Infinity);
    const age = context.now().getTime() - written;
    const count = branch === null ? 0 : await commitsSince(context, branch, written);
    const staleness: StaleReason[] = [];
    if (count > 0) {
      const orMore = count >= MAX_COMMITS;
      const message = `${orMore ? `${count} or more commits` : plural(count, 'commit')} since it was written`;
      staleness.push({ code: 'commits', count, ...(orMore && { orMore }), names: [], message });
    }
    if (age > context.config.staleAfterHours * HOUR) {
      const message = `written ${describeDuration(age)} ago`;
      staleness.push({ code: 'age', count: Math.ceil(age / HOUR), names: [], message });
    }
    return { ...document, path: file.path, writtenAt: new Date(written).toISOString(), staleness };
  };

/** Work that was committed together with the handoff is what it describes. */
async function commitsSince(context: Context, branch: string, written: number): Promise<number> {
  const repository = findRepository(context.root);
  const tip = repository && tipOf(repository, `refs/heads/${branch}`);
  if (!tip) return 0;
  const { stored = {}, save } = openCache<Partial<Record<string, number>>>(context, 'idle-commits');
  const key = sha256(`${branch} ${tip} ${written}`).slice(0, 20);
  if (stored[key] !== undefined) return stored[key];

  const id = context.place?.track.id;
  const handoff = id ? `${TRACKS_FOLDER}/${id}/${TRACK_FILES.handoff}` : toPosix(handoffName(context.config));
  const commits = await filesByCommit(context, [
    `-${MAX_COMMITS}`,
    `--max-age=${Math.floor(written / 1000)}`,
    tip,
    '--',
  ]);
  if (!commits) return 0;
  const holding = commits.findIndex(({ files }) => files.includes(handoff));
  const later = holding < 0 ? commits.filter(({ time }) => time >= written) : commits.slice(0, holding);
  const isWork = workFilter(context);
  const count = later.filter(({ files }) => files.some(isWork)).length;
  save(Object.fromEntries([...Object.entries(stored), [key, count] as const].slice(-MAX_KEPT_COUNTS)));
  return count;
}
