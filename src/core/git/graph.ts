/** The latest commits with their parents, for questions that would each take a run of git. */
import { git, type GitContext } from './run';

export interface GraphCommit {
  hash: string;
  /** When it was authored, which a rebase leaves alone. Milliseconds since the epoch, in whole seconds. */
  time: number;
  /** A parent that lies beyond the graph is left out. */
  parents: GraphCommit[];
  isRoot: boolean;
}

export interface Graph {
  /** By a hash of any length from seven digits. */
  find: (hash: string | null | undefined) => GraphCommit | undefined;
}

export interface Changing {
  hash: string;
  /** Relative to the project. */
  files: string[];
}

const MAX_COMMITS = 20_000;
const SHORT = 7;

/** Empty where git cannot be asked, and before the first commit. */
export async function readGraph(context: GitContext, tips: readonly string[]): Promise<Graph> {
  const log = await git(context, ['rev-list', '--format=%at %P', `-${MAX_COMMITS}`, ...tips, '--']);
  const byStart = new Map<string, GraphCommit[]>();
  const find: Graph['find'] = (hash) =>
    hash ? byStart.get(hash.slice(0, SHORT))?.find((each) => each.hash.startsWith(hash)) : undefined;
  const read = Array.from(
    log?.matchAll(/^commit (\w+)\n(\d+) (.*)/gm) ?? [],
    ([, hash = '', at, parents]) => {
      const commit: GraphCommit = { hash, time: Number(at) * 1000, parents: [], isRoot: !parents };
      byStart.set(hash.slice(0, SHORT), [...(byStart.get(hash.slice(0, SHORT)) ?? []), commit]);
      return { commit, parents: parents?.split(' ') ?? [] };
    },
  );
  for (const { commit, parents } of read) commit.parents = parents.flatMap((hash) => find(hash) ?? []);
  return { find };
}

/** `tip` and its first parents, newest first. */
export function* firstParents(tip: GraphCommit | undefined): Generator<GraphCommit> {
  for (let commit = tip; commit; commit = commit.parents[0]) yield commit;
}

/** The latest commits that change `paths`, newest first, each with those of its files that are among them. */
export async function commitsChanging(
  context: GitContext,
  tips: readonly string[],
  paths: readonly string[],
  limit: number,
): Promise<Changing[]> {
  const shape = ['--format=%x01%H', '--name-only', '-z', '--no-renames', '--relative', '--no-show-signature'];
  const which = ['--root', '--no-merges', '--full-history', '--date-order', '--no-follow', `-${limit}`];
  const log = await git(context, ['log', ...shape, ...which, ...tips, '--', ...paths]);
  return (log?.split('\x01').slice(1) ?? []).map((record) => {
    const [hash = '', ...files] = record.split(/\0\n?/).filter(Boolean);
    return { hash, files };
  });
}
