/** The one answer to "which project is this?", for the hooks, the command line, the MCP server and the editor. */
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { CONFIG_FILE } from '../base/config';
import { TRACKS_FOLDER } from '../base/track';
import { findRepository, isSubmodule } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { salvageConfig } from '../store/config-file';
import { realPath } from '../store/confine';
import { decode } from '../store/encoding';
import { staysWithin } from '../store/fence';
import { exists, listFolder, statOf, withOpenFile } from '../store/read';
import { isStarted, privateFolderOf, privateRootOf } from './private';

const HANDOFF_NAMES = ['HANDOFF.md', 'handoff.md', 'Handoff.md', 'HANDOFF.MD'];
/** Signs of a project that count only when no folder above has a config, a handoff or a repository. */
const WEAK_MARKERS = [
  'tasks/lessons.md',
  'tasks/team.md',
  'tasks/todo.md',
  '.claude',
  'DECISIONS.md',
  'MEMORY.md',
];
const DOCUMENTATION = /^(?:docs?|documentation|wiki|content|pages|guides?|manual|site|website)$/i;
const HEAD_BYTES = 4096;

/** `page`: a file named like a handoff, which may as well be a page about something else. */
type Sign = 'ledger' | 'page' | undefined;

/**
 * The project of someone who stands in `cwd`. `startedIn` is where their session began: it decides when they have
 * wandered into a folder that has no ledger.
 */
export function findProjectRoot(cwd: string, userHome: string, startedIn = cwd): string {
  const home = realPath(userHome);
  const here = nearestProject(realPath(cwd), home);
  const keepsNotes = (folder: string): boolean =>
    Boolean(signAt(folder, folder) ?? privateRootOf(folder, userHome));
  if (startedIn === cwd || startedIn === here || keepsNotes(here)) return here;
  const started = nearestProject(realPath(startedIn), home);
  const [from, to] = [findRepository(started), findRepository(here)];
  if (from && from.commonDir === to?.commonDir) return join(to.worktree, relative(from.worktree, started));
  return keepsNotes(started) ? started : here;
}

/** For the top of a worktree. Tracks can be there before the default branch has written anything. */
export function hasOwnLedger(top: string): boolean {
  return signAt(top, top) !== undefined || listFolder(join(top, TRACKS_FOLDER)).length > 0;
}

function nearestProject(start: string, home: string): string {
  const folders = foldersUpFrom(start, home);
  const top = folders.at(-1) ?? start;
  const isRepository = exists(join(top, '.git'));
  const isPart = isRepository && isSubmodule(top);
  if (isRepository && !isPart && start === top) return top;

  const signs = folders.map((folder) => signAt(folder, top));
  const ledger = folders[signs.indexOf('ledger')];
  if (ledger) return configuredFor(ledger, folders) ?? ledger;
  const outer = isPart ? nearestProject(dirname(top), home) : undefined;
  const isPrivate = (folder: string): boolean => isStarted(privateFolderOf(folder));
  if (outer && !isPrivate(top) && (signAt(outer, outer) ?? isPrivate(outer))) return outer;
  if (isPrivate(top)) return top;
  const page = folders.find(
    (folder, at) =>
      signs[at] && !(isRepository && isDocumentation(folder, top) && handoffName(folder) !== 'HANDOFF.md'),
  );
  if (page ?? isRepository) return page ?? top;
  return folders.find((folder) => WEAK_MARKERS.some((name) => exists(join(folder, name)))) ?? start;
}

/** Up to the top of the repository. The home folder is a project only for someone standing in it. */
function foldersUpFrom(start: string, home: string): string[] {
  const folders = [start];
  for (let folder = start; folder !== home && !exists(join(folder, '.git'));) {
    const parent = dirname(folder);
    if (parent === folder || parent === home) break;
    folders.push((folder = parent));
  }
  // A track's folder and a private ledger's hold a ledger, and are no projects.
  return folders.slice(folders.findLastIndex((folder) => /^\.(?:handoff|git)$/.test(basename(folder))) + 1);
}

/** A ledger kept in a subfolder belongs to the project whose config points there. */
function configuredFor(ledger: string, folders: readonly string[]): string | undefined {
  const configured = folders.find((folder) => exists(join(folder, CONFIG_FILE)));
  return configured && resolve(configured, salvageConfig(configured).config.ledgerDir) === ledger
    ? configured
    : undefined;
}

/** A ledger that git ignores lies only in the main worktree. */
function signAt(folder: string, top: string): Sign {
  const own = signIn(folder, folder === top, isDocumentation(folder, top));
  if (own) return own;
  const shared = sharedRoot(folder);
  return shared === folder ? undefined : signIn(shared, folder === top, isDocumentation(folder, top));
}

function signIn(folder: string, isTop: boolean, isInDocumentation: boolean): Sign {
  if (exists(join(folder, CONFIG_FILE))) return 'ledger';
  const name = handoffName(folder);
  if (name && (isTop || (name === 'HANDOFF.md' && !isInDocumentation))) return 'ledger';
  const isOurs =
    headOf(join(folder, 'ARCHIVE.md')).includes('<!-- handoff:') ||
    (name !== undefined && /archive\\?_anchor|next\\?_action/i.test(headOf(join(folder, name))));
  return isOurs ? 'ledger' : name ? 'page' : undefined;
}

function handoffName(folder: string): string | undefined {
  if (!HANDOFF_NAMES.some((name) => exists(join(folder, name)))) return undefined;
  // Where the file system ignores case, only the listing tells how the name is spelled.
  const names = listFolder(folder).map(({ name }) => name);
  return HANDOFF_NAMES.find((name) => names.includes(name));
}

function isDocumentation(folder: string, top: string): boolean {
  return relative(top, folder)
    .split(sep)
    .some((name) => DOCUMENTATION.test(name));
}

function headOf(path: string): string {
  if (!statOf(path)?.isFile() || !staysWithin(path)) return '';
  return withOpenFile(path, ({ read }) => decode(read(0, HEAD_BYTES)).text) ?? '';
}
