/** Digests of what an event of the log saw. They are stored, so they must not change. Ticks and layout do not count. */
import { sha256 } from '../base/digest';
import { wordingDigest } from '../handoff/wording';
import { parseMarkdown } from '../markdown/parse';
import { nameKey } from './claims';
import type { Plan } from './plan';
import { planWording } from './plan-wording';
import type { FileEntry, Task } from './task-parser';

const EXACT = '2:';

const digest = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 12);

/** Earlier versions recorded no digest of the plan, or one that left out signs such as `-` and `~~`. */
export const isExact = (seen: string): boolean => seen.startsWith(EXACT);

/** What makes a task this piece of work: its title, its files, its criteria and what it waits for. */
export function scopeOf({ id, definition }: Task): string {
  // A task keeps its marks when another is put before it.
  return EXACT + digest([definition[0].text.replace(id, '').split(/\s+/), planWording(definition.slice(1))]);
}

/** For a done mark: the scope, and all else that the plan says of the task. */
export const wholeTask = (task: Task): string => `${scopeOf(task)}.${digest(planWording(task.description))}`;

/** For a gate, which a remark in the plan does not concern. */
export const planScope = (plan: Plan | undefined): string =>
  EXACT + digest((plan?.tasks ?? []).map(scopeOf).sort());

/** For a sign-off: every word. */
export const wholePlan = (plan: Plan): string => EXACT + digest(planWording(parseMarkdown(plan.text).lines));

export const commandDigest = (command: string): string => digest(command);

/** False where a digest that is not exact still shows that its done mark or failure was for other work. */
export function mayBeOf(seen: string, { title, reads, writes, criteria, after, description }: Task): boolean {
  const paths = (entries: FileEntry[]): string[] => entries.map(({ path }) => path).sort();
  const words = [criteria, after.map(({ text }) => text)].map((lines) => wordingDigest(lines.join('\n')));
  const scope = digest([nameKey(title), paths(reads), paths(writes), words]);
  return ['', scope, `${scope}.${wordingDigest(description.map(({ raw }) => raw).join('\n'))}`].includes(
    seen,
  );
}
