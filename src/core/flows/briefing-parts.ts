/** What a briefing says besides HANDOFF.md. Each part names its source, and each item its date. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { oneLine, truncate } from '../base/text';
import { describeDecision, standingDecisions } from '../decisions/log';
import { readLessons } from '../lessons/lessons';
import type { BriefingPart } from './briefing-fit';
import { describeTrack, listTracks, openLines } from './track-list';

/** One line, short enough that the fixed text of a briefing has a bound. */
export const brief = (text: string, limit: number): string =>
  truncate(oneLine(text.slice(0, limit * 4)), limit);

/** On the default branch, work that has landed there is listed in full, since nobody else is left to remember it. */
export function trackParts(context: Context): BriefingPart[] {
  const items: string[] = [];
  const ranking: number[][][] = [[], []];
  for (const track of listTracks(context, false).filter(({ current }) => !current)) {
    const head = items.push(`- ${describeTrack(track, context.now())}`) - 1;
    ranking[0]?.push([head]);
    const hasLanded = !context.place && (track.merged || track.isHere);
    for (const line of hasLanded ? openLines(track) : [])
      ranking[1]?.push([head, items.push(truncate(line, 400)) - 1]);
  }
  const heading = context.place
    ? 'Other open tracks, each with its next action. They are not yours to work on'
    : 'Open tracks, each with its next action. "handoff tracks finish NAME [--move]" ends a merged one, or moves its items here';
  return [
    {
      id: 'tracks',
      heading,
      items,
      ranking: ranking.flat(),
      noun: 'line',
      fetch: 'Run "handoff tracks".',
      share: 0.4,
    },
  ];
}

/** A folder stands for its records. */
function filesOf(entries: readonly { path: string; folder?: string }[]): string {
  return brief([...new Set(entries.map(({ path, folder }) => folder ?? path))].join(', '), 90);
}

export function decisionParts(context: Context): BriefingPart[] {
  const standing = standingDecisions(context).reverse();
  const part = (
    id: string,
    accepted: boolean,
    heading: (files: string) => string,
    share: number,
  ): BriefingPart => {
    const decisions = standing.filter((each) => each.accepted === accepted);
    return {
      id,
      heading: heading(
        context.tracks ? `${brief(context.config.decisionsFile, 60)} and the tracks` : filesOf(decisions),
      ),
      items: decisions.map(
        (each) => `- (${each.time?.slice(0, 10) || 'undated'}) ${brief(describeDecision(each), 400)}`,
      ),
      noun: 'decision',
      fetch: 'Run "handoff decisions".',
      share,
    };
  };
  return [
    part('decisions', true, (files) => `Settled in ${files}, newest first. Do not reopen these`, 0.12),
    part('unconfirmed-decisions', false, (files) => `Recorded in ${files}, but not stated as accepted`, 0.06),
  ];
}

export function lessonParts(context: Context): BriefingPart[] {
  const { lessons, findings } = readLessons(context);
  const failure = findings.find(({ severity }) => severity === 'error');
  if (failure && lessons.length === 0) throw new HandoffError('io', failure.message);
  const day = ({ date }: (typeof lessons)[number]): number => (date ? Date.parse(date) : 0);
  return [
    {
      id: 'lessons',
      heading: `Rules from ${context.tracks ? 'the lessons of the project and its tracks' : filesOf(lessons)}, newest first`,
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
