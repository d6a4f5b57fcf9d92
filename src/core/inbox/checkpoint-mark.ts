/** What tells a checkpoint from a written note, and holds the facts by which it retires. */
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { isRecord } from '../base/json';
import { splitLines } from '../base/text';
import { sharedStatePath } from '../project/state';
import type { WritablePath } from '../store/confine';
import { exists } from '../store/read';
import { createFile } from '../store/write';

export const CHECKPOINT_SLUG = 'checkpoint';
export type Occasion = 'compact' | 'end' | 'stop' | 'request';

export interface CheckpointMark {
  session: string;
  /** Milliseconds since the epoch. */
  at: number;
  occasion?: Occasion;
  /** Git's name for a linked worktree, which outlasts a move; empty for the main one. Released versions wrote none. */
  worktree?: string;
  branch: string | null;
  commit: string | null;
  /** What was left to commit, relative to the project. */
  files: string[];
  /** There were more such files than are named. */
  more?: boolean;
  /** All its work was in commits from the start. */
  committed?: boolean;
  /** Digests of the lines in which the handoff already spoke of this work. Released versions wrote none. */
  known?: string[];
}

const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const asTexts = (value: unknown): string[] | undefined =>
  Array.isArray(value) ? value.filter((each) => typeof each === 'string') : undefined;

/** `stored` is the tag's field, which anyone may have edited. */
export function readMark(stored: unknown, name: string, text: string): CheckpointMark | undefined {
  if (!isRecord(stored)) return name.includes(`_${CHECKPOINT_SLUG}-`) ? releasedMark(text) : undefined;
  const { session, at } = stored;
  if (typeof session !== 'string' || typeof at !== 'number' || Number.isNaN(new Date(at).getTime()))
    return undefined;
  return {
    session,
    at,
    occasion: asText(stored.occasion) as Occasion | undefined,
    worktree: asText(stored.worktree),
    branch: asText(stored.branch) ?? null,
    commit: asText(stored.commit) ?? null,
    files: asTexts(stored.files) ?? [],
    more: stored.more === true,
    committed: stored.committed === true,
    known: asTexts(stored.known),
  };
}

const RELEASED_HEADER =
  /^> Generated: (\S+) \| Session: .* (\S+)\n> Saved automatically (.+), without a model\./m;

/** Released versions stated all this in prose, and always in English. */
function releasedMark(written: string): CheckpointMark | undefined {
  const text = splitLines(written)
    .map((line) => line.trimEnd())
    .join('\n');
  const [, time = '', session, occasion] = RELEASED_HEADER.exec(text) ?? [];
  if (!session || Number.isNaN(Date.parse(time))) return undefined;
  const [, branch, commit, state = ''] =
    /^Branch (\S+) at (?:([\da-f]+)|no commit), with .*((?:\n- .*)*)/m.exec(text) ?? [];
  const own = text.slice(text.lastIndexOf('\n## '));
  const pathsIn = (list: string): string[] =>
    Array.from(list.matchAll(/^- (?:\S+ )?`(.+)`$/gm), ([, path = '']) => path);
  const isCut = (list: string): boolean => /^- … and \d+ more$/m.test(list);
  const files = pathsIn(own).filter((path) => isCut(state) || pathsIn(state).includes(path));
  const more = isCut(own);
  return {
    session,
    // The header has whole seconds.
    at: Date.parse(time) + 999,
    occasion: occasion?.includes('compaction') ? 'compact' : 'end',
    branch: branch === '(detached)' ? null : (branch ?? null),
    commit: commit ?? null,
    files,
    more,
    committed: commit !== undefined && pathsIn(own).length > 0 && files.length === 0 && !more,
  };
}

const keptPath = (context: Context, { session, at }: CheckpointMark): WritablePath =>
  sharedStatePath(context, `restored/${sha256(`${session} ${at}`).slice(0, 24)}`);

/** A checkpoint that somebody restored waits until somebody consumes it. False if it already did. */
export const keepPending = (context: Context, mark: CheckpointMark): boolean =>
  createFile(keptPath(context, mark), '', { mode: 0o600 });

export const isKeptPending = (context: Context, mark: CheckpointMark): boolean =>
  exists(keptPath(context, mark));
