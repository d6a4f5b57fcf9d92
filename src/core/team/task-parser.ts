import { told, type Finding, type Told } from '../base/finding';
import { say } from '../base/phrase';
import { truncate } from '../base/text';
import type { Line } from '../markdown/blocks';
import { plainText } from '../markdown/inline';
import { readLabel, readTaskTitle, type Field, type Label } from './plan-labels';
import { isOutsideProject, readEntry } from './plan-paths';

export interface FileEntry {
  path: string;
  note: string;
  line: number;
}
export interface Task {
  title: string;
  /** The `3` of `Task 3:`; else empty. */
  id: string;
  line: number;
  reads: FileEntry[];
  writes: FileEntry[];
  criteria: string[];
  /** Tasks that it names as coming first. */
  after: { text: string; line: number }[];
  /** Its heading, and the lines of those lists. */
  definition: [Line, ...Line[]];
  /** Everything else that the plan says about it. */
  description: Line[];
}
export type Problem = Omit<Finding, 'path'>;

const MAX_TITLE_LENGTH = 200;
const MAX_ENTRY_LENGTH = 4000;

export function warning(code: string, { number }: Line, said: Told): Problem {
  return { severity: 'warning', code, line: number, ...said };
}

export function readTask(heading: Line, body: readonly Line[], root: string, problems: Problem[]): Task {
  const { id = '', title = plainText(heading.text.slice(0, 1000)) } = readTaskTitle(heading) ?? {};
  const task: Task = {
    title: truncate(title, MAX_TITLE_LENGTH) || `Line ${heading.number}`,
    id,
    line: heading.number,
    reads: [],
    writes: [],
    criteria: [],
    after: [],
    definition: [heading],
    description: [],
  };
  const add = (field: Field, text: string, line: Line): void => {
    if (field === 'criteria') task.criteria.push(text);
    else if (text.length > MAX_ENTRY_LENGTH)
      problems.push(
        warning(
          'plan-entry-too-long',
          line,
          told(
            say('plan-entry-too-long', 'This entry is longer than {limit} characters, and is not read.', {
              limit: MAX_ENTRY_LENGTH,
            }),
          ),
        ),
      );
    else if (field === 'after') task.after.push({ text, line: line.number });
    else addFiles(task[field], field, text, line, root, problems);
  };
  let list: OpenList | undefined;
  for (const [index, line] of body.entries()) {
    const label = line.kind === 'code' ? undefined : readLabel(line);
    if (label?.field && startsList(line, label, list)) {
      // `- Create: a.ts` under `Files:` is one entry, and the list goes on.
      const isEntry =
        line.kind === 'item' &&
        label.value !== '' &&
        list &&
        list.opener.kind !== 'item' &&
        list.field !== 'criteria';
      if (!isEntry) list = { field: label.field, opener: line, filled: label.value !== '' };
      if (label.value) add(label.field, label.value, line);
      task.definition.push(line);
      continue;
    }
    if (list && endsList(line, label, list, body[index - 1])) list = undefined;
    (list ? task.definition : task.description).push(line);
    if (!list) {
      if (isMisspelledList(line, label)) {
        problems.push(
          warning(
            'plan-unknown-label',
            line,
            told(
              say('plan-unknown-label', '"{text}" is not read as a file list.', {
                text: truncate(line.text, 60),
              }),
              say('use-file-labels', 'Use a files_to_read: or files_to_write: line.'),
            ),
          ),
        );
      }
    } else if (line.kind !== 'fence' && line.text !== '') {
      const isDetail = list.entryIndent !== undefined && line.indent > list.entryIndent + 1;
      if (isDetail && list.field === 'criteria' && line.kind === 'text') {
        task.criteria.push(`${task.criteria.pop() ?? ''} ${line.text}`);
      } else if (
        !isDetail ||
        list.field === 'criteria' ||
        /^\S*[./]\S*(?: [-—–(]|$)/.test(line.text.slice(0, 300))
      ) {
        add(list.field, line.kind === 'code' ? line.text.replace(/^[-*] /, '') : line.text, line);
      }
      if (line.kind === 'item') list.entryIndent ??= line.indent;
      list.filled = true;
    }
  }
  return task;
}

interface OpenList {
  field: Field;
  opener: Line;
  filled: boolean;
  /** Of its first item; deeper lines are remarks on an item. */
  entryIndent?: number;
}

const isSibling = (line: Line, { opener }: OpenList): boolean =>
  line.kind === 'item' && opener.kind === 'item' && line.indent <= opener.indent;

/** `- Output: a sorted list` among the criteria is a criterion. */
function startsList(line: Line, { key, value }: Label, list: OpenList | undefined): boolean {
  if (line.kind !== 'item') return true;
  if (list?.field !== 'criteria' || isSibling(line, list)) return true;
  return line.checked === undefined && (value === '' || key.startsWith('filesto'));
}

function endsList(line: Line, label: Label | undefined, list: OpenList, previous: Line | undefined): boolean {
  if (line.kind === 'heading' || line.kind === 'rule' || line.kind === 'table') return true;
  if (line.kind === 'fence') return list.filled && previous?.kind !== 'code';
  const isLabel = label !== undefined && !/^[^\s:：]*[./][^\s:：]/.test(line.text.slice(0, 300));
  // After `- files_to_write:` with nothing behind it, the paths may stand at the same depth.
  if (isSibling(line, list)) return isLabel || (list.filled && list.entryIndent !== line.indent);
  if (line.kind !== 'text' || line.indent > list.opener.indent + 1) return false;
  return isLabel || (list.filled && previous?.kind === 'blank');
}

function isMisspelledList({ kind, text }: Line, label: Label | undefined): boolean {
  if (kind === 'code') return false;
  if (/files?.to.(?:read|write)/i.test(text)) return true;
  return label?.value === '' && /file|writ|文件|파일/.test(label.key);
}

function addFiles(
  files: FileEntry[],
  field: Field,
  text: string,
  line: Line,
  root: string,
  problems: Problem[],
): void {
  // `- Test: src/a.test.ts` says what the file is for before it names it; `[a, b]` is a YAML list.
  const entry = text
    .replace(/^[\p{L} *]{1,20}[:：]\**\s*(?=`|\S{1,300}\.\w{1,10}$)(?!\/\/)/u, '')
    .replace(/^\[([^[\]]*)\]$/, '$1');
  const { paths, note, problem } = readEntry(entry, root);
  if (problem) problems.push(warning('plan-bad-path', line, problem));
  for (const path of paths) {
    if (field === 'writes' && isOutsideProject(path)) {
      problems.push(
        warning(
          'plan-bad-path',
          line,
          told(
            say('plan-path-outside', '{path} is outside the project, so no task can own it.', { path }),
            say('give-project-path', "Give a path from the project's folder."),
          ),
        ),
      );
    } else {
      files.push({ path, note, line: line.number });
    }
  }
}
