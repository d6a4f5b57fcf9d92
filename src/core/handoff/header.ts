import { lineEnding } from '../base/text';
import { joinLines, type Line } from '../markdown/blocks';
import { linesOf } from '../markdown/parse';

export type FieldName = 'updated_at' | 'archive_anchor' | 'git_head' | 'next_action';

export interface Field {
  line: number;
  value: string;
  /** After `git_head`: the digest of the words that the stamps were written for. */
  digest?: string;
}

export type Header = Partial<Record<FieldName, Field>>;

const HEADER_LINES = 40;
/** Room for front matter and the header. A long text is not scanned beyond it. */
const HEAD_CHARACTERS = 64 * 1024;
/** Follows the value of `git_head`, as a comment of Markdown or of YAML. */
const DIGEST = /^ (?:<!-- text:([0-9a-f]{8}) -->|# text:([0-9a-f]{8}))/;
/** The field's label as written, whether plain, bold, quoted, a bullet, escaped, or one of several on a line. */
const LABEL =
  /(?:^[\s>*`\\-]{0,12}|\s[|｜·•]\s[*`]{0,2})(updated\\?_at|archive\\?_anchor|git\\?_head|next\\?_action)[*`]{0,2}\s?[:：](?:\*\*(?=\s|$))?/gi;
/** Below the header, `updated_at: set by a trigger` is a note about a database column, and must not be overwritten. */
const STAMP = /^\W{0,3}(?:$|\d{4}\D|(?:\S+\/)?H-\d|\S+ @ [0-9a-f]{7})/;

const NEEDS_QUOTES = /^[-?:,[\]{}#&*!|>'"%@`]|: |:$| #/;

/** Each field on a line, with the offsets of its value. */
function fieldsOn(raw: string): { name: FieldName; start: number; end: number }[] {
  return [...raw.matchAll(LABEL)].map(({ 0: label, 1: written = '', index }, position, all) => {
    const name = written.replace('\\', '').toLowerCase() as FieldName;
    const [start, limit] = [index + label.length, all[position + 1]?.index ?? raw.length];
    const length =
      name === 'next_action' ? -1 : raw.slice(start, limit).search(/\s(?:[|｜·•]\s|<!--|# text:)/);
    return { name, start, end: length < 0 ? limit : start + length };
  });
}

/** The first lines of `text`, and the rest of it. */
function headOf(text: string): { lines: readonly Line[]; rest: string } {
  const end = text.indexOf('\n', HEAD_CHARACTERS) + 1 || text.length;
  return { lines: linesOf(text.slice(0, end)), rest: text.slice(end) };
}

export const readHeader = (text: string): Header => headerFields(headOf(text).lines);

export function headerFields(lines: readonly Line[]): Header {
  const fields: Header = {};
  const titleEnd = endOfTitle(lines);
  let isInSection = false;
  for (const { kind, raw, number } of lines.slice(0, titleEnd + HEADER_LINES)) {
    isInSection ||= kind === 'heading' && number > titleEnd;
    if (kind === 'code' || kind === 'comment' || kind === 'table') continue;
    for (const { name, start, end } of fieldsOn(raw)) {
      const value = raw.slice(start, end).trim().normalize('NFC');
      if (isInSection && name !== 'next_action' && !STAMP.test(value.normalize('NFKC'))) continue;
      const digest = DIGEST.exec(raw.slice(end))?.slice(1).find(Boolean);
      fields[name] ??= {
        line: number,
        ...(digest && { digest }),
        value: value.replace(/^"(.*)"$/, (_, inner: string) =>
          kind === 'frontMatter' ? inner.replace(/\\(["\\])/g, '$1') : inner,
        ),
      };
    }
  }
  return fields;
}

/** Sets fields where they stand, adds the missing ones beside them or under the title, and changes nothing else. */
export function setHeaderFields(text: string, values: Partial<Record<FieldName, string>>): string {
  const { lines: scanned, rest } = headOf(text);
  const lines = [...scanned];
  const fields = headerFields(lines);
  const eol = lineEnding(text);
  const neighbour = fields.archive_anchor ?? fields.updated_at ?? fields.next_action;
  let added = '';
  for (const [name, value] of Object.entries<string | undefined>(values)) {
    if (value === undefined) continue;
    const line = lines[(fields[name as FieldName]?.line ?? 0) - 1];
    const place = line && fieldsOn(line.raw).find((field) => field.name === name);
    const isYaml = (line ?? lines[(neighbour?.line ?? 0) - 1])?.kind === 'frontMatter';
    const written = isYaml && NEEDS_QUOTES.test(value) ? JSON.stringify(value) : value;
    if (place) {
      // A digest vouches for the head that it was written with, and for no other.
      const tail = line.raw.slice(place.end).replace(DIGEST, '');
      lines[line.number - 1] = {
        ...line,
        raw: line.raw.slice(0, place.start) + ` ${written}`.trimEnd() + tail,
      };
    } else added += `${`${name}: ${written}`.trimEnd()}${eol}`;
  }
  if (!added) return joinLines(lines) + rest;

  const position = neighbour?.line ?? endOfTitle(lines);
  const before = joinLines(lines.slice(0, position));
  const after = joinLines(lines.slice(position)) + rest;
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

/** Leaves a text without `git_head` as it is: only a clone needs the digest, and scripts read `updated_at`. */
export function withDigest(text: string, digest: string): string {
  const { lines, rest } = headOf(text);
  const field = headerFields(lines).git_head;
  const line = field?.value ? lines[field.line - 1] : undefined;
  const end = line && fieldsOn(line.raw).find(({ name }) => name === 'git_head')?.end;
  if (!line || !end) return text;
  const comment = line.kind === 'frontMatter' ? `# text:${digest}` : `<!-- text:${digest} -->`;
  const raw = `${line.raw.slice(0, end)} ${comment}${line.raw.slice(end).replace(DIGEST, '')}`;
  return joinLines(lines.with(line.number - 1, { ...line, raw })) + rest;
}

/** Sets only those of `values` that the text has a field for. */
function renewHeaderFields(text: string, values: Partial<Record<FieldName, string>>): string {
  const fields = readHeader(text);
  return setHeaderFields(text, Object.fromEntries(Object.entries(values).filter(([name]) => name in fields)));
}

/** Empties the fields that every write renews, so that two texts can be compared by what they say. */
export function withoutStamps(text: string): string {
  return renewHeaderFields(text, { updated_at: '', archive_anchor: '', git_head: '' });
}

/** The number of lines that front matter and a leading heading take. */
function endOfTitle(lines: readonly Line[]): number {
  const first = lines.find(({ kind }) => kind !== 'blank' && kind !== 'frontMatter');
  if (first?.kind === 'heading' && (first.level === 1 || /hand-?o(?:ff|ver)/i.test(first.text))) {
    return first.number + (lines[first.number]?.kind === 'rule' ? 1 : 0);
  }
  return lines.findLastIndex(({ kind }) => kind === 'frontMatter') + 1;
}
