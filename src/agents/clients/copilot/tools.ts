import { parseRecord } from '../../../core/base/json';
import {
  linesBetween,
  linesUpTo,
  patcher,
  reader,
  shell,
  writer,
  type Tool,
  type Tools,
} from '../../../core/clients/tools';
import { asRecord, asRecords, type JsonRecord } from '../../../core/sessions/records';

const CLI_PATHS = ['path', 'file_path'];
const view = reader(CLI_PATHS, ({ view_range: range, limit }) =>
  Array.isArray(range) ? linesBetween(range[0], range[1]) : linesUpTo(limit),
);
const patch = patcher(['input', 'patch']);
const replace = writer(CLI_PATHS, ['old_str', 'new_str']);
/** The CLI reports its patch tool as an edit. */
const edit: Tool = (input, cwd) => [...replace(input, cwd), ...patch(input, cwd)];

/** Under the names that its hooks see, and under its own. */
export const CLI_TOOLS: Tools = {
  ...{ Read: view, Edit: edit, Write: writer(CLI_PATHS), Bash: shell() },
  ...{ view, edit, create: writer(CLI_PATHS), apply_patch: patch, bash: shell(), powershell: shell() },
};

const PATHS = ['filePath', 'files'];
const replaceString = writer(PATHS, ['oldString', 'newString']);
const EDITOR_TOOLS: Tools = {
  read_file: reader(PATHS, (input) =>
    Math.min(linesUpTo(input.limit), linesBetween(input.startLine, input.endLine)),
  ),
  create_file: writer(PATHS),
  edit_files: writer(PATHS),
  insert_edit_into_file: writer(PATHS),
  replace_string_in_file: replaceString,
  multi_replace_string_in_file: ({ replacements }, cwd) =>
    asRecords(replacements).flatMap((each) => replaceString(each, cwd)),
  run_in_terminal: shell(),
};
/** VS Code's documentation spells them both ways. */
const inCamelCase = (tools: Tools): Tools =>
  Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [
      name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      tool,
    ]),
  );

export const ALL_TOOLS: Tools = { ...CLI_TOOLS, ...EDITOR_TOOLS, ...inCamelCase(EDITOR_TOOLS) };

/** A free-form tool's input is a text. */
export function toolInput(input: unknown): JsonRecord {
  return typeof input === 'string' ? (parseRecord(input) ?? { input }) : asRecord(input);
}
