import { why, WHY_KINDS, type WhyItem, type WhyKind } from '../core/flows/why';
import { count, input, withDefault, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

const HEADINGS: Record<WhyKind, string> = {
  lesson: 'Lessons',
  decision: 'Decisions',
  'dead-end': 'Dead ends',
  archive: 'Archived states',
};

function renderItem({ text, path, line, anchor, lastAnchor, date, state, changed }: WhyItem): string {
  const remarks = [date, state, lastAnchor && `still in ${lastAnchor}`, changed && 'closed with it changed'];
  return `- ${text} (${[anchor ?? `${path}:${line}`, ...remarks].filter(Boolean).join(', ')})`;
}

export const whyOperations = [
  operation({
    name: 'why',
    summary: 'Recall lessons, decisions, dead ends and history of a file or folder.',
    input: input({
      path: words('A file or folder, which may be deleted'),
      limit: withDefault(count('At most this many of each kind'), 20),
    }),
    effect: 'read',
    cli: { positional: ['path'] },
    mcp: { tool: 'why' },
    run: (context, { path, limit }) => why(context, path, limit),
    render({ path, namesakes, items, omitted, problems }, _, voice) {
      const groups = WHY_KINDS.flatMap((kind) => {
        const lines = items.filter((item) => item.kind === kind).map(renderItem);
        const more = omitted[kind] ? [`… and ${omitted[kind]} more; raise the limit.`] : [];
        return lines.length > 0 ? [HEADINGS[kind], ...lines, ...more].join('\n') : [];
      });
      const known = groups.join('\n\n') || `Nothing is recorded about ${path}.`;
      const others = namesakes?.length ? ` Did you mean ${namesakes.join(' or ')}?` : '';
      const absence = namesakes ? [`There is no ${path} now.${others}`] : [];
      return [...absence, known, ...findingLines(problems, voice)].join('\n');
    },
  }),
] as const;
