import { told, type Told, type ToldAt } from '../base/finding';
import { say } from '../base/phrase';
import { holds, is } from '../lexicon/match';
import { isProse, type Line, type Markdown } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { plainText } from '../markdown/inline';
import { oncePerParse, parseMarkdown } from '../markdown/parse';
import type { Source } from '../markdown/rules';
import { abridged, MAX_READ_LINES } from './abridged';
import { deadEndsIn, type DeadEnd } from './dead-ends';
import { headerFields, type Field, type FieldName } from './header';
import { historyOf, sectionsOn } from './history';
import { keyPathsIn, type KeyPath } from './key-paths';
import { nextSteps } from './next-steps';
import { statedBranch } from './stated-branch';
import { loggedDate, statedDate, type StatedDate } from './stated-date';
import { isTicked } from './step-state';
import { isDue, stepsAfter, stepsIn, type Step } from './steps';
import { isHeadingOf } from './template';

/** What a handoff says, in whatever shape it was written. */
export interface HandoffDocument {
  title: string | null;
  /** The date it states for itself: ISO 8601, as precise as it was written. */
  updated: string | null;
  /** The first step that is neither finished nor put off. */
  nextAction: string | null;
  nextActionLine: number | null;
  steps: Step[];
  blockers: Step[];
  deadEnds: DeadEnd[];
  keyPaths: KeyPath[];
  /** The branch and commit that it says it was written on. */
  branch: string | null;
  commit: string | null;
  sources: Record<'nextAction' | 'updated' | 'branch', Source | null>;
  fields: Partial<Record<FieldName, Field>>;
  lineCount: number;
  /** Where the text could be read in more than one way. */
  doubts: ToldAt[];
}

/** For showing. Of a very long text only the two ends are read, and a doubt says so. */
export function parseHandoff(whole: string): HandoffDocument {
  const { text, skipped, lineOf } = abridged(whole);
  const document = readHandoff(parseMarkdown(text));
  if (skipped === 0) return document;
  const renumber = (key: string, value: unknown): unknown =>
    typeof value === 'number' && /^line(?:Count)?$|Line$/.test(key) ? lineOf(value) : value;
  const moved = JSON.parse(JSON.stringify(document, renumber)) as HandoffDocument;
  const half = MAX_READ_LINES / 2;
  return {
    ...moved,
    doubts: [
      {
        line: half + 1,
        ...told(
          say(
            'middle-not-read',
            'Only the first and the last {half} lines are read, and not the {skipped} between them.',
            { half, skipped },
          ),
        ),
      },
      ...moved.doubts,
    ],
  };
}

export const readHandoff = oncePerParse((markdown): HandoffDocument => {
  const { lines, sections } = markdown;
  const fields = headerFields(lines);
  const { ownDate, date } = datesOf(markdown, fields.updated_at);
  const { steps: listed, rule, doubt, isLoose = false } = nextSteps(markdown, ownDate?.iso ?? '');
  const added = sections.flatMap(({ head, children }) =>
    isHeadingOf('alsoOpen', head) ? stepsIn(children) : [],
  );
  const addedLines = new Set(added.map(({ line }) => line));
  const steps = [...listed.filter(({ line }) => !addedLines.has(line)), ...added];
  const stated = statedNextAction(fields.next_action, lines);
  const next = stated ?? steps.find(isDue);
  const isChosen = !stated && !addedLines.has(next?.line ?? 0);
  const guess = isChosen ? doubt : undefined;
  const { branch, commit, source } = statedHead(fields.git_head, markdown);
  return {
    title: sections[0] ? plainText(sections[0].text.slice(0, 500)) : null,
    updated: date?.iso ?? null,
    nextAction: next?.text ?? null,
    nextActionLine: next?.line ?? null,
    steps,
    blockers: blockersIn(markdown),
    deadEnds: deadEndsIn(markdown),
    keyPaths: keyPathsIn(sectionsOn(markdown, 'keyPaths').flatMap(({ lines }) => lines)),
    branch,
    commit,
    sources: {
      nextAction: next
        ? {
            rule: stated ? FIELD : rule || 'next',
            line: next.line,
            guessed: guess !== undefined || (isChosen && isLoose),
          }
        : null,
      updated: date?.iso ? sourceOf(date) : null,
      branch: source,
    },
    fields,
    lineCount: lines.length,
    doubts: [...(guess ? [guess] : []), ...otherDoubts(markdown, date, next !== undefined)],
  };
});

const FIELD = 'header-field';
const sourceOf = ({ rule, line, guessed }: Source): Source => ({ rule, line, guessed });

