/** The places where handoffs lie, and the files in them. Nothing here opens a handoff. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { told, unreadable, type Finding } from '../base/finding';
import { displayPath, isInside } from '../base/paths';
import { say } from '../base/phrase';
import { fold } from '../base/text';
import { confine, realPath, type WritablePath } from '../store/confine';
import { refuseEscape } from '../store/fence';
import { withLock } from '../store/lock';
import { listFolder } from '../store/read';
import { isHandoffName, splitName } from './names';

const PROJECT_INBOX = '.claude/handoffs';
const SINGLE_FILE = 'context-handoff.md';
const FINISHED_FOLDER = /^[_.]?(?:archived?|archives|done|consumed|completed)$/i;

export interface InboxFolder {
  path: string;
  /** `outside` is a configured or linked folder that leads out of the project: it is read, and never changed. */
  kind: 'home' | 'project' | 'outside';
}

/** `single` is the older context-handoff.md above the folder; `archive` is a subfolder of finished files. */
export type Place = 'inbox' | 'single' | 'archive' | 'history';

export interface Entry {
  folder: InboxFolder;
  place: Place;
  name: string;
  path: string;
  consumed: boolean;
}

export function expandHome({ homes }: Context, path: string): string {
  return /^~(?:$|[\\/])/.test(path) ? join(homes.user, path.slice(1)) : path;
}

export function homeFolder({ homes }: Context): InboxFolder {
  return { path: homes.inbox, kind: 'home' };
}

/** Each real folder once, whether or not it exists yet. */
export function inboxFolders(context: Context, findings: Finding[] = []): InboxFolder[] {
  const { root, config, homes, trusted } = context;
  const folders = new Map<string, InboxFolder>();
  for (const given of [homes.inbox, PROJECT_INBOX, ...config.inboxFolders]) {
    const path = resolve(root, expandHome(context, given));
    try {
      const real = realPath(path);
      const kind = path === homes.inbox ? 'home' : isInside(root, real) ? 'project' : 'outside';
      if (!folders.has(real) && (trusted || kind !== 'outside')) folders.set(real, { path, kind });
    } catch (error) {
      findings.push(unreadable(displayPath(root, path), error));
    }
  }
  return [...folders.values()];
}

/** Beside the folder, not in it, where a shell's `find -name '*_done.md' -delete` would reach it. */
export function historyOf({ path }: InboxFolder): string {
  return `${path}-history`;
}

/** Where the older single file would be, for the two folders that can have one. */
export function singleFileOf({ root }: Context, { path, kind }: InboxFolder): string | undefined {
  return kind === 'home' || path === resolve(root, PROJECT_INBOX)
    ? join(dirname(path), SINGLE_FILE)
    : undefined;
}

/** Proves that `path`, in or beside `folder`, may be changed. */
export function writable({ root }: Context, folder: InboxFolder, path: string): WritablePath {
  if (folder.kind !== 'home') return confine(root, path);
  return confine(isInside(folder.path, path) ? folder.path : dirname(folder.path), path);
}

export function withFolderLock<Result>(
  context: Context,
  folder: InboxFolder,
  work: () => Result,
): Promise<Result> {
  writable(context, folder, folder.path);
  return withLock(writable(context, folder, join(folder.path, '.inbox.lock')), work);
}

/** The handoffs of `folder` in the given places. What cannot be listed goes to `findings`. `passedOver` are names in the home inbox. */
export function entriesOf(
  context: Context,
  folder: InboxFolder,
  places: readonly Place[],
  findings: Finding[] = [],
  passedOver?: ReadonlySet<string>,
): Entry[] {
  const attempt = <Item>(path: string, list: () => Item[]): Item[] => {
    try {
      return list();
    } catch (error) {
      const finding = unreadable(displayPath(context.root, path), error);
      if (!findings.some((each) => each.path === finding.path)) findings.push(finding);
      return [];
    }
  };
  const filesIn = (directory: string, place: Place): Entry[] =>
    attempt(directory, () => {
      if (folder.kind === 'project') refuseEscape(directory);
      // Past the link, since of a folder outside only the files that name their project are used.
      const reached = folder.kind === 'outside' ? realPath(directory) : directory;
      const isShared = folder.kind === 'home' && place === 'inbox';
      const files = listFolder(directory).filter(({ name }) => !(isShared && passedOver?.has(name)));
      return files.flatMap((file) => {
        const { name } = file;
        const isWanted = place === 'single' ? fold(name) === SINGLE_FILE : isHandoffName(name);
        if (!isWanted || file.isDirectory()) return [];
        const path = join(reached, name);
        if (file.isSymbolicLink()) {
          findings.push(linkFinding(displayPath(context.root, path)));
          return [];
        }
        const consumed = place === 'archive' || place === 'history' || splitName(name).done;
        return [{ folder, place, name, path, consumed }];
      });
    });

  const single = singleFileOf(context, folder);
  const directories: Record<Place, () => string[]> = {
    inbox: () => [folder.path],
    single: () => (single ? [dirname(single)] : []),
    history: () => [historyOf(folder)],
    archive: () =>
      attempt(folder.path, () => listFolder(folder.path))
        .filter((file) => file.isDirectory() && FINISHED_FOLDER.test(file.name))
        .map(({ name }) => join(folder.path, name)),
  };
  return places.flatMap((place) => directories[place]().flatMap((directory) => filesIn(directory, place)));
}

/** The handoffs of every folder. A file that two folders reach is listed once. */
export function allEntries(
  context: Context,
  places: readonly Place[],
  findings: Finding[] = [],
  passedOver?: ReadonlySet<string>,
): Entry[] {
  const entries = inboxFolders(context, findings).flatMap((folder) =>
    entriesOf(context, folder, places, findings, passedOver),
  );
  return [...new Map(entries.reverse().map((entry) => [entry.path, entry])).values()].reverse();
}

/** A link in a cloned repository could put any private file into an agent's briefing. */
function linkFinding(path: string): Finding {
  return {
    severity: 'warning',
    code: 'inbox-link',
    path,
    line: 1,
    ...told(
      say('inbox-link', '{name} is a symbolic link, which the inbox does not follow.', {
        name: basename(path),
      }),
      say('copy-file-in', 'Copy the file in instead.'),
    ),
  };
}
