/** Finds a project's memory indexes, of which a client's own lies outside the project. */
import { dirname, join, resolve } from 'node:path';
import { HandoffError } from '../base/errors';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { memoryFiles, memoryStatus, NO_MEMORY, type FoundIndex } from '../memory/status';
import { confine, realPath, type WritablePath } from '../store/confine';
import { exists, spelledOnDisk } from '../store/read';
import type { HostContext } from './client';

const INDEX = 'MEMORY.md';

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
  const own = context.clients.flatMap(({ memory }) => memory?.folders(context) ?? []);
  return [...own, root].map((folder) => join(folder, INDEX));
}

/** The indexes that exist. A client's folder is often a link to the project's, and then they are one. */
export function memoryIndexes(context: HostContext): string[] {
  const found = memoryPlaces(context).map(spelledOnDisk).filter(exists);
  return [...new Map(found.map((path) => [realPath(path), path])).values()];
}

/** An index may lie in the project or in a client's memory folder; a link to anywhere else is refused. */
export function confineIndex(context: HostContext, index: string): WritablePath {
  const folder = dirname(realPath(index));
  const isClients = context.clients.some(({ memory }) => memory?.isOwnFolder(context, folder));
  return confine(isClients ? folder : context.root, index);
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
