/** Fits the parts of a briefing into a size, by priority and at the boundaries of their items. */
import { plural, truncate } from '../base/text';

export interface SizeCap {
  size: number;
  unit: 'characters' | 'bytes';
}

export interface BriefingPart {
  /** Its name in `omitted`. */
  id: string;
  /** Names the source and its date. */
  heading: string;
  /** In the order in which they are shown. */
  items: string[];
  /** Sets of indexes that are kept together, the most important first. By default each item, in order. */
  ranking?: number[][];
  /** How many there are, where `items` holds only the first. */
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

type Fitted = BriefingPart & { total: number; kept: Set<number> };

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

/** `head` and `foot` always stay. Parts are shown in their order, which is also that of their claims to spare room. */
export function fitBriefing(
  head: string,
  allParts: readonly BriefingPart[],
  foot: string,
  cap: SizeCap,
): { text: string; omitted: Omission[] } {
  const parts = allParts
    .filter(({ items }) => items.length > 0)
    .map((part): Fitted => ({ total: part.items.length, ...part, kept: new Set() }));
  const render = (): string => [head, ...parts.map(renderPart), foot].join('\n\n');
  // With nothing kept, the text holds every heading and the longest form of every notice.
  const room = cap.size - sizeOf(render(), cap);
  let left = room;
  const fill = ({ items, ranking, kept }: Fitted, allowance: number): void => {
    const floor = left - allowance;
    for (const step of ranking ?? items.map((_, index) => [index])) {
      const added = step.filter((index) => !kept.has(index));
      const cost = added.reduce((sum, index) => sum + sizeOf(items[index] ?? '', cap) + 1, 0);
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
    .map(({ id, total, kept, fetch }) => ({ part: id, count: total - kept.size, total, how: fetch }));
  return { text: render(), omitted };
}

function renderPart({ heading, items, total, kept, noun, fetch }: Fitted): string {
  const shown = items
    .filter((_, index) => kept.has(index))
    .join('\n')
    .trimEnd();
  const notice = kept.size < total && `[Left out: ${total - kept.size} of ${plural(total, noun)}. ${fetch}]`;
  return [`=== ${heading} ===`, shown, notice].filter(Boolean).join('\n');
}
