/** Collects the labelled parts of each decision: from sections, tagged lines and table rows. */
import { findDate } from '../markdown/dates';
import { labelled, plainText } from '../markdown/inline';
import { isProse, type Line } from '../markdown/scan';
import { isDelimiterRow, tableCells } from '../markdown/table';
import { fieldNamed, isStruckOut, type Field, type Fields } from './vocabulary';

export interface DecisionRecord {
  line: number;
  fields: Fields;
  /** Its own heading, if it has one. */
  heading?: Line;
  /** The headings over it, its own included. */
  under: Line[];
}

/** A value that the next lines may continue. */
interface OpenValue {
  fields: Fields;
  field: Field;
  label: Line;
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
  let open: OpenValue | undefined;
  let columns: (Field | undefined)[] = [];

  for (const line of lines) {
    if (line.kind !== 'table') columns = [];
    if (!isProse(line)) {
      if (open && !awaitsMore(open)) open = undefined;
      continue;
    }
    const isHeading = line.kind === 'heading';
    const label = labelled(line.text);
    // In some languages a log's title is the very word for a decision.
    const field = fieldNamed(
      label?.key ?? ((isHeading && line.level > 1) || /^\*\*[^*]+\*\*$/.test(line.text) ? line.text : ''),
    );
    const tagged = isHeading ? undefined : taggedFields(line.text);
    const continued = open;
    open = undefined;
    if (line.kind === 'table') {
      const cells = isDelimiterRow(line.text) ? [] : tableCells(line.text);
      const header = cells.map(fieldNamed);
      if (header.includes('choice') && header.filter(Boolean).length > 1) columns = header;
      else start(line, rowFields(columns, cells));
    } else if (isHeading && (!field || label?.value || TAG.test(line.text))) {
      leaveSections(line);
      sections.push((current = start(line, {}, line)));
    } else if (tagged) {
      current = start(line, tagged);
    } else if (field) {
      if (isHeading && sections.length > 1) {
        // A part such as "Decision" belongs to the heading over it, whatever parts came between.
        leaveSections(line);
        current = sections.at(-1);
      }
      if (!current || startsAnother(current.fields, field)) current = start(line);
      if (current.fields[field] !== undefined) continue;
      current.fields[field] = label?.value ?? '';
      open = { fields: current.fields, field, label: line };
    } else if (continued && extend(continued, line)) {
      open = continued;
    }
  }
  return records;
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
    line.kind === 'text' && value !== '' && /^\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])/.test(line.text);
  if (isSibling || isOtherLabel) return false;
  const joint = line.kind === 'item' && !awaitsMore(open) ? '; ' : ' ';
  fields[field] = (value + joint + line.text).trim();
  return true;
}

function rowFields(columns: readonly (Field | undefined)[], cells: readonly string[]): Fields {
  const fields: Fields = {};
  cells.forEach((cell, index) => {
    const field = columns[index];
    if (field) fields[field] ??= isStruckOut(cell) ? cell : plainText(cell);
  });
  return fields;
}

/** `[DECISION] topic: choice — why`, which a date may precede. */
function taggedFields(line: string): Fields | undefined {
  const time = /^[[(*]{0,2}\d[^[\]]{7,30}\]? ?(?=[*`]{0,2}\[DECISION\])/i.exec(line)?.[0] ?? '';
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
