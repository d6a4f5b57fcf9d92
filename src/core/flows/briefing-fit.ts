/** Fits the parts of a briefing into a size, by priority and at the boundaries of their items. */
import { defused, FENCE, fenced, firstInvisible, plural, truncate, visible } from '../base/text';

export interface SizeCap {
  size: number;
  unit: 'characters' | 'bytes';
}

export interface BriefingPart {
  /** Its name in `omitted`. */
  id: string;
  /** Names the source and its date. */
  heading: string;
  /** Stored text as it is, in the order in which it is shown. Rendering makes it safe. */
  items: string[];
  /** Sets of indexes that are kept together, the most important first. By default each item, in order. */
  ranking?: number[][];
  /** The indexes at which its sections begin. By default it is one. */
  sections?: number[];
  /** The briefing's own words, below the items. */
  remarks?: string[];
  /** How many there are, where `items` holds only some. */
  total?: number;
  /** What an item is called, and how an agent gets those that were left out. */
  noun: string;
  fetch: string;
  /** The part of the room that it gets before any part gets more. */
  share: number;
}

export interface Omission {
  part: string;
  count: number;
  total: number;
  how: string;
}

export type Fitted = BriefingPart & { total: number; kept: Set<number> };

/** What always stays. */
export interface Frame {
  head: string[];
  foot: string[];
  /** Respells the commands in the briefing's own words. */
  spell: (text: string) => string;
}

export interface Fit {
  text: string;
  omitted: Omission[];
  parts: Fitted[];
  /** `text`, by the part that it belongs to. */
  pieces: { part: string; text: string }[];
}

export const INVISIBLE_DROPPED = '[Invisible characters were dropped from this part.]';

export function sizeOf(text: string, { unit }: SizeCap): number {
  return unit === 'bytes' ? Buffer.byteLength(text) : text.length;
}

/** `text`, cut with an ellipsis if it is larger than `cap`. */
export function shorten(text: string, cap: SizeCap): string {
  let short = truncate(text, cap.size);
  while (sizeOf(short, cap) > cap.size) {
    short = truncate(text, short.length - Math.ceil((sizeOf(short, cap) - cap.size) / 3));
  }
  return short;
}

/** Parts are shown in their order, which is also that of their claims to spare room. */
export function fitBriefing(
  { head, foot, spell }: Frame,
  allParts: readonly BriefingPart[],
  cap: SizeCap,
): Fit {
  const parts = allParts
    .map((part): Fitted => ({ ...part, total: part.total ?? part.items.length, kept: new Set() }))
    .filter(({ total, remarks }) => total > 0 || remarks?.length);
  const tainted = new Set(
    parts.filter(({ heading, items }) => firstInvisible([heading, ...items].join('\n'))),
  );
  const piecesNow = (): Fit['pieces'] =>
    [
      { part: 'opening', text: head.join('\n') },
      ...parts.map((part) => ({ part: part.id, text: renderPart(part, tainted.has(part), spell) })),
      { part: 'steps', text: foot.join('\n') },
    ].filter(({ text }) => text);
  const joined = (pieces: Fit['pieces']): string => pieces.map(({ text }) => text).join('\n\n');
  // With nothing kept, the text holds every heading and the longest form of every notice.
  const room = cap.size - sizeOf(joined(piecesNow()), cap);
  let left = room;
  const sizes = new Map<string, number>();
  const sizeOfItem = (items: readonly string[], index: number): number => {
    const item = items[index] ?? '';
    // Megabytes of invisible characters would take seconds to drop.
    if (item.length > 10 * cap.size) return item.length;
    if (!sizes.has(item)) sizes.set(item, sizeOf(defused(item), cap));
    return sizes.get(item) ?? 0;
  };
  const fill = ({ items, ranking, kept }: Fitted, allowance: number): void => {
    const floor = left - allowance;
    for (const step of ranking ?? items.map((_, index) => [index])) {
      const added = step.filter((index) => !kept.has(index));
      const fence = kept.size === 0 ? 2 * (FENCE.length + 1) : 0;
      const cost = added.reduce((sum, index) => sum + sizeOfItem(items, index) + 1, fence);
      if (left - cost >= floor) {
        left -= cost;
        for (const index of added) kept.add(index);
      } else if (cost < room / 2) {
        // Only an outsized item is passed over; otherwise a lesser item would take the place of a greater.
        return;
      }
    }
  };
  const shares = Math.max(
    1,
    parts.reduce((sum, { share }) => sum + share, 0),
  );
  for (const part of parts) fill(part, Math.min(left, (room * part.share) / shares));
  for (const part of parts) fill(part, left);

  const omitted = parts
    .filter(({ total, kept }) => kept.size < total)
    .map(({ id, total, kept, fetch }) => ({ part: id, count: total - kept.size, total, how: spell(fetch) }));
  const pieces = piecesNow();
  return { text: joined(pieces), omitted, parts, pieces };
}

/** Names of files and tracks stand in the briefing's own lines, where they must not end a heading or a line. */
const ownLine = (text: string): string =>
  visible(text)
    .replaceAll('\n', ' ')
    .replace(/[=＝]{3,}/g, '=');

function renderPart(part: Fitted, isTainted: boolean, spell: Frame['spell']): string {
  const { heading, items, total, kept, noun, fetch, remarks = [] } = part;
  const shown = items
    .filter((_, index) => kept.has(index))
    .join('\n')
    .trimEnd();
  const notices = [
    ...remarks,
    ...(isTainted ? [INVISIBLE_DROPPED] : []),
    ...(kept.size < total ? [`[Left out: ${total - kept.size} of ${plural(total, noun)}. ${fetch}]`] : []),
  ];
  return [
    `=== ${ownLine(spell(heading))} ===`,
    ...(shown ? [fenced(shown)] : []),
    ...notices.map((notice) => ownLine(spell(notice))),
  ].join('\n');
}
