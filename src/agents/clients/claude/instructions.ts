/** The files that Claude Code loads into each session. */
import { dirname, join, resolve } from 'node:path';
import { isInside } from '../../../core/base/paths';
import type { HostContext } from '../../../core/clients/client';
import { isFile } from '../../../core/clients/instruction-files';
import { isProse, type Line } from '../../../core/markdown/blocks';
import { linesOf } from '../../../core/markdown/parse';
import { realPath } from '../../../core/store/confine';
import { listFolder, readText } from '../../../core/store/read';
import { claudeHome } from './paths';

/** It follows imports this far; rule folders are read to the same depth. */
const MAX_DEPTH = 5;

const linesIn = (path: string): readonly Line[] => linesOf(readText(path)?.text ?? '');

export function loadedInstructions(context: HostContext): string[] {
  const { root, homes } = context;
  const home = claudeHome(context);
  const own = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'].map((name) => join(root, name));
  return [
    ...withImports(own.some(isFile) ? own : [join(root, 'AGENTS.md')], root, homes.user),
    ...withImports([join(home, 'CLAUDE.md')], home, homes.user),
    ...markdownIn(join(root, '.claude/rules')).filter(isAlwaysLoaded),
  ];
}

/** The files and what their `@path` words import. An import from outside `folder` needs the user's approval, so it is left out. */
function withImports(files: string[], folder: string, home: string): string[] {
  const found = new Set(files.filter(isFile));
  let level = [...found];
  for (let depth = 1; depth < MAX_DEPTH; depth++) {
    level = level
      .flatMap((file) =>
        importsOf(file).map((target) =>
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

function importsOf(file: string): string[] {
  const prose = linesIn(file)
    .filter(isProse)
    .map(({ text }) => text.replace(/`[^`]{0,500}`/g, ''));
  return prose.flatMap((text) => text.match(/(?<=(?:^|\s)@)\S{1,500}/g) ?? []);
}

/** A rule with `paths` in its front matter loads only when such a file is read. */
function isAlwaysLoaded(file: string): boolean {
  return !linesIn(file).some(({ kind, text }) => kind === 'frontMatter' && text.startsWith('paths:'));
}

function markdownIn(folder: string, depth = MAX_DEPTH): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth > 1 ? markdownIn(path, depth - 1) : [];
    return entry.name.endsWith('.md') && isFile(path) ? [path] : [];
  });
}
