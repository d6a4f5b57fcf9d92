/** Chooses among the places that the rules find, and says when the choice was not clear. */
import { told, type ToldAt } from '../base/finding';
import { say, type Phrase } from '../base/phrase';
import { anyOf, opens, pattern } from '../lexicon/match';
import type { Markdown } from '../markdown/blocks';
import { escapeInline, labelKey } from '../markdown/inline';
import { dayOf, historyOf, isWithdrawn, latestDay, parkedParts, type History, type Part } from './history';
import { NEXT_RULES, type NextRule } from './next-rules';
import type { Place } from './places';
import { isTicked } from './step-state';
import { isDue, stepsIn, type Step } from './steps';
import { openItemsOfTemplate } from './template';

export interface NextSteps {
  steps: Step[];
  rule: string;
  /** The first step may be no step at all. */
  isLoose?: boolean;
  /** Set when the choice of the place is a guess. */
  doubt?: ToldAt;
}

interface Candidate extends Place {
  rule: NextRule;
  /** The innermost dated part that holds it. */
  entry: Part | undefined;
  day: string;
  isPast: boolean;
}

/** Of each rule. Enough for any real file, and keeps one of nothing but "Next" labels from costing quadratic time. */
const MAX_PLACES = 100;
const OPTION = pattern(() => `^[^a-z\\u2e80-\\ud7ff]{0,6}${anyOf('option')} ?[1-9a-d一二](?![a-z\\d])`);

/** `ownDate` is the date at the file's head. */
export function nextSteps(markdown: Markdown, ownDate: string): NextSteps {
  const history = historyOf(markdown);
  // The template leaves nothing to choose, and the rules' patterns take a tenth of a session's start to compile.
  const own = history.parts.some(({ isPast }) => isPast) ? undefined : openItemsOfTemplate(markdown);
  const listed = stepsIn(own?.children ?? []);
  if (listed.some(isDue) && !areOptions(listed)) return { steps: listed, rule: 'next' };

  const candidates = current(candidatesIn(markdown));
  const tried = new Set<Candidate>();
  let settled: NextSteps | undefined;
  for (const candidate of candidates) {
    // A guess does not reopen a list that is ticked off.
    if (tried.has(candidate) || (settled && candidate.rule.guess)) continue;
    const rivals = candidates.filter((each) => !tried.has(each) && areRivals(candidate, each));
    for (const rival of rivals) tried.add(rival);
    const [chosen = candidate, ...tied] = newest(rivals, history, ownDate);
    const found = { steps: withTicks(chosen.steps(), markdown), rule: chosen.rule.name };
    const first = found.steps.find(isDue);
    if (first) {
      const doubt =
        doubtAbout(chosen, tied, candidates, history, ownDate) ??
        (areOptions(found.steps)
          ? say('steps-are-options', 'The next steps are options to choose from. The first is shown.')
          : undefined);
      if (doubt) return { ...found, doubt: { line: chosen.line || first.line, ...told(doubt) } };
      const isOrder =
        markdown.lines[first.line - 1]?.checked !== undefined || opens('verb', labelKey(first.text));
      const isLoose = !isOrder && (chosen.rule.isLoose || chosen.isMixed || isContested(chosen, candidates));
      return { ...found, isLoose };
    }
    if (found.steps.length > 0 && !chosen.rule.guess) settled ??= found;
  }
  return settled ?? { steps: [], rule: '' };
}

/** Another heading of the same day says "next" as directly, in other words and over other steps. */
function isContested(chosen: Candidate, candidates: readonly Candidate[]): boolean {
  const { rule, key, day, line, end = line } = chosen;
  return candidates.some(
    (other) =>
      other.rule === rule &&
      other.day === day &&
      other.key !== key &&
      other.end !== undefined &&
      other.line > end &&
      other.steps().some(isDue),
  );
}

/** A sentence has no box, but a ticked item elsewhere may say the same. */
function withTicks(steps: Step[], { lines }: Markdown): Step[] {
  const first = steps.find(isDue);
  return first && !first.tickable && isTicked(escapeInline(first.text), lines)
    ? steps.with(steps.indexOf(first), { ...first, done: true })
    : steps;
}

