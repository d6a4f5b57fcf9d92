import type { Line } from '../markdown/blocks';
import { codeSpans, links, plainText } from '../markdown/inline';
import { looksLikePath, tidyPath } from './cited-paths';

export interface KeyPath {
  /** As written, with forward slashes and without a `:line` or `#fragment`. */
  path: string;
  /** The line of the handoff that names it. */
  line: number;
}

const MAX_KEY_PATHS = 200;

export function keyPathsIn(body: readonly Line[]): KeyPath[] {
  const found = new Map<string, KeyPath>();
  for (const line of body) {
    if (found.size >= MAX_KEY_PATHS) break;
    if (line.kind !== 'item' && line.kind !== 'text' && line.kind !== 'table') continue;
    for (const path of pathsOn(line.text.slice(0, 1000))) {
      if (!found.has(path)) found.set(path, { path, line: line.number });
    }
  }
  return [...found.values()];
}

/** The first path on a line is its subject. Later ones need a folder too, or any `object.method` in a note would count. */
function pathsOn(text: string): string[] {
  const marked = [...links(text).map(({ target }) => target.replaceAll('%20', ' ')), ...codeSpans(text)];
  const bare = plainText(text)
    .split(/[\s|,，、；;：（(]+/)
    .filter(Boolean);
  const candidates =
    marked.length > 0 ? marked : bare.filter((word, index) => index === 0 || /\/.*\.\w+$/.test(word));
  return candidates
    .map(tidyPath)
    .filter(looksLikePath)
    .filter((path, index) => index === 0 || path.includes('/'));
}
