/** Reads decisions from our own entries and from the shapes that people keep: labelled sections, tagged lines, tables. */
import { groupBy } from '../base/collections';
import { fold, oneLine } from '../base/text';
import { findDate } from '../markdown/dates';
import { scan, type Line } from '../markdown/scan';
import { recordsIn, TAG, type DecisionRecord } from './records';
import { replacedIds, titleOf, type Title } from './title';
import { unlabelledIn } from './unlabelled';
import { isBlank, isStruckOut, isWithdrawnHeading, isWithdrawnStatus } from './vocabulary';

export interface LoggedDecision {
  topic: string;
  choice: string;
  why: string;
  author: string | null;
  /** ISO 8601, as far as the entry states it. */
  time: string | null;
  /** The earlier choice that this one replaces. */
  supersedes: string | null;
  /** The entry itself says that it no longer holds. */
  withdrawn: boolean;
  line: number;
}

export interface Log {
  /** Oldest first. */
  decisions: LoggedDecision[];
  /** Where text starts that may be a decision, and is not read as one. */
  unread: Line[];
}

interface Entry {
  decision: LoggedDecision;
  record: DecisionRecord;
  /** As in `ADR-3`. */
  id: number | undefined;
  /** What `decide` wrote is taken word for word. */
  isOurs: boolean;
}

export function parseLog(text: string): Log {
  const labelled = recordsIn(scan(text));
  const { records, unread } = unlabelledIn(labelled);
  const entries = [...labelled, ...records]
    .sort((a, b) => a.line - b.line)
    .flatMap((record) => toEntry(record) ?? []);
  withdrawReplaced(entries);
  return { decisions: oldestFirst(entries).map(({ decision }) => decision), unread };
}

export function parseDecisions(text: string): LoggedDecision[] {
  return parseLog(text).decisions;
}

function withdrawReplaced(entries: readonly Entry[]): void {
  const byId = groupBy(entries, ({ id }) => id);
  const replaced = new Set(entries.filter(({ decision }) => !decision.withdrawn).flatMap(replacedBy));
  for (const id of replaced) {
    // Where the numbering starts again, a number names no single record.
    const [only, other] = byId.get(id) ?? [];
    if (only && !other) only.decision.withdrawn = true;
  }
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

function replacedBy({ id, record: { heading, fields } }: Entry): number[] {
  if (id === undefined) return [];
  const remarks = [heading?.text, fields.status, fields.supersedes && `Supersedes ${fields.supersedes}`];
  return remarks.flatMap((text) => replacedIds(text ?? '')).filter((other) => other !== id);
}

/** Undefined when the values are all the same, and so tell nothing. */
function isFalling(values: readonly number[]): boolean | undefined {
  if (new Set(values).size < 2) return undefined;
  return values.every((value, index) => value <= (values[index - 1] ?? value));
}

function toEntry(record: DecisionRecord): Entry | undefined {
  const { fields, line, heading, under } = record;
  const isTagged = heading !== undefined && TAG.test(heading.text);
  const isOurs = isTagged && findDate(fields.time ?? '') !== undefined;
  const choice = oneLine(fields.choice ?? '');
  if (isOurs ? choice === '' : isBlank(choice)) return undefined;
  const dated = [
    fields.time,
    ...(isTagged
      ? []
      : under
          .filter((each) => each === heading || each.level > 1)
          .map(({ text }) => text)
          .reverse()),
  ];
  const date = dated.map((text) => (text ? findDate(text) : undefined)).find(Boolean);
  const { words, id } = heading ? nameIn(heading) : { words: '' };
  const isMarkedOff =
    !isOurs &&
    ([choice, fields.topic ?? ''].some(isStruckOut) || under.some(({ text }) => isWithdrawnHeading(text)));
  const decision = {
    topic: oneLine(fields.topic ?? words).normalize('NFC') || choice,
    choice,
    why: oneLine(fields.why ?? ''),
    author: fields.author ?? null,
    time: date?.iso ?? null,
    supersedes: fields.supersedes ?? null,
    withdrawn: isMarkedOff || isWithdrawnStatus(fields.status ?? ''),
    line,
  };
  return { decision, record, id, isOurs };
}

/** The topic and the number that a heading gives its record. A file's title is no topic. */
function nameIn({ text, raw, level }: Line): Pick<Title, 'words' | 'id'> {
  // The raw line, since a topic may end in the mark that also closes a heading.
  if (TAG.test(text)) return { words: raw.slice(raw.indexOf(']') + 1) };
  const { words, id } = titleOf(text);
  return { words: level === 1 && id === undefined ? '' : words, id };
}

/** `Date format`, `date-format` and `date_format` are one topic; `C`, `C#` and `C++` are three, and `1.0` is not `10`. */
export function topicKey(topic: string): string {
  return fold(topic).replace(/[\s_\-`*"'?,:。]|(?<!\d)\.|\.(?!\d)/g, '') || topic;
}

export function isSameChoice(a: string, b: string): boolean {
  const key = (choice: string): string => fold(choice).replace(/`|[.。]$/g, '');
  return key(a) === key(b);
}
