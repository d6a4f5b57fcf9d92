/** A line scanner for Markdown as people write it. It never fails and never drops a character. */
import { withoutColours } from '../base/text';

export type LineKind =
  | 'blank'
  | 'text'
  | 'heading'
  | 'item'
  | 'table'
  | 'rule' // also the underline of a heading
  | 'fence'
  | 'code' // inside a fence
  | 'comment'
  | 'frontMatter';

export interface Line {
  /** 1-based; `lines[number - 1]` is this line. */
  number: number;
  /** `raw + eol` of all lines, joined, is the scanned text. */
  raw: string;
  eol: string;
  kind: LineKind;
  /** The words, trimmed and composed, without the heading, list, checkbox or quote marks. */
  text: string;
  /** Columns of leading space. */
  indent: number;
  /** 1 to 6 for a heading, else 0. */
  level: number;
  /** An item's bullet or number, such as `-` or `2.`; else empty. */
  marker: string;
  /** Set for an item with a checkbox. */
  checked?: boolean;
  quoted: boolean;
}

const FENCE = /^(`{3,}|~{3,})(.*)$/s;
// Plain ranges for CJK letters: Unicode property classes take milliseconds to compile, in every short run.
const HEADING = /^(#{1,6})(?:\s+|$|(?=[\u3040-\ud7a3]))/;
const ITEM =
  /^(?:([-*+•]|\d{1,9}[.)])(?:\s+|$)|(\d{1,3}[、．）]|[(（]\d{1,3}[)）]|[・•①-⑳]|\d{1,3}\.(?=[\u3040-\ud7a3]))\s*)/;
const CHECKBOX = /^\[([ xX✓✔/~-]?)\](?:\s+|$|(?=[^ -~]))/;

export function scan(source: string): Line[] {
  const lines = split(source);
  const written = lines.map(({ raw }) => withoutColours(raw));
  const contents = isEscaped(lines) ? written.map(unescape) : written;
  const lastCommentEnd = contents.findLastIndex((content) => content.includes('-->'));
  const frontMatterEnd = endOfFrontMatter(contents);
  let fence: string | undefined;
  let inComment = false;

  lines.forEach((line, index) => {
    const content = contents[index] ?? '';
    const trimmed = content.trim();
    line.text = trimmed.normalize('NFC');
    line.indent = content
      .slice(0, content.length - content.trimStart().length)
      .replaceAll('\t', '    ').length;

    if (index <= frontMatterEnd) {
      line.kind = 'frontMatter';
    } else if (fence !== undefined) {
      const closes = trimmed.startsWith(fence) && /^(?:`+|~+)$/.test(trimmed);
      line.kind = closes ? 'fence' : 'code';
      if (closes) fence = undefined;
    } else if (inComment || (trimmed.startsWith('<!--') && index <= lastCommentEnd)) {
      line.kind = 'comment';
      inComment = !trimmed.includes('-->');
    } else {
      fence = openingFence(trimmed);
      if (fence !== undefined) line.kind = 'fence';
      else classify(line, lines[index - 1], lines[index - 2]);
      if (line.kind === 'item') fence = openingFence(line.text);
    }
  });
  return lines;
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ raw, eol }) => raw + eol).join('');
}

/** False for code, comments and front matter: what a reader does not take as the document's own words. */
export function isProse({ kind }: Line): boolean {
  return kind === 'text' || kind === 'heading' || kind === 'item' || kind === 'table';
}

function split(source: string): Line[] {
  const pieces = source.split(/(\r\n|\n|\r)/);
  const lines: Line[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const [raw = '', eol = ''] = [pieces[index], pieces[index + 1]];
    if (raw || eol) {
      lines.push({
        number: lines.length + 1,
        raw,
        eol,
        kind: 'text',
        text: '',
        indent: 0,
        level: 0,
        marker: '',
        quoted: false,
      });
    }
  }
  return lines;
}

/** Some editors save pasted Markdown with every mark escaped: `\# Title`. */
function isEscaped(lines: readonly Line[]): boolean {
  const count = (pattern: RegExp): number => lines.filter(({ raw }) => pattern.test(raw)).length;
  return count(/^\\#(?:\\?#){0,5} /) > count(/^#{1,6} /);
}

function unescape(raw: string): string {
  return raw.replace(/\\([!-/:-@[-`{-~])/g, '$1').replace(/&#x20;|&nbsp;/g, ' ');
}

function endOfFrontMatter(contents: readonly string[]): number {
  const start = contents.findIndex((content) => content.trim() !== '');
  const mark = contents[start]?.trim();
  if (mark !== '---' && mark !== '+++') return -1;
  const firstField = contents.slice(start + 1, start + 4).find((content) => content.trim() !== '');
  if (!/^\s*["']?[a-z_\xc0-\ud7ff][\w\xc0-\ud7ff -]{0,80}["']?\s?[:=]/i.test(firstField ?? '')) return -1;
  return contents.findIndex((content, index) => index > start && [mark, '...'].includes(content.trimEnd()));
}

function openingFence(text: string): string | undefined {
  const [, marks, info = ''] = FENCE.exec(text) ?? [];
  return marks?.startsWith('`') && info.includes('`') ? undefined : marks;
}

function classify(line: Line, previous: Line | undefined, beforePrevious: Line | undefined): void {
  const quote = /^>[> \t]*/.exec(line.text)?.[0] ?? '';
  // `> [!NOTE]` only styles the quote that it opens.
  const text = line.text.slice(quote.length).replace(/^\[![A-Z]{3,9}\]$/, '');
  line.quoted = quote !== '';
  line.text = text;

  const heading = line.indent < 4 && !line.quoted ? HEADING.exec(text) : null;
  const item = ITEM.exec(text);
  const isUnderline =
    /^(?:={2,}|-{2,})$/.test(text) && !line.quoted && isLoneTextLine(previous, beforePrevious);
  if (text === '') {
    line.kind = 'blank';
  } else if (heading) {
    Object.assign(line, {
      kind: 'heading',
      level: heading[1]?.length,
      text: withoutClosingMarks(text.slice(heading[0].length)),
    });
  } else if (isUnderline) {
    line.kind = 'rule';
    Object.assign(previous, { kind: 'heading', level: text.startsWith('=') ? 1 : 2 });
  } else if (/^[-*_]/.test(text) && /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replaceAll(' ', ''))) {
    line.kind = 'rule';
  } else if (item) {
    const rest = text.slice(item[0].length);
    const box = CHECKBOX.exec(rest);
    Object.assign(line, { kind: 'item', marker: item[1] ?? item[2], text: rest.slice(box?.[0].length ?? 0) });
    if (box) line.checked = /[xX✓✔]/.test(box[0]);
  } else if (text.startsWith('|')) {
    line.kind = 'table';
  }
}

/** `---` right under a longer paragraph or a `Label: value` line is meant as a rule, whatever CommonMark says. */
function isLoneTextLine(line: Line | undefined, before: Line | undefined): line is Line {
  if (line?.kind !== 'text' || line.quoted || line.indent > 3) return false;
  return before?.kind !== 'text' && before?.kind !== 'item' && !/[:：].|[.。]$/.test(line.text);
}

function withoutClosingMarks(text: string): string {
  let end = text.length;
  while (text[end - 1] === '#') end--;
  return end === 0 || text[end - 1] === ' ' ? text.slice(0, end).trimEnd() : text;
}
