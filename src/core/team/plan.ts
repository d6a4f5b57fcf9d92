import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { told, type Finding, type Told } from '../base/finding';
import { displayPath } from '../base/paths';
import { listed, say, step } from '../base/phrase';
import { slugify, truncate } from '../base/text';
import { sharedRoot } from '../git/shared-root';
import { plainText } from '../markdown/inline';
import { readText, spelledOnDisk, statOf, type TextFile } from '../store/read';
import { nameKey } from './claims';
import { parsePlan } from './plan-parser';
import { saysNothing } from './plan-paths';
import type { Problem, Task } from './task-parser';
import { schedule, SPLIT_PLAN, type Dependencies, type Schedule } from './waves';

export interface Plan extends Schedule {
  /** As `displayPath` gives it. */
  path: string;
  text: string;
  /** When the file last changed in any way, as by a rename. Milliseconds since the epoch. */
  changedAt: number;
  tasks: Task[];
  lead: string | null;
  dependencies: Dependencies;
  findings: Finding[];
}

const MAX_TASKS = 5000;
const MAX_ENTRIES = 50_000;

/** This worktree's copy of a team file or, when it has none, the main worktree's or the private ledger's. */
export function readTeamFile({ root, privateRoot }: Context, path: string): TextFile | undefined {
  const read = (folder: string): TextFile | undefined => readText(spelledOnDisk(resolve(folder, path)));
  return read(root) ?? read(sharedRoot(root)) ?? (privateRoot ? read(privateRoot) : undefined);
}

export function readPlan(context: Context): Plan | undefined {
  const file = readTeamFile(context, context.config.planFile);
  if (!file) return undefined;
  const path = displayPath(context.root, file.path);
  const parsed = parsePlan(file.text, context.root);
  const isPlaceholder = ({ title }: Task): boolean => /^<[^<>]*>$/.test(title);
  const tasks = parsed.tasks.filter((task) => !isPlaceholder(task));
  const entries = tasks.reduce((sum, { reads, writes }) => sum + reads.length + writes.length, 0);
  if (tasks.length > MAX_TASKS || entries > MAX_ENTRIES) {
    throw new HandoffError(
      'too-large',
      say('plan-too-large', '{path} is too large: the limit is {tasks} tasks and {paths} paths.', {
        path,
        tasks: MAX_TASKS,
        paths: MAX_ENTRIES,
      }),
      SPLIT_PLAN,
    );
  }
  const problems = [...parsed.problems, ...taskProblems(tasks)];
  if (parsed.tasks.length === 0) {
    problems.push({
      severity: 'warning',
      code: 'plan-no-tasks',
      line: 1,
      ...told(
        say('plan-no-tasks', 'The plan has no task.'),
        say(
          'start-tasks-with-heading',
          'Start each with a "## Task: <title>" heading, outside any code block.',
        ),
      ),
    });
  }
  for (const { line } of parsed.tasks.filter(isPlaceholder)) {
    problems.push({
      severity: 'info',
      code: 'plan-placeholder',
      line,
      ...told(say('plan-placeholder', 'Give this task a title, or remove it.')),
    });
  }
  const dependencies = statedDependencies(tasks, problems);
  const ordered = schedule(tasks, dependencies);
  const findings = [...problems, ...scheduleProblems(ordered)]
    .map((problem) => ({ ...problem, path }))
    .sort((a, b) => a.line - b.line);
  const changedAt = statOf(file.path)?.ctimeMs ?? Infinity;
  return { ...ordered, path, text: file.text, changedAt, tasks, lead: parsed.lead, dependencies, findings };
}

export function requirePlan(context: Context): Plan {
  const plan = readPlan(context);
  if (plan) return plan;
  const next = say('write-a-plan', 'Write one, or run {teamStart} for a skeleton.', {
    teamStart: step('team start'),
  });
  throw new HandoffError(
    'not-found',
    say('no-plan', 'There is no team plan at {planFile}.', { planFile: context.config.planFile }),
    next,
  );
}

export function findTask({ tasks, path }: Plan, name: string): Task {
  const [task, twin] = taskLookup(tasks)(name);
  if (task && !twin) return task;
  if (task && twin) {
    throw new HandoffError(
      'ambiguous',
      say('several-tasks', '"{name}" names the tasks on lines {line} and {otherLine} of {path}.', {
        name,
        line: task.line,
        otherLine: twin.line,
        path,
      }),
      say('title-each-task', 'Give each task its own title.'),
      { path, line: twin.line },
    );
  }
  const near = tasks.filter(({ title }) => nameKey(title).includes(nameKey(name)));
  const titles = (near.length > 0 ? near : tasks).slice(0, 8).map(({ title }) => `"${title}"`);
  const next =
    titles.length > 0
      ? say('known-tasks', 'Its tasks include {titles}.', { titles: listed(titles) })
      : undefined;
  throw new HandoffError(
    'not-found',
    say('no-such-task', '{path} has no task "{name}".', { path, name: truncate(name, 200) }),
    next,
  );
}

