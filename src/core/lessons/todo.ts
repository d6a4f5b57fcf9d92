import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { truncate } from '../base/text';
import { plainText } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import { readText, spelledOnDisk } from '../store/read';
import { MAX_LESSONS_BYTES } from './lessons';

export interface TodoItem {
  text: string;
  done: boolean;
  /** The heading over it. */
  section: string | null;
  line: number;
}

export interface Todo {
  path: string;
  /** In file order, nested ones included. */
  items: TodoItem[];
  findings: Finding[];
}

export function parseTodo(source: string): TodoItem[] {
  let section: string | null = null;
  return parseMarkdown(source).all.flatMap(({ kind, text, head, line }) => {
    if (kind === 'section') section = truncate(plainText(text), 200);
    const words = head.checked === undefined || kind !== 'item' ? '' : truncate(plainText(text), 500);
    const done = head.checked === true || head.cancelled === true || /^~~.*~~$/.test(text);
    return words === '' ? [] : { text: words, done, section, line };
  });
}

/** Never throws. */
export function readTodo({ root, config }: Context): Todo {
  let path = config.todoFile;
  try {
    path = displayPath(root, spelledOnDisk(resolve(root, path)));
    return {
      path,
      items: parseTodo(readText(resolve(root, path), MAX_LESSONS_BYTES)?.text ?? ''),
      findings: [],
    };
  } catch (error) {
    return { path, items: [], findings: [unreadable(path, error)] };
  }
}
