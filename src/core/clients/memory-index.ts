/** Finds a project's memory indexes, of which a client's own lies outside the project. */
import { dirname, join, resolve } from 'node:path';
import { oneOf } from '../base/lists';
import { HandoffError } from '../base/errors';
import { told, unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { listed, say, step } from '../base/phrase';
import { memoryFiles, memoryStatus, NO_MEMORY, type FoundIndex } from '../memory/status';
import { confine, realPath, type WritablePath } from '../store/confine';
import { staysWithin } from '../store/fence';
import { quietly } from '../store/kept';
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

/**
 * An index may lie in the project or in its client's memory folder; a link or a setting that leads anywhere else is
 * refused. One that a person has named may be any project's.
 */
export function confineIndex(context: HostContext, index: string, isNamed = false): WritablePath {
  const folder = dirname(realPath(index));
  const isClients = context.clients.some(
    ({ memory }) =>
      memory && (memory.isOwnFolder(context, folder) || (isNamed && memory.isAnyFolder(context, folder))),
  );
  return confine(isClients ? folder : context.root, index);
}

/** `file` as a person typed it, else the first index that exists. */
export function chooseIndex(context: HostContext, file: string | undefined): string | undefined {
  if (file === undefined) {
    const [index] = memoryIndexes(context);
    return index && confineIndex(context, index);
  }
  const named = spelledOnDisk(resolve(context.cwd, file));
  return staysWithin(named) ? named : confineIndex(context, named, true);
}

/** A warning, if a client gives other projects the folder that `file` lies in too. */
export function sharedMemory(context: HostContext, file: string): Finding[] {
  const folder = dirname(realPath(file));
  return context.clients.flatMap(({ label, memory }): Finding[] => {
    const others = memory?.sharers(context, folder) ?? [];
    if (!memory || others.length === 0) return [];
    const cause = say(
      'memory-shared',
      '{client} gives this memory folder to another project too, so what it says may be about {others}.',
      { client: label, others: listed(others) },
    );
    const path = displayPath(context.root, file);
    return [
      {
        severity: 'warning',
        code: 'memory-shared',
        path,
        line: 1,
        subject: others[0],
        ...told(cause, memory.howToPart),
      },
    ];
  });
}

export function describeIndex(context: HostContext, index: string): FoundIndex {
  const status = memoryStatus(context, index);
  return { ...status, findings: [...sharedMemory(context, index), ...status.findings] };
}

export function requireIndex(context: HostContext, file: string | undefined): string {
  const index = chooseIndex(context, file);
  if (index !== undefined) return index;
  throw new HandoffError(
    'not-found',
    say('no-memory-index', 'There is no memory index at {places}.', { places: oneOf(memoryPlaces(context)) }),
    say('name-memory-index', 'Name one with {file}.', { file: step('--file') }),
  );
}

/** Every index of the project. One that cannot be read is one finding. */
export function memoryStatuses(context: HostContext): FoundIndex[] {
  return memoryIndexes(context).map((index) => {
    try {
      return describeIndex(context, confineIndex(context, index));
    } catch (error) {
      const path = displayPath(context.root, index);
      return { ...NO_MEMORY, path, findings: [unreadable(path, error)] };
    }
  });
}

export function checkMemory(context: HostContext): Finding[] {
  return memoryStatuses(context).flatMap(({ findings }) => findings);
}

/** Those that may be read. `checkMemory` reports the others. */
export const readableIndexes = (context: HostContext): string[] =>
  memoryIndexes(context).flatMap((index) => quietly(() => confineIndex(context, index)) ?? []);

export const searchableMemoryFiles = (context: HostContext): string[] =>
  readableIndexes(context).flatMap((index) => quietly(() => memoryFiles(context, index)) ?? []);
