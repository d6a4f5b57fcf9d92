/** What a briefing says besides HANDOFF.md. Each part names its source, and each item its date. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { oneLine, truncate } from '../base/text';
import { describeDecision, standingDecisions } from '../decisions/log';
import { pendingHandoffs } from '../inbox/items';
import { readLessons } from '../lessons/lessons';
import { handoffItems } from './briefing-blocks';
import type { BriefingPart } from './briefing-fit';

const LISTED_HANDOFFS = 20;

/** One line, short enough that the fixed text of a briefing has a bound. */
export const brief = (text: string, limit: number): string =>
  truncate(oneLine(text.slice(0, limit * 4)), limit);

export function inboxParts(context: Context): BriefingPart[] {
  const { items, total, untagged } = pendingHandoffs(context, LISTED_HANDOFFS);
  const [newest] = items;
  const others = `- Also pending, and not listed because they name no project: ${untagged}. See "handoff inbox list".`;
  const list: BriefingPart = {
    id: 'inbox',
    heading: 'Pending in the inbox. Take one with "handoff inbox consume NAME" only if you work on it',
    items: [
      ...items.map(
        ({ name, createdAt, title, summary }) =>
          `- ${oneLine(name)} (${createdAt ?? 'undated'}): ${brief(title, 80)} — ${brief(summary, 160)}`,
      ),
      ...(untagged > 0 ? [others] : []),
    ],
    total: total + Math.sign(untagged),
    noun: 'handoff',
    fetch: 'Run "handoff inbox list".',
    share: 0.12,
  };
  if (!newest) return [list];
  const text: BriefingPart = {
    id: 'newest-inbox-item',
    heading: `The newest of those: ${brief(newest.name, 80)}, written ${newest.createdAt ?? 'at an unknown time'}`,
    ...handoffItems(newest.text),
    noun: 'block',
    fetch: 'Run "handoff inbox show NAME".',
    share: 0.08,
  };
  return [list, text];
}

export function decisionParts(context: Context): BriefingPart[] {
  const decisions = standingDecisions(context).reverse();
  return [
    {
      id: 'decisions',
      heading: `Settled in ${brief(context.config.decisionsFile, 60)}, newest first. Do not reopen these`,
      items: decisions.map(
        (decision) =>
          `- (${decision.time?.slice(0, 10) || 'undated'}) ${brief(describeDecision(decision), 400)}`,
      ),
      noun: 'decision',
      fetch: 'Run "handoff decisions".',
      share: 0.12,
    },
  ];
}

export function lessonParts(context: Context): BriefingPart[] {
  const { path, lessons, findings } = readLessons(context);
  const failure = findings.find(({ severity }) => severity === 'error');
  if (failure) throw new HandoffError('io', failure.message);
  const day = ({ date }: (typeof lessons)[number]): number => (date ? Date.parse(date) : 0);
  return [
    {
      id: 'lessons',
      heading: `Rules from ${brief(path, 60)}, newest first`,
      items: lessons
        .toReversed()
        .sort((a, b) => day(b) - day(a))
        .map(({ date, rule }) => `- (${date ?? 'undated'}) ${brief(rule, 400)}`),
      noun: 'lesson',
      fetch: 'Run "handoff lessons list", or search for a topic.',
      share: 0.18,
    },
  ];
}
