/** The files that Claude Code loads into each session. */
import { dirname, join, resolve } from 'node:path';
import { isInside } from '../../../core/base/paths';
import type { HostContext, LineReader } from '../../../core/clients/client';
import { isProse, type Line } from '../../../core/markdown/blocks';
import { realPath } from '../../../core/store/confine';
import { isFile, listFolder } from '../../../core/store/read';
import { claudeHome } from './paths';

/** It follows imports this far; rule folders are read to the same depth. */
const MAX_DEPTH = 5;

export function loadedInstructions(context: HostContext, linesIn: LineReader): string[] {
  const { root, homes } = context;
  const home = claudeHome(context);
  const own = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'].map((name) => join(root, name));
  return [
    ...withImports(own.some(isFile) ? own : [join(root, 'AGENTS.md')], root, homes.user, linesIn),
    ...withImports([join(home, 'CLAUDE.md')], home, homes.user, linesIn),
    ...markdownIn(join(root, '.claude/rules')).filter((file) => isAlwaysLoaded(linesIn(file))),
  ];
}

/** The files and what their `@path` words import. An import from outside `folder` needs the user's approval, so it is left out. */
function withImports(files: string[], folder: string, home: string, linesIn: LineReader): string[] {
  const found = new Set(files.filter(isFile));
  let level = [...found];
  for (let depth = 1; depth < MAX_DEPTH; depth++) {
    level = level
      .flatMap((file) =>
        importsOf(linesIn(file)).map((target) =>
          resolve(
            dirname(file),
            target.replace(/^~(?=\/)/, () => home),
          ),
        ),
      )
      .filter(
        (path) => /\.(?:md|txt)$/i.test(path) && isFile(path) && isInside(realPath(folder), realPath(path)),
      )
      .filter((path) => !found.has(path) && found.add(path));
  }
  return [...found];
}

function importsOf(lines: readonly Line[]): string[] {
  const prose = lines.filter(isProse).map(({ text }) => text.replace(/`[^`]{0,500}`/g, ''));
  return prose.flatMap((text) => text.match(/(?<=(?:^|\s)@)\S{1,500}/g) ?? []);
}

/** A rule with `paths` in its front matter loads only when such a file is read. */
function isAlwaysLoaded(lines: readonly Line[]): boolean {
  return !lines.some(({ kind, text }) => kind === 'frontMatter' && text.startsWith('paths:'));
}

function markdownIn(folder: string, depth = MAX_DEPTH): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth > 1 ? markdownIn(path, depth - 1) : [];
    return entry.name.endsWith('.md') && isFile(path) ? [path] : [];
  });
}
