/** Tracks that only git holds, because no worktree has their branch. They are copied to a cache, to be read as files. */
import { join, posix, resolve } from 'node:path';
import { groupBy } from '../base/collections';
import { handoffName } from '../base/config';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { displayPath, isInside } from '../base/paths';
import { say } from '../base/phrase';
import { DAY } from '../base/time';
import { TRACKS_FOLDER } from '../base/track';
import { listChanges, listTree, readObjects, type TreeEntry } from '../git/objects';
import { git } from '../git/run';
import { sharedRoot } from '../git/shared-root';
import { CACHE_FOLDER, openCache } from '../project/cache';
import { sharedStatePath } from '../project/state';
import { confine } from '../store/confine';
import { readKept, writeKept } from '../store/kept';
import { listFolder, statOf } from '../store/read';
import { removeFolder, replaceFile } from '../store/write';

/** The object of each track's folder, by the track's id. */
export type Trees = Record<string, string>;

export interface Committed {
  /** Undefined where git cannot be asked. */
  onDefault: { trees: Trees; files: TreeEntry[] } | undefined;
  /** The tracks that each branch has changed since it left the default one. */
  onBranches: Map<string, Trees>;
}

interface Listings {
  key: string;
  onDefault: Committed['onDefault'];
  byCommit: Partial<Record<string, Trees>>;
}

const COPIES = `${CACHE_FOLDER}/committed`;
const MANIFEST = '.files.json';
const NOTES = /^(?:handoff|archive.*|lessons|decisions)\.md$/i;

/** A commit never changes, so git is asked about each only once. */
export async function listCommitted(
  context: Context,
  defaultTip: string | undefined,
  tips: ReadonlyMap<string, string>,
): Promise<Committed> {
  const { stored, save } = openCache<Listings>({ ...context, root: sharedRoot(context.root) }, 'commits');
  const { lessonsFile, decisionsFile } = context.config;
  const key = [defaultTip, handoffName(context.config), lessonsFile, decisionsFile].join('\n');
  const isKnown = stored?.key === key && (stored.onDefault !== undefined || !defaultTip);
  const onDefault = isKnown
    ? stored.onDefault
    : defaultTip
      ? await listDefault(context, defaultTip)
      : undefined;

  const byCommit = { ...stored?.byCommit };
  const unknown = [...new Set(tips.values())].filter((commit) => !byCommit[commit]);
  const ahead =
    unknown.length > 1 && defaultTip
      ? await git(context, [
          'for-each-ref',
          '--format=%(objectname)',
          `--no-merged=${defaultTip}`,
          'refs/heads',
        ])
      : undefined;
  for (const commit of unknown) {
    byCommit[commit] =
      ahead === undefined || ahead.includes(commit) ? await changedOn(context, commit, defaultTip) : {};
  }
  if (context.trusted && (!isKnown || unknown.length > 0)) {
    const recent = Object.entries(byCommit).slice(-(tips.size + 200));
    save({ key, onDefault, byCommit: Object.fromEntries(recent) });
  }
  const onBranches = new Map<string, Trees>();
  tips.forEach((commit, name) => {
    const trees = byCommit[commit] ?? {};
    if (Object.keys(trees).length > 0) onBranches.set(name, trees);
  });
  return { onDefault, onBranches };
}

export function treesAmong(entries: readonly TreeEntry[]): Trees {
  const folders = entries.filter(
    ({ path, kind }) => kind === 'folder' && posix.dirname(path) === TRACKS_FOLDER,
  );
  return Object.fromEntries(folders.map(({ path, object }) => [posix.basename(path), object]));
}

