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
  'git',
] as const;
export type HitKind = (typeof HIT_KINDS)[number];

export interface Source {
  kind: HitKind;
  /** Lists the files, or names the one that could not be listed. */
  paths: () => readonly string[];
  documents: (path: string) => Findable[] | Archive;
  /** Why it has nothing to offer. */
  problem?: Finding;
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
  /** The same without the versions that only git holds, if it has any. */
  withoutGit?: Corpus;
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

/** Among equally good hits, earlier sources come first. Git's must be the last. */
export function gather(context: Context, sources: readonly Source[]): Corpus {
  const { root } = context;
  const problems = sources.flatMap(({ problem }) => problem ?? []);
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
  const decisions = once(() => quietly(() => readVerdicts(context)) ?? []);
  const corpusOf = (own: typeof groups): Corpus => ({
    root,
    shelf: joinShelves(own.map(({ shelf }) => shelf)),
    kindAt: (position) => own.find((group) => position < group.end)?.kind ?? 'archive',
    saying: (key) =>
      own.flatMap(({ saying, start }) => {
        const found = saying(key);
        return found ? [[start + found[0], start + found[1]]] : [];
      }),
    decisions,
    problems,
  });
  const firstOfGit = groups.findIndex(({ kind, shelf }) => kind === 'git' && shelf.size > 0);
  return {
    ...corpusOf(groups),
    withoutGit: firstOfGit < 0 ? undefined : corpusOf(groups.slice(0, firstOfGit)),
  };
}
