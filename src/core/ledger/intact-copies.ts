/** Where an entry or a volume may still be as it was written: in a safety copy, or in git's history. */
import type { Context } from '../base/context';
import { fileAt } from '../git/objects';
import { git } from '../git/run';
import { integrityOf } from './entry';
import { keptNames, readKeptClose } from './kept-closes';
import { parseVolume, type Entry, type Volume } from './volume';

export interface Version {
  commit: string;
  bytes: Buffer;
  volume: Volume;
}

/** Newest first. */
export async function* versionsOf(context: Context, path: string, limit: number): AsyncGenerator<Version> {
  const options = ['--full-history', '--no-show-signature', `-${limit}`, '--format=%h'];
  const log = await git(context, ['log', ...options, '--', path]);
  for (const commit of log?.split('\n').filter(Boolean) ?? []) {
    const bytes = await fileAt(context, commit, path);
    if (bytes) yield { commit, bytes, volume: parseVolume(path, bytes) };
  }
}

/** The intact safety copies with one of the id `numbers`. */
export function keptEntries(context: Context, numbers: ReadonlySet<number>): Entry[] {
  return keptNames(context)
    .filter(({ number }) => numbers.has(number))
    .flatMap((name) => readKeptClose(name).entry ?? [])
    .filter((entry) => integrityOf(entry) === 'intact');
}
