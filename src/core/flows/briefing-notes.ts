/** The lessons and decisions of a briefing: all of them in a form that can be cached, and then those for the task. */
import type { Context } from '../base/context';
import { withRemedy } from '../base/finding';
import { HandoffError } from '../base/errors';
import { asCitedHere } from '../base/inherited';
import { describeDecision, standingDecisions } from '../decisions/log';
import { describeLesson, readLessons } from '../lessons/lessons';
import type { BriefingPart } from './briefing-fit';
import { brief, withAbsences } from './briefing-parts';
import { chooseFor, rankable, type Rankable, type Task } from './briefing-task';
import type { Absence } from './gone-paths';

type Note = Rankable & { line: string };

/** A part before its items are chosen. The notes are newest first. */
export type NotesPart = Omit<BriefingPart, 'items'> & { notes: Note[] };

/** A part before the paths that its items cite are looked up. */
export type ChosenPart = Omit<BriefingPart, 'items'> & { chosen: Pick<Note, 'line' | 'paths'>[] };

const NOTE_CHARACTERS = 400;
/** More than any briefing has room for, and so a bound on the paths that are looked up. */
const MOST_SHOWN = 200;
const PATHS_PER_NOTE = 10;

/** A folder stands for its records. */
function filesOf(entries: readonly { path: string; folder?: string }[]): string {
  return brief([...new Set(entries.map(({ path, folder }) => folder ?? path))].join(', '), 90);
}

export function decisionNotes(context: Context): NotesPart[] {
  const standing = standingDecisions(context).reverse();
  const part = (
    id: string,
    accepted: boolean,
    heading: (files: string) => string,
    share: number,
  ): NotesPart => {
    const decisions = standing.filter((each) => each.accepted === accepted);
    return {
      id,
      heading: heading(
        context.tracks ? `${brief(context.config.decisionsFile, 60)} and the tracks` : filesOf(decisions),
      ),
      notes: decisions.map((each) => ({
        line: `- (${each.time?.slice(0, 10) || 'undated'}) ${brief(describeDecision(each), NOTE_CHARACTERS)}`,
        ...rankable(`${each.topic}\n${each.choice}`, asCitedHere(each, describeDecision(each))),
      })),
      noun: 'decision',
      fetch: accepted
        ? 'They hold too. Before you make a lasting choice, run "handoff decisions".'
        : 'Run "handoff decisions".',
      share,
    };
  };
  return [
    part('decisions', true, (files) => `Settled in ${files}. Do not reopen these`, 0.2),
    part('unconfirmed-decisions', false, (files) => `Recorded in ${files}, but not stated as accepted`, 0.06),
  ];
}

export function lessonNotes(context: Context): NotesPart[] {
  const { lessons, findings } = readLessons(context);
  const failure = findings.find(({ severity }) => severity === 'error');
  if (failure && lessons.length === 0) throw new HandoffError('io', withRemedy(failure));
  const day = ({ date }: (typeof lessons)[number]): number => (date ? Date.parse(date) : 0);
  return [
    {
      id: 'lessons',
      heading: `Rules from ${context.tracks ? 'the lessons of the project and its tracks' : filesOf(lessons)}, chosen for the task`,
      notes: lessons
        .filter(({ retired }) => !retired)
        .reverse()
        .sort((a, b) => day(b) - day(a))
        .map(({ date, title, rule, text, pinned, heir }) => ({
          line: `- (${date ?? 'undated'}${pinned ? ', pinned' : ''}) ${brief(describeLesson({ title, rule }), NOTE_CHARACTERS)}`,
          ...(pinned && { pinned }),
          ...rankable(`${title}\n${rule}`, asCitedHere({ heir }, text)),
        })),
      noun: 'lesson',
      fetch: 'Run "handoff search QUESTION", "handoff why PATH" or "handoff lessons list".',
      share: 0.3,
    },
  ];
}

export function chooseNotes({ notes, ...rest }: NotesPart, task: Task): ChosenPart {
  const chosen = chooseFor(task, notes)
    .slice(0, MOST_SHOWN)
    .map(({ note: { line, paths }, cited }) => ({
      // A rule alone may not say which file it is about.
      line: cited && !line.includes(cited) ? `${line} [about ${brief(cited, 120)}]` : line,
      paths: paths.slice(0, PATHS_PER_NOTE),
    }));
  return { ...rest, chosen, total: notes.length };
}

export function notesPart(
  { chosen, ...rest }: ChosenPart,
  absent: ReadonlyMap<string, Absence>,
): BriefingPart {
  return { ...rest, items: chosen.map(({ line, paths }) => withAbsences(line, paths, absent)) };
}
