/** Finds where entries start and end. It reads bytes as Latin-1, so offsets are exact and any encoding passes through. */
import { groupBy } from '../base/collections';
import type { Encoding } from '../store/encoding';
import type { Slice } from '../store/paged';
import { countLineFeeds, isHeadIntact, MARK_PREFIX, parseSeal, SEAL_PREFIX, tornMark } from './seal';

/** One archive file. */
export interface Volume {
  path: string;
  name: string;
  /** The file's bytes, converted to UTF-8 if it is UTF-16. For repairs: a large volume is read anew each time. */
  readonly bytes: Buffer;
  /** That of `bytes`. */
  length: number;
  /** A part of `bytes`. */
  slice: Slice;
  /** The same as Latin-1. */
  viewOf: (start: number, end: number) => string;
  /** The encoding that appended text must have. */
  encoding: Encoding;
  /** The size on disk. */
  size: number;
  entries: Entry[];
  /** The 1-based line that holds a byte offset. */
  lineAt: (offset: number) => number;
}

export interface Entry {
  volume: Volume;
  /** As written, such as `H-0042`. */
  id: string;
  number: number;
  /** `torn`: it has a seal but no closing comment, or it ends with its anchor line. */
  kind: 'sealed' | 'unsealed' | 'torn';
  /** Its seal names the commit that it was imported from. */
  imported: boolean;
  /** Byte offsets of the anchor line, the seal (or the body, without one), the body, its end and the entry's end. */
  start: number;
  sealStart: number;
  bodyStart: number;
  bodyEnd: number;
  end: number;
  /** For a version that only git holds: its bytes. The body has its secrets masked. */
  committed?: Buffer;
}

interface Anchor {
  id: string;
  number: number;
  start: number;
}

interface Mark {
  id: string;
  /** The entry's check for a closing comment; `torn` for the mark that ends a torn entry. */
  name: string;
  start: number;
}

type MarkFinder = (id: string, from: number, isWanted: (name: string) => boolean) => Mark | undefined;

/** The field stands first, so that listing a large archive parses no seal for it. */
export const IMPORTED_SEAL = `${SEAL_PREFIX}{"v":1,"commit":"`;

const ANCHOR_START = '## [';
const ANCHOR = /## \[[^\]\n]{0,60}\] {0,3}(H-(\d{4,15}))(?![0-9A-Za-z])/y;
const MARK = /<!-- handoff:(?:end (H-\d+) ([0-9a-f]{12})|torn (H-\d+)) -->(?=\r?\n|$)/y;
/** Formatters put a blank line under every heading. */
const SEAL_AFTER_BLANK = /\r?\n<!-- handoff:seal /y;
const BLOCK_BYTES = 4096;
const MAX_INDENT = 24;
const UTF8_BOM = '\xef\xbb\xbf';

/** `view` is the volume, or a part of it that the offsets then refer to. */
export function scanEntries(volume: Volume, view: string): Entry[] {
  const findMark = markFinder(view);
  const spans: Entry[] = [];
  // Going on from each entry's end passes over anchor lines that a sealed body quotes.
  for (let anchor = nextAnchor(view, 0); anchor;) {
    const span = delimit(volume, view, anchor, findMark);
    spans.push(span);
    anchor = nextAnchor(view, span.end);
  }
  return spans;
}

/** Whether `entry` would end where it does whatever lines followed `view`. */
export function isFinal({ kind, sealStart, bodyStart, bodyEnd, end }: Entry, view: string): boolean {
  if (kind !== 'sealed') return kind === 'unsealed' && end < view.length;
  return view.slice(bodyEnd, end).includes(` ${checkIn(view.slice(sealStart, bodyStart).trimEnd())} -->`);
}

const checkIn = (sealLine: string): string => sealLine.slice(-'0123456789ab"} -->'.length, -'"} -->'.length);

function endOfLine(view: string, offset: number): number {
  return view.indexOf('\n', offset) + 1 || view.length;
}

function nextAnchor(view: string, from: number): Anchor | undefined {
  for (
    let start = view.indexOf(ANCHOR_START, from);
    start >= 0;
    start = view.indexOf(ANCHOR_START, start + 1)
  ) {
    const startsLine =
      start === 0 || view[start - 1] === '\n' || (start === UTF8_BOM.length && view.startsWith(UTF8_BOM));
    ANCHOR.lastIndex = start;
    const match = startsLine ? ANCHOR.exec(view) : null;
    if (match?.[1]) return { id: match[1], number: Number(match[2]), start };
  }
  return undefined;
}

