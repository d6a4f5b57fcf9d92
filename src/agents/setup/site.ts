/** Where a set-up writes: in a project, or among the user's own settings. */
import { basename, dirname, join, resolve } from 'node:path';
import { displayPath, isInside } from '../../core/base/paths';
import type { Client, HostContext } from '../../core/clients/client';
import { checkoutStatePath } from '../../core/project/state';
import { confine, realPath, type WritablePath } from '../../core/store/confine';
import { MEGABYTE } from '../../core/store/read';
import { installFolder } from './commands';
import { MAX_USER_FILE_BYTES } from './user-level';

export interface Site {
  /** Where a descriptor's file really lies. */
  place: (file: string) => WritablePath;
  /** A place as notes and reports name it. */
  nameOf: (path: string) => string;
  maxBytes: number;
  /** Of a file that set-up creates. */
  mode?: number;
  /** The folders that go with a deleted file if that leaves them empty, innermost first. */
  foldersAbove: (file: string) => WritablePath[];
  /** A file for what set-up remembers of this site. */
  note: (name: string) => WritablePath;
  lock: () => WritablePath;
}

function foldersWhile(path: string, goesOn: (folder: string) => boolean): string[] {
  const folder = dirname(path);
  return folder !== path && goesOn(folder) ? [folder, ...foldersWhile(folder, goesOn)] : [];
}

function projectSite(context: HostContext): Site {
  const { root } = context;
  const place = (file: string): WritablePath => confine(root, file);
  return {
    place,
    nameOf: (path) => displayPath(root, path),
    maxBytes: MEGABYTE,
    foldersAbove: (file) =>
      foldersWhile(place(file), (folder) => displayPath(root, folder) !== '.').map(place),
    note: (name) => checkoutStatePath(context, name),
    lock: () => place('.handoff-setup.lock'),
  };
}

const isLink = (path: string): boolean => realPath(path) !== join(realPath(dirname(path)), basename(path));

function userSite(context: HostContext, { user }: Client): Site {
  const { homes, env } = context;
  // A link here is the user's own, as into a repository of dotfiles. One in a project may be anyone's.
  const place = (file: string): WritablePath => confine(dirname(realPath(file)), file);
  // A client may refuse to start without the folder that its variable names.
  const named = [homes.user, ...Object.values(env).flatMap((value) => (value ? resolve(value) : []))];
  const mayGo = (folder: string): boolean =>
    [homes.user, user.folder(context)].some((each) => isInside(each, folder)) &&
    !named.includes(folder) &&
    !isLink(folder);
  const note = (name: string): WritablePath => confine(installFolder(context), name);
  return {
    place,
    nameOf: (path) => path,
    maxBytes: MAX_USER_FILE_BYTES,
    // Clients later put tokens into these files.
    mode: 0o600,
    foldersAbove: (file) => foldersWhile(file, mayGo).map(place),
    note,
    lock: () => note('.setup.lock'),
  };
}

export const siteOf = (context: HostContext, client: Client): Site =>
  client.isForUser ? userSite(context, client) : projectSite(context);
