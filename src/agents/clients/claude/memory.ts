import { basename, isAbsolute, join } from 'node:path';
import { parseRecord } from '../../../core/base/json';
import { isInside } from '../../../core/base/paths';
import type { HostContext, Memory } from '../../../core/clients/client';
import { mainWorktree } from '../../../core/git/repository';
import { realPath } from '../../../core/store/confine';
import { MEGABYTE, readText } from '../../../core/store/read';
import { claudeHome, claudeProjectFolder } from './paths';
import { settingsIn, userFile } from './settings-files';

function movedFolder({ homes }: HostContext, settingsFile: string): string | undefined {
  let folder: unknown;
  try {
    folder = parseRecord(readText(settingsFile, MEGABYTE)?.text ?? '')?.autoMemoryDirectory;
  } catch {
    // Settings that cannot be read move nothing for Claude Code either.
  }
  if (typeof folder !== 'string') return undefined;
  return folder.startsWith('~/')
    ? join(homes.user, folder.slice(2))
    : isAbsolute(folder)
      ? folder
      : undefined;
}

function autoMemoryFolder(context: HostContext): string {
  const { root, trusted } = context;
  const inProject = trusted ? settingsIn(root).reverse() : [];
  return (
    [...inProject, userFile(context)].map((file) => movedFolder(context, file)).find(Boolean) ??
    join(claudeProjectFolder(context, mainWorktree(root)), 'memory')
  );
}

export const memory: Memory = {
  folders: (context) => [autoMemoryFolder(context), join(context.root, '.claude', 'memory')],
  isOwnFolder: (context, folder) =>
    folder === realPath(autoMemoryFolder(context)) ||
    (isInside(realPath(join(claudeHome(context), 'projects')), folder) && basename(folder) === 'memory'),
};
