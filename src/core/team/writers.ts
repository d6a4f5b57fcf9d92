import { firstAtLeast } from '../base/collections';
import { compilePattern, globsOverlap, literalPrefix, type Glob } from './pattern';
import type { Task } from './task-parser';

/** One pattern, with every task that writes it. */
export interface Written {
  path: string;
  tasks: Task[];
}

/**
 * Answers "which written patterns overlap this one?". Two patterns can overlap only if the text before the first
 * wildcard of one begins that of the other, so a question compares few of them.
 */
export function indexWriters(tasks: readonly Task[]): (pattern: string) => Written[] {
  const byPrefix = new Map<string, { glob: Glob; written: Written }[]>();
  for (const written of writtenPatterns(tasks)) {
    for (const glob of compilePattern(written.path)) {
      const entries = byPrefix.get(literalPrefix(glob)) ?? [];
      entries.push({ glob, written });
      byPrefix.set(literalPrefix(glob), entries);
    }
  }
  const sorted = [...byPrefix.keys()].sort();
  const overlapping = (glob: Glob): Written[] => {
    const prefix = literalPrefix(glob);
    const shorter = Array.from({ length: prefix.length }, (_, length) => prefix.slice(0, length));
    const placeOf = (key: string): number => firstAtLeast(sorted.length, (at) => sorted[at] ?? '', key);
    const longer = sorted.slice(placeOf(prefix), placeOf(`${prefix}\uffff`));
    return [...shorter, ...longer]
      .flatMap((key) => byPrefix.get(key) ?? [])
      .filter((entry) => globsOverlap(entry.glob, glob))
      .map(({ written }) => written);
  };
  const answers = new Map<string, Written[]>();
  return (pattern) => {
    const answer = answers.get(pattern) ?? [...new Set(compilePattern(pattern).flatMap(overlapping))];
    answers.set(pattern, answer);
    return answer;
  };
}

function writtenPatterns(tasks: readonly Task[]): Iterable<Written> {
  const byPath = new Map<string, Written>();
  for (const task of tasks) {
    for (const { path } of task.writes) {
      const written = byPath.get(path) ?? { path, tasks: [] };
      if (written.tasks.at(-1) !== task) written.tasks.push(task);
      byPath.set(path, written);
    }
  }
  return byPath.values();
}
