/** Gathers everything that a search can find. */
import { once } from '../base/collections';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { TRACK_FILES, trackFiles } from '../base/track';
import { shownHandoff } from '../ledger/found';
import { freeFormArchivePaths, ledgerLayout } from '../ledger/layout';
import { scannedShelf } from '../search/scanned-shelf';
import { joinShelves, type Shelf } from '../search/shelf';
import { quietly } from '../store/kept';
import { allLedgers, onDefault, onNewestDefault } from './ledgers';
import { openArchive, type Archive } from './search-archive';
import { openCatalog } from './search-catalog';
import { readVerdicts, type Verdict } from './search-decisions';
import { sectionDocuments, wholeFileDocuments, type Findable } from './search-documents';

export const HIT_KINDS = [
  'handoff',
  'archive',
  'inbox',
  'lessons',
  'memory',
  'decisions',
  'overwritten',
] as const;
export type HitKind = (typeof HIT_KINDS)[number];

export interface Source {
  kind: HitKind;
  /** Lists the files, or names the one that could not be listed. */
  paths: () => readonly string[];
  documents: (path: string) => Findable[] | Archive;
}

/** Everything that can be found, as it was at one moment. */
export interface Corpus {
  root: string;
  shelf: Shelf<Findable>;
  kindAt: (position: number) => HitKind;
  /** For each ledger that holds a passage, the positions of the first and the last entry that do. */
  saying: (key: string) => [first: number, last: number][];
  /** Read at the first hit in a decision log. */
  decisions: () => readonly Verdict[];
  /** Files that could not be searched. */
  problems: Finding[];
}

/** `onlyCurrent`: leave out the other tracks and the default branch. */
export function ledgerSources(context: Context, onlyCurrent: boolean): Source[] {
  const ledgers = onlyCurrent ? [context] : allLedgers(context);
  const archives = new Map(ledgers.map((each) => [ledgerLayout(each).archive, each]));
  const others =
    onlyCurrent || !context.tracks
      ? []
      : [
          ledgerLayout(onNewestDefault(context)).handoff,
          ...trackFiles(context, TRACK_FILES.handoff).map(({ file }) => file),
        ];
  const documents = (path: string): Archive => {
    const ledger = archives.get(path) ?? context;
    const isSecondCopy = !ledger.place && ledger.ledgerRoot !== context.ledgerRoot;
    const original = isSecondCopy ? openCatalog(onDefault(context)) : undefined;
    return openArchive(ledger, openCatalog(ledger), original);
  };
  return [
    {
      kind: 'handoff',
      paths: () => [...new Set([shownHandoff(context), ...others])],
      documents: wholeFileDocuments,
    },
    { kind: 'archive', paths: () => [...archives.keys()], documents },
    { kind: 'archive', paths: () => freeFormArchivePaths(onDefault(context)), documents: sectionDocuments },
  ];
}

/** Among equally good hits, earlier sources come first. */
export function gather(context: Context, sources: readonly Source[]): Corpus {
  const { root } = context;
  const problems: Finding[] = [];
  const attempt = <Item>(name: string, read: () => readonly Item[]): readonly Item[] => {
    try {
      return read();
    } catch (error) {
      problems.push(unreadable(displayPath(root, name), error));
      return [];
    }
  };
  let end = 0;
  const groups = sources.flatMap(({ kind, paths, documents }) => {
    const read = attempt(kind, paths).flatMap((path) => attempt(path, () => [documents(path)]));
    const scanned = read.filter((each) => Array.isArray(each)).flat();
    const archives = read.filter((each): each is Archive => !Array.isArray(each));
    return [{ shelf: scannedShelf(scanned), saying: () => undefined }, ...archives].map((group: Archive) => ({
      ...group,
      kind,
      start: end,
      end: (end += group.shelf.size),
    }));
  });
  return {
    root,
    shelf: joinShelves(groups.map(({ shelf }) => shelf)),
    kindAt: (position) => groups.find((group) => position < group.end)?.kind ?? 'archive',
    saying: (key) =>
      groups.flatMap(({ saying, start }) => {
        const found = saying(key);
        return found ? [[start + found[0], start + found[1]]] : [];
      }),
    decisions: once(() => quietly(() => readVerdicts(context)) ?? []),
    problems,
  };
}
