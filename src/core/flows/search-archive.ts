/** A ledger's entries as the search sees them, through the ledger's index. */
import { once } from '../base/collections';
import type { Context } from '../base/context';
import { fold } from '../base/text';
import { readAddress } from '../ledger/anchor';
import { anchorOf, hasDigest } from '../ledger/entry';
import { ledgerLayout } from '../ledger/layout';
import { toView } from '../search/document';
import { HEAD, headOf, passagesOf } from '../search/passages';
import type { Term } from '../search/query';
import type { Segment } from '../search/segment';
import { ANCHOR, joinShelves, type Shelf } from '../search/shelf';
import { searchedText, type Catalog } from './search-catalog';
import type { Details, Findable } from './search-documents';

export interface Archive {
  /** Newest first. */
  shelf: Shelf<Findable>;
  /** The positions of the first and the last entry that hold a passage. */
  saying: (key: string) => [first: number, last: number] | undefined;
}

/** So many entries are kept in memory, for the next key that is typed. */
const MAX_REMEMBERED = 2000;

/** `original`: the catalog of another copy of this ledger, whose entries are not to be found twice. */
export function openArchive(context: Context, catalog: Catalog, original?: Catalog): Archive {
  const { prefix } = ledgerLayout(context);
  const prefixes = [prefix, ...(context.place ? [`${context.place.track.name}/`] : [])].map(fold);
  const known = new Set(original?.checksums());
  const isCopy = original && catalog.checksums().map((each) => Number(known.has(each)));
  const segments = catalog.segments.toReversed();
  const count = segments[0]?.end ?? 0;
  const shelf = joinShelves(
    segments.map(({ segment, end }) => {
      const own = segmentShelf(segment, (position) =>
        entryDocument(catalog, end - 1 - position, segment, position, prefix),
      );
      return isCopy ? without(own, (position) => isCopy[end - 1 - position] === 1) : own;
    }),
  );
  return {
    shelf: {
      ...shelf,
      mark(term, places, wanted) {
        const isSure = shelf.mark(term, places, wanted);
        for (const index of namedBy(term, catalog, prefixes))
          if (wanted[count - 1 - index] && !isCopy?.[index]) places[count - 1 - index] = ANCHOR;
        return isSure;
      },
    },
    saying(key) {
      const found = segments.flatMap(({ segment, end }) => segment.saying(key).map((at) => at + count - end));
      found.sort((a, b) => b - a);
      return found[0] === undefined ? undefined : [found[0], found.at(-1) ?? 0];
    },
  };
}

/** `H-0002`, `0002`, `H-0002@1a2b3c4d` or `login/H-0002`. A short bare number is a number. */
function namedBy({ text }: Term, catalog: Catalog, prefixes: readonly string[]): number[] {
  const slash = text.lastIndexOf('/') + 1;
  const address = /^\d{1,3}$/.test(text) ? undefined : readAddress(text.slice(slash));
  if (!address || (slash > 0 && !prefixes.includes(text.slice(0, slash)))) return [];
  return catalog
    .numbered(address.number)
    .filter((index) => hasDigest(catalog.entry(index).entry, address.digest));
}

export function segmentShelf(segment: Segment, read: (position: number) => Findable): Shelf<Findable> {
  const documents = new Map<number, Findable>();
  return {
    size: segment.size,
    document(position) {
      if (documents.size >= MAX_REMEMBERED) documents.clear();
      const document = documents.get(position) ?? read(position);
      documents.set(position, document);
      return document;
    },
    mark: (term, places, wanted) => segment.mark(term, places, wanted),
    headWords: (part) => segment.headWords(part),
    chunks: () => segment.chunks,
    spread: (stem) => segment.spread(stem),
  };
}

export function without(shelf: Shelf<Findable>, isHidden: (position: number) => boolean): Shelf<Findable> {
  return {
    ...shelf,
    mark(term, places, wanted) {
      const isSure = shelf.mark(term, places, wanted);
      places.forEach((_, position) => isHidden(position) && (places[position] = 0));
      return isSure;
    },
    spread(stem) {
      const { holding, each } = shelf.spread(stem);
      return {
        holding,
        each(visit, first) {
          const { positionOf } = shelf.chunks();
          each((chunk, uses, bytes) => isHidden(positionOf(chunk)) || visit(first + chunk, uses, bytes), 0);
        },
      };
    },
  };
}

function entryDocument(
  catalog: Catalog,
  index: number,
  segment: Segment,
  position: number,
  prefix: string,
): Findable {
  const { entry, address } = catalog.entry(index);
  const { volume, start, bodyStart } = entry;
  return indexedDocument(segment, position, searchedText(entry), () => ({
    path: volume.path,
    anchor: prefix + address,
    time: anchorOf(entry).time,
    lineAt: (offset) => (offset === HEAD ? volume.lineAt(start) : volume.lineAt(bodyStart) + offset),
  }));
}

/** `body` is the text that the segment indexed at `position`. */
export function indexedDocument(
  segment: Segment,
  position: number,
  body: string,
  details: () => Omit<Details, 'title'>,
): Findable {
  const [title, keywords, chunks] = segment.description(position);
  return {
    title: toView(title),
    keywords: toView(keywords),
    body: toView(body),
    head: () => headOf({ title, keywords, body }),
    chunks: once(() => {
      const passages = passagesOf({ title, keywords, body });
      return chunks.map((runs) =>
        runs.flatMap((from, at) => (at % 2 ? [] : passages.slice(from - HEAD, (runs[at + 1] ?? 0) - HEAD))),
      );
    }),
    details: () => ({ ...details(), title }),
  };
}
