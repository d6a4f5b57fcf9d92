import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import type { Task } from './task-parser';
import { indexWriters, type Written } from './writers';

/** For each task, the tasks that it waits for, each with the line that makes it wait. */
export type Dependencies = Map<Task, Map<Task, number>>;

export interface Conflict {
  /** 1-based. */
  wave: number;
  path: string;
  /** The earlier task's pattern; the same as `path` unless one is a glob or a folder. */
  otherPath: string;
  tasks: [string, string];
  line: number;
}
export interface Cycle {
  /** Each waits for the next; the last is the first again. */
  tasks: string[];
  line: number;
}
export interface Schedule {
  waves: Task[][];
  /** In a cycle, or waiting for a task that is. */
  unplaced: Task[];
  conflicts: Conflict[];
  cycles: Cycle[];
}

const MAX_DEPENDENCIES = 1_000_000;

/** Adds what the files imply to the `dependencies` that the plan states, and orders the tasks by them. */
export const SPLIT_PLAN = say('split-plan', 'Split the work into several plans.');

export function schedule(tasks: readonly Task[], dependencies: Dependencies): Schedule {
  const writersOf = indexWriters(tasks);
  let total = 0;
  for (const [task, awaited] of dependencies) {
    for (const { path, line } of task.reads) {
      for (const written of writersOf(path)) {
        for (const writer of written.tasks)
          if (writer !== task && !awaited.has(writer)) awaited.set(writer, line);
      }
    }
    total += awaited.size;
    if (total > MAX_DEPENDENCIES) {
      throw new HandoffError(
        'too-large',
        say(
          'too-many-dependencies',
          'The plan is too large: the limit is {limit} dependencies between tasks.',
          { limit: MAX_DEPENDENCIES },
        ),
        SPLIT_PLAN,
      );
    }
  }
  const waves = layers(dependencies);
  const placed = new Set(waves.flat());
  const unplaced = tasks.filter((task) => !placed.has(task));
  return {
    waves,
    unplaced,
    conflicts: waves.flatMap((wave, index) => conflictsIn(wave, index + 1)),
    cycles: findCycles(new Set(unplaced), dependencies),
  };
}

function layers(dependencies: Dependencies): Task[][] {
  const states = new Map(
    Array.from(dependencies, ([task, awaited]) => [
      task,
      { missing: awaited.size, dependents: [] as Task[] },
    ]),
  );
  for (const [task, awaited] of dependencies) {
    for (const other of awaited.keys()) states.get(other)?.dependents.push(task);
  }
  const waves: Task[][] = [];
  let wave = [...states.keys()].filter((task) => states.get(task)?.missing === 0);
  while (wave.length > 0) {
    waves.push(wave.sort((a, b) => a.line - b.line));
    wave = wave
      .flatMap((task) => states.get(task)?.dependents ?? [])
      .filter((task) => {
        const state = states.get(task);
        return state !== undefined && --state.missing === 0;
      });
  }
  return waves;
}

/** One for each entry that an earlier task of the wave writes too. */
function conflictsIn(wave: readonly Task[], number: number): Conflict[] {
  const writersOf = indexWriters(wave);
  const firstLine = ({ tasks }: Written): number => tasks[0]?.line ?? Infinity;
  return wave.flatMap((task) =>
    task.writes.flatMap(({ path, line }): Conflict[] => {
      const other = writersOf(path).find((written) => firstLine(written) < task.line);
      const rival = other?.tasks[0];
      return rival
        ? [{ wave: number, path, otherPath: other.path, tasks: [rival.title, task.title], line }]
        : [];
    }),
  );
}

/** Every unplaced task waits for another one, so following those links always ends in a cycle. */
function findCycles(unplaced: ReadonlySet<Task>, dependencies: Dependencies): Cycle[] {
  const cycles: Cycle[] = [];
  const seen = new Set<Task>();
  for (const start of unplaced) {
    const trail: { task: Task; line: number }[] = [];
    let task: Task | undefined = start;
    while (task && !seen.has(task)) {
      seen.add(task);
      const link: [Task, number] | undefined = [...(dependencies.get(task) ?? [])].find(([other]) =>
        unplaced.has(other),
      );
      trail.push({ task, line: link?.[1] ?? task.line });
      task = link?.[0];
    }
    const entry = trail.findIndex((step) => step.task === task);
    const loop = entry < 0 ? [] : trail.slice(entry);
    if (loop[0])
      cycles.push({ tasks: [...loop, loop[0]].map((step) => step.task.title), line: loop[0].line });
  }
  return cycles;
}
