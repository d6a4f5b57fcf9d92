/** What a briefing says of the inbox. */
import type { Context } from '../base/context';
import { oneLine } from '../base/text';
import { pendingHandoffs } from '../inbox/items';
import { handoffItems } from './briefing-blocks';
import type { BriefingPart } from './briefing-fit';
import { brief } from './briefing-parts';

const LISTED_HANDOFFS = 20;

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