/** `ownDate` stands at the file's head, and `date` may be a later entry's. */
function datesOf(
  markdown: Markdown,
  field: Field | undefined,
): Partial<Record<'ownDate' | 'date', StatedDate>> {
  const found = field && findDate(field.value);
  const stamp = found && { ...found, rule: FIELD, line: field.line, guessed: false };
  const ownDate = stamp ?? statedDate(markdown);
  return { ownDate, date: stamp ?? loggedDate(markdown, ownDate) ?? ownDate };
}

/** For a writer, who has no use for the steps. */
export function statementsOf(
  text: string,
): Pick<HandoffDocument, 'updated' | 'branch' | 'commit' | 'fields'> {
  const markdown = parseMarkdown(abridged(text).text);
  const fields = headerFields(markdown.lines);
  const { branch, commit } = statedHead(fields.git_head, markdown);
  return { updated: datesOf(markdown, fields.updated_at).date?.iso ?? null, branch, commit, fields };
}

function otherDoubts(
  markdown: Markdown,
  date: StatedDate | undefined,
  hasNext: boolean,
): HandoffDocument['doubts'] {
  const doubtAt = (line: number | undefined, said: Told): ToldAt[] => (line ? [{ line, ...said }] : []);
  const { unclosedFence, lines } = markdown;
  const hidesHeading = lines
    .slice(unclosedFence?.number ?? Infinity)
    .some(({ text }) => text.startsWith('## '));
  return [
    ...doubtAt(
      date?.iso === null ? date.line : 0,
      told(
        say('date-ambiguous', '"{text}" could be day/month or month/day.', { text: date?.text ?? '' }),
        say('write-iso-date', 'Write it as YYYY-MM-DD.'),
      ),
    ),
    ...doubtAt(
      conflictIn(lines)?.number,
      told(
        say(
          'conflict-in-handoff',
          'This looks like an unresolved merge conflict, so what is shown may come from either side.',
        ),
      ),
    ),
    ...doubtAt(
      hidesHeading || !hasNext ? unclosedFence?.number : 0,
      told(say('fence-hides-rest', 'This code fence is never closed, so nothing below it is read.')),
    ),
  ];
}

export const conflictIn = (lines: readonly Line[]): Line | undefined =>
  lines.find(({ raw, kind }) => kind !== 'code' && raw.startsWith('<<<<<<< '));

/** What stands in the blockers' sections, and after the first label outside them such as `Blocked on:`. */
function blockersIn(markdown: Markdown): Step[] {
  const sections = sectionsOn(markdown, 'blockers');
  const covered = new Set(sections);
  const label = markdown.all.find(
    (block) =>
      block.kind !== 'section' &&
      block.label !== undefined &&
      is('blockerLabel', block.label.key) &&
      historyOf(markdown).isPresent(block.line) &&
      !block.around.some((each) => covered.has(each)),
  );
  const labelled = label ? stepsAfter(label, label.label?.value ?? '') : [];
  return [...labelled, ...sections.flatMap(({ children }) => stepsIn(children))].sort(
    (a, b) => a.line - b.line,
  );
}

/** The goal as it is written, without the template's hint: a section of that name, or a labelled line. */
export function goalOf(text: string): string {
  const markdown = parseMarkdown(abridged(text).text);
  const lines = sectionsOn(markdown, 'goal')[0]?.own.flatMap(({ lines }) => lines) ?? [];
  const written = lines.filter((line) => isProse(line) && line.checked === undefined);
  const labelled = markdown.all.find(({ label }) => label && holds('goal', label.key));
  return written.map(({ raw }) => raw).join('\n') || (labelled?.label?.value ?? '');
}

/** The `next_action` field, unless it is blank or names an item that has since been ticked. */
function statedNextAction(
  field: Field | undefined,
  lines: readonly Line[],
): { text: string; line: number } | undefined {
  const text = plainText(field?.value.slice(0, 20_000) ?? '');
  // In YAML, `|` or `>` says that the value stands on the lines below.
  if (!field || isNothing(text) || /^[|>][+-]?$/.test(text) || isTicked(text, lines)) return undefined;
  return { text, line: field.line };
}

function statedHead(
  field: Field | undefined,
  markdown: Markdown,
): Pick<HandoffDocument, 'branch' | 'commit'> & { source: Source | null } {
  if (!field) {
    const stated = statedBranch(markdown);
    return { branch: stated?.name ?? null, commit: null, source: stated ? sourceOf(stated) : null };
  }
  const [, name = 'HEAD', commit = null] = /^(\S+)(?: @ ([0-9a-f]{7,64}))?$/.exec(field.value) ?? [];
  const source = { rule: FIELD, line: field.line, guessed: false };
  return name === 'HEAD' ? { branch: null, commit, source: null } : { branch: name, commit, source };
}
