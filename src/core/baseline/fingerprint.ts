import { sha256 } from '../base/digest';
import { splitLines } from '../base/text';
import { withoutComments } from '../markdown/comments';
import { linesOf } from '../markdown/parse';
import type { TextFile } from '../store/read';

export interface Fingerprint {
  bytes: number;
  /** Unicode code points. */
  characters: number;
  /** Of the bytes on disk. */
  digest: string;
  /** Of the text as `normalize` gives it. */
  normalizedDigest: string;
  listItems: number;
  sections: number;
}

export function fingerprint({ bytes, text }: TextFile): Fingerprint {
  const kinds = linesOf(text).map(({ kind }) => kind);
  return {
    bytes: bytes.length,
    characters: text.replace(/[\ud800-\udbff](?=[\udc00-\udfff])/g, '').length,
    digest: sha256(bytes),
    normalizedDigest: sha256(normalize(text)),
    listItems: kinds.filter((kind) => kind === 'item').length,
    sections: kinds.filter((kind) => kind === 'heading').length,
  };
}

/** Without what clients change on the way to the model: front matter, comments, line endings and blank space. */
export function normalize(text: string): string {
  const body = linesOf(text.replace(/^\ufeff/, '')).filter(({ kind }) => kind !== 'frontMatter');
  return splitLines(withoutComments(body.map(({ raw }) => raw).join('\n')))
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
    .normalize('NFC');
}
