/** The form in which text is compared: composed, without width or case. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Text pasted from a terminal keeps its colour codes. */
export function withoutColours(text: string): string {
  // eslint-disable-next-line no-control-regex -- they start with one
  return text.includes('\x1b') ? text.replace(/\x1b\[[\d;]{0,30}m/g, '') : text;
}

/** Removes what could drive a terminal or reorder the text around it. Keeps tabs and line feeds. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- they are what it removes
  return withoutColours(text).replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, '');
}

export function oneLine(text: string): string {
  return printable(text.replace(/[\s\u0085]+/g, ' ')).trim();
}

/** At most `limit` UTF-16 units, the ellipsis included, without splitting a surrogate pair. */
export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text
    .slice(0, limit - 1)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;
}

/** Letters and digits of any script joined by hyphens: safe in a file name and in an anchor line. */
export function slugify(text: string, limit = 48): string {
  const words = fold(text.slice(0, limit * 8)).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, limit).join('').replace(/-$/, '');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** Lines as an editor numbers them, not counting the empty one after a final line break. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\n|\r/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** The line ending that `text` uses first; LF when it has none. */
export function lineEnding(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** Chinese and Japanese have no spaces, and about two characters to a word. */
export function wordCount(text: string): number {
  const dense = text.match(/[\u3040-\u30ff\u3400-\u9fff]/g)?.length ?? 0;
  return (
    Math.ceil(dense / 2) + (text.match(/[\w\u00c0-\u052f\uac00-\ud7af][^\s\u3040-\u9fff]*/g)?.length ?? 0)
  );
}
