/** Recognises a project whose folder was renamed, or is mounted at another path. Nothing is written into the project. */
import { basename, join, relative } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { findRepository, readHead, type Repository } from '../git/repository';
import { confine } from '../store/confine';
import { quietly, readKept, writeKept } from '../store/kept';
import { exists, listFolder, statOf, withOpenFile } from '../store/read';
import { replaceFile } from '../store/write';

type Homed = Pick<Context, 'homes'>;

interface Marks {
  /** The folder itself, which a rename or a bind mount leaves as it is. */
  inode?: string;
  /** How its repository came to be, which also survives a move to another disk. */
  origin?: string;
}

export interface KnownProject extends Marks {
  /** Names its folder in the product's home. */
  key: string;
  /** Where it was last seen. */
  path: string;
  /** True once it has had notes, so that it is missed when it is gone. False once it was forgotten. */
  listed?: boolean;
}

export const PROJECTS_FOLDER = 'projects';
const RECORD = 'project.json';
/** Written whenever a listed project's record is, so that a view has one file to watch instead of a folder for each. */
export const LIST_CHANGED = 'projects-changed.json';

/** The key of the first project that was met at `folder`. */
export function usualKey(folder: string): string {
  const name = basename(folder).replace(/[^\w-]/g, '_');
  return `${name.slice(0, 40)}-${sha256(folder).slice(0, 12)}`;
}

export function knownProject({ homes }: Homed, key: string): KnownProject | undefined {
  const stored = readKept(join(homes.product, PROJECTS_FOLDER, basename(key), RECORD));
  return typeof stored?.path === 'string' ? { ...stored, key, path: stored.path } : undefined;
}

export function knownProjects(context: Homed): KnownProject[] {
  const folder = join(context.homes.product, PROJECTS_FOLDER);
  return listFolder(folder).flatMap(({ name }) => knownProject(context, name) ?? []);
}

export function projectKey(context: Homed, folder: string): string {
  const usual = usualKey(folder);
  const inode = inodeOf(folder);
  const first = knownProject(context, usual);
  if (inode && first?.inode === inode) return usual;

  const known = knownProjects(context);
  const origin = known.length > 0 ? originOf(folder) : undefined;
  const same =
    known.find((each) => inode && each.inode === inode) ??
    known.find((each) => each.path === folder && !isReplaced(each, origin)) ??
    // While the old folder is still there, this one is a copy of it.
    known.find((each) => origin && each.origin === origin && !exists(each.path));
  if (same) return same.key;
  if (!first || !exists(first.path)) return usual;
  // The project that had this path has moved on, and took its state along.
  return `${usual}-${known.filter(({ key }) => key.startsWith(usual)).length + 1}`;
}

/** A new clone at a project's path is that project again, but a repository with a history of its own is not. */
function isReplaced(known: KnownProject, origin: string | undefined): boolean {
  const repository = findRepository(known.path);
  if (!repository || known.origin === undefined || known.origin === origin) return false;
  const first = firstMove(repository);
  return first === undefined ? readHead(repository).commit === null : first.includes('\tcommit (initial)');
}

export function rememberProject(context: Homed, folder: string, hasNotes = false): void {
  const key = projectKey(context, folder);
  const { path, inode, origin, listed } = knownProject(context, key) ?? {};
  const record = {
    path: folder,
    inode: inodeOf(folder),
    origin: originOf(folder),
    listed: hasNotes || listed,
  };
  if (JSON.stringify({ path, inode, origin, listed }) !== JSON.stringify(record))
    quietly(() => saveRecord(context, { key, ...record }));
}

export function saveRecord({ homes }: Homed, { key, ...record }: KnownProject): void {
  const path = confine(homes.product, join(PROJECTS_FOLDER, key, RECORD));
  replaceFile(path, JSON.stringify({ v: 1, ...record }), { mode: 0o600, durable: false });
  if (record.listed !== undefined) writeKept(() => confine(homes.product, LIST_CHANGED), {});
}

/** File systems give a freed number to the next folder, so it counts only together with the time of birth. */
function inodeOf(folder: string): string | undefined {
  const stats = statOf(folder);
  return stats?.birthtimeMs ? `${stats.ino}:${stats.birthtimeMs}` : undefined;
}

function originOf(folder: string): string | undefined {
  const repository = findRepository(folder);
  const first = repository && firstMove(repository);
  return first && sha256(`${first}\n${relative(repository.worktree, folder)}`);
}

function firstMove({ gitDir }: Repository): string | undefined {
  const log = withOpenFile(join(gitDir, 'logs/HEAD'), ({ read }) => read(0, 1024).toString());
  return log?.split('\n')[0] || undefined;
}
