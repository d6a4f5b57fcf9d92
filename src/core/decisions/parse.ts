/** Reads decisions from our own entries and from the shapes that people keep: labelled sections, tagged lines, tables. */
import { fold, oneLine } from '../base/text';
import { findDate } from '../markdown/dates';
import { labelKey, labelled, plainText } from '../markdown/inline';
import { isProse, scan, type Line } from '../markdown/scan';
import { isDelimiterRow, tableCells } from '../markdown/table';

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

const LABELS = {
  topic: 'topic|question|subject|area|主题|主題|议题|주제|안건',
  choice: 'choice|decision|decided|chosen|决定|決定|决策|決策|选择|结论|결정|결정 사항|선택',
  why: 'why|reason|reasons|rationale|because|原因|理由|이유|근거',
  author: 'by|author|who|decided by|owner|作者|决策人|작성자|결정자',
  time: 'at|date|time|when|日期|时间|時間|날짜|일시',
  supersedes: 'supersedes|replaces|取代|대체',
  status: 'status|状态|狀態|상태',
};
type Field = keyof typeof LABELS;
type Fields = Partial<Record<Field, string>>;

const FIELD_OF = new Map(
  Object.entries(LABELS).flatMap(([field, names]) => names.split('|').map((name) => [name, field as Field])),
);
const TAG = /^[*`]{0,2}\[DECISION\][*`]{0,2}:?\s*/i;
const WITHDRAWN = /supersed|deprecat|reject|revert|obsolete|propos|废弃|已取代|否决|폐기|대체됨|기각/i;
const REASON_MARK = / (?:—|–|--?|because) |——/;

export function parseDecisions(text: string): LoggedDecision[] {
  const entries: { line: number; fields: Fields; heading?: Line }[] = [];
  let section: { heading?: Line; fields: Fields } = { fields: {} };
  let awaited: Field | undefined;
  let columns: (Field | undefined)[] = [];

  const set = (field: Field, value: string, line: number): void => {
    // Several decisions may share one heading, or have none.
    if ((field === 'topic' || field === 'choice') && section.fields.choice !== undefined) {
      if (field === 'choice' || section.fields.topic !== undefined) section = { fields: {} };
    }
    section.fields[field] ??= value;
    if (field === 'choice') entries.push({ ...section, line: section.heading?.number ?? line });
  };

  for (const line of scan(text).filter(isProse)) {
    if (line.kind === 'table') {
      if (isDelimiterRow(line.text)) continue;
      const cells = tableCells(line.text).map(plainText);
      const header = cells.map((cell) => FIELD_OF.get(labelKey(cell)));
      if (header.includes('choice') && header.filter(Boolean).length > 1) columns = header;
      else entries.push({ line: line.number, fields: rowFields(columns, cells) });
      continue;
    }
    columns = [];
    const label = labelled(line.text);
    const field = FIELD_OF.get(label?.key ?? (line.kind === 'heading' ? labelKey(line.text) : ''));
    if (line.kind === 'heading' && (!field || label?.value || TAG.test(line.text))) {
      [section, awaited] = [{ heading: line, fields: {} }, undefined];
    } else if (line.kind !== 'heading' && TAG.test(line.text)) {
      section = { fields: taggedFields(line.text.replace(TAG, '')) };
      entries.push({ line: line.number, fields: section.fields });
    } else if (field && !label?.value) {
      awaited = field;
    } else {
      if (field && label) set(field, label.value, line.number);
      else if (awaited) set(awaited, line.text, line.number);
      awaited = undefined;
    }
  }
  return entries.flatMap(({ line, fields, heading }) => toDecision(fields, line, heading) ?? []);
}

function rowFields(columns: readonly (Field | undefined)[], cells: readonly string[]): Fields {
  const fields: Fields = {};
  cells.forEach((cell, index) => {
    const field = columns[index];
    if (field) fields[field] ??= cell;
  });
  return fields;
}

/** `[DECISION] topic: choice — why` */
function taggedFields(text: string): Fields {
  const mark = REASON_MARK.exec(text);
  const statement = plainText(text.slice(0, mark?.index));
  const colon = statement.search(/: |：/);
  return {
    topic: colon > 0 ? statement.slice(0, colon) : undefined,
    choice: statement.slice(colon + 1).trim(),
    why: mark ? text.slice(mark.index + mark[0].length) : undefined,
  };
}

function toDecision(fields: Fields, line: number, heading: Line | undefined): LoggedDecision | undefined {
  const choice = oneLine(fields.choice ?? '');
  if (choice === '') return undefined;
  const isOurs = heading !== undefined && TAG.test(heading.text);
  const date = findDate(fields.time ?? (isOurs ? '' : (heading?.text ?? '')));
  // The raw line, since a topic may end in the mark that also closes a heading.
  const title = isOurs ? heading.raw.slice(heading.raw.indexOf(']') + 1) : headingTopic(heading);
  return {
    topic: oneLine(fields.topic ?? title).normalize('NFC') || choice,
    choice,
    why: oneLine(fields.why ?? ''),
    author: fields.author ?? null,
    time: date?.iso ?? null,
    supersedes: fields.supersedes ?? null,
    withdrawn: WITHDRAWN.test(fields.status ?? ''),
    line,
  };
}

/** Without its date and record number. A file's title is no topic. */
function headingTopic(heading: Line | undefined): string {
  if (!heading || heading.level === 1) return '';
  const title = plainText(heading.text.slice(0, 500));
  return title
    .replace(findDate(title)?.text ?? '', '')
    .replace(/^[\s[\]():：—–|-]*(?:(?:ADR|DEC|D|Decision)[ -]?\d+\b|\d+\.\s|Decision:)?[\s:：.—–|-]*/i, '')
    .replace(/\(\)|\[\]/, '');
}

/** `Date format`, `date-format` and `date_format` are one topic; `C`, `C#` and `C++` are three. */
export function topicKey(topic: string): string {
  return fold(topic).replace(/[\s_\-`*"'?.,:。]+/g, '') || topic;
}

export function isSameChoice(a: string, b: string): boolean {
  const key = (choice: string): string => fold(choice).replace(/`|[.。]$/g, '');
  return key(a) === key(b);
}
