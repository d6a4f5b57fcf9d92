/** Works out a split without touching the disk. */
import { HandoffError } from '../base/errors';
import { listed, say } from '../base/phrase';
import { lineEnding, slugify, truncate } from '../base/text';
import { isProse, joinLines, type Line } from '../markdown/blocks';
import { escapeInline, labelKey, links, plainText } from '../markdown/inline';
import { linesOf, parseMarkdown } from '../markdown/parse';
import { fullness, LIMITS, sizeOf, type Size } from './load';
import { canCutBefore, partsOf, type Part } from './parts';

export interface Move {
  title: string;
  /** The new topic file, beside the index. */
  file: string;
  /** Where the moved lines start in the old index. */
  line: number;
  lines: number;
  text: string;
}

export interface SplitPlan {
  /** Everything that could move. */
  sections: { title: string; line: number; lines: number; chosen: boolean }[];
  moves: Move[];
  /** The new index. */
  index: string;
  totalLines: number;
  fits: boolean;
}

/** Says whether `file` may be used for `text`. */
export type NameCheck = (file: string, text: string) => boolean;

/** `wanted` names sections by heading or by line number. Without it, just enough of them move. */
export function planSplit(text: string, wanted: readonly string[] | undefined, isFree: NameCheck): SplitPlan {
  const markdown = parseMarkdown(text);
  const { lines } = markdown;
  const eol = lineEnding(text);
  const parts = partsOf(markdown);
  const chosen = new Set(wanted ? wanted.map((name) => partNamed(parts, name)) : enoughToFit(lines, parts));
  const inOrder = (list: Iterable<Part>): Part[] =>
    [...new Set(list)].sort((a, b) => a.lines[0].number - b.lines[0].number);

  const moves: Move[] = [];
  const used = new Set<string>();
  let [index, copied] = ['', 0];
  for (const part of inOrder(chosen)) {
    const line = part.lines[0].number;
    const moved = joinLines(tableHeadOf(lines, part)) + joinLines(part.lines);
    let file = fileFor(part, 1);
    for (let attempt = 2; used.has(file) || !isFree(file, moved); attempt++) file = fileFor(part, attempt);
    used.add(file);
    moves.push({ title: part.title, file, line, lines: part.lines.length, text: moved });
    index += joinLines(lines.slice(copied, line - 1)) + pointerTo(part, file).join(eol) + eol;
    copied = line - 1 + part.lines.length;
  }
  index += joinLines(lines.slice(copied));

  const size = sizeOf(linesOf(index));
  const offered = [...chosen].every((part) => parts.includes(part)) ? parts : [...chosen];
  const sections = offered.map((part) => ({
    title: part.title,
    line: part.lines[0].number,
    lines: part.lines.length,
    chosen: chosen.has(part),
  }));
  return { sections, moves, index, totalLines: size.lines, fits: fullness(size) <= 1 };
}

function partNamed(parts: readonly Part[], name: string): Part {
  const titled = parts.filter(({ title }) => labelKey(title) === labelKey(name));
  const found = /^\d+$/.test(name) ? parts.filter(({ lines }) => lines[0].number === Number(name)) : titled;
  if (found[0] && found.length === 1) return found[0];
  const choices = (found.length > 0 ? found : parts)
    .slice(0, 30)
    .map(({ title, lines }) => `${lines[0].number} (${title})`);
  throw new HandoffError(
    found.length > 0 ? 'ambiguous' : 'not-found',
    found.length > 0
      ? say('several-sections', 'The index has more than one section "{name}".', { name })
      : say('no-such-section', 'The index has no section "{name}".', { name }),
    say('name-by-line', 'Name it by its line: {choices}.', { choices: listed(choices) }),
  );
}

/** The prefix keeps a section called "Agents" or "Decisions" from becoming a file that other tools obey. */
function fileFor({ title }: Part, attempt: number): string {
  return `topic-${slugify(title) || 'notes'}${attempt > 1 ? `-${attempt}` : ''}.md`;
}

/** What stays in the index: the heading, and a link with enough words to tell when it is worth following. */
function pointerTo({ kind, title, lines }: Part, file: string): string[] {
  const [first, ...rest] = lines;
  const body = (kind === 'section' ? rest : lines).filter(isProse);
  const headings = body.filter((line) => line.kind === 'heading');
  const hints = (headings.length > 0 ? headings : body).slice(0, 8).map(({ text }) => {
    const start = text.slice(0, 400);
    return truncate(plainText(links(start)[0]?.label ?? start), 40);
  });
  const note = escapeInline(truncate(hints.join('; '), 100));
  const isUnderlined = rest[0]?.kind === 'rule' && !/^\s*\\?#/.test(first.raw);
  return [
    ...(kind === 'section' ? lines.slice(0, isUnderlined ? 2 : 1).map(({ raw }) => raw) : []),
    `- [${escapeInline(title)}](${file})${note && ` — ${note}`}`,
    ...(lines.at(-1)?.kind === 'blank' ? [''] : []),
  ];
}

/** Rows that leave a table take a copy of its head along. */
function tableHeadOf(lines: readonly Line[], { lines: [first] }: Part): Line[] {
  if (first.kind !== 'table') return [];
  const start = lines.slice(0, first.number).findLastIndex(({ kind }) => kind !== 'table') + 1;
  return lines.slice(start, Math.min(start + 2, first.number - 1));
}

/** The size of the index once `part` has moved out. It allows for CRLF and for a numbered file name. */
function without(size: Size, part: Part): Size {
  const moved = sizeOf(part.lines);
  const left = sizeOf(pointerTo(part, fileFor(part, 1000)).map((raw) => ({ raw, eol: '\r\n' })));
  const after = (unit: keyof Size): number => size[unit] - moved[unit] + left[unit];
  return { lines: after('lines'), characters: after('characters'), bytes: after('bytes') };
}

/** Sections of detail go first, the largest leading; then lists, from their end. */
function enoughToFit(lines: readonly Line[], parts: readonly Part[]): Part[] {
  const whole = sizeOf(lines);
  if (fullness(whole) <= 1) return [];
  const detail = parts
    .filter(({ kind }) => kind === 'section')
    .map((part) => ({ part, left: fullness(without(whole, part)) }))
    .sort((a, b) => a.left - b.left || b.part.lines[0].number - a.part.lines[0].number);
  const chosen: Part[] = [];
  let size = whole;
  for (const part of [
    ...detail.map((each) => each.part),
    ...parts.filter(({ kind }) => kind === 'run').reverse(),
  ]) {
    const smaller = without(size, part);
    if (fullness(smaller) >= fullness(size)) continue;
    chosen.push(part);
    size = smaller;
    if (fullness(size) <= 1) return chosen;
  }
  return overflow(lines);
}

/** Where the links alone would fill the index, as with hundreds of short sections: everything past the limit, as one file. */
function overflow(lines: readonly Line[]): Part[] {
  const ROOM_FOR_LINK = 0.97;
  const fitting = lines
    .slice(0, LIMITS.lines)
    .map((_, index) => index)
    .filter((index) => fullness(sizeOf(lines.slice(0, index))) <= ROOM_FOR_LINK);
  const cuts = fitting.filter((index) => canCutBefore(lines, index));
  const cut =
    cuts.slice(-20).findLast((index) => index > 0 && lines[index]?.kind === 'heading') ?? cuts.at(-1) ?? 0;
  const [first, ...rest] = lines.slice(cut);
  return first ? [{ kind: 'run', title: 'More', lines: [first, ...rest] }] : [];
}
