/** What a session is told at its start. It changes nothing in the project: no inbox item is consumed, and the archive is never opened. */
import type { Context } from '../base/context';
import { toHandoffError } from '../base/errors';
import { word } from '../base/phrase';
import { oneLine, visible } from '../base/text';
import { localTimestamp } from '../base/time';
import { decisionFiles } from '../decisions/log';
import { readGitState, type AskedState } from '../git/state';
import { keptNames } from '../ledger/kept-closes';
import { lessonFiles } from '../lessons/lessons';
import { isStarted } from '../project/private';
import { refusedSettings } from '../project/reach';
import { isSetUpForUser } from '../project/user-setup';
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
import { emptyBriefing, headLines } from './briefing-head';
import { inboxParts, UNTAGGED } from './briefing-inbox';
import {
  chooseNotes,
  decisionNotes,
  lessonNotes,
  notesPart,
  type ChosenPart,
  type NotesPart,
} from './briefing-notes';
import { commitPart, trackParts } from './briefing-parts';
import type { Task } from './briefing-task';
import { absentPaths, type Absence } from './gone-paths';
import { workFilter } from './staleness';
import { readHistory, walkProject } from './work-since';

export interface Briefing extends Pick<Fit, 'text' | 'omitted' | 'pieces'> {
  /** What a session knows once it has this text. */
  digests: () => string[];
  /** It is one line, which says that there are no notes. */
  isEmpty?: true;
}

/** Chooses among what `make` returns. It may answer from an earlier call with the same `sources`. */
export type PartCache = (
  id: string,
  sources: string[],
  make: (context: Context) => NotesPart[],
) => (task: Task) => ChosenPart[];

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
  const { cap, command, steps, gitState, given } = options;
  const uncached: PartCache = (_id, _sources, make) => (task) =>
    make(context).map((part) => chooseNotes(part, task));
  const cached = options.cached ?? uncached;
  const unread = refusedSettings(context).map((cause): Omission => ({
    part: 'file of a setting',
    count: 1,
    total: 1,
    how: word(cause),
  }));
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
  const [handoff, tracks = [], inbox = [], decisions, lessons] = await Promise.all([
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
  const task = await taskOf(context, handoff, gitState);
  const notes = [
    await from('decisions', () => decisions?.(task)),
    await from('lessons', () => lessons?.(task)),
  ].flatMap((each) => each ?? []);
  const absent =
    (await from('cited paths', () => absentAmong(context, handoff, notes, gitState))) ??
    new Map<string, Absence>();
  const parts = [
    ...(handoff?.parts(absent) ?? []),
    commitPart(handoff?.freshness?.commits ?? []),
    ...tracks,
    ...inbox,
    ...notes.map((part) => notesPart(part, absent)),
  ];

  if (isSetUpForUser(context) && unread.length === 0 && isBlank(context, handoff, parts)) {
    const text = emptyBriefing(context);
    return { text, omitted: [], pieces: [{ part: 'opening', text }], digests: () => [], isEmpty: true };
  }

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

/** Hooks that are set up for the user run in every folder, and most folders have no notes. */
function isBlank(
  context: Context,
  handoff: BriefedHandoff | undefined,
  parts: readonly BriefingPart[],
): boolean {
  const { exists: hasHandoff, hiddenPrivateFolder, lostPrivateCopy } = handoff?.status ?? {};
  const isUsed = context.privateRoot ? isStarted(context.privateRoot) : context.tracks !== undefined;
  // Notes that name no project are counted in the inbox's list, and are no word on this folder.
  const isSilent = ({ id, items }: BriefingPart): boolean =>
    items.length === 0 || (id === 'inbox' && items.every((item) => item.startsWith(UNTAGGED)));
  return (
    !hasHandoff &&
    !(hiddenPrivateFolder ?? lostPrivateCopy) &&
    !isUsed &&
    keptNames(context).length === 0 &&
    parts.every(isSilent)
  );
}

/** Another spelling may hold quotes itself, so it stands in backticks. */
const spelledAs =
  (command: string): Frame['spell'] =>
  (text) =>
    command === 'handoff'
      ? text
      : text.replace(/(["`])handoff (.*?)\1/g, (_all, _quote, words: string) => `\`${command} ${words}\``);

async function taskOf(
  context: Context,
  handoff: BriefedHandoff | undefined,
  gitState?: AskedState,
): Promise<Task> {
  const uncommitted = async (): Promise<string[]> =>
    (await (gitState ?? readGitState(context)))?.changed
      .map(({ path }) => path)
      .filter(workFilter(context)) ?? [];
  return {
    lines: [],
    paths: [],
    ...handoff?.task,
    changed: handoff?.freshness?.changed ?? (await uncommitted()),
  };
}

async function absentAmong(
  context: Context,
  handoff: BriefedHandoff | undefined,
  notes: readonly ChosenPart[],
  gitState?: AskedState,
): Promise<Map<string, Absence>> {
  const { freshness, paths = [], status } = handoff ?? {};
  // What the handoff names may be still to write.
  const ofNotes = notes
    .flatMap(({ chosen }) => chosen.flatMap((note) => note.paths))
    .filter((path) => !paths.includes(path));
  const { history, trouble } = freshness ?? (ofNotes.length > 0 ? await readHistory(context, gitState) : {});
  const walked = (): readonly string[] => freshness?.walked ?? walkProject(context.root);
  return new Map([
    ...(trouble ? [] : await absentPaths(context, paths, ofNotes, history, walked)),
    ...(status?.gonePaths ?? []).map((path): [string, Absence] => [path, 'gone']),
  ]);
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
