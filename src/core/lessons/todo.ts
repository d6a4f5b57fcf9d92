import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { truncate } from '../base/text';
import { plainText } from '../markdown/inline';
import { scan } from '../markdown/scan';
import { confine } from '../store/confine';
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

/** `[~]`, `[/]` and `[>]` are how people mark work that has begun. */
const BEGUN = /^\[[~/>]\]\s+/;

export function parseTodo(source: string): TodoItem[] {
  const items: TodoItem[] = [];
  let section: string | null = null;
  let open: TodoItem | undefined;
  for (const { kind, text, checked, number, indent } of scan(source)) {
    if (kind === 'heading') section = truncate(plainText(text), 200);
    if (kind === 'item' && (checked !== undefined || BEGUN.test(text))) {
      const isStruckOut = /^~~.*~~$/.test(text);
      items.push(
        (open = {
          text: text.replace(BEGUN, ''),
          done: checked === true || isStruckOut,
          section,
          line: number,
        }),
      );
    } else if (open && kind === 'text' && indent > 0) {
      open.text += ` ${text}`;
    } else {
      open = undefined;
    }
  }
  return items
    .map((item) => ({ ...item, text: truncate(plainText(item.text), 500) }))
    .filter(({ text }) => text !== '');
}

/** Never throws. */
export function readTodo({ root, config }: Context): Todo {
  let path = config.todoFile;
  try {
    path = displayPath(root, spelledOnDisk(resolve(root, path)));
    return {
      path,
      items: parseTodo(readText(confine(root, path), MAX_LESSONS_BYTES)?.text ?? ''),
      findings: [],
    };
  } catch (error) {
    return { path, items: [], findings: [unreadable(path, error)] };
  }
}
