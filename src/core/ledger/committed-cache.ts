/** A handoff's committed versions, kept in the product's home by commit, so that git is asked once for each. */
import { join, relative } from 'node:path';
import type { Context } from '../base/context';
import { hashedName, sha256 } from '../base/digest';
import { toHandoffError } from '../base/errors';
import { isInside, toPosix } from '../base/paths';
import type { Phrase } from '../base/phrase';
import { continueFileHistory, readFileHistory, type FileHistory } from '../git/file-history';
import { contentOf, findRepository, readHead, type Repository } from '../git/repository';
import { git as runGit, type GitContext } from '../git/run';
import { CACHE_FOLDER, forgetOldCaches } from '../project/cache';
import { maskVersions } from '../secrets/mask-versions';
import { keptBlocks } from '../store/blocks';
import { confine, realPath, type WritablePath } from '../store/confine';
import { quietly } from '../store/kept';
import { exists, statOf } from '../store/read';
import { removeFile } from '../store/write';
import { MAX_COMMITS, versionsOf, type Committed } from './committed';
import { shownHandoff } from './found';

/** Where a project's handoff is committed. */
export interface Source {
  /** Stands at the worktree's top, where `path` and the versions' paths start. */
  git: GitContext;
  repository: Repository;
  path: string;
  head: string;
  /** A digest of where a shallow clone ends. */
  shallow: string | undefined;
  /** A file of this handoff's cache. */
  cached: (name: string) => WritablePath | undefined;
}

interface Stored extends Committed {
  head: string;
  /** When the packs last changed, if versions are missing that a new one may bring. */
  packs?: number;
  /** Why git gave no answer. */
  trouble?: Phrase;
}

const VERSIONS = 'versions';
const SLOW_FAILURE_MS = 15_000;
const NOTHING = { versions: [], unread: [], isCut: false };

/** The file in this worktree, also where the ledger in use is a track's or a private one. */
export const committedHandoff = (context: Context): string =>
  shownHandoff({ ...context, place: undefined, privateRoot: undefined, ledgerRoot: context.root });

/** Undefined without a repository or a commit, and in an untrusted workspace. */
export async function sourceOf(context: Context): Promise<Source | undefined> {
  const repository = context.trusted ? findRepository(context.root) : undefined;
  if (!repository) return undefined;
  const { worktree, commonDir } = repository;
  const git = { root: worktree, trusted: true };
  const head = exists(join(commonDir, 'reftable'))
    ? (await runGit(git, ['rev-parse', '--verify', '-q', 'HEAD']))?.trim()
    : readHead(repository).commit;
  const file = head && quietly(() => realPath(committedHandoff(context)));
  if (!head || !file || !isInside(worktree, file)) return undefined;
  const shallow = contentOf(join(commonDir, 'shallow'));
  const folder = join(CACHE_FOLDER, `past-${hashedName(file)}`);
  return {
    git,
    repository,
    head,
    path: toPosix(relative(worktree, file)),
    shallow: shallow ? sha256(shallow) : undefined,
    cached: (name) => quietly(() => confine(context.homes.product, join(folder, name))),
  };
}

/** The blocks of a cache file as JSON. One that is missing, outdated or damaged is undefined. */
function storedIn(source: Source, block: number): unknown {
  const blocks = keptBlocks(source.cached(VERSIONS), source.shallow ?? '', () => {
    throw new Error('not cached');
  });
  return quietly((): unknown => JSON.parse(blocks(block).toString()));
}

function store(context: Context, source: Source, stored: Stored, history?: FileHistory): void {
  const path = source.cached(VERSIONS);
  if (!path) return;
  if (!exists(path)) forgetOldCaches(context);
  quietly(() => removeFile(path));
  keptBlocks(path, source.shallow ?? '', () =>
    [stored, history ?? null].map((each) => Buffer.from(JSON.stringify(each))),
  )(0);
}

function withMaskedSubjects(history: FileHistory): FileHistory {
  const subjects = maskVersions(history.changes.map(({ subject }) => subject));
  return {
    ...history,
    changes: history.changes.map((each, at) => ({ ...each, subject: subjects[at] ?? '' })),
  };
}

async function readFrom(source: Source, history: FileHistory, known?: Committed): Promise<Committed> {
  const committed = await versionsOf(source.git, history.changes, known?.versions);
  return { ...committed, isCut: committed.isCut || history.isCut };
}

/** Asks git, and writes nothing. */
export async function readCommitted(source: Source): Promise<Committed> {
  return readFrom(source, await readFileHistory(source.git, source.head, source.path, MAX_COMMITS));
}

export async function readCommittedCached(
  context: Context,
  source: Source,
): Promise<Committed & Pick<Stored, 'trouble'>> {
  const { git, head, path, repository } = source;
  const packs = (): number => statOf(join(repository.commonDir, 'objects/pack'))?.mtimeMs ?? 0;
  const stored = storedIn(source, 0) as Stored | undefined;
  const isWhole = stored?.packs === undefined || stored.packs === packs();
  if (stored?.head === head && isWhole) return stored;

  const known = stored && isWhole && (storedIn(source, 1) as FileHistory | null | undefined);
  const [started, packsBefore] = [Date.now(), packs()];
  try {
    // The commit that it was read at may be gone.
    const continued =
      known && (await continueFileHistory(git, known, stored.head, head, MAX_COMMITS).catch(() => undefined));
    const history = continued || (await readFileHistory(git, head, path, MAX_COMMITS));
    const committed = stored && history === known ? stored : await readFrom(source, history, stored);
    const isPartial = committed.unread.some(({ reason }) => reason === 'missing');
    const kept = history === known ? history : withMaskedSubjects(history);
    store(context, source, { ...committed, head, packs: isPartial ? packsBefore : undefined }, kept);
    return committed;
  } catch (error) {
    const failed = { ...NOTHING, head, trouble: toHandoffError(error).reason };
    // A quick failure may be mended at any moment. A slow one must not hold up every search.
    if (Date.now() - started > SLOW_FAILURE_MS) store(context, source, failed);
    return failed;
  }
}