async function listDefault(context: Context, tip: string): Promise<Committed['onDefault']> {
  const { root, config } = context;
  const named = [
    config.lessonsFile,
    config.decisionsFile,
    handoffName(config),
    '.claude/lessons.md',
    'HANDOFF.md',
  ]
    .map((path) => resolve(root, path))
    .flatMap((path) => (isInside(root, path) ? displayPath(root, path) : []));
  // Git lists a folder's own entries only while no deeper folder is named with it, so each gets a run.
  const folders = [...new Set([TRACKS_FOLDER, ...named.map((path) => posix.dirname(path))])];
  const listings = await Promise.all(folders.map((folder) => listTree(context, tip, [folder])));
  if (listings.includes(undefined)) return undefined;
  const entries = listings.flatMap((each) => each ?? []);
  const isNote = (path: string): boolean => named.includes(path) || NOTES.test(posix.basename(path));
  return {
    trees: treesAmong(entries),
    files: entries.filter(({ path, kind }) => kind === 'file' && isNote(path)),
  };
}

async function changedOn(
  context: Context,
  commit: string,
  defaultTip: string | undefined,
): Promise<Trees | undefined> {
  const changed =
    (defaultTip &&
      (await listChanges(context, ['diff', '-t', `${defaultTip}...${commit}`, '--', TRACKS_FOLDER]))) ||
    (await listTree(context, commit, [TRACKS_FOLDER]));
  return changed && treesAmong(changed);
}

/** The folders that hold `trees` as they are at `commit`, by id. */
export async function copyTracks(
  context: Context,
  commit: string,
  trees: Trees,
): Promise<Map<string, string>> {
  const base = sharedStatePath(context, COPIES);
  const folders = new Map(Object.entries(trees).map(([id, tree]) => [id, confine(base, join(tree, id))]));
  const missing = [...folders].filter(([, folder]) => !isWhole(folder));
  // In batches that fit a Windows command line.
  for (let start = 0; start < missing.length; start += 100) {
    const batch = new Map(
      missing.slice(start, start + 100).map(([id, folder]) => [`${TRACKS_FOLDER}/${id}`, folder]),
    );
    const files = (await listTree(context, commit, [...batch.keys()]))?.filter(({ kind }) => kind === 'file');
    await copy(context, files, (path) => [batch.get(posix.dirname(path)) ?? '', posix.basename(path)]);
  }
  return folders;
}

/** A folder that holds `files` under their paths. */
export async function copyFiles(context: Context, files: readonly TreeEntry[]): Promise<string> {
  const folder = sharedStatePath(context, join(COPIES, sha256(JSON.stringify(files)).slice(0, 40)));
  if (!isWhole(folder)) await copy(context, files, (path) => [folder, path]);
  return folder;
}

async function copy(
  context: Context,
  files: readonly TreeEntry[] | undefined,
  placeOf: (path: string) => [folder: string, name: string],
): Promise<void> {
  const contents =
    files &&
    (await readObjects(
      context,
      files.map(({ object }) => object),
    ));
  if (!files || !contents)
    throw new HandoffError(
      'io',
      say('tracks-unreadable', 'Git could not read the tracks of another branch.'),
    );
  removeOldCopies(context);
  const places = files.map(({ path }) => placeOf(path));
  places.forEach(([folder, name], at) =>
    replaceFile(confine(folder, name), contents[at] ?? '', { mode: 0o400, durable: false }),
  );
  for (const [folder, own] of groupBy(places, ([each]) => each)) {
    const names = own.map(([, name]) => name);
    writeKept(() => confine(folder, MANIFEST), { names, stamp: stampOfCopy(folder, names) });
  }
}

function stampOfCopy(folder: string, names: readonly unknown[]): string {
  return names
    .map((name) => statOf(join(folder, String(name))))
    .map((stats) => stats && `${stats.size} ${stats.mtimeMs}`)
    .join();
}

function isWhole(folder: string): boolean {
  const { names, stamp } = readKept(join(folder, MANIFEST)) ?? {};
  return Array.isArray(names) && stamp === stampOfCopy(folder, names);
}

/** One that is still needed is simply made again. */
function removeOldCopies(context: Context): void {
  const base = sharedStatePath(context, COPIES);
  for (const { name } of listFolder(base)) {
    const folder = confine(base, name);
    if (Date.now() - (statOf(folder)?.mtimeMs ?? 0) > 7 * DAY) removeFolder(folder);
  }
}