/** By title in any letter case; failing that by slug, by number, or by the whole heading. */
function taskLookup(tasks: readonly Task[]): (name: string) => Task[] {
  const index = (keysOf: (task: Task) => string[]): Map<string, Task[]> => {
    const found = new Map<string, Task[]>();
    for (const task of tasks) {
      for (const key of new Set(keysOf(task).filter(Boolean)))
        found.set(key, [...(found.get(key) ?? []).slice(0, 1), task]);
    }
    return found;
  };
  const slug = (text: string): string => slugify(text, 250).replace(/^(?:task|任务|작업)-?/, '');
  const byTitle = index(({ title }) => [nameKey(title)]);
  let bySlug: Map<string, Task[]> | undefined;
  return (name) =>
    byTitle.get(nameKey(name)) ??
    byTitle.get(nameKey(plainText(name))) ??
    (bySlug ??= index(({ title, id }) => [title, id, `${id} ${title}`].map(slug))).get(slug(name)) ??
    [];
}

function statedDependencies(tasks: readonly Task[], problems: Problem[]): Dependencies {
  const lookUp = taskLookup(tasks);
  const dependencies: Dependencies = new Map();
  for (const task of tasks) {
    const awaited = new Map<Task, number>();
    dependencies.set(task, awaited);
    for (const { text, line } of task.after) {
      for (const name of lookUp(text).length > 0 ? [text] : text.split(/[,;，、；]| and /)) {
        const [other] = lookUp(name);
        if (other) awaited.set(other, line);
        else if (!saysNothing(name)) {
          problems.push({
            severity: 'warning',
            code: 'plan-unknown-dependency',
            line,
            ...told(
              say(
                'plan-unknown-dependency',
                '"{name}" is not a task of this plan, so "{title}" does not wait for it.',
                { name: truncate(name.trim(), 80), title: task.title },
              ),
            ),
          });
        }
      }
    }
  }
  return dependencies;
}

function taskProblems(tasks: readonly Task[]): Problem[] {
  const problems: Problem[] = [];
  const lines = new Map<string, number>();
  for (const { title, line, criteria, writes } of tasks) {
    const report = (severity: Problem['severity'], code: string, said: Told): void => {
      problems.push({ severity, code, line, ...said, subject: title });
    };
    const earlier = lines.get(nameKey(title));
    if (earlier)
      report(
        'error',
        'plan-duplicate-task',
        told(
          say('plan-duplicate-task', '"{title}" is also the title of the task on line {line}.', {
            title,
            line: earlier,
          }),
        ),
      );
    else lines.set(nameKey(title), line);
    if (criteria.every((each) => saysNothing(each) || /^(?:<[^<>]*>|tbd|todo)$/i.test(each))) {
      report(
        'warning',
        'plan-no-criteria',
        told(say('plan-no-criteria', '"{title}" has no acceptance criteria.', { title })),
      );
    }
    if (writes.length === 0)
      report(
        'info',
        'plan-no-files',
        told(
          say('plan-no-files', '"{title}" lists no file to write, so a claim protects nothing.', { title }),
        ),
      );
  }
  return problems;
}

function scheduleProblems({ conflicts, cycles }: Schedule): Problem[] {
  return [
    ...conflicts.map(({ wave, path, otherPath, tasks: [first, second], line }): Problem => {
      const cause =
        path === otherPath
          ? say('plan-same-file', '"{first}" and "{second}" both write {path} in wave {wave}.', {
              first,
              second,
              path,
              wave,
            })
          : say(
              'plan-overlapping-files',
              '"{first}" and "{second}" write {otherPath} and {path}, which overlap, in wave {wave}.',
              { first, second, otherPath, path, wave },
            );
      const remedy = say(
        'one-writer-each',
        'Give each file one writer, or make one task depend on the other.',
      );
      return { severity: 'error', code: 'plan-write-conflict', line, ...told(cause, remedy), subject: path };
    }),
    ...cycles.map(({ tasks, line }): Problem => {
      return {
        severity: 'error',
        code: 'plan-cycle',
        line,
        ...told(
          say('plan-cycle', 'Dependency cycle, each task waiting for the next: {tasks}.', {
            tasks: tasks.join(' → '),
          }),
        ),
      };
    }),
  ];
}
