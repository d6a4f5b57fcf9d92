/** Chooses among the places that may name the next steps, and says when the choice was not clear. */
import type { Section } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { dayOf, growth, logEntries, partsAround, pastLines, type Part } from './history';
import { nextCandidates, type Candidate } from './next-candidates';
import { stepOf, stepsIn, type Step } from './steps';
import { openItemsOfTemplate } from './template';
import { ALTERNATIVE } from './vocabulary';

export interface NextSteps {
  steps: Step[];
  /** Set when the choice was not clear. */
  doubt?: { line: number; message: string };
}

interface Placed extends Candidate {
  /** The innermost dated section that holds it. */
  entry: Part | undefined;
  day: string;
  isPast: boolean;
}

/** Enough for any real file; it keeps a file of nothing but "Next" labels from costing quadratic time. */
const MAX_CANDIDATES = 200;

/** The steps under the heading or label that most directly says "next". `ownDate` is the date at the file's head. */
export function nextSteps(
  lines: readonly Line[],
  outline: readonly Section[],
  parts: readonly Part[],
  ownDate: string,
): NextSteps {
  // The template leaves nothing to choose, and the patterns take a tenth of a session's start to compile.
  const own = openItemsOfTemplate(outline);
  const listed = own && !parts.some(({ isPast }) => isPast) ? stepsIn(own.body) : [];
  if (listed.some(({ done }) => !done) && !doubtAboutOptions(listed)) return { steps: listed };

  const candidates = current(capped(nextCandidates(lines, outline)), parts);
  const tried = new Set<Placed>();
  let finished: Step[] = [];
  for (const candidate of candidates) {
    if (tried.has(candidate)) continue;
    const rivals = candidates.filter((each) => !tried.has(each) && areRivals(candidate, each));
    for (const rival of rivals) tried.add(rival);
    const { chosen, tie } = newest(candidate, rivals, parts, ownDate);
    // A vague word does not reopen a list that is ticked off.
    const steps = chosen.isGuess && finished.length > 0 ? [] : chosen.steps();
    if (steps.some(({ done }) => !done)) {
      const message = tie ?? doubtAbout(chosen, candidates, parts, ownDate) ?? doubtAboutOptions(steps);
      return message ? { steps, doubt: { line: chosen.line, message } } : { steps };
    }
    if (finished.length === 0) finished = steps;
  }
  return finished.length > 0 ? { steps: finished } : looseCheckboxes(lines, parts);
}

/** A long log may have its newest entry at either end, so the most direct are taken from both. */
function capped(candidates: readonly Candidate[]): readonly Candidate[] {
  if (candidates.length <= MAX_CANDIDATES) return candidates;
  const backwards = candidates.toSorted((a, b) => a.rank - b.rank || b.line - a.line);
  const kept = new Set([candidates, backwards].flatMap((list) => list.slice(0, MAX_CANDIDATES / 2)));
  return candidates.filter((candidate) => kept.has(candidate));
}

/** Leaves out the steps of earlier sessions: those under "Previous session", or under an older date than others are. */
function current(candidates: readonly Candidate[], parts: readonly Part[]): Placed[] {
  const placed = candidates.flatMap((candidate): Placed[] => {
    const around = partsAround(parts, candidate.line);
    if (around.some(({ isObsolete }) => isObsolete)) return [];
    const entry = around.findLast(({ date }) => date !== '');
    return [
      { ...candidate, entry, day: dayOf(entry?.date ?? ''), isPast: around.some(({ isPast }) => isPast) },
    ];
  });
  const present = placed.some(({ isPast }) => !isPast) ? placed.filter(({ isPast }) => !isPast) : placed;
  const latest = present.reduce((most, { day }) => (day > most ? day : most), '');
  return present.filter(({ day }) => day === '' || day === latest);
}

