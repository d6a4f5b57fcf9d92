/** Which files each client loads as instructions and as skills. */
import { dirname, join, resolve } from 'node:path';
import type { InstructionFile } from '../../core/baseline/baseline';
import { isInside } from '../../core/base/paths';
import { isProse, type Line } from '../../core/markdown/blocks';
import { linesOf } from '../../core/markdown/parse';
import { realPath } from '../../core/store/confine';
import { listFolder, readText, statOf } from '../../core/store/read';
import type { HostContext } from '../host';

/** Claude Code follows imports this far; rule folders are read to the same depth. */
const MAX_DEPTH = 5;

const isFile = (path: string): boolean => statOf(path)?.isFile() === true;
const linesIn = (path: string): readonly Line[] => linesOf(readText(path)?.text ?? '');

export function instructionFiles({ root, homes, clientHomes }: HostContext): InstructionFile[] {
  const inRoot = (...names: string[]): string[] => names.map((name) => join(root, name)).filter(isFile);
  const codexFile = (folder: string): string[] =>
    ['AGENTS.override.md', 'AGENTS.md']
      .map((name) => join(folder, name))
      .filter(isFile)
      .slice(0, 1);
  const claudeFiles = inRoot('CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md');
  const instructions = {
    claude: [
      ...withImports(claudeFiles.length > 0 ? claudeFiles : inRoot('AGENTS.md'), root, homes.user),
      ...withImports([join(clientHomes.claude, 'CLAUDE.md')], clientHomes.claude, homes.user),
      ...markdownIn(join(root, '.claude/rules')).filter(isAlwaysLoaded),
    ],
    codex: [...codexFile(root), ...codexFile(clientHomes.codex)],
    gemini: [...inRoot('GEMINI.md'), join(clientHomes.gemini, 'GEMINI.md')],
    copilot: inRoot('.github/copilot-instructions.md'),
  };
  const skills = {
    claude: [join(root, '.claude/skills'), join(clientHomes.claude, 'skills')].flatMap(skillsIn),
    codex: skillsIn(join(root, '.agents/skills')),
    gemini: [join(root, '.gemini/skills'), join(root, '.agents/skills')].flatMap(skillsIn),
  };
  return [...byFile('instructions', instructions), ...byFile('skill', skills)];
}

function byFile(kind: InstructionFile['kind'], byClient: Record<string, string[]>): InstructionFile[] {
  const lists = Object.entries(byClient);
  return [...new Set(lists.flatMap(([, paths]) => paths))].filter(isFile).map((path) => ({
    path,
    kind,
    clients: lists.filter(([, paths]) => paths.includes(path)).map(([client]) => client),
  }));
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

function skillsIn(folder: string): string[] {
  return listFolder(folder).map(({ name }) => join(folder, name, 'SKILL.md'));
}
