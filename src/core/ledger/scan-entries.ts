/** Finds where entries start and end. It reads bytes as Latin-1, so offsets are exact and any encoding passes through. */
import { countLineFeeds, isHeadIntact, MARK_PREFIX, parseSeal, SEAL_PREFIX } from './seal';

export interface Span {
  /** As written, such as `H-0042`. */
  id: string;
  number: number;
  /** `torn`: it has a seal but no closing comment, or it ends with its anchor line. */
  kind: 'sealed' | 'unsealed' | 'torn';
  /** Byte offsets of the anchor line, the seal (or the body, without one), the body, its end and the entry's end. */
  start: number;
  sealStart: number;
  bodyStart: number;
  bodyEnd: number;
  end: number;
}

interface Anchor {
  id: string;
  number: number;
  start: number;
}

interface Mark {
  /** The entry's check for a closing comment; `torn` for the mark that ends a torn entry. */
  name: string;
  start: number;
}

const ANCHOR_START = '## [';
const ANCHOR = /## \[[^\]\n]{0,60}\] {0,3}(H-(\d{4,15}))(?![0-9A-Za-z])/y;
const MARK = /<!-- handoff:(?:end (H-\d+) ([0-9a-f]{12})|torn (H-\d+)) -->(?=\r?\n|$)/y;
const UTF8_BOM = '\xef\xbb\xbf';

export function scanEntries(view: string): Span[] {
  const anchors = findAnchors(view);
  const marks = findMarks(view);
  const spans: Span[] = [];
  anchors.forEach((anchor, position) => {
    // An anchor line inside a sealed body is a quotation.
    if (anchor.start < (spans.at(-1)?.end ?? 0)) return;
    spans.push(delimit(view, anchor, (offset) => anchors[position + offset], marks.get(anchor.id) ?? []));
  });
  return spans;
}

export function endOfLine(view: string, offset: number): number {
  return view.indexOf('\n', offset) + 1 || view.length;
}

function lineStarts(view: string, prefix: string): number[] {
  const first = view.startsWith(UTF8_BOM) ? UTF8_BOM.length : 0;
  const starts = view.startsWith(prefix, first) ? [first] : [];
  for (let at = view.indexOf(prefix, first + 1); at >= 0; at = view.indexOf(prefix, at + 1)) {
    if (view[at - 1] === '\n') starts.push(at);
  }
  return starts;
}

function findAnchors(view: string): Anchor[] {
  const anchors: Anchor[] = [];
  for (const start of lineStarts(view, ANCHOR_START)) {
    ANCHOR.lastIndex = start;
    const match = ANCHOR.exec(view);
    if (match?.[1]) anchors.push({ id: match[1], number: Number(match[2]), start });
  }
  return anchors;
}

function findMarks(view: string): Map<string, Mark[]> {
  const marks = new Map<string, Mark[]>();
  for (const start of lineStarts(view, MARK_PREFIX)) {
    MARK.lastIndex = start;
    const match = MARK.exec(view);
    const id = match?.[1] ?? match?.[3];
    if (id === undefined) continue;
    const mark = { name: match?.[2] ?? 'torn', start };
    if (marks.get(id)?.push(mark) === undefined) marks.set(id, [mark]);
  }
  return marks;
}

function delimit(
  view: string,
  anchor: Anchor,
  later: (offset: number) => Anchor | undefined,
  marks: readonly Mark[],
): Span {
  const { id, number, start } = anchor;
  const sealStart = endOfLine(view, start);
  const sealEnd = endOfLine(view, sealStart);
  const sealLine = view.slice(sealStart, sealEnd).trimEnd();
  const isLastLine = sealEnd === view.length || view.startsWith(`${MARK_PREFIX}torn `, sealEnd);
  const hasSeal =
    sealLine.startsWith(SEAL_PREFIX) || (isLastLine && sealLine !== '' && SEAL_PREFIX.startsWith(sealLine));
  const bodyStart = hasSeal ? sealEnd : sealStart;
  const span = (kind: Span['kind'], bodyEnd: number, end = bodyEnd): Span => ({
    id,
    number,
    kind,
    start,
    sealStart,
    bodyStart,
    bodyEnd,
    end,
  });
  const markNamed = (isWanted: (name: string) => boolean): Mark | undefined =>
    marks.find((mark) => mark.start >= bodyStart && isWanted(mark.name));
  const upTo = (kind: Span['kind'], mark: Mark): Span => span(kind, mark.start, endOfLine(view, mark.start));

  const closing = hasSeal ? markNamed((name) => sealLine.endsWith(`"check":"${name}"} -->`)) : undefined;
  if (closing) return upTo('sealed', closing);
  const tear = markNamed((name) => name === 'torn');
  if (tear && (hasSeal || tear.start === bodyStart)) return upTo('torn', tear);
  if (!hasSeal) return span(bodyStart === view.length ? 'torn' : 'unsealed', later(1)?.start ?? view.length);

  const asUtf8 = (text: string): string => Buffer.from(text, 'latin1').toString();
  const seal = parseSeal(asUtf8(sealLine));
  const wasEdited = !seal || !isHeadIntact(asUtf8(view.slice(start, sealStart)).trimEnd(), seal);
  const anyClosing = wasEdited ? markNamed(() => true) : undefined;
  return anyClosing
    ? upTo('sealed', anyClosing)
    : span('torn', endOfTornBody(view, anchor, bodyStart, seal?.lines ?? 0, later));
}

/** Within the lines that the seal promised, only an anchor that continues the numbering is taken for a new entry. */
function endOfTornBody(
  view: string,
  { number }: Anchor,
  bodyStart: number,
  promised: number,
  later: (offset: number) => Anchor | undefined,
): number {
  let [lines, counted] = [0, bodyStart];
  for (let offset = 1, next = later(offset); next; next = later(++offset)) {
    lines += countLineFeeds(view.slice(counted, next.start));
    counted = next.start;
    if (lines >= promised || next.number === number || next.number === number + 1) return next.start;
  }
  return view.length;
}
