/** Turns the archive and other files into documents for the search. */
import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { splitLines } from '../base/text';
import { textOf } from '../ledger/entry';
import type { Row } from '../ledger/index-table';
import type { Ledger } from '../ledger/ledger';
import { listedEntries, summarize, type LogEntry } from '../ledger/log';
import type { Entry } from '../ledger/volume';
import { plainText } from '../markdown/inline';
import { scan } from '../markdown/scan';
import type { SearchDocument } from '../search/document';
import { pack, packView, withoutSeals } from '../search/packed';
import { cachedByFile } from '../store/cache';
import { MEGABYTE, readText } from '../store/read';

export interface Findable extends SearchDocument {
  /** Everything else that a hit shows. Made only for the hits that are returned. */
  describe: () => {
    path: string;
    title: string;
    text: string;
    headLine: number;
    firstLine: number;
    anchor?: string;
    time?: string;
  };
}

const MAX_SEARCHED_BYTES = 64 * MEGABYTE;
const archives = new WeakMap<Ledger, Findable[]>();

/** Newest first. */
export function archiveDocuments(ledger: Ledger): Findable[] {
  const known = archives.get(ledger);
  if (known) return known;
  const volumes = new Set(ledger.entries.map(({ volume }) => volume));
  const utf8Volumes = new Set([...volumes].filter(({ bytes }) => isUtf8(bytes)));
  const documents = listedEntries(ledger)
    .reverse()
    .map(({ entry, row }) => entryDocument(entry, row, ledger, utf8Volumes.has(entry.volume)));
  archives.set(ledger, documents);
  return documents;
}

function entryDocument(entry: Entry, row: Row | undefined, ledger: Ledger, isPlainUtf8: boolean): Findable {
  const { volume, id, start, sealStart, bodyStart, bodyEnd } = entry;
  let summary: LogEntry | undefined;
  const summarized = (): LogEntry => (summary ??= summarize(entry, row, ledger.byNumber.get(entry.number)));
  const head = (): { title: string; keywords: string[] } => ({
    title: summarized().title,
    keywords: [...summarized().keywords, id],
  });
  const sealLine = volume.view.slice(sealStart, bodyStart);
  const sealedWords = sealLine.slice(sealLine.indexOf('"title"'), sealLine.lastIndexOf('"check"'));
  const isLiteral = isPlainUtf8 && sealedWords !== '' && !sealedWords.includes('\\');
  return {
    body: isPlainUtf8
      ? packView(withoutSeals(volume.view.slice(bodyStart, bodyEnd)))
      : pack(withoutSeals(textOf(entry))),
    roughHead: isLiteral ? packView(id + sealedWords) : pack([head().title, ...head().keywords].join('\0')),
    head,
    describe: () => {
      const { anchor, title, time } = summarized();
      return {
        path: volume.path,
        title,
        anchor,
        time,
        text: textOf(entry),
        headLine: volume.lineAt(start),
        firstLine: volume.lineAt(bodyStart),
      };
    },
  };
}

function textDocument(path: string, title: string, lines: readonly string[], firstLine: number): Findable {
  const text = lines.join('\n');
  return {
    body: pack(withoutSeals(text)),
    roughHead: pack(title),
    head: () => ({ title, keywords: [] }),
    describe: () => ({ path, title, text, firstLine, headLine: firstLine }),
  };
}

/** A file about one thing is one document. */
export const wholeFileDocuments = cachedByFile((path): Findable[] => {
  const text = readText(path)?.text;
  if (text === undefined) return [];
  const heading = scan(text.slice(0, 4000)).find(({ kind }) => kind === 'heading');
  const document = textDocument(
    path,
    heading ? plainText(heading.text) : basename(path),
    splitLines(text),
    1,
  );
  const name = basename(path, '.md');
  return [
    {
      ...document,
      roughHead: `${document.roughHead}\0${pack(name)}`,
      head: () => ({ ...document.head(), keywords: [name] }),
    },
  ];
});

/** A file that collects many things has one document under each heading. */
export const sectionDocuments = cachedByFile((path): Findable[] => {
  const lines = scan(readText(path, MAX_SEARCHED_BYTES)?.text ?? '');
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
