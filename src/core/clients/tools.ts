/** The kinds of tool that clients have. A descriptor gives each of its tools a kind, and names the input's fields. */
import { resolve } from 'node:path';
import { asCount, asText, textParts, type JsonRecord } from '../sessions/records';
import { MAX_PARTIAL_LINES, writes, type FileAccess } from '../shell/file-access';
import { shellAccesses } from '../shell/shell-access';

/** What a call does to files. */
export type Tool = (input: JsonRecord, cwd: string) => FileAccess[];
export type Tools = Readonly<Record<string, Tool>>;

const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.{1,4096})$/gm;

const textsOf = (input: JsonRecord, fields: readonly string[]): string[] =>
  fields.flatMap((field) => textParts(input[field]));
const on = (kind: FileAccess['kind'], cwd: string, paths: string[]): FileAccess[] =>
  paths.map((path) => ({ kind, path: resolve(cwd, path) }));

/** A hook may be called for any tool, because some clients ignore its matcher. */
export function toolAccesses(tools: Tools, name: string, input: JsonRecord, cwd: string): FileAccess[] {
  return Object.hasOwn(tools, name) ? (tools[name]?.(input, cwd) ?? []) : [];
}

export const filesWritten = (...call: Parameters<typeof toolAccesses>): string[] =>
  toolAccesses(...call)
    .filter(writes)
    .map(({ path }) => path);

export const linesUpTo = (limit: unknown): number => asCount(limit) || Infinity;
export const linesBetween = (first: unknown, last: unknown): number =>
  linesUpTo(last) - (asCount(first) || 1) + 1;

export function reader(
  paths: readonly string[],
  linesAskedFor = ({ limit }: JsonRecord): number => linesUpTo(limit),
): Tool {
  return (input, cwd) =>
    linesAskedFor(input) > MAX_PARTIAL_LINES ? on('read', cwd, textsOf(input, paths)) : [];
}

/** `texts` are the fields of the text that is replaced and of what replaces it. */
export function writer(paths: readonly string[], texts?: readonly [string, string]): Tool {
  return (input, cwd) => {
    const [before, after] = texts?.map((field) => asText(input[field])) ?? [];
    const onlyAdds = before && after && (after.startsWith(before) || after.endsWith(before));
    return on(onlyAdds ? 'insert' : 'change', cwd, textsOf(input, paths));
  };
}

export const patchedFiles = (patch: string): string[] =>
  Array.from(patch.matchAll(PATCHED_FILE), ([, path = '']) => path.trim());

/** For the format that begins with `*** Begin Patch`. */
export function patcher(fields: readonly string[]): Tool {
  return (input, cwd) => {
    const patch = textsOf(input, fields).join('\n');
    const drops = /^(?:-|\*\*\* (?:Add|Delete|Move))/m.test(patch);
    return on(drops ? 'change' : 'insert', cwd, patchedFiles(patch));
  };
}

export const commandOf = (input: JsonRecord): string => textsOf(input, ['command', 'cmd']).join('\n');

/** `folderField` says where the command runs. A patch can come inside a command. */
export function shell(folderField?: string): Tool {
  return (input, cwd) => {
    const command = commandOf(input);
    const folder = resolve(cwd, (folderField && asText(input[folderField])) ?? '.');
    return [...patcher(['command'])({ command }, folder), ...shellAccesses(command, folder)];
  };
}
