/** Turns the archive and other files into documents for the search. */
import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { splitLines } from '../base/text';
import { textOf } from '../ledger/entry';
import { rowValues, type Row } from '../ledger/index-table';
import type { Ledger } from '../ledger/ledger';
import { listedEntries, summarize } from '../ledger/log';
import type { Entry } from '../ledger/volume';
import { plainText } from '../markdown/inline';
import { linesOf } from '../markdown/parse';
import { toView, withoutSeals, type SearchDocument } from '../search/document';
import { cachedByFile } from '../store/cache';
import { MEGABYTE, readText } from '../store/read';

interface Details {
  path: string;
  title: string;
  /** The line that lies `offset` lines into the body; without one, the line to show when only the title matched. */
  lineAt: (offset: number | undefined) => number;
  anchor?: string;
  time?: string;
}

export interface Findable extends SearchDocument {
  /** Made only for the hits that are returned. */
  details(): Details;
}

const MAX_SEARCHED_BYTES = 64 * MEGABYTE;
/** A seal's title and keywords where JSON had nothing to escape in them, so that they can be used in place. */
const LITERAL_WORDS = /"title":"([^"\\]*)","keywords":\[([^\]\\]*)\]/;
const archives = new WeakMap<Ledger, Findable[]>();

/** Newest first. */
export function archiveDocuments(ledger: Ledger): Findable[] {
  const known = archives.get(ledger);
  if (known) return known;
  const utf8Volumes = new Set(
    [...ledger.frozen, ledger.active].filter((volume) => volume && isUtf8(volume.bytes)),
  );
  const documents = listedEntries(ledger)
    .reverse()
    .map(({ entry, row }) => new EntryDocument(ledger, entry, row, utf8Volumes.has(entry.volume)));
  archives.set(ledger, documents);
  return documents;
}

/** A class, because a closure for each of many thousand entries is felt in a cold search. */
class EntryDocument implements Findable {
  readonly id: string;
  readonly title: string;
  readonly keywords: string;
  readonly body: string;
  hasRareSpellings: boolean | undefined;
  absentTerm: string | undefined;
  private known: Details | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly entry: Entry,
    private readonly row: Row | undefined,
    isInUtf8: boolean,
  ) {
    const { volume, sealStart, bodyStart, bodyEnd } = entry;
    const literal = LITERAL_WORDS.exec(volume.view.slice(sealStart, bodyStart));
    const cells = literal || !row ? undefined : rowValues(row);
    const described = literal || cells?.title ? undefined : summarize(entry, row, undefined);
    this.id = entry.id;
    this.title = literal?.[1] ?? toView(described?.title ?? cells?.title ?? '');
    this.keywords = literal?.[2] ?? toView(described?.keywords.join() ?? cells?.keywords ?? '');
    this.body = withoutSeals(isInUtf8 ? volume.view.slice(bodyStart, bodyEnd) : toView(textOf(entry)));
  }

  details(): Details {
    return (this.known ??= this.describe());
  }

  private describe(): Details {
    const { volume, number, start, bodyStart } = this.entry;
    const { anchor, title, time } = summarize(
      this.entry,
      this.row,
      this.ledger.byNumber.get(number),
      this.ledger.layout.prefix,
    );
    return {
      path: volume.path,
      title,
      anchor,
      time,
      lineAt: (offset) => (offset === undefined ? volume.lineAt(start) : volume.lineAt(bodyStart) + offset),
    };
  }
}

function textDocument(path: string, title: string, lines: readonly string[], firstLine: number): Findable {
  const text = lines.join('\n');
  return {
    title: toView(title),
    keywords: '',
    body: toView(withoutSeals(text)),
    details: () => ({ path, title, lineAt: (offset = 0) => firstLine + offset }),
  };
}

/** A file about one thing is one document, with its name as a keyword. */
export const wholeFileDocuments = cachedByFile((path): Findable[] => {
  const text = readText(path)?.text;
  if (text === undefined) return [];
  const heading = /^#{1,6} +(.{1,500})/m.exec(text)?.[1];
  const document = textDocument(path, heading ? plainText(heading) : basename(path), splitLines(text), 1);
  return [{ ...document, keywords: toView(basename(path, '.md')) }];
});

/** A file that collects many things has one document under each heading. */
export const sectionDocuments = cachedByFile((path): Findable[] => {
  const lines = linesOf(readText(path, MAX_SEARCHED_BYTES)?.text ?? '');
  const starts = lines.filter(({ number, level }) => number === 1 || (level > 0 && level <= 3));
  return starts.map(({ number, kind, text }, position) => {
    const own = lines.slice(number - 1, (starts[position + 1]?.number ?? Infinity) - 1).map(({ raw }) => raw);
    return textDocument(
      path,
      kind === 'heading' ? plainText(text.slice(0, 500)) : basename(path),
      own,
      number,
    );
  });
});
