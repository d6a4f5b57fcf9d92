/** What a session is told at its start. It changes nothing in the project: no inbox item is consumed, and the archive is never opened. */
import type { Context } from '../base/context';
import { toHandoffError } from '../base/errors';
import { oneLine, visible } from '../base/text';
import { localTimestamp } from '../base/time';
import { decisionFiles } from '../decisions/log';
import type { AskedState } from '../git/state';
import { lessonFiles } from '../lessons/lessons';
import { changesSince, digestsOf } from './briefing-changes';
import {
  fitBriefing,
  shorten,
  type BriefingPart,
  type Fit,
  type Frame,
  type Omission,
  type SizeCap,
} from './briefing-fit';
import { briefedHandoff, marked, type BriefedHandoff } from './briefing-handoff';
import { headLines } from './briefing-head';
import { inboxParts } from './briefing-inbox';
import { chooseNotes, decisionNotes, lessonNotes, type NotesPart } from './briefing-notes';
import { commitPart, trackParts } from './briefing-parts';
import { absentPaths, type Absence } from './gone-paths';
import { workFilter } from './staleness';
import { readHistory, walkProject } from './work-since';

export interface Briefing extends Pick<Fit, 'text' | 'omitted' | 'pieces'> {
  /** What a session knows once it has this text. */
  digests: () => string[];
}

/** Gives what `make` returns, perhaps from an earlier call with the same `sources`. */
export type PartCache = (
  id: string,
  sources: string[],
  make: (context: Context) => NotesPart[],
) => NotesPart[];

export interface BriefingOptions {
  /** 7,000 or more: the lines that always stay can take nearly that. */
  cap: SizeCap;
  /** How the agent's shell spells the program. */
  command: string;
  /** What the agent is taught, in that spelling. */
  steps: string;
  cached?: PartCache;
  gitState?: AskedState;
  /** The digests of the briefing that the session still has. It then gets only what has changed. */
  given?: readonly string[];
}

/** Within every client's limit. */
export const SMALLEST_CAP: SizeCap = { size: 10_000, unit: 'bytes' };

const STEPS_HEADING = '=== Keep these notes up to date, with the handoff MCP tools or these commands ===';

export async function composeBriefing(context: Context, options: BriefingOptions): Promise<Briefing> {
  const { cap, command, steps, gitState, given, cached = (_id, _sources, make) => make(context) } = options;
  const unread: Omission[] = [];
  // A source that cannot be read is named, and hides no other.
  const from = async <Value>(
    part: string,
    read: () => Value | Promise<Value>,
  ): Promise<Value | undefined> => {
    try {
      return await read();
    } catch (error) {
      unread.push({ part, count: 1, total: 1, how: toHandoffError(error).message });
      return undefined;
    }
  };
  const [handoff, tracks = [], inbox = [], decisions = [], lessons = []] = await Promise.all([
    from('handoff', () => briefedHandoff(context, gitState)),
    from('tracks', () => trackParts(context)),
    from('inbox', () => inboxParts(context)),
    from('decisions', () => cached('decisions', decisionFiles(context, true), decisionNotes)),
    from('lessons', () =>
      cached(
        'lessons',
        lessonFiles(context).map(({ file }) => file),
        lessonNotes,
      ),
    ),
  ]);
  const { notes, absent } = await forTheTask(context, handoff, [...decisions, ...lessons], gitState);
  const parts = [
    ...(handoff?.parts(absent) ?? []),
    commitPart(handoff?.freshness?.commits ?? []),
    ...tracks,
    ...inbox,
    ...notes,
  ];

  const spell = spelledAs(command);
  const nextAction = marked(oneLine(visible(handoff?.status.nextAction ?? '')), absent);
  const shownAction = shorten(nextAction, { ...cap, size: Math.floor(cap.size / 4) });
  const head = headLines(context, handoff?.status, shownAction, unread, cap, spell);
  const frame = { head, foot: [STEPS_HEADING, steps], spell };
  const whole = fitBriefing(frame, parts, cap);
  const { text, omitted, pieces } = given ? changesOnly(context, given, frame, whole, cap) : whole;
  const cut = { part: 'end-of-next-action', count: 1, total: 1, how: spell('Run "handoff status".') };
  return {
    // Only if every line that always stays is at its longest.
    text: shorten(text, cap),
    omitted: [...(shownAction === nextAction ? [] : [cut]), ...omitted, ...unread],
    pieces,
    digests: () => digestsOf(frame, whole),
  };
}

/** Another spelling may hold quotes itself, so it stands in backticks. */
const spelledAs =
  (command: string): Frame['spell'] =>
  (text) =>
    command === 'handoff'
      ? text
      : text.replace(/(["`])handoff (.*?)\1/g, (_all, _quote, words: string) => `\`${command} ${words}\``);

async function forTheTask(
  context: Context,
  handoff: BriefedHandoff | undefined,
  all: readonly NotesPart[],
  gitState?: AskedState,
): Promise<{ notes: BriefingPart[]; absent: ReadonlyMap<string, Absence> }> {
  const { freshness, task = { lines: [], paths: [] }, paths = [], status } = handoff ?? {};
  const sources = all.filter(({ notes }) => notes.length > 0);
  const { history, trouble } = freshness ?? (sources.length > 0 ? await readHistory(context, gitState) : {});
  const changed =
    freshness?.changed ?? history?.changed.map(({ path }) => path).filter(workFilter(context)) ?? [];
  const chosen = sources.map((part) => chooseNotes(part, { ...task, changed }));
  // What the handoff names may be still to write.
  const ofNotes = chosen.flatMap((each) => each.paths).filter((path) => !paths.includes(path));
  const walked = (): readonly string[] => freshness?.walked ?? walkProject(context.root);
  const absent = new Map([
    ...(trouble ? [] : await absentPaths(context, paths, ofNotes, history, walked)),
    ...(status?.gonePaths ?? []).map((path): [string, Absence] => [path, 'gone']),
  ]);
  return { notes: chosen.map(({ part }) => part(absent)), absent };
}

function changesOnly(
  context: Context,
  given: readonly string[],
  frame: Frame,
  whole: Fit,
  cap: SizeCap,
): Fit {
  const { head, parts, foot } = changesSince(given, frame, whole);
  // With the time, since Claude Code leaves out a text that it has been given before.
  const title =
    head.length + parts.length + foot.length > 0
      ? `Session Handoff briefing, resumed ${localTimestamp(context.now())}. Only what has changed since the earlier one follows.`
      : 'Session Handoff briefing, resumed. Nothing has changed since the earlier one.';
  const changes = fitBriefing({ ...frame, head: [title, ...head], foot }, parts, cap);
  const isCut = changes.parts.some(({ kept, items }) => kept.size < items.length);
  return isCut || changes.text.length > whole.text.length ? whole : changes;
}
