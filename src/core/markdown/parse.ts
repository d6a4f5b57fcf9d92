/** One tree of blocks for every kind of file. It never fails and never drops a character. */
import type { Token } from 'markdown-it';
import { Block, type BlockKind, type Line, type LineKind, type Markdown } from './blocks';
import { forEachToken } from './tokens';
import { respell, type OpenLine, type Respelled } from './typed';

const recent = new Map<string, Markdown>();
const KEPT_TEXTS = 32;
const KEPT_CHARACTERS = 1024 * 1024;

/** Recent texts are remembered, so that the readers and writers of one operation share one parse. */
export function parseMarkdown(text: string): Markdown {
  const known = recent.get(text);
  if (known) return known;
  let size = [...recent.keys()].reduce((sum, { length }) => sum + length, 0);
  for (const oldest of recent.keys()) {
    if (recent.size < 2 || (recent.size < KEPT_TEXTS && size < KEPT_CHARACTERS)) break;
    recent.delete(oldest);
    size -= oldest.length;
  }
  const parsed = new TreeBuilder(respell(text)).build(text);
  recent.set(text, parsed);
  return parsed;
}

export const linesOf = (text: string): readonly Line[] => parseMarkdown(text).lines;

/** The line that closes a fence which the text leaves open, if any. It is indented alike, for a fence in a list item. */
export function closingFence({ unclosedFence: open }: Markdown): string[] {
  const marks = open && /^(?:`+|~+)/.exec(open.text)?.[0];
  return marks ? [open.raw.slice(0, open.raw.indexOf(marks)).replace(/[^>\t]/g, ' ') + marks] : [];
}

/** `read`, run once for each parse. */
export function oncePerParse<Value>(read: (markdown: Markdown) => Value): (markdown: Markdown) => Value {
  const values = new WeakMap<Markdown, Value>();
  return (markdown) => {
    if (!values.has(markdown)) values.set(markdown, read(markdown));
    return values.get(markdown) as Value;
  };
}

class TreeBuilder {
  private readonly blocks: Block[] = [];
  private readonly all: Block[] = [];
  private readonly sections: Block[] = [];
  private readonly openSections: Block[] = [];
  private openItems: Block[] = [];
  private frontMatter: Block | undefined;
  private unclosedFence: Line | undefined;
  private heading: Token | undefined;

  constructor(private readonly source: Respelled) {}

  build(text: string): Markdown {
    const { lines, commonMark, frontMatterEnd } = this.source;
    const [first] = lines;
    if (first && frontMatterEnd > 0) this.frontMatter = this.add('frontMatter', first, frontMatterEnd);
    if (first) forEachToken(commonMark, lines, (token) => this.visit(token));
    this.markWhole(lines.slice(0, frontMatterEnd), 'frontMatter');
    for (const section of this.openSections) section.end = lines.length;
    const { blocks, all, sections, unclosedFence } = this;
    return { text, lines, blocks, all, sections, unclosedFence };
  }

  private visit(token: Token): void {
    const { type, map, content } = token;
    const { lines: all } = this.source;
    const head = map ? all[map[0]] : undefined;
    const lines = (): OpenLine[] => all.slice(...(map ?? []));
    if (type === 'list_item_close') this.openItems.pop();
    if (!head) return;
    if (type === 'list_item_open') this.openItems.push(this.addItem(head));
    else if (type === 'heading_open') this.heading = token;
    else if (type === 'inline' && this.heading) this.addHeading(this.heading, content);
    else if (type === 'paragraph_open') this.addParagraph(lines());
    // A table's end is not known yet when it opens, so its rows are added as they come.
    else if (type === 'thead_open') this.addRows(all.slice(head.number - 1, head.number + 1), true);
    else if (type === 'tr_open' && head.kind !== 'table') this.addRows([head], false);
    else if (type === 'hr') this.addWhole('rule', lines());
    else if (type === 'html_block') this.addWhole('comment', lines());
    else if (type === 'code_block') this.addWhole('code', lines());
    else if (type === 'fence') this.addFence(lines(), content);
  }

  private add(kind: BlockKind, head: Line, end = head.number): Block {
    const isInFrontMatter = head.number <= this.source.frontMatterEnd;
    const parent = this.openItems.at(-1) ?? (isInFrontMatter ? this.frontMatter : this.openSections.at(-1));
    const block = new Block(kind, head, parent, this.source.lines);
    const siblings = parent?.children ?? this.blocks;
    const previous = siblings.at(-1);
    if (previous) previous.next = block;
    siblings.push(block);
    this.all.push(block);
    this.extend(block, end);
    return block;
  }

  private extend(block: Block, end: number): void {
    for (const each of [block, ...this.openItems]) each.end = end;
  }

  private addItem(head: OpenLine): Block {
    head.kind = 'item';
    return Object.assign(this.add('item', head), { text: head.text });
  }

  private addParagraph(lines: readonly OpenLine[]): void {
    const item = this.openItems.at(-1);
    let open = item?.head === lines[0] ? item : undefined;
    // Rows are a table to their writer even without the line under the header.
    if (!open && lines[0]?.text.startsWith('|')) {
      this.addRows(lines, false);
      return;
    }
    for (const line of lines.slice(open ? 1 : 0)) {
      // An item that is indented too far is still an item.
      if (line.marker) {
        open = this.addItem(line);
        continue;
      }
      line.kind = 'text';
      open ??= this.add('paragraph', line);
      open.text += open.text ? ` ${line.text}` : line.text;
      this.extend(open, line.number);
    }
  }

  private addRows(rows: readonly OpenLine[], startsTable: boolean): void {
    const last = this.all.at(-1);
    for (const row of rows) row.kind = 'table';
    const [first, end] = [rows[0], rows.at(-1)?.number];
    if (first && end)
      this.extend(!startsTable && last?.kind === 'table' ? last : this.add('table', first), end);
  }

  private addHeading({ map, tag }: Token, words: string): void {
    this.heading = undefined;
    const lines = this.source.lines.slice(...(map ?? []));
    const [head, underline] = [lines[0], lines.length > 1 ? lines.pop() : undefined];
    if (!head) return;
    // `---` under a longer paragraph, a sentence or a `Label: value` line is meant as a rule.
    const isText = /[:：].|[.。]$/.test(words) && !/^={8}/.test(underline?.text ?? '');
    const isRuled = underline && (lines.length > 1 || head.marker !== '' || isText);
    if (isRuled || head.quoted) {
      // A quoted heading is stressed, and opens no section.
      if (!underline) head.text = `**${words.replaceAll('**', '')}**`;
      this.addParagraph(lines);
      if (underline) this.addWhole('rule', [underline]);
      return;
    }
    Object.assign(head, { kind: 'heading', level: Number(tag.slice(1)), text: words });
    if (underline) underline.kind = 'rule';
    this.openItems = [];
    for (
      let open;
      (open = this.openSections.at(-1)) && open.head.level >= head.level;
      this.openSections.pop()
    )
      open.end = head.number - 1;
    const section = Object.assign(this.add('section', head), {
      text: words,
      isFirstSection: this.sections.length === 0,
    });
    this.openSections.push(section);
    this.sections.push(section);
  }

  private addFence(lines: readonly OpenLine[], code: string): void {
    const [opening, ...rest] = lines;
    const closing = rest.length >= code.split('\n').length ? rest.at(-1) : undefined;
    if (!opening) return;
    this.add('code', opening, opening.number + rest.length);
    this.markWhole(rest, 'code');
    if (opening.kind !== 'item') opening.kind = 'fence';
    if (closing) closing.kind = 'fence';
    else if (opening.number + rest.length === this.source.lines.length) this.unclosedFence = opening;
  }

  private addWhole(kind: BlockKind & LineKind, lines: readonly OpenLine[]): void {
    if (lines[0]) this.add(kind, lines[0], lines.at(-1)?.number);
    this.markWhole(lines, kind);
  }

  /** In such lines, what looked like a list's marks is text. */
  private markWhole(lines: readonly OpenLine[], kind: LineKind): void {
    for (const line of lines) {
      line.kind = kind;
      if (line.marker || line.quoted) {
        const text = this.source.contents[line.number - 1];
        Object.assign(line, { text, marker: '', checked: undefined, cancelled: undefined });
      }
    }
  }
}
