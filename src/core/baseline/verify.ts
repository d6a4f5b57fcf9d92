import { resolve } from 'node:path';
import { sha256 } from '../base/digest';
import { toHandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { linesOf } from '../markdown/parse';
import { realPath } from '../store/confine';
import { readLinked } from '../store/linked';
import type { TextFile } from '../store/read';
import type { Baseline, InstructionFile, LockedFile } from './baseline';
import { fingerprint, normalize } from './fingerprint';

export type State = 'pass' | 'fail' | 'pending';

/** What a session's transcript shows since its last compaction. */
export interface Evidence {
  client: string;
  compacted: boolean;
  /** The model has answered since, so instructions that are not there by now will not come. */
  settled: boolean;
  /** Without a path, the text may hold several files. */
  injected: { path?: string; text: string }[];
}

const OUTCOMES = {
  reinjected: ['pass', 'is unchanged, and came back after the compaction'],
  loads: ['pass', 'still loads from disk'],
  unchanged: ['pass', 'is unchanged; this client is not expected to load it'],
  waiting: ['pending', 'is unchanged, but no transcript shows it after a compaction yet'],
  missing: ['fail', 'is gone'],
  unreadable: ['fail', 'cannot be loaded'],
  changed: ['fail', 'has changed on disk'],
  added: ['fail', 'is new since the lock'],
  dropped: ['fail', 'did not come back after the compaction'],
  different: ['fail', 'came back with another text than the locked one'],
} as const satisfies Record<string, readonly [State, string]>;

export type Outcome = keyof typeof OUTCOMES;

export interface FileResult {
  path: string;
  kind: LockedFile['kind'];
  state: State;
  outcome: Outcome;
  message: string;
}

/** `present`: what the clients load now. */
export function verifyFiles(
  root: string,
  { files }: Baseline,
  present: readonly InstructionFile[],
  evidence: Evidence | undefined,
): FileResult[] {
  const locked = new Set(files.map(({ path }) => realPath(resolve(root, path))));
  const added = present.filter(
    ({ path, kind, clients }) =>
      kind === 'instructions' && clients.includes(evidence?.client ?? '') && !locked.has(realPath(path)),
  );
  return [
    ...files.map((file) => resultOf(file, ...examine(resolve(root, file.path), file, evidence))),
    ...added.map((file) => resultOf({ ...file, path: displayPath(root, file.path) }, 'added')),
  ];
}

function resultOf({ path, kind }: InstructionFile, outcome: Outcome, detail?: string): FileResult {
  const [state, words] = OUTCOMES[outcome];
  return { path, kind, state, outcome, message: `${path} ${words}${detail ? ` (${detail})` : ''}.` };
}

/** A pass needs proof: at least one file that was seen to come back. */
export function overallState(results: readonly FileResult[]): State {
  const has = (state: State): boolean => results.some((result) => result.state === state);
  if (has('fail')) return 'fail';
  return !has('pending') && results.some(({ outcome }) => outcome === 'reinjected') ? 'pass' : 'pending';
}

function examine(path: string, locked: LockedFile, evidence: Evidence | undefined): [Outcome, string?] {
  let file: TextFile | undefined;
  try {
    file = readLinked(path);
  } catch (error) {
    return ['unreadable', toHandoffError(error).message];
  }
  if (!file) return ['missing'];
  const isUnchanged = sha256(file.bytes) === locked.digest;
  if (locked.kind === 'skill') {
    const hasFrontMatter = linesOf(file.text).some(({ kind }) => kind === 'frontMatter');
    return isUnchanged || hasFrontMatter ? ['loads'] : ['unreadable', 'it has no front matter'];
  }
  if (!isUnchanged) return ['changed', describeChange(locked, file)];
  if (!evidence) return ['waiting'];
  const text = normalize(file.text);
  if (text === '' || !locked.clients.includes(evidence.client)) return ['unchanged'];
  return [evidence.compacted ? lookFor(path, text, locked, evidence) : 'waiting'];
}

function lookFor(path: string, text: string, locked: LockedFile, { injected, settled }: Evidence): Outcome {
  const copies = injected.filter((each) => each.path === undefined || realPath(each.path) === realPath(path));
  const matches = (copy: Evidence['injected'][number]): boolean =>
    copy.path === undefined
      ? `\n${normalize(copy.text)}\n`.includes(`\n${text}\n`)
      : sha256(normalize(copy.text)) === locked.normalizedDigest;
  if (copies.some(matches)) return 'reinjected';
  if (copies.length > 0) return 'different';
  return settled ? 'dropped' : 'waiting';
}

function describeChange(locked: LockedFile, file: TextFile): string {
  const now = fingerprint(file);
  const counts = { bytes: 'bytes', listItems: 'list items', sections: 'sections' } as const;
  return (Object.keys(counts) as (keyof typeof counts)[])
    .filter((key) => locked[key] !== now[key])
    .map((key) => `${counts[key]}: ${locked[key]} to ${now[key]}`)
    .join(', ');
}
