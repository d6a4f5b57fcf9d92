/** The files that a command works on, after PowerShell's filters and pipes. */
import { basename } from 'node:path';
import { argumentsOf, type Arguments } from './arguments';
import { MAX_WORDS, type SimpleCommand } from './commands';
import { filesOf, fits, isFolder, matching, type Place } from './place';
import { callOf } from './programs';

/** The files that `words` name, or without any, those that `Get-Item` or the like pipes in. */
export function itemsOf(
  { named }: Arguments,
  words: string[],
  source: SimpleCommand | undefined,
  place: Place,
): string[] {
  const isAmong = (path: string, patterns: string[]): boolean =>
    patterns.some((pattern) => fits(place, basename(path), pattern));
  return (words.length > 0 || !source ? filesOf(place, words) : listedBy(source, place)).filter(
    (path) => (!named.filter || isAmong(path, named.filter)) && !isAmong(path, named.exclude ?? []),
  );
}

function listedBy({ words }: SimpleCommand, place: Place): string[] {
  const call = callOf(words);
  if (call.role !== 'list' && call.role !== 'name') return [];
  const given = argumentsOf(call);
  if (given.has('directory', 3)) return [];
  const [paths = ['.'], filter] = [...(given.named.path ? [given.named.path] : []), ...given.positional];
  given.named.filter ??= filter;
  const [only = '*'] = given.named.filter?.length === 1 ? given.named.filter : [];
  const listed = filesOf(place, paths)
    .slice(0, MAX_WORDS)
    .flatMap((path) => (call.role === 'list' && isFolder(path) ? matching(place, path, only) : path));
  return itemsOf(given, listed, undefined, place);
}
