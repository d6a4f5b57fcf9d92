import { basename, isAbsolute, join, relative } from 'node:path';
import { parseRecord } from '../../../core/base/json';
import { isInside, toPosix } from '../../../core/base/paths';
import { say } from '../../../core/base/phrase';
import type { HostContext, Memory } from '../../../core/clients/client';
import { readEnds, transcriptsIn } from '../../../core/clients/readers';
import { findRepository, mainWorktree } from '../../../core/git/repository';
import { knownProjects } from '../../../core/project/identity';
import { comparableFolder } from '../../../core/sessions/membership';
import { asText } from '../../../core/sessions/records';
import { realPath } from '../../../core/store/confine';
import { quietly } from '../../../core/store/kept';
import { readLinked } from '../../../core/store/linked';
import { exists, MEGABYTE, readBytes } from '../../../core/store/read';
import { claudeHome, claudeProjectFolder } from './paths';
import { settingsIn, userFile } from './settings-files';

function movedFolder({ homes }: HostContext, settingsFile: string): string | undefined {
  // Settings that cannot be read move nothing for Claude Code either.
  const folder = quietly(() =>
    parseRecord(readLinked(settingsFile, MEGABYTE)?.text ?? ''),
  )?.autoMemoryDirectory;
  if (typeof folder !== 'string') return undefined;
  return folder.startsWith('~/')
    ? join(homes.user, folder.slice(2))
    : isAbsolute(folder)
      ? folder
      : undefined;
}

/** `movedBy` is the settings file that names it. */
function autoMemory(context: HostContext): { folder: string; movedBy?: string } {
  const { root, trusted } = context;
  for (const file of [...(trusted ? settingsIn(root).reverse() : []), userFile(context)]) {
    const folder = movedFolder(context, file);
    if (folder) return { folder, movedBy: file };
  }
  return { folder: join(claudeProjectFolder(context, mainWorktree(root)), 'memory') };
}

/** The shared settings are meant to be committed. The local ones are the user's, unless git's index lists them. */
function cameWithProject(context: HostContext, file: string): boolean {
  if (file === userFile(context)) return false;
  if (file === settingsIn(context.root)[0] || realPath(file) !== file) return true;
  const repository = findRepository(context.root);
  const index = repository && readBytes(join(repository.gitDir, 'index'), Infinity)?.bytes;
  return (
    repository !== undefined && index?.includes(`${toPosix(relative(repository.worktree, file))}\0`) === true
  );
}

function isOwnFolder(context: HostContext, folder: string): boolean {
  const { folder: used, movedBy } = autoMemory(context);
  const usual = [mainWorktree(context.root), context.root].map((each) =>
    join(claudeProjectFolder(context, each), 'memory'),
  );
  return (
    usual.some((each) => realPath(each) === folder) ||
    (realPath(used) === folder && movedBy !== undefined && !cameWithProject(context, movedBy))
  );
}

/** The folder's name keeps only the ASCII letters and digits of a path. Its transcripts tell whose it is, as do the projects met. */
function sharers(context: HostContext, folder: string): string[] {
  const own = mainWorktree(context.root);
  const projectFolder = claudeProjectFolder(context, own);
  if (realPath(join(projectFolder, 'memory')) !== folder) return [];
  const started = transcriptsIn(projectFolder, 0, () => true).flatMap(
    (path) => readEnds(path, (ends) => ends.first('"cwd"', 'utmost', ({ cwd }) => asText(cwd))) ?? [],
  );
  const met = knownProjects(context).map(({ path }) => path);
  // One that is gone is most likely this project under an earlier name.
  const namesakes = [...new Set([...started, ...met])].filter(
    (path) => claudeProjectFolder(context, path) === projectFolder && exists(path),
  );
  const projects = namesakes.flatMap((path) => quietly(() => mainWorktree(comparableFolder(path))) ?? []);
  return [...new Set(projects)]
    .filter((each) => each !== own && claudeProjectFolder(context, each) === projectFolder)
    .sort();
}

export const memory: Memory = {
  folders: (context) => [autoMemory(context).folder, join(context.root, '.claude', 'memory')],
  isOwnFolder,
  isAnyFolder: (context, folder) =>
    isInside(realPath(join(claudeHome(context), 'projects')), folder) && basename(folder) === 'memory',
  sharers,
  howToPart: say(
    'part-memory',
    'To part them, set "autoMemoryDirectory" in .claude/settings.local.json, or rename one project so that their paths differ in an ASCII letter or digit.',
  ),
};
