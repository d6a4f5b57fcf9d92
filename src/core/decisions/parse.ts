/** Reads decisions from our own entries and from the shapes that people keep: labelled sections, tagged lines, tables. */
import { oneLine } from '../base/text';
import { is } from '../lexicon/match';
import type { Block, Line } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { oncePerParse, parseMarkdown } from '../markdown/parse';
import type { Source } from '../markdown/rules';
import { unescapeCell } from '../markdown/table';
import { collectRecords, isOurs, sectionsOver, wholeRecord } from './collect';
import { TAG, type DecisionRecord } from './fields';
import { REPLACED, replacedAmong } from './replaced';
import { isStruckOut, verdictOfStatus, verdictOfTitle } from './status';
import { idsIn, replacedIds, titleOf, type Title } from './title';

export interface LoggedDecision {
  topic: string;
  choice: string;
  why: string;
  author: string | null;
  /** ISO 8601, as far as the entry states it. */
  time: string | null;
  /** The earlier choice that this one replaces. */
  supersedes: string | null;
  /** The entry itself says that it no longer holds, or does not hold yet. */
  withdrawn: boolean;
  /** It is stated as accepted, or `decide` logged it. */
  accepted: boolean;
  line: number;
  source: Source;
}

export interface Log {
  /** Oldest first. */
  decisions: LoggedDecision[];
  /** Where text starts that may be a decision, and is not read as one. */
  unread: Line[];
  /** Of a file that is one record: the numbers of the files beside it that it supersedes. */
  replaces?: number[];
}

interface Entry {
  decision: LoggedDecision;
  record: DecisionRecord;
  /** As in `ADR-3`. */
  id: number | undefined;
  isOurs: boolean;
}

const readLog = oncePerParse((markdown): Log => {
  const { records, unread } = collectRecords(markdown);
  const isAlone = records.filter((record) => !isOurs(record)).length === 1;
  const entries = records.flatMap((record) => toEntry(record, isAlone) ?? []);
  withdrawReplaced(entries);
  return { decisions: oldestFirst(entries).map(({ decision }) => decision), unread };
});

export const parseLog = (text: string): Log => readLog(parseMarkdown(text));

/** A file of a folder of records is one decision, whatever its sections are called. */
export function parseRecord(text: string): Log {
  const markdown = parseMarkdown(text);
  const record = wholeRecord(markdown);
  const entry = record && toEntry(record, true);
  if (!entry) return { decisions: [], unread: [] };
  // adr-tools puts "Supersedes" in a paragraph of its own, below the status.
  const remarks = markdown.sections.find(({ key }) => is('statusLabel', key))?.own ?? [];
  const replaces = [...replacedBy(record), ...remarks.flatMap(({ text }) => replacedIds(text))];
  return { decisions: [entry.decision], unread: [], replaces: entry.decision.withdrawn ? [] : replaces };
}

export function parseDecisions(text: string): LoggedDecision[] {
  return parseLog(text).decisions;
}

function withdrawReplaced(entries: readonly Entry[]): void {
  const replaced = replacedAmong(
    entries,
    ({ id }) => id,
    ({ id, decision, record }) => (id === undefined || decision.withdrawn ? [] : replacedBy(record)),
  );
  for (const { decision } of replaced) Object.assign(decision, REPLACED);
}

function oldestFirst(entries: Entry[]): Entry[] {
  // `decide` appends, whichever way the rest of the log runs.
  const kept = entries.filter(({ isOurs }) => !isOurs);
  const isNewestFirst =
    isFalling(
      kept.flatMap(({ decision }) => (decision.time ? Date.parse(decision.time.slice(0, 10)) : [])),
    ) ?? isFalling(kept.flatMap(({ id }) => id ?? []));
  return isNewestFirst ? [...kept.reverse(), ...entries.filter(({ isOurs }) => isOurs)] : entries;
}

function replacedBy({ heading, fields }: DecisionRecord): number[] {
  const named = [heading?.text, fields.status].flatMap((text) => replacedIds(text ?? ''));
  return [...named, ...idsIn(fields.supersedes ?? '')];
}

/** Undefined when the values are all the same, and so tell nothing. */
function isFalling(values: readonly number[]): boolean | undefined {
  if (new Set(values).size < 2) return undefined;
  return values.every((value, index) => value <= (values[index - 1] ?? value));
}

function toEntry(record: DecisionRecord, isAlone: boolean): Entry | undefined {
  const { fields, line, heading, block, readBy } = record;
  const choice = oneLine(fields.choice ?? '');
  const ours = isOurs(record);
  if (ours ? choice === '' : isNothing(choice.replace(/^\?$/, ''))) return undefined;
  const over = ours ? [] : [...new Set([block, ...sectionsOver(block)])].filter((each) => !!each);
  const dated = over.filter((each) => each === heading || each.head.level > 1).map(({ text }) => text);
  const { words, id = record.id } = heading ? nameIn(heading, isAlone) : { words: '' };
  const verdicts = [verdictOfStatus(fields.status ?? ''), ...over.map(({ text }) => verdictOfTitle(text))];
  const withdrawn = verdicts.includes('off') || (!ours && [choice, fields.topic ?? ''].some(isStruckOut));
  const decision = {
    topic: oneLine(fields.topic ?? words).normalize('NFC') || choice,
    choice,
    why: oneLine(fields.why ?? ''),
    author: fields.author ?? null,
    time: [fields.time ?? '', ...dated].map(findDate).find(Boolean)?.iso ?? null,
    supersedes: fields.supersedes ?? null,
    withdrawn,
    accepted: !withdrawn && (ours || verdicts.includes('accepted')),
    line,
    source: { rule: readBy, line, guessed: false },
  };
  return { decision, record, id, isOurs: ours };
}

/** The topic and the number that a heading gives its record. A log's title is no topic, but a lone record's is. */
function nameIn({ text, head, key, sections }: Block, isAlone: boolean): Pick<Title, 'words' | 'id'> {
  // The raw line, since a topic may end in the mark that also closes a heading.
  if (TAG.test(text)) {
    const words = head.raw.slice(head.raw.indexOf(']') + 1);
    return { words: head.raw.startsWith('\\') ? unescapeCell(words) : words };
  }
  const { words, id } = titleOf(text);
  const isLogTitle =
    head.level === 1 && id === undefined && (!isAlone || sections.length === 0 || is('decisions', key));
  return { words: isLogTitle ? '' : words, id };
}
