/** The shape of a parsed document. Every reader of one text shares it, so nothing in it may be changed. */
import { labelKey } from './inline';
import { labelOf, type Label } from './labels';

export type LineKind =
  | 'blank'
  | 'text'
  | 'heading'
  | 'item'
  | 'table'
  | 'rule' // also the underline of a heading
  | 'fence'
  | 'code' // fenced or indented
  | 'comment'
  | 'frontMatter';

export interface Line {
  /** 1-based; `lines[number - 1]` is this line. */
  readonly number: number;
  /** `raw + eol` of all lines, joined, is the parsed text. */
  readonly raw: string;
  readonly eol: string;
  readonly kind: LineKind;
  /** The words, trimmed and composed, without the heading, list, checkbox or quote marks. */
  readonly text: string;
  /** Columns of leading space. */
  readonly indent: number;
  /** 1 to 6 for a heading, else 0. */
  readonly level: number;
  /** An item's bullet or number, such as `-` or `2.`; else empty. */
  readonly marker: string;
  /** Set for an item with a checkbox. */
  readonly checked?: boolean;
  /** Its box is `[-]`. */
  readonly cancelled?: boolean;
  readonly quoted: boolean;
}

export type BlockKind =
  'section' | 'paragraph' | 'item' | 'table' | 'code' | 'rule' | 'comment' | 'frontMatter';

/** A list is no block of its own, and neither is a quote: their items and paragraphs stand among the others. */
export class Block {
  /** Of a section, all that stands under its heading. Of an item, all but its first paragraph. */
  readonly children: Block[] = [];
  /** A heading, a paragraph or an item's first paragraph, on one line and with its inline marks. */
  text = '';
  /** The number of its last line. A section runs up to the next one of its own or a higher level. */
  end: number;
  /** The block after it in the same parent. */
  next: Block | undefined;
  /** The file has no heading before this one. */
  isFirstSection = false;
  private knownKey?: string;
  private knownLabel?: Label | null;

  constructor(
    readonly kind: BlockKind,
    readonly head: Line,
    readonly parent: Block | undefined,
    private readonly source: readonly Line[],
  ) {
    this.end = head.number;
  }

  get line(): number {
    return this.head.number;
  }

  /** With those of its children. */
  get lines(): [Line, ...Line[]] {
    return this.linesUpTo(this.end);
  }

  linesUpTo(end: number): [Line, ...Line[]] {
    return this.source.slice(this.line - 1, end) as [Line, ...Line[]];
  }

  get isAfterBlank(): boolean {
    return this.source[this.line - 2]?.kind === 'blank';
  }

  /** Its text as it is compared with the lexicon. */
  get key(): string {
    return (this.knownKey ??= labelKey(this.text));
  }

  /** The label that its text opens with. */
  get label(): Label | undefined {
    if (this.knownLabel === undefined) this.knownLabel = labelOf(this.text) ?? null;
    return this.knownLabel ?? undefined;
  }

  /** Its children up to the first sub-section. */
  get own(): Block[] {
    return this.children.filter(({ kind }) => kind !== 'section');
  }

  get sections(): Block[] {
    return this.children.filter(({ kind }) => kind === 'section');
  }

  /** The blocks after it in the same parent, up to a section, a rule, or the first that `isEnd` accepts. */
  following(isEnd: (block: Block) => boolean): Block[] {
    const found: Block[] = [];
    for (
      let each = this.next;
      each && each.kind !== 'section' && each.kind !== 'rule' && !isEnd(each);
      each = each.next
    )
      found.push(each);
    return found;
  }

  /** The blocks that hold it, innermost first. */
  get around(): Block[] {
    return this.parent ? [this.parent, ...this.parent.around] : [];
  }
}

export interface Markdown {
  readonly text: string;
  readonly lines: readonly Line[];
  /** The outermost blocks. */
  readonly blocks: readonly Block[];
  /** Every block at any depth, in file order. */
  readonly all: readonly Block[];
  /** Every section at any depth, in file order. */
  readonly sections: readonly Block[];
  /** A code fence that is never closed, and so hides all that follows it. */
  readonly unclosedFence: Line | undefined;
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ raw, eol }) => raw + eol).join('');
}

/** False for code, comments and front matter: what a reader does not take as the document's own words. */
export function isProse({ kind }: Line): boolean {
  return kind === 'text' || kind === 'heading' || kind === 'item' || kind === 'table';
}

/** `blocks` and all that is nested in them, in file order. */
export function flattened(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) =>
    block.children.length > 0 ? [block, ...flattened(block.children)] : block,
  );
}

const MAX_JOINED_BLOCKS = 40;

/** `start` and the words of `blocks` on one line, with list items kept apart. Code counts where it is announced. */
export function joined(blocks: readonly Block[], start = ''): string {
  return flattened(blocks.slice(0, MAX_JOINED_BLOCKS))
    .slice(0, MAX_JOINED_BLOCKS)
    .reduce((sum, block) => {
      const isAnnounced = block.kind === 'code' && (block.head.quoted || /^$|[:：]/.test(sum.slice(-1)));
      const code = isAnnounced
        ? block.lines.filter(({ kind }) => kind === 'code').slice(0, MAX_JOINED_BLOCKS)
        : [];
      const words = block.text || code.map(({ text }) => text.replace(/^> ?/, '')).join(' ');
      const gap = block.kind === 'item' && !/[:：.。;；]/.test(sum.slice(-1)) ? '; ' : ' ';
      return sum && words ? sum + gap + words : sum || words;
    }, start);
}
