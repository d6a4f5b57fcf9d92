import { groupBy } from '../core/base/collections';
import { oneLine, plural, truncate } from '../core/base/text';
import { describeDuration } from '../core/base/time';
import { groupOf, rankedCards, type BoardProject, type TrackCard } from '../core/board/needs';
import type { Group } from '../core/board/shapes';

const HEADINGS: Record<Group, string> = {
  needs: 'Needs you',
  working: 'At work',
  quiet: 'Quiet',
  gone: 'Gone ("handoff forget FOLDER" takes one off this list)',
};
const BLOCKERS_SHOWN = 3;

export function renderOverview(projects: readonly BoardProject[]): string {
  if (projects.length === 0)
    return 'No project has been met yet. Run `handoff status` in one that has a handoff, or `handoff init` to start one.';
  return [...groupBy(rankedCards(projects), ({ card }) => groupOf(card))]
    .map(([group, members]) =>
      [`${HEADINGS[group]}:`, ...members.flatMap(({ project, card }) => linesOf(project, card))].join('\n'),
    )
    .join('\n\n');
}

function linesOf(project: BoardProject, card: BoardProject | TrackCard): string[] {
  if (project.gone) return [`- ${oneLine(project.root)}`];
  const { problem, blockers, inbox, inboxItems, reasons, sessions, writtenAt, nextAction, branch } = card;
  const line = 'id' in card ? card.name : branch;
  const facts = [
    card.checkout ?? project.root,
    ...(project.private ? ['private'] : []),
    ...(writtenAt ? [`${describeDuration(Date.now() - Date.parse(writtenAt))} ago`] : []),
  ];
  const more = blockers.length - BLOCKERS_SHOWN;
  const details = [
    problem && `Cannot be read: ${problem.message}`,
    ...blockers.slice(0, BLOCKERS_SHOWN).map((text) => `Blocker: ${text}`),
    more > 0 && `And ${plural(more, 'more blocker')}`,
    inbox > 0 && `${inbox} in the inbox: ${inboxItems.map(({ title }) => title).join('; ')}`,
    'id' in card && card.merged && `Merged with work still open: handoff tracks finish ${card.id} --move`,
    reasons.length > 0 && `Stale: ${reasons.join('; ')}`,
    sessions.length > 0 && `At work: ${sessions.map(({ name }) => name).join(', ')}`,
    (nextAction ?? !problem) && `Next action: ${nextAction ?? 'none stated'}`,
  ];
  return [
    `- ${oneLine(`${project.name}${line ? ` on ${line}` : ''} (${facts.join(', ')})`)}`,
    ...details.flatMap((text) => (text ? `    ${oneLine(truncate(text, 300))}` : [])),
  ];
}
