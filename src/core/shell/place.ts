/** The files that a command's words stand for. */
import { basename, dirname, join, resolve } from 'node:path';
import { listFolder, statOf } from '../store/read';
import { MAX_WORDS } from './commands';

export interface Place {
  folder: string;
  /** In patterns. */
  ignoresCase: boolean;
}

const MAX_NAME_LENGTH = 255;

export const pathIn = (folder: string, word: string): string => resolve(folder, word.replaceAll('\\', '/'));

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** Expands `*` in a file's name, as in `ARCHIVE*.md`. */
export function filesOf(place: Place, words: readonly string[]): string[] {
  return words
    .slice(0, MAX_WORDS)
    .filter((word) => !/^(?:nul|\$null)$/i.test(word))
    .map((word) => pathIn(place.folder, word))
    .flatMap((path) =>
      basename(path).includes('*') ? matching(place, dirname(path), basename(path)) : path,
    );
}

export function matching(place: Place, folder: string, pattern: string): string[] {
  try {
    return listFolder(folder)
      .filter(({ name }) => fits(place, name, pattern))
      .slice(0, MAX_WORDS)
      .map(({ name }) => join(folder, name));
  } catch {
    // The shell cannot read that folder either.
    return [];
  }
}

/** Not a regular expression, whose time would grow with a power of the number of stars. */
export function fits({ ignoresCase }: Place, name: string, pattern: string): boolean {
  if (pattern.length > MAX_NAME_LENGTH) return false;
  const text = ignoresCase ? name.toLowerCase() : name;
  const [first = '', ...parts] = (ignoresCase ? pattern.toLowerCase() : pattern).split('*');
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of parts) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.startsWith(first) && text.slice(at).endsWith(last);
}
