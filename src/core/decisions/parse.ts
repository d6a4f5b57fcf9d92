/** Reads decisions from our own entries and from the shapes that people keep: labelled sections, tagged lines, tables. */
import { fold, oneLine } from '../base/text';
import { findDate } from '../markdown/dates';
import { labelled, plainText } from '../markdown/inline';
import { scan, type Line } from '../markdown/scan';
import { recordsIn, TAG, type DecisionRecord } from './records';
import { fieldNamed, isBlank, isStruckOut, isWithdrawnHeading, isWithdrawnStatus } from './vocabulary';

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

const RECORD_NUMBER = /^(?:ADR|DEC|D|Decision)[ -]?\d+\b/i;

export function parseDecisions(text: string): LoggedDecision[] {
  return recordsIn(scan(text)).flatMap((record) => toDecision(record) ?? []);
}

function toDecision(record: DecisionRecord): LoggedDecision | undefined {
  const { fields, line, heading, under } = record;
  const isTagged = heading !== undefined && TAG.test(heading.text);
  // What `decide` wrote is taken word for word.
  const isOurs = isTagged && findDate(fields.time ?? '') !== undefined;
  const choice = oneLine(fields.choice ?? choiceInHeading(record));
  if (isOurs ? choice === '' : isBlank(choice)) return undefined;
  const date = findDate(fields.time ?? (isTagged ? '' : (heading?.text ?? '')));
  // The raw line, since a topic may end in the mark that also closes a heading.
  const title = isTagged ? heading.raw.slice(heading.raw.indexOf(']') + 1) : headingTopic(heading);
  const isMarkedOff =
    !isOurs &&
    ([choice, fields.topic ?? ''].some(isStruckOut) || under.some(({ text }) => isWithdrawnHeading(text)));
  return {
    topic: oneLine(fields.topic ?? title).normalize('NFC') || choice,
    choice,
    why: oneLine(fields.why ?? ''),
    author: fields.author ?? null,
    time: date?.iso ?? null,
    supersedes: fields.supersedes ?? null,
    withdrawn: isMarkedOff || isWithdrawnStatus(fields.status ?? ''),
    line,
  };
}

/** `## Decision: Use Postgres` or `## ADR-3: Use Postgres`, with a reason or a status and no other choice below it. */
function choiceInHeading({ heading, fields }: DecisionRecord): string {
  if (!heading || (fields.why ?? fields.status) === undefined) return '';
  const isRecord =
    RECORD_NUMBER.test(heading.text) || fieldNamed(labelled(heading.text)?.key ?? '') === 'choice';
  return isRecord ? headingTopic(heading) : '';
}

/** Without its date and record number. A file's title is no topic. */
function headingTopic(heading: Line | undefined): string {
  if (!heading || (heading.level === 1 && !RECORD_NUMBER.test(heading.text))) return '';
  const title = plainText(heading.text.slice(0, 500));
  const words = title
    .replace(findDate(title)?.text ?? '', '')
    .replace(/^[\s[\]():：—–|-]*(?:(?:ADR|DEC|D|Decision)[ -]?\d+\b|\d+\.\s)?[\s:：.—–|-]*/i, '')
    .replace(/\(\)|\[\]/, '');
  const label = labelled(words);
  return label && fieldNamed(label.key) === 'choice' ? label.value : words;
}

/** `Date format`, `date-format` and `date_format` are one topic; `C`, `C#` and `C++` are three, and `1.0` is not `10`. */
export function topicKey(topic: string): string {
  return fold(topic).replace(/[\s_\-`*"'?,:。]|(?<!\d)\.|\.(?!\d)/g, '') || topic;
}

export function isSameChoice(a: string, b: string): boolean {
  const key = (choice: string): string => fold(choice).replace(/`|[.。]$/g, '');
  return key(a) === key(b);
}