/** The same words twice, or equally direct words in two entries of a log. */
function areRivals(a: Placed, b: Placed): boolean {
  const areInTwoEntries = a.entry && b.entry && a.entry !== b.entry && a.entry.level === b.entry.level;
  return a.key === b.key || (Boolean(areInTwoEntries) && Math.floor(a.rank) === Math.floor(b.rank));
}

/** The latest by date, then by the session's number, then by the end at which the file grows. */
function newest(
  first: Placed,
  rivals: readonly Placed[],
  parts: readonly Part[],
  ownDate: string,
): { chosen: Placed; tie?: string } {
  if (rivals.length === 1) return { chosen: first };
  const marks = parts.filter(({ date, session }) => date !== '' || session > 0);
  const direction = growth(parts);
  const marked = rivals.map((rival) => {
    const mark = marks.findLast(({ start }) => start <= rival.line);
    return { rival, mark, date: mark ? mark.date : ownDate };
  });
  type Marked = (typeof marked)[number];
  const byAge = (a: Marked, b: Marked): number => {
    const isComparable = a.date !== '' && b.date !== '';
    const length = Math.min(a.date.length, b.date.length);
    const byDate = isComparable ? b.date.slice(0, length).localeCompare(a.date.slice(0, length)) : 0;
    if (byDate !== 0 || !a.mark || !b.mark) return byDate;
    const bySession = a.mark.session && b.mark.session && b.mark.session - a.mark.session;
    return bySession || (isComparable ? direction * (b.mark.start - a.mark.start) : 0);
  };
  const [latest, runnerUp] = marked.toSorted(byAge);
  const chosen = latest?.rival ?? first;
  return latest && runnerUp && byAge(latest, runnerUp) === 0
    ? { chosen, tie: listedTwice(chosen, rivals) }
    : { chosen };
}

function listedTwice(chosen: Placed, all: readonly Placed[]): string {
  const places = all.slice(0, 5).map(({ line }) => line);
  return `Next steps are listed more than once (lines ${places.join(', ')}), and no date tells which is current. Those at line ${chosen.line} are shown.`;
}

function doubtAbout(
  chosen: Placed,
  candidates: readonly Placed[],
  parts: readonly Part[],
  ownDate: string,
): string | undefined {
  if (chosen.isPast)
    return 'The only next steps stand in a part about an earlier session, so they may be done.';
  const entries = logEntries(parts);
  const newer = chosen.day && entries.find(({ date }) => dayOf(date) > chosen.day);
  if (newer) {
    return `These next steps are from ${chosen.day}, and the newer section at line ${newer.start} names none, so they may be done.`;
  }
  // Sessions append to a file and leave its standing list as it was.
  const isAppended = ({ entry, rank, line, day }: Placed): boolean =>
    entry !== undefined && rank < 1 && line > chosen.line && day >= dayOf(ownDate) && entries.includes(entry);
  const appended = chosen.day === '' ? candidates.find(isAppended) : undefined;
  if (appended) return listedTwice(chosen, [chosen, appended]);
  return chosen.isGuess ? 'No section names the next steps, so the closest match is shown.' : undefined;
}

function doubtAboutOptions(steps: readonly Step[]): string | undefined {
  const open = steps.filter(({ done }) => !done).map(({ text }) => text);
  const isChoice = open.length > 1 && open.slice(0, 2).every((text) => ALTERNATIVE.test(text));
  return isChoice ? 'The next steps are options to choose from. The first is shown.' : undefined;
}

function looseCheckboxes(lines: readonly Line[], parts: readonly Part[]): NextSteps {
  // A box left open in an older entry may still be open.
  const past = pastLines(parts.filter(({ isPast, isObsolete }) => isPast || isObsolete));
  const steps = lines
    .filter(({ checked, number }) => checked === false && !past.has(number))
    .flatMap((line) => stepOf(line.text, line, true));
  const [first] = steps;
  const message = 'No section names the next steps, so the open checkboxes are shown.';
  return first ? { steps, doubt: { line: first.line, message } } : { steps };
}
