/** Keeps a project's formatters away from the archive, whose entries must stay byte for byte. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { confine } from '../store/confine';
import { rewriteText, withLine, type FileChange } from '../store/edit';
import { quietly } from '../store/kept';
import { listFolder, MEGABYTE, readText } from '../store/read';

const FORMATTERS = [
  { name: 'prettier', ignoreFile: '.prettierignore' },
  { name: 'markdownlint', ignoreFile: '.markdownlintignore' },
];
const TOOL_LISTS = ['package.json', '.pre-commit-config.yaml'];
const PATTERN = 'ARCHIVE*.md';

/** Nothing for a project that shows no sign of a formatter. */
export function planIgnoreFiles({ root, privateRoot }: Context): FileChange[] {
  if (privateRoot) return [];
  const names = listFolder(root).map(({ name }) => name.replace(/^\./, ''));
  const tools = TOOL_LISTS.map(
    (name) => quietly(() => readText(join(root, name), MEGABYTE)?.text) ?? '',
  ).join();
  return FORMATTERS.filter(({ name }) => tools.includes(name) || names.some((each) => each.startsWith(name)))
    .map(({ ignoreFile }) => {
      const path = confine(root, ignoreFile);
      const before = readText(path, MEGABYTE);
      return { path, before, after: withLine(before?.text ?? '', PATTERN) };
    })
    .filter(({ before, after }) => after !== before?.text);
}

/** Returns the names of the files that it changed. */
export function ignoreInFormatters(context: Context): string[] {
  return planIgnoreFiles(context).map(({ path, before, after = '' }) => {
    rewriteText(path, before, after);
    return displayPath(context.root, path);
  });
}
