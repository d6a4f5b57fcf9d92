/**
 * The index of one ledger: a catalog of where its entries lie, and the segments that cover them. The catalog is made
 * again after any change to the ledger's files, and a segment only when its entries differ.
 */
import { join } from 'node:path';
import { firstAtLeast, once } from '../base/collections';
import type { Context } from '../base/context';
import { hashedName, sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { comparedBytes, textOf } from '../ledger/entry';
import { frozenVolumePaths, ledgerLayout } from '../ledger/layout';
import { addressOf, readLedgerCached } from '../ledger/ledger';
import { listedEntries, summarize } from '../ledger/log';
import { parseVolume, readVolumeCached, type Entry } from '../ledger/volume';
import { CACHE_FOLDER, forgetOldCaches } from '../project/cache';
import { withoutSeals } from '../search/document';
import type { DocumentText } from '../search/passages';
import { Segment } from '../search/segment';
import { MAX_SEGMENT_ENTRIES } from '../search/segment-format';
import { writeSegment } from '../search/segment-writer';
import { aligned, bytesOf, checksum, keptBlocks } from '../store/blocks';
import { fileCache, stampOf } from '../store/cache';
import { confine, type WritablePath } from '../store/confine';
import { quietly } from '../store/kept';
import { listFolder, rangeReader, statOf } from '../store/read';
import { removeFile } from '../store/write';

/** Entries are numbered from the oldest. */
export interface Catalog {
  /** `end`: how many entries lie in it and before it. */
  segments: { segment: Segment; end: number }[];
  /** Reads one from its volume. `address` is its anchor within the ledger. */
  entry: (index: number) => { entry: Entry; address: string };
  /** Those with this id number. */
  numbered: (number: number) => number[];
  /** A checksum of each, which is the same in another copy of the ledger. */
  checksums: () => Uint32Array;
}

interface Header {
  volumes: { path: string; isConverted: boolean }[];
  segments: { key: string; end: number }[];
  /** Of the entries that share their id with another. */
  addresses: Partial<Record<number, string>>;
}

type Place = [number: number, volume: number, start: number, end: number, line: number];

/** `byId` lists the entries by their ids. It is empty unless an import has put some out of that order. */
const BLOCK = { header: 0, checksums: 1, byId: 2, places: 3 };
const PLACE_LENGTH = 5;
const PLACES_IN_BLOCK = 128;
/** A segment ends at a multiple of one of these, so that a close has only the last few entries indexed again. */
const SEGMENT_STEPS = [MAX_SEGMENT_ENTRIES, 1024, 32, 1];
/** A smaller ledger holds next to nothing. */
const MIN_KEPT_BYTES = 512;
const CATALOG = 'catalog';
const SEGMENT_NAME = /^[0-9a-f]{24}$/;

const changedMeanwhile = (): HandoffError =>
  new HandoffError(
    'conflict',
    say('archive-changed-in-search', 'The archive changed during the search.'),
    say('search-again', 'Search again.'),
  );

export const searchedText = (entry: Entry): string => withoutSeals(textOf(entry));

const opened = fileCache<Catalog>(2000);

export function openCatalog(context: Context): Catalog {
  const layout = ledgerLayout(context);
  const volumes = [...frozenVolumePaths(layout), layout.archive];
  const files = [layout.index, ...volumes];
  return opened(files.join(), files, () => {
    const stamp = stampOf(files);
    const isKept = volumes.reduce((sum, path) => sum + (statOf(path)?.size ?? 0), 0) >= MIN_KEPT_BYTES;
    const own =
      isKept &&
      context.trusted &&
      join(context.homes.product, CACHE_FOLDER, `search-${hashedName(layout.archive)}`);
    const pathOf = (name: string): WritablePath | undefined =>
      own ? quietly(() => confine(context.homes.product, join(own, name))) : undefined;
    const planned = once(() => {
      const plan = planIndex(context);
      const kept = (own && quietly(() => listFolder(own))) || [];
      if (own && kept.length === 0) forgetOldCaches(context);
      for (const { name } of kept) {
        const unused = SEGMENT_NAME.test(name) && !plan.segments.has(name) && pathOf(name);
        if (unused)
          quietly(() => {
            removeFile(unused);
          });
      }
      return plan;
    });
    const version = `${files.join()} ${stamp ?? ''}`;
    const blocks = keptBlocks(stamp ? pathOf(CATALOG) : undefined, version, () => planned().catalog);
    return readCatalog(blocks, (key) => {
      const build = (): Buffer[] => {
        const write = planned().segments.get(key);
        if (!write) throw changedMeanwhile();
        return write();
      };
      return new Segment(keptBlocks(pathOf(key), key, build));
    });
  });
}

function readCatalog(blocks: (number: number) => Buffer, openSegment: (key: string) => Segment): Catalog {
  const { segments, addresses, ...header } = JSON.parse(blocks(BLOCK.header).toString()) as Header;
  const volumes = header.volumes.map((volume) => ({ ...volume, read: rangeReader(volume.path) }));
  const count = segments.at(-1)?.end ?? 0;
  const placeOf = (index: number): Place => {
    const block = blocks(BLOCK.places + Math.floor(index / PLACES_IN_BLOCK));
    const at = (index % PLACES_IN_BLOCK) * PLACE_LENGTH * 8;
    return [...new Float64Array(aligned(block.subarray(at, at + PLACE_LENGTH * 8)))] as Place;
  };
  return {
    segments: segments.map(({ key, end }) => ({ segment: openSegment(key), end })),
    entry(index) {
      const [number, volume, start, end, line] = placeOf(index);
      const { path, isConverted, read } = volumes[volume] as (typeof volumes)[number];
      const bytes = isConverted
        ? readVolumeCached(path)?.bytes.subarray(start, end)
        : quietly(() => read(start, end));
      const entry = bytes && parseVolume(path, bytes, line).entries[0];
      if (entry?.number !== number) throw changedMeanwhile();
      return { entry, address: addresses[index] ?? entry.id };
    },
    numbered(number) {
      const byId = new Uint32Array(aligned(blocks(BLOCK.byId)));
      const indexAt = (rank: number): number => byId[rank] ?? rank;
      const from = (wanted: number): number =>
        firstAtLeast(count, (rank) => placeOf(indexAt(rank))[0], wanted);
      const first = from(number);
      return Array.from({ length: from(number + 1) - first }, (_, at) => indexAt(first + at));
    },
    checksums: () => new Uint32Array(aligned(blocks(BLOCK.checksums))),
  };
}

function segmentEnds(count: number): number[] {
  const full = Array.from(
    { length: Math.floor(count / MAX_SEGMENT_ENTRIES) },
    (_, at) => (at + 1) * MAX_SEGMENT_ENTRIES,
  );
  return [...new Set([...full, ...SEGMENT_STEPS.map((step) => count - (count % step))])].filter(Boolean);
}

/** Reads the whole ledger. Each segment is given by its key, with the way to build it. */
function planIndex(context: Context): { catalog: Buffer[]; segments: Map<string, () => Buffer[]> } {
  const ledger = readLedgerCached(context, 'listing');
  const listed = listedEntries(ledger);
  const volumes = [...new Set(listed.map(({ entry }) => entry.volume))];
  const checksums = new Uint32Array(listed.length);
  const places = new Float64Array(listed.length * PLACE_LENGTH);
  const addresses: Header['addresses'] = {};
  listed.forEach(({ entry }, index) => {
    const { number, volume, start, end } = entry;
    const namesakes = ledger.byNumber.get(number) ?? [];
    if (namesakes.length > 1) addresses[index] = addressOf(entry, namesakes);
    checksums[index] = checksum(comparedBytes(entry));
    const place: Place = [number, volumes.indexOf(volume), start, end, volume.lineAt(start)];
    places.set(place, index * PLACE_LENGTH);
  });

  function* textsOf(from: number, end: number): Generator<DocumentText> {
    for (const { entry, row } of listed.slice(Math.max(0, from), end)) {
      const { title, keywords } = summarize(entry, row, undefined);
      yield { title, keywords: keywords.join(), body: searchedText(entry) };
    }
  }
  const segments = segmentEnds(listed.length).map((end, at, ends) => {
    const start = ends[at - 1] ?? 0;
    // What an entry adds depends on the one before it, and a hand-written entry's title on its row.
    const from = Math.max(0, start - 1);
    const rows = listed
      .slice(from, end)
      .map(({ row }) => row && `${row.table?.columns.join() ?? ''}${row.raw}`);
    const key = sha256(`${start} ${checksums.subarray(from, end).join()} ${rows.join()}`).slice(0, 24);
    return { key, end, write: () => writeSegment(textsOf(start, end), [...textsOf(start - 1, start)][0]) };
  });

  const header: Header = {
    volumes: volumes.map(({ path, encoding }) => ({ path, isConverted: encoding !== 'utf-8' })),
    segments: segments.map(({ key, end }) => ({ key, end })),
    addresses,
  };
  const size = PLACES_IN_BLOCK * PLACE_LENGTH;
  const placeBlocks = Array.from({ length: Math.ceil(places.length / size) }, (_, at) =>
    bytesOf(places.subarray(at * size, (at + 1) * size)),
  );
  const numberAt = (index: number): number => listed[index]?.entry.number ?? Infinity;
  const isById = listed.every((_, index) => numberAt(index) <= numberAt(index + 1));
  const byId = Uint32Array.from(isById ? [] : listed.keys()).sort(
    (a, b) => numberAt(a) - numberAt(b) || a - b,
  );
  return {
    catalog: [Buffer.from(JSON.stringify(header)), bytesOf(checksums), bytesOf(byId), ...placeBlocks],
    segments: new Map(segments.map(({ key, write }) => [key, write])),
  };
}
