/** Digests of what an event of the log saw. They are stored, so they must not change. Ticks and layout do not count. */
import { sha256 } from '../base/digest';
import { wordingDigest } from '../handoff/wording';
import { nameKey } from './claims';
import type { Plan } from './plan';
import type { FileEntry, Task } from './task-parser';

const digest = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 12);

/** What makes a task this piece of work: its files, its criteria and what it waits for. */
export function scopeOf({ title, reads, writes, criteria, after }: Task): string {
  const paths = (entries: FileEntry[]): string[] => entries.map(({ path }) => path).sort();
  const words = [criteria, after.map(({ text }) => text)].map((lines) => wordingDigest(lines.join('\n')));
  return digest([nameKey(title), paths(reads), paths(writes), words]);
}

/** For a done mark: the scope, and all else that the plan says of the task. */
export const wholeTask = (task: Task): string =>
  `${scopeOf(task)}.${wordingDigest(task.description.join('\n'))}`;

/** For a gate, which a remark in the plan does not concern. */
export const planScope = (plan: Plan | undefined): string => digest((plan?.tasks ?? []).map(scopeOf).sort());

/** For a sign-off: every word. */
export const wholePlan = (plan: Plan): string => `${planScope(plan)}.${wordingDigest(plan.text)}`;

export const commandDigest = (command: string): string => digest(command);
