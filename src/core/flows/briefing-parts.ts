/** What a briefing says besides HANDOFF.md. Each part names its source, and each item its date. */
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { firstInvisible, oneLine, truncate, visible } from '../base/text';
import { localDate } from '../base/time';
import type { BriefingPart } from './briefing-fit';
import type { Absence } from './gone-paths';
import { describeTrack, listTracks, openLines } from './track-list';
import type { Commit } from './work-since';

const MOST_COMMITS = 15;
const MOST_MARKS = 3;

/**
 * One line, short enough that the fixed text of a briefing has a bound. Invisible characters must not use up the limit,
 * so one stands for them all, for the rendering to drop and report.
 */
export function brief(text: string, limit: number): string {
  const start = text.slice(0, limit * 16);
  return (
    truncate(oneLine(visible(start.replace(/[\r\v\f\x85]/g, ' '))), limit) +
    (firstInvisible(start) ? '\u2060' : '')
  );
}

/** `text`, with a mark for each of the `paths` that leads nowhere: on the line that cites it, or else at the end. */
export function withAbsences(
  text: string,
  paths: readonly string[],
  absent: ReadonlyMap<string, Absence>,
): string {
  const marked = paths.filter((path) => absent.has(path));
  if (marked.length === 0) return text;
  const lines = text.split('\n');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const byLine = groupBy(marked, (path) =>
    [lines.findIndex((line) => line.includes(path)), last].find((at) => at >= 0),
  );
  const marksOn = (at: number): string[] =>
    (byLine.get(at) ?? []).slice(0, MOST_MARKS).map((path) => ` [${absent.get(path)}: ${brief(path, 120)}]`);
  return lines.map((line, at) => line + marksOn(at).join('')).join('\n');
}

/** Newest first, as git gives them. */
export function commitPart(commits: readonly Commit[]): BriefingPart {
  return {
    id: 'commits',
    heading: 'Commits since the handoff was written, newest first',
    items: commits
      .slice(0, MOST_COMMITS)
      .map(
        ({ hash, time, subject }) =>
          `- ${hash.slice(0, 7)} (${localDate(new Date(time))}) ${brief(subject, 120)}`,
      ),
    total: commits.length,
    noun: 'commit',
    fetch: 'Run "git log".',
    share: 0.08,
  };
}

/** On the default branch, work that has landed there is listed in full, since nobody else is left to remember it. */
export function trackParts(context: Context): BriefingPart[] {
  const items: string[] = [];
  const ranking: number[][][] = [[], []];
  for (const track of listTracks(context, false).filter(({ current }) => !current)) {
    const head = items.push(`- ${describeTrack(track, context.now())}`) - 1;
    ranking[0]?.push([head]);
    const hasLanded = !context.place && (track.merged || (track.isPrivate ? !track.isLive : track.isHere));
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
