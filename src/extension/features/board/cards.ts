/** The core's cards in the editor's language, and no longer than a card can show. */
import { basename, dirname } from 'node:path';
import { l10n } from 'vscode';
import { groupBy } from '../../../core/base/collections';

import { oneLine, truncate } from '../../../core/base/text';
import {
  groupOf,
  rankedCards,
  type Card,
  type BoardProject,
  type TrackCard,
} from '../../../core/board/needs';
import type { Problem } from '../../../core/board/shapes';
import type { CardView, Fact } from '../../../protocol/board';
import { describeFinding } from '../../ui/messages';
import { ago } from '../../ui/text';
import { describeReason } from '../current/status';

const LONGEST_TEXT = 500;
const SESSIONS_SHOWN = 3;

const short = (text: string): string => oneLine(truncate(text, LONGEST_TEXT));

export const describeProblem: (problem: Problem) => string = describeFinding;

/** `here`: the projects' folders that are open in this window. */
export function cardViews(projects: readonly BoardProject[], here: readonly string[]): CardView[] {
  const namesakes = groupBy(projects, ({ name }) => name);
  return rankedCards(projects).map(({ project, card }) => {
    const { root, name } = project;
    const { nextAction, path, checkout } = card;
    return {
      key: 'id' in card ? `${root}\n${card.id}` : root,
      group: groupOf(card),
      root,
      project: namesakes.get(name)?.length === 1 ? name : `${basename(dirname(root))}/${name}`,
      track: 'id' in card ? card.name : card.branch,
      isPrivate: project.private,
      nextAction: nextAction && short(nextAction),
      facts: factsOf(card),
      footnote: footnoteOf(card),
      path,
      checkout,
      isHere: checkout !== null && here.includes(checkout),
    };
  });
}

function factsOf(card: BoardProject | TrackCard): Fact[] {
  const { problem, blockers, inbox, inboxItems, staleness, sessions, needs, writtenAt } = card;
  const facts: Fact[] = [];
  const add = (kind: Fact['kind'], label: string, text: string, path?: string): void => {
    facts.push({ kind, label, text: short(text), path, isPressing: needs.some((need) => need === kind) });
  };
  if (problem) add('problem', l10n.t('Cannot be read'), describeProblem(problem));
  if (blockers.length > 0) {
    const label = blockers.length === 1 ? l10n.t('Blocked') : l10n.t('{0} blockers', blockers.length);
    add('blocked', label, blockers.join(' · '));
  }
  if (inbox > 0) {
    const titles = inboxItems.map(({ title }) => title).join(' · ');
    add('inbox', l10n.t('{0} in the inbox', inbox), titles, inboxItems[0]?.path);
  }
  if (needs.includes('merged')) add('merged', l10n.t('Merged'), l10n.t('Its work is still open'));
  if (staleness.length > 0) {
    const reasons = staleness.map((reason) =>
      reason.code === 'age' ? l10n.t('Last written {0}', ago(writtenAt ?? '')) : describeReason(reason),
    );
    add('stale', l10n.t('Stale'), reasons.join(' · '));
  }
  if (sessions.length > SESSIONS_SHOWN)
    add('session', l10n.t('{0} sessions', sessions.length), sessions.map(({ name }) => name).join(', '));
  else for (const { name, title } of sessions) add('session', name, title ?? '');
  return facts;
}

function footnoteOf({ writtenAt, openItems }: Card): string {
  return [writtenAt && ago(writtenAt), openItems > 0 && l10n.t('{0} open', openItems)]
    .filter(Boolean)
    .join(' · ');
}
