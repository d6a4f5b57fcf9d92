/** Finds a project's memory indexes, of which Claude Code's own lies outside the project. */
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { HandoffError } from '../core/base/errors';
import { unreadable, type Finding } from '../core/base/finding';
import { parseRecord } from '../core/base/json';
import { displayPath, isInside } from '../core/base/paths';
import { mainWorktree } from '../core/git/repository';
import { memoryFiles, memoryStatus, NO_MEMORY, type FoundIndex } from '../core/memory/status';
import { confine, realPath, type WritablePath } from '../core/store/confine';
import { exists, MEGABYTE, readText, spelledOnDisk } from '../core/store/read';
import { claudeProjectFolder } from './claude-paths';
import type { HostContext } from './host';

const INDEX = 'MEMORY.md';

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

function claudeMemoryFolder(context: HostContext): string {
  const { root, clientHomes, trusted } = context;
  const inProject = trusted
    ? ['settings.local.json', 'settings.json'].map((name) => join(root, '.claude', name))
    : [];
  return (
    [...inProject, join(clientHomes.claude, 'settings.json')]
      .map((file) => movedFolder(context, file))
      .find(Boolean) ?? join(claudeProjectFolder(context, mainWorktree(root)), 'memory')
  );
}

/** Where an index may be, in order of preference, whether or not it is there. */
export function memoryPlaces(context: HostContext): string[] {
  const { root, config, homes } = context;
  if (config.memoryFile)
    return [
      resolve(
        root,
        config.memoryFile.replace(/^~(?=[\\/])/, () => homes.user),
      ),
    ];
  return [claudeMemoryFolder(context), join(root, '.claude', 'memory'), root].map((folder) =>
    join(folder, INDEX),
  );
}

/** The indexes that exist. Claude Code's folder is often a link to the project's, and then they are one. */
export function memoryIndexes(context: HostContext): string[] {
  const found = memoryPlaces(context).map(spelledOnDisk).filter(exists);
  return [...new Map(found.map((path) => [realPath(path), path])).values()];
}

/** An index may lie in the project or in a memory folder of Claude Code's; a link to anywhere else is refused. */
export function confineIndex(context: HostContext, index: string): WritablePath {
  const real = realPath(index);
  const projects = realPath(join(context.clientHomes.claude, 'projects'));
  const own = realPath(claudeMemoryFolder(context));
  const isClaudes = dirname(real) === own || (isInside(projects, real) && /[\\/]memory$/.test(dirname(real)));
  return confine(isClaudes ? dirname(real) : context.root, index);
}

/** `file` as a person typed it, else the first index that exists. */
export function chooseIndex(context: HostContext, file: string | undefined): string | undefined {
  if (file !== undefined) return spelledOnDisk(resolve(context.cwd, file));
  const [index] = memoryIndexes(context);
  return index && confineIndex(context, index);
}

export function requireIndex(context: HostContext, file: string | undefined): string {
  const index = chooseIndex(context, file);
  if (index !== undefined) return index;
  throw new HandoffError(
    'not-found',
    `There is no memory index at ${memoryPlaces(context).join(' or ')}.`,
    'Name one with --file.',
  );
}

/** Every index of the project. One that cannot be read is one finding. */
export function memoryStatuses(context: HostContext): FoundIndex[] {
  return memoryIndexes(context).map((index) => {
    try {
      return memoryStatus(context, confineIndex(context, index));
    } catch (error) {
      const path = displayPath(context.root, index);
      return { ...NO_MEMORY, path, findings: [unreadable(path, error)] };
    }
  });
}

export function checkMemory(context: HostContext): Finding[] {
  return memoryStatuses(context).flatMap(({ findings }) => findings);
}

export function searchableMemoryFiles(context: HostContext): string[] {
  return memoryIndexes(context).flatMap((index) => {
    try {
      return memoryFiles(context, confineIndex(context, index));
    } catch {
      // `checkMemory` reports it.
      return [];
    }
  });
}