/** In the order of the rules. A place belongs to the first rule that finds it. */
export function candidatesIn(markdown: Markdown): Candidate[] {
  const parked = parkedParts(markdown);
  const parts = historyOf(markdown).parts.filter(
    (part) => part.day !== '' || isWithdrawn(part) || parked.has(part),
  );
  const known = new Set<number>();
  return NEXT_RULES.flatMap((rule) => {
    const places = rule.places(markdown).filter(({ line }) => !known.has(line));
    for (const { line } of places) known.add(line);
    // A long log may have its newest entry at either end.
    places.splice(MAX_PLACES / 2, places.length - MAX_PLACES);
    return places.flatMap((place) => {
      const around = parts.filter(({ start, end }) => start <= place.line && place.line <= end);
      if (around.some((part) => part.isObsolete || parked.has(part))) return [];
      const entry = around.findLast(({ day }) => day !== '');
      return { ...place, rule, entry, day: entry?.day ?? '', isPast: around.some(({ isPast }) => isPast) };
    });
  });
}

/** Leaves out the steps of earlier sessions: those under "Previous session", or under an older date than others are. */
function current(candidates: Candidate[]): Candidate[] {
  const tells = ({ rule }: Candidate): boolean => !rule.guess;
  const present = candidates.some((each) => tells(each) && !each.isPast)
    ? candidates.filter(({ isPast }) => !isPast)
    : candidates;
  const latest = latestDay(present.filter(tells));
  // "Next phase" under "Remaining work" is a part of that list, and not its start.
  const isWithin = ({ rule, line }: Candidate): boolean =>
    rule !== NEXT_RULES[0] &&
    present.some((each) => tells(each) && !each.entry && each.line < line && line <= (each.end ?? 0));
  const kept = present.filter((each) => (each.day === '' || each.day >= latest) && !isWithin(each));
  return kept.toSorted((a, b) => Number(a.isPast) - Number(b.isPast));
}

/** The same words twice, or equally direct words in two entries of a log. */
function areRivals(a: Candidate, b: Candidate): boolean {
  const areInTwoEntries =
    a.entry && b.entry && a.entry !== b.entry && a.entry.block.head.level === b.entry.block.head.level;
  return a.rule === b.rule && (a.key === b.key || Boolean(areInTwoEntries));
}

/** The latest by date, then by the session's number, then by the end at which the file grows; with any that tie. */
function newest(rivals: Candidate[], { parts, growth }: History, ownDate: string): Candidate[] {
  if (rivals.length === 1) return rivals;
  const marks = parts.filter(({ day, session }) => day !== '' || session > 0);
  const marked = rivals.map((rival) => {
    const mark = marks.findLast(({ start }) => start <= rival.line);
    return { rival, mark, date: mark ? (mark.date?.iso ?? '') : ownDate };
  });
  type Marked = (typeof marked)[number];
  const byAge = (a: Marked, b: Marked): number => {
    const length = Math.min(a.date.length, b.date.length);
    const byDate = b.date.slice(0, length).localeCompare(a.date.slice(0, length));
    if (byDate !== 0 || !a.mark || !b.mark) return byDate;
    const bySession = a.mark.session && b.mark.session && b.mark.session - a.mark.session;
    return bySession || (length > 0 ? growth * (b.mark.start - a.mark.start) : 0);
  };
  const sorted = marked.toSorted(byAge);
  return sorted.filter((each) => byAge(each, sorted[0] ?? each) === 0).map(({ rival }) => rival);
}

function doubtAbout(
  chosen: Candidate,
  tied: readonly Candidate[],
  candidates: readonly Candidate[],
  { entries }: History,
  ownDate: string,
): Phrase | undefined {
  if (chosen.rule.guess)
    return say('steps-guessed', 'No section names the next steps, so {guess} shown.', {
      guess: chosen.rule.guess,
    });
  if (chosen.isPast)
    return say(
      'steps-of-earlier-session',
      'The only next steps stand in a part about an earlier session, so they may be done.',
    );
  const newer = chosen.day && entries.find(({ day }) => day > chosen.day);
  if (newer)
    return say(
      'steps-older-than-section',
      'These next steps are from {day}, and the newer section at line {line} names none, so they may be done.',
      { day: chosen.day, line: newer.start },
    );
  // Sessions append to a file and leave its standing list as it was.
  const isAppended = ({ entry, rule, line, day }: Candidate): boolean =>
    rule === NEXT_RULES[0] &&
    line > chosen.line &&
    day >= dayOf(ownDate) &&
    entries.some((each) => each === entry);
  const others = tied.length > 0 || chosen.day !== '' ? tied : candidates.filter(isAppended);
  if (others.length === 0) return undefined;
  const lines = [chosen, ...others.slice(0, 4)].map(({ line }) => line).join(', ');
  return say(
    'steps-listed-twice',
    'Next steps are listed more than once (lines {lines}), and no date tells which is current. Those at line {line} are shown.',
    { lines, line: chosen.line },
  );
}

function areOptions(steps: readonly Step[]): boolean {
  const open = steps.filter(isDue).slice(0, 2);
  return open.length > 1 && open.every(({ text }) => OPTION().test(text));
}
