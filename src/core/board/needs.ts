/** Why a line of work needs its user, and which comes first. */
import type { Standing, TrackStanding } from './cards';
import type { Waiting } from './inbox';
import type { LiveSession } from './sessions';
import { NEEDS, type Group, type Need } from './shapes';

export interface Card extends Standing {
  sessions: LiveSession[];
  /** How many handoffs wait in the inbox. */
  inbox: number;
  /** The first few of them. */
  inboxItems: Waiting[];
  /** The most pressing first. */
  needs: Need[];
}

export type TrackCard = Card & TrackStanding;

/** Its own card is that of its default branch. */
export interface BoardProject extends Card {
  root: string;
  name: string;
  /** Its folder is no longer there. */
  gone: boolean;
  private: boolean;
  /** The open ones, by urgency. */
  tracks: TrackCard[];
}

export function needsOf(card: Omit<Card, 'needs'> & { merged?: boolean }): Need[] {
  const { problem, blockers, inbox, merged = false, staleness, sessions, nextAction } = card;
  // Work moves on while a session runs, and a handoff with nothing to do is none the worse for its age.
  const isBehind =
    sessions.length === 0 && staleness.some(({ code }) => code !== 'age' || nextAction !== null);
  const holds: Record<Need, boolean> = {
    problem: problem !== null,
    blocked: blockers.length > 0,
    inbox: inbox > 0,
    merged,
    stale: isBehind,
  };
  return NEEDS.filter((need) => holds[need]);
}

type Ranked = Pick<Card, 'needs' | 'sessions' | 'writtenAt'> & { gone?: boolean };

export const groupOf = ({ needs, sessions, gone }: Ranked): Group =>
  gone ? 'gone' : needs.length > 0 ? 'needs' : sessions.length > 0 ? 'working' : 'quiet';

function rankOf(card: Ranked): number {
  const [need] = card.needs;
  return need ? NEEDS.indexOf(need) : NEEDS.length + ['working', 'quiet', 'gone'].indexOf(groupOf(card));
}

/** Among equals, the one that was written last comes first. */
export function byUrgency(a: Ranked, b: Ranked): number {
  const timeOf = ({ writtenAt }: Ranked): number => Date.parse(writtenAt ?? '') || 0;
  return rankOf(a) - rankOf(b) || timeOf(b) - timeOf(a);
}

/** A session that merely started there is not enough. */
export const hasSomethingToSay = ({ path, problem, inbox }: BoardProject): boolean =>
  path !== null || problem !== null || inbox > 0;

/** A default branch that has nothing of its own gets no card beside its tracks. */
export function cardsOf(project: BoardProject): (BoardProject | TrackCard)[] {
  const isShown = hasSomethingToSay(project) || project.sessions.length > 0 || project.tracks.length === 0;
  return [...(isShown ? [project] : []), ...project.tracks];
}

export const rankedCards = (
  projects: readonly BoardProject[],
): { project: BoardProject; card: BoardProject | TrackCard }[] =>
  projects
    .flatMap((project) => cardsOf(project).map((card) => ({ project, card })))
    .sort((a, b) => byUrgency(a.card, b.card));
