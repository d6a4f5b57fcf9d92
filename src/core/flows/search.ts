import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { TRACK_FILES, trackFiles } from '../base/track';
import { shownHandoff } from '../ledger/found';
import { freeFormArchivePaths, ledgerLayout } from '../ledger/layout';
import { parseQuery, type Term } from '../search/query';
import { rank } from '../search/rank';
import { bestLine } from '../search/snippet';
import { allLedgers, onDefault, onNewestDefault, readAll } from './ledgers';
import { archiveDocuments, sectionDocuments, wholeFileDocuments, type Findable } from './search-documents';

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

export interface Hit {
  kind: HitKind;
  /** For an archive entry. */
  anchor?: string;
  time?: string;
  title: string;
  path: string;
  line: number;
  snippet: string;
}

export interface Source {
  kind: HitKind;
  /** Lists the files, or names the one that could not be listed. */
  paths: () => readonly string[];
  documents: (path: string) => Findable[];
}

export interface SearchResult {
  hits: Hit[];
  total: number;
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
  const documents = (path: string): Findable[] => {
    const ledger = archives.get(path) ?? context;
    const isSecondCopy = !ledger.place && ledger.ledgerRoot !== context.ledgerRoot;
    const read = readAll(isSecondCopy ? [onDefault(context), ledger] : [ledger]).at(-1);
    return read ? archiveDocuments(read) : [];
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

/** Everything that can be found, as it was at one moment. */
export interface Corpus {
  root: string;
  groups: { kind: HitKind; documents: Findable[] }[];
  /** Those of all groups, in order. */
  documents: Findable[];
  problems: Finding[];
}

/** Among equally good hits, earlier sources come first. */
export function gather({ root }: Context, sources: readonly Source[]): Corpus {
  const problems: Finding[] = [];
  const attempt = <Item>(name: string, read: () => readonly Item[]): readonly Item[] => {
    try {
      return read();
    } catch (error) {
      problems.push(unreadable(displayPath(root, name), error));
      return [];
    }
  };
  // `flat` is many times slower on long lists.
  const joined = (lists: (readonly Findable[])[]): Findable[] => ([] as Findable[]).concat(...lists);
  const groups = sources.map(({ kind, paths, documents }) => ({
    kind,
    documents: joined(attempt(kind, paths).map((path) => attempt(path, () => documents(path)))),
  }));
  return { root, groups, documents: joined(groups.map(({ documents }) => documents)), problems };
}

export async function search(
  { root, groups, documents, problems }: Corpus,
  query: string,
  limit: number,
): Promise<SearchResult> {
  const terms = parseQuery(query);
  const ranked = await rank(documents, terms);
  const hits = ranked.slice(0, limit).map((document) => {
    const kind = groups.find((group) => group.documents.includes(document))?.kind ?? 'archive';
    return hitFor(root, kind, document, terms);
  });
  return { hits, total: ranked.length, problems };
}

function hitFor(root: string, kind: HitKind, document: Findable, terms: readonly Term[]): Hit {
  const { path, title, lineAt, anchor, time } = document.details();
  const best = bestLine(document, terms);
  return {
    kind,
    anchor,
    time,
    title,
    path: displayPath(root, path),
    // Counting a large volume's lines is a tenth of a search, and a hit with an anchor is printed without one.
    get line() {
      return lineAt(best?.offset);
    },
    snippet: best?.snippet ?? title,
  };
}
