import { lineEnding } from '../base/text';
import { joinLines, scan, type Line } from '../markdown/scan';

export type FieldName = 'updated_at' | 'archive_anchor' | 'git_head' | 'next_action';

export interface Field {
  line: number;
  value: string;
}

const HEADER_LINES = 40;
/** The field's label as written, whether plain, bold, quoted, a bullet or escaped. */
const LABEL =
  /^[\s>*`\\-]{0,12}(updated\\?_at|archive\\?_anchor|git\\?_head|next\\?_action)[*`]{0,2} ?[:：](?:\*\*(?=\s|$))?/i;

export function headerFields(lines: readonly Line[]): Partial<Record<FieldName, Field>> {
  const fields: Partial<Record<FieldName, Field>> = {};
  for (const { kind, raw, number } of lines.slice(0, endOfTitle(lines) + HEADER_LINES)) {
    const [label, name] = (kind !== 'code' && kind !== 'comment' && LABEL.exec(raw)) || [];
    if (label === undefined || name === undefined) continue;
    const value = raw.slice(label.length).trim().normalize('NFC');
    fields[name.replace('\\', '').toLowerCase() as FieldName] ??= {
      line: number,
      value: value.replace(/^"(.*)"$/, '$1'),
    };
  }
  return fields;
}

/** Sets fields where they stand, adds the missing ones beside them or under the title, and changes nothing else. */
export function setHeaderFields(text: string, values: Partial<Record<FieldName, string>>): string {
  const lines = scan(text);
  const fields = headerFields(lines);
  const eol = lineEnding(text);
  let added = '';
  for (const [name, value] of Object.entries<string | undefined>(values)) {
    if (value === undefined) continue;
    const line = lines[(fields[name as FieldName]?.line ?? 0) - 1];
    if (line) line.raw = `${LABEL.exec(line.raw)?.[0] ?? ''} ${value}`.trimEnd();
    else added += `${`${name}: ${value}`.trimEnd()}${eol}`;
  }
  if (!added) return joinLines(lines);

  const neighbour = fields.archive_anchor ?? fields.updated_at ?? fields.next_action;
  const position = neighbour?.line ?? endOfTitle(lines);
  const before = joinLines(lines.slice(0, position));
  const after = joinLines(lines.slice(position));
  const lineBreak = before && !lines[position - 1]?.eol ? eol : '';
  if (neighbour) return before + lineBreak + added + after;
  return (
    before +
    lineBreak +
    (before && eol) +
    added +
    (lines[position]?.kind === 'blank' || !after ? '' : eol) +
    after
  );
}

/** The number of lines that front matter and a leading heading take. */
function endOfTitle(lines: readonly Line[]): number {
  const first = lines.find(({ kind }) => kind !== 'blank' && kind !== 'frontMatter');
  if (first?.kind === 'heading' && (first.level === 1 || /hand-?o(?:ff|ver)/i.test(first.text))) {
    return first.number + (lines[first.number]?.kind === 'rule' ? 1 : 0);
  }
  return lines.findLastIndex(({ kind }) => kind === 'frontMatter') + 1;
}
