/** Turns files into documents for the search. */
import { basename } from 'node:path';
import { once } from '../base/collections';
import { splitLines } from '../base/text';
import { plainText } from '../markdown/inline';
import { linesOf } from '../markdown/parse';
import { toView, withoutSeals, type SearchDocument } from '../search/document';
import { chunksOf, headOf, passagesOf } from '../search/passages';
import { maskSecretsInPlace } from '../secrets/secrets';
import { cachedByFile } from '../store/cache';
import { MEGABYTE, readText } from '../store/read';

export interface Details {
  path: string;
  title: string;
  /** The line of the file for a passage's offset. */
  lineAt: (offset: number) => number;
  anchor?: string;
  time?: string;
  /** A version that was committed while a ledger was kept. */
  isBetweenCloses?: boolean;
}

export interface Findable extends SearchDocument {
  /** Made only for the hits that are returned. */
  details(): Details;
}

const MAX_SEARCHED_BYTES = 64 * MEGABYTE;

function textDocument(
  path: string,
  title: string,
  keywords: string,
  lines: readonly string[],
  firstLine: number,
): Findable {
  const body = withoutSeals(lines.join('\n'));
  return {
    title: toView(title),
    keywords: toView(keywords),
    body: toView(body),
    head: () => headOf({ title, keywords, body }),
    // The title is one of the lines already.
    chunks: once(() => chunksOf(passagesOf({ title: '', keywords, body }))),
    details: () => ({ path, title, lineAt: (offset) => firstLine + Math.max(0, offset) }),
  };
}

/** A file about one thing is one document, with its name as a keyword. */
function wholeFile(path: string, text: string | undefined): Findable[] {
  if (text === undefined) return [];
  const heading = /^#{1,6} +(.{1,500})/m.exec(text)?.[1];
  const title = heading ? plainText(heading) : basename(path);
  return [textDocument(path, title, basename(path, '.md'), splitLines(text), 1)];
}

export const wholeFileDocuments = cachedByFile((path) => wholeFile(path, readText(path)?.text));

/** For a copy that the user never sees, and so does not clean. A secret in it cannot even be found. */
export const maskedDocuments = cachedByFile((path) => {
  const text = readText(path)?.text;
  return wholeFile(path, text && maskSecretsInPlace(text));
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
      '',
      own,
      number,
    );
  });
});