function markAt(view: string, start: number): Mark | undefined {
  MARK.lastIndex = start;
  // A formatter may take the mark for a part of the list or the quote above it.
  let lineStart = start;
  while (start - lineStart < MAX_INDENT && [' ', '>'].includes(view[lineStart - 1] ?? '')) lineStart--;
  const match = view[lineStart - 1] === '\n' ? MARK.exec(view) : null;
  return match ? { id: match[1] ?? match[3] ?? '', name: match[2] ?? 'torn', start: lineStart } : undefined;
}

/** The wanted mark is nearly always the next one. Otherwise all marks are listed, once, which keeps a scan linear. */
function markFinder(view: string): MarkFinder {
  let byId: Map<string, Mark[]> | undefined;
  const listAll = (): Map<string, Mark[]> => {
    const marks: Mark[] = [];
    for (let at = view.indexOf(MARK_PREFIX); at >= 0; at = view.indexOf(MARK_PREFIX, at + 1)) {
      const mark = markAt(view, at);
      if (mark) marks.push(mark);
    }
    return groupBy(marks, ({ id }) => id);
  };
  return (id, from, isWanted) => {
    const next = markAt(view, view.indexOf(MARK_PREFIX, from));
    if (next?.id === id && isWanted(next.name)) return next;
    return (byId ??= listAll()).get(id)?.find(({ start, name }) => start >= from && isWanted(name));
  };
}

function delimit(volume: Volume, view: string, anchor: Anchor, findMark: MarkFinder): Entry {
  const { id, number, start } = anchor;
  const anchorEnd = (SEAL_AFTER_BLANK.lastIndex = endOfLine(view, start));
  const sealStart = SEAL_AFTER_BLANK.test(view) ? endOfLine(view, anchorEnd) : anchorEnd;
  const sealEnd = endOfLine(view, sealStart);
  const sealLine = view.slice(sealStart, sealEnd).trimEnd();
  const endsAt = (offset: number): boolean =>
    offset === view.length || view.startsWith(tornMark(id).trimEnd(), offset);
  const hasSeal =
    sealLine.startsWith(SEAL_PREFIX) ||
    (sealLine !== '' && SEAL_PREFIX.startsWith(sealLine) && endsAt(sealEnd));
  const bodyStart = hasSeal ? sealEnd : sealStart;
  const span = (kind: Entry['kind'], bodyEnd: number, end = bodyEnd): Entry => ({
    volume,
    id,
    number,
    kind,
    imported: sealLine.startsWith(IMPORTED_SEAL),
    start,
    sealStart,
    bodyStart,
    bodyEnd,
    end,
  });
  const upToMark = (kind: Entry['kind'], markStart: number): Entry =>
    span(kind, markStart, endOfLine(view, markStart));
  if (!hasSeal) {
    return endsAt(bodyStart)
      ? upToMark('torn', bodyStart)
      : span('unsealed', nextAnchor(view, bodyStart)?.start ?? view.length);
  }

  const check = checkIn(sealLine);
  const closing = findMark(id, bodyStart, (name) => name === check);
  if (closing) return upToMark('sealed', closing.start);
  const tear = findMark(id, bodyStart, (name) => name === 'torn');
  if (tear) return upToMark('torn', tear.start);

  const asUtf8 = (text: string): string => Buffer.from(text, 'latin1').toString();
  const seal = parseSeal(asUtf8(sealLine));
  const wasEdited = !seal || !isHeadIntact(asUtf8(view.slice(start, sealStart)).trimEnd(), seal);
  const anyClosing = wasEdited ? findMark(id, bodyStart, () => true) : undefined;
  return anyClosing
    ? upToMark('sealed', anyClosing.start)
    : span('torn', endOfTornBody(view, number, bodyStart, seal?.lines ?? 0));
}

/** Within the lines that the seal promised, only an anchor that continues the numbering is taken for a new entry. */
function endOfTornBody(view: string, number: number, bodyStart: number, promised: number): number {
  let [lines, counted] = [0, bodyStart];
  for (let next = nextAnchor(view, bodyStart); next; next = nextAnchor(view, next.start + 1)) {
    lines += countLineFeeds(view.slice(counted, next.start));
    counted = next.start;
    if (lines >= promised || next.number === number || next.number === number + 1) return next.start;
  }
  return view.length;
}

/** Counts only as far into the file as it is asked about, and remembers the count at each block. */
export function lineFinder(viewOf: Volume['viewOf'], firstLine: number): (offset: number) => number {
  const atBlock = [firstLine];
  const countFrom = (block: number, end: number): number =>
    (atBlock[block] ?? 0) + countLineFeeds(viewOf(block * BLOCK_BYTES, end));
  return (offset) => {
    const block = Math.floor(offset / BLOCK_BYTES);
    while (atBlock.length <= block) atBlock.push(countFrom(atBlock.length - 1, atBlock.length * BLOCK_BYTES));
    return countFrom(block, offset);
  };
}
