/** What a tool call does to files. Tools go by name, because some clients ignore a hook's matcher. */
import { resolve } from 'node:path';
import { isRecord } from '../../core/base/json';
import { MAX_PARTIAL_LINES, type FileAccess } from '../../core/shell/file-access';
import { shellAccesses } from '../../core/shell/shell-access';

type Input = Record<string, unknown>;

/** In lower case and without underscores. */
const READERS = ['read', 'readfile', 'readmanyfiles', 'view'];
const WRITERS = [
  ...['write', 'edit', 'multiedit', 'notebookedit', 'writefile', 'replace', 'strreplace', 'delete', 'create'],
  ...['createfile', 'editfiles', 'replacestringinfile', 'multireplacestringinfile', 'inserteditintofile'],
];
const SHELLS = ['bash', 'shell', 'powershell', 'runshellcommand', 'runinterminal', 'execcommand'];
const PATH_FIELDS = [
  'file_path',
  'filePath',
  'notebook_path',
  'absolute_path',
  'path',
  'paths',
  'include',
  'files',
];
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.{1,4096})$/gm;

const strings = (...values: unknown[]): string[] =>
  values.flat().filter((value): value is string => typeof value === 'string' && value !== '');

export function toolAccesses(tool: string, input: Input, cwd: string): FileAccess[] {
  const name = tool.toLowerCase().replaceAll('_', '');
  const on = (kind: FileAccess['kind'], paths: string[]): FileAccess[] =>
    paths.map((path) => ({ kind, path: resolve(cwd, path) }));
  const pathsOf = (fields: Input): string[] => strings(...PATH_FIELDS.map((field) => fields[field]));

  if (READERS.includes(name))
    return linesAskedFor(input) > MAX_PARTIAL_LINES ? on('read', pathsOf(input)) : [];
  if (WRITERS.includes(name)) {
    const edits = [input, ...[input.replacements].flat().filter(isRecord)];
    return edits.flatMap((edit) => on(onlyAdds(edit) ? 'insert' : 'change', pathsOf(edit)));
  }
  if (name !== 'applypatch' && !SHELLS.includes(name)) return [];
  const script = strings(input.command, input.cmd, input.input, input.patch).join('\n');
  const folder = resolve(cwd, strings(input.workdir, input.dir_path, input.cwd)[0] ?? '.');
  // A patch comes as a tool of its own, or inside a shell command.
  const patched = Array.from(script.matchAll(PATCHED_FILE), ([, path = '']) => resolve(folder, path.trim()));
  const drops = /^(?:-|\*\*\* (?:Add|Delete|Move))/m.test(script);
  return [
    ...on(drops ? 'change' : 'insert', patched),
    ...(name === 'applypatch' ? [] : shellAccesses(script, folder)),
  ];
}

function linesAskedFor({ limit, ...range }: Input): number {
  if (typeof limit === 'number' && limit > 0) return limit;
  const [start = 1, end] = [range.start_line ?? range.startLine, range.end_line ?? range.endLine];
  return typeof end === 'number' && typeof start === 'number' ? end - start + 1 : Infinity;
}

function onlyAdds(edit: Input): boolean {
  const [before] = strings(edit.old_string, edit.oldString);
  const [after] = strings(edit.new_string, edit.newString);
  return before !== undefined && after !== undefined && (after.startsWith(before) || after.endsWith(before));
}
