import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { freeFormArchivePaths, ledgerLayout } from '../ledger/layout';
import { readLedgerCached } from '../ledger/ledger';
import { parseQuery, type Term } from '../search/query';
import { rank } from '../search/rank';
import { bestLine } from '../search/snippet';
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

export function ledgerSources(context: Context): Source[] {
  const { handoff, archive } = ledgerLayout(context);
  return [
    { kind: 'handoff', paths: () => [handoff], documents: wholeFileDocuments },
    {
      kind: 'archive',
      paths: () => [archive],
      documents: () => archiveDocuments(readLedgerCached(context, 'listing')),
    },
    { kind: 'archive', paths: () => freeFormArchivePaths(context), documents: sectionDocuments },
  ];
}

/** Among equally good hits, earlier sources come first. */
export async function search(
  context: Context,
  sources: readonly Source[],
  query: string,
  limit: number,
): Promise<SearchResult> {
  const terms = parseQuery(query);
  const problems: Finding[] = [];
  const attempt = <Item>(name: string, read: () => readonly Item[]): readonly Item[] => {
    try {
      return read();
    } catch (error) {
      problems.push(unreadable(displayPath(context.root, name), error));
      return [];
    }
  };
  const groups = sources.map(({ kind, paths, documents }) => ({
    kind,
    documents: ([] as Findable[]).concat(
      ...attempt(kind, paths).map((path) => attempt(path, () => documents(path))),
    ),
  }));

  const ranked = await rank(([] as Findable[]).concat(...groups.map(({ documents }) => documents)), terms);
  const hits = ranked.slice(0, limit).map((document) => {
    const kind = groups.find(({ documents }) => documents.includes(document))?.kind ?? 'archive';
    return hitFor(context, kind, document, terms);
  });
  return { hits, total: ranked.length, problems };
}

function hitFor({ root }: Context, kind: HitKind, document: Findable, terms: readonly Term[]): Hit {
  const { path, title, firstLine, headLine, anchor, time } = document.details();
  const best = bestLine(document, terms);
  return {
    kind,
    anchor,
    time,
    title,
    path: displayPath(root, path),
    line: best ? firstLine + best.offset : headLine,
    snippet: best?.snippet ?? title,
  };
}
