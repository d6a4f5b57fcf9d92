import { isProse, type Line } from './scan';

export interface Section {
  heading: Line;
  /** Everything up to the next heading of the same or a higher level, sub-sections included. */
  body: Line[];
}

export interface ListItem {
  head: Line;
  /** The head, its wrapped lines and everything nested in it, without trailing blank lines. */
  lines: Line[];
  /** The head and its wrapped lines as one line. */
  text: string;
}

/** Every heading with its body, in file order. */
export function sections(lines: readonly Line[]): Section[] {
  const found: Section[] = [];
  let open: Section[] = [];
  for (const line of lines) {
    if (line.kind === 'heading') open = open.filter(({ heading }) => heading.level < line.level);
    for (const section of open) section.body.push(line);
    if (line.kind === 'heading') {
      const section = { heading: line, body: [] };
      found.push(section);
      open.push(section);
    }
  }
  return found;
}

/** The outermost list items among `lines`. For the nested ones, call it on `item.lines.slice(1)`. */
export function listItems(lines: readonly Line[]): ListItem[] {
  const groups: [Line, ...Line[]][] = [];
  let open: [Line, ...Line[]] | undefined;
  for (const line of lines) {
    if (open && continues(open, line)) open.push(line);
    else if (line.kind === 'item') groups.push((open = [line]));
    else open = undefined;
  }
  return groups.map((group) => {
    const wrappedEnd = group.findIndex((line, index) => index > 0 && line.kind !== 'text');
    return {
      head: group[0],
      lines: group.slice(0, group.findLastIndex(({ kind }) => kind !== 'blank') + 1),
      text: group
        .slice(0, wrappedEnd < 0 ? undefined : wrappedEnd)
        .map(({ text }) => text)
        .join(' '),
    };
  });
}

function continues(group: [Line, ...Line[]], line: Line): boolean {
  const last = group.at(-1) ?? group[0];
  if (line.kind === 'blank' || line.kind === 'code' || (line.kind === 'fence' && last.kind === 'code'))
    return true;
  if (line.kind === 'heading') return false;
  if (line.indent > group[0].indent + (line.kind === 'item' ? 1 : 0)) return true;
  // A wrapped line may start at the margin, but a new `**Label:**` or `key: value` line is not one.
  const isLabel = /^(?:\*\*|[a-z_ \xc0-\u1fff\u3040-\ud7a3]{1,30}[:：])/i.test(line.text);
  return line.kind === 'text' && !isLabel && (last.kind === 'item' || last.kind === 'text');
}

/** `value` and the next line on one line, with list items kept apart. */
export function joined(value: string, { kind, text }: Line): string {
  if (value === '') return text;
  return value + (kind === 'item' && !/[:：.。;；]/.test(value.slice(-1)) ? '; ' : ' ') + text;
}

export const MAX_JOINED_LINES = 40;

/** `start` and the prose among `lines`, on one line. */
export function joinedProse(lines: readonly Line[], start = ''): string {
  return lines.filter(isProse).slice(0, MAX_JOINED_LINES).reduce(joined, start);
}
