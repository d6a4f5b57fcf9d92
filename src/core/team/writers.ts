import { compilePattern, globsOverlap, type Glob } from './pattern';
import type { Task } from './task-parser';

/** One pattern, with every task that writes it. */
export interface Written {
  path: string;
  tasks: Task[];
}
interface Folder {
  entries: { glob: Glob; written: Written }[];
  below: Map<string, Folder>;
}

/**
 * Answers "which written patterns overlap this one?". Patterns are filed under the folder where their wildcards
 * begin, so a question looks at one branch, and a plan of plain paths takes linear time.
 */
export function indexWriters(tasks: readonly Task[]): (pattern: string) => Written[] {
  const top: Folder = { entries: [], below: new Map() };
  const byPath = new Map<string, Written>();
  for (const task of tasks) {
    for (const { path } of task.writes) {
      let written = byPath.get(path);
      if (!written) {
        byPath.set(path, (written = { path, tasks: [] }));
        for (const glob of compilePattern(path)) folderAt(top, glob.base).entries.push({ glob, written });
      }
      if (written.tasks.at(-1) !== task) written.tasks.push(task);
    }
  }
  const answers = new Map<string, Written[]>();
  return (pattern) => {
    const answer = answers.get(pattern) ?? [
      ...new Set(compilePattern(pattern).flatMap((glob) => overlapping(top, glob))),
    ];
    answers.set(pattern, answer);
    return answer;
  };
}

function folderAt(top: Folder, names: readonly string[]): Folder {
  return names.reduce((folder, name) => {
    const child = folder.below.get(name) ?? { entries: [], below: new Map() };
    folder.below.set(name, child);
    return child;
  }, top);
}

function overlapping(top: Folder, glob: Glob): Written[] {
  const found: Written[] = [];
  const visit = (folder: Folder | undefined, depth: number): void => {
    if (!folder) return;
    for (const entry of folder.entries) if (globsOverlap(entry.glob, glob)) found.push(entry.written);
    const name = glob.base[depth];
    for (const child of name === undefined ? folder.below.values() : [folder.below.get(name)])
      visit(child, depth + 1);
  };
  visit(top, 0);
  return found;
}
