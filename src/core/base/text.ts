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

/* eslint-disable no-misleading-character-class -- joiners and selectors are matched one by one on purpose */
/** Unicode's default ignorables and annotation marks. Spelled out, since a property class is slow to compile. */
const INVISIBLE_RUN =
  /[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}]+/gu;

/** Where such characters are part of the spelling: what stands before, the run itself, and what follows. */
const SPELLINGS: [before: RegExp, run: RegExp, after?: RegExp][] = [
  [/[\xa9\xae\u203c-\u3299\u{1f000}-\u{1faff}]$/u, /^[\ufe0e\ufe0f]$/],
  [/[\u2600-\u2bff\u{1f000}-\u{1faff}]$/u, /^\ufe0f?\u200d$/, /^[\u2190-\u2bff\u{1f000}-\u{1faff}]/u],
  [/[\d#*]$/, /^\ufe0f$/, /^\u20e3/],
  // The flags of England, Scotland and Wales. Any other tags after a flag could spell a message.
  [
    /\u{1f3f4}$/u,
    /^\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}$/u,
  ],
  // Arabic and its neighbours, the scripts of India, Myanmar, Khmer and Mongolian.
  [/[\u0620-\u0dff\u1000-\u109f\u1780-\u18af]$/, /^[\u200c\u200d]$/],
  [/[\u1820-\u18af]$/, /^[\u180b-\u180f]{1,2}$/],
  // The word break of Thai, Lao, Myanmar and Khmer.
  [/[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]$/, /^\u200b$/],
  // A variant of an ideograph, as in Japanese names.
  [/[\u3400-\u9fff\uf900-\ufaff\u{20000}-\u{323af}]$/u, /^[\ufe00-\ufe02\u{e0100}-\u{e011f}]$/u],
];
/* eslint-enable no-misleading-character-class */

function isSpelling(run: string, at: number, text: string): boolean {
  const end = at + run.length;
  const [left, right] = [text.slice(Math.max(0, at - 2), at), text.slice(end, end + 2)];
  return SPELLINGS.some(
    ([before, own, after]) => own.test(run) && before.test(left) && (after?.test(right) ?? true),
  );
}

/** The first run of characters that a model reads and a person does not see. */
export function firstInvisible(text: string): string | undefined {
  for (const { 0: run, index } of text.matchAll(INVISIBLE_RUN)) if (!isSpelling(run, index, text)) return run;
  return undefined;
}

/** Stored text as a person sees it, for a model: printable, and without invisible characters. */
export function visible(text: string): string {
  const seen = text.replace(INVISIBLE_RUN, (run: string, at: number) =>
    isSpelling(run, at, text) ? run : '',
  );
  return printable(seen).replace(/[\u2028\u2029]/g, '\n');
}

/** One mark longer than the fence of an ordinary code block, which can therefore stand inside. */
export const FENCE = '````';
const LIKE_OWN_LINE = /^(?:````|[=═゠⹀꞊]{3}.*[^\s=]|\[\s*(?:left out|invisible char|changed:))/;

/** `visible`, with a backslash before each line that looks like a fence, a part's heading or a notice. */
export function defused(text: string): string {
  return visible(text)
    .split('\n')
    .map((line) => (LIKE_OWN_LINE.test(fold(line.trimStart().slice(0, 400))) ? `\\${line}` : line))
    .join('\n');
}

/** Stored text between two lines that nothing in it can imitate. For a single line, use `visible(oneLine(text))`. */
export function fenced(text: string): string {
  return [FENCE, defused(text), FENCE].join('\n');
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
  const folded = fold(text.slice(0, limit * 8));
  // Unicode's classes take milliseconds to compile, and most titles are ASCII, Chinese or Korean.
  const isCommon = /^[ -~—、。\u4e00-\u9fa5\uac00-\ud7a3]*$/.test(folded);
  const words = folded.match(isCommon ? /[a-z\d\u4e00-\u9fa5\uac00-\ud7a3]+/g : /[\p{L}\p{N}\p{M}]+/gu) ?? [];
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
