/** Collects the labelled parts of each decision: from sections, tagged lines and table rows. */
import { findDate } from '../markdown/dates';
import { labelKey, plainText } from '../markdown/inline';
import { joined } from '../markdown/outline';
import { isProse, type Line } from '../markdown/scan';
import { isDelimiterRow, tableCells } from '../markdown/table';
import { columnsOf, rowFields } from './table';
import { fieldNamed, labelIn, type Field, type Fields } from './vocabulary';

export interface DecisionRecord {
  line: number;
  fields: Fields;
  /** Its own heading, if it has one. */
  heading?: Line;
  /** The headings over it, its own included. */
  under: Line[];
  /** For a section or the file's opening: its lines up to the first labelled part, less dates and the like. */
  body?: Line[];
}

/** A value that the next lines may continue. */
interface OpenValue {
  fields: Fields;
  field: Field;
  label: Line;
  inCode?: boolean;
}

export const TAG = /^[*`]{0,2}\[DECISION\][*`]{0,2}:?\s*/i;
const REASON_MARK = / (?:—|–|--?|because) |——/;
const MAX_VALUE_LENGTH = 4000;

export function recordsIn(lines: readonly Line[]): DecisionRecord[] {
  const records: DecisionRecord[] = [];
  const sections: DecisionRecord[] = [];
  const start = (line: Line, fields: Fields = {}, heading?: Line): DecisionRecord => {
    const under = [...sections.map((section) => section.heading), heading].filter((each) => !!each);
    const record = { line: line.number, fields, heading, under };
    records.push(record);
    return record;
  };
  const leaveSections = ({ level }: Line): void => {
    while ((sections.at(-1)?.heading?.level ?? 0) >= level) sections.pop();
  };
  let current: DecisionRecord | undefined;
  let asked: DecisionRecord | undefined;
  let open: OpenValue | undefined;
  let columns: (Field | undefined)[] = [];
  let body: Line[] | undefined = [];
  records.push({ line: 1, fields: {}, under: [], body });

  for (const line of lines) {
    if (line.kind !== 'table') columns = [];
    if (!isProse(line)) {
      body?.push(line);
      // A choice may be nothing but a command or a diagram.
      if (open?.field === 'choice' && line.kind === 'code' && (open.inCode ||= awaitsMore(open)))
        extend(open, line);
      else if (open && !awaitsMore(open)) open = undefined;
      continue;
    }
    const isHeading = line.kind === 'heading';
    const label = labelIn(line.text);
    // In some languages a log's title is the very word for a decision.
    const isAlone = (isHeading && line.level > 1) || /^\*\*[^*]+\*\*$/.test(line.text);
    const field = label?.field ?? (isAlone ? fieldNamed(line.text) : undefined);
    const tagged = isHeading ? undefined : taggedFields(line.text);
    const continued = open;
    open = undefined;
    if (line.kind === 'table') {
      const cells = isDelimiterRow(line.text) ? [] : tableCells(line.text);
      const isHeader = isDelimiterRow(lines[line.number]?.text ?? '') && current?.fields.choice === undefined;
      const header = columnsOf(cells, isHeader);
      if (header) columns = header;
      else start(line, rowFields(columns, cells));
    } else if (isHeading && (!field || label?.value || TAG.test(line.text))) {
      leaveSections(line);
      sections.push((current = start(line, {}, line)));
      current.body = body = [];
    } else if (tagged) {
      current = start(line, tagged);
    } else if (field && field !== 'choice' && body && isInsideItem(line, body)) {
      body.push(line);
    } else if (field) {
      if (field === 'choice' || field === 'why' || field === 'aside') body = undefined;
      if (isHeading && sections.length > 1) {
        // A part such as "Decision" belongs to the heading over it, whatever parts came between.
        leaveSections(line);
        current = sections.at(-1);
      }
      const name = labelKey(label?.name ?? line.text);
      if (current && field === 'choice' && asked === current && /^cho(?:ice|sen)/.test(name)) {
        // Before a "Choice", a "Decision" is the question.
        current.fields = {
          ...current.fields,
          topic: current.fields.topic ?? current.fields.choice,
          choice: undefined,
        };
      }
      if (!current || startsAnother(current.fields, field)) current = start(line);
      if (field === 'choice') {
        asked = name === 'decision' ? current : undefined;
        if (/\d{4}/.test(name)) current.fields.time ??= label?.name;
      }
      if (current.fields[field] !== undefined) continue;
      current.fields[field] = label?.value ?? '';
      open = { fields: current.fields, field, label: line };
    } else if (continued && extend(continued, line)) {
      open = continued;
    } else {
      body?.push(line);
    }
  }
  return records;
}

/** A reason nested in an item is that item's, not the section's. */
function isInsideItem(line: Line, body: readonly Line[]): boolean {
  const last = body.at(-1);
  return line.indent > 1 && last !== undefined && (last.kind === 'item' || last.indent > 1);
}

/** Several decisions may share one heading, or have none. */
function startsAnother({ topic, choice }: Fields, field: Field): boolean {
  return choice !== undefined && (field === 'choice' || (field === 'topic' && topic !== undefined));
}

function awaitsMore({ fields, field }: OpenValue): boolean {
  return /(?:^|[:：])$/.test((fields[field] ?? '').slice(-1));
}

/** A choice or a reason runs to the end of its paragraph, or of the list that it announces. */
function extend(open: OpenValue, line: Line): boolean {
  const { fields, field, label } = open;
  const value = fields[field] ?? '';
  if (value.length > MAX_VALUE_LENGTH || (value !== '' && field !== 'choice' && field !== 'why'))
    return false;
  const isSibling = line.kind === 'item' && label.kind === 'item' && line.indent <= label.indent;
  const isOtherLabel =
    line.kind === 'text' && value !== '' && /^\*\*[^*]{1,40}(?:[:：.]\*\*|\*\*[:：])/.test(line.text);
  if (isSibling || isOtherLabel) return false;
  fields[field] = joined(value, line);
  return true;
}

/** `[DECISION] topic: choice — why`, which a date may precede. */
function taggedFields(line: string): Fields | undefined {
  const time = /^[[(*]{0,2}[\d０-９][^[\]]{7,30}\]? ?(?=[*`]{0,2}\[DECISION\])/i.exec(line)?.[0] ?? '';
  const rest = time && findDate(time) ? line.slice(time.length) : line;
  if (!TAG.test(rest)) return undefined;
  const text = rest.replace(TAG, '');
  const mark = REASON_MARK.exec(text);
  const statement = plainText(text.slice(0, mark?.index));
  const colon = statement.search(/: |：/);
  return {
    topic: colon > 0 ? statement.slice(0, colon) : undefined,
    choice: statement.slice(colon + 1).trim(),
    why: mark ? text.slice(mark.index + mark[0].length) : undefined,
    time: time || undefined,
  };
}
