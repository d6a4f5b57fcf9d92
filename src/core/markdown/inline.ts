import { fold, oneLine } from '../base/text';

export interface Link {
  label: string;
  target: string;
}

/** Every repeat is bounded, so a hostile line costs linear time. */
const LINK =
  /!?\[((?:[^[\]\n\\]|\\.|\[[^[\]\n]{0,100}\]){0,300})\]\((?:<([^<>\n]{1,500})>|((?:[^()\n]|\([^()\n]{0,100}\)){1,500}))\)/g;
const CODE_SPAN = /`([^`\n]{1,500})`/g;
/** A backslash before a letter escapes nothing, so all those of its word are a Windows path's. */
const WINDOWS_PATH =
  /(?<![^\s("'*：])(?=[a-z]:\\(?!\\)|[^\s`]{0,200}?(?<!\\)\\[a-z\d])[\w.%~][^\s`]{1,300}?(?=(?:(?<!\\)\*\*\W?)?(?:\s|$))/;
/** What is taken as it stands, whichever comes first: an escaped backtick opens no span. */
const LITERAL = new RegExp(`${CODE_SPAN.source}|(${WINDOWS_PATH.source})|\\\\([!-/:-@[-\`{-~])`, 'gi');
const LETTER = '\\w\\xc0-\\u1fff\\u3040-\\ud7a3';
// CommonMark would also take marks out of src/**/*.ts, *_test.go and __init__.py, which writers seldom escape.
const EMPHASES = [
  /(?<![\w.]\/)(\*\*)(?![\s*]|\/(?:\*|[^\s*]{0,200}\/\*\*))(.{1,400}?)(?<=\S)\*\*(?!\*|\.\w|(?<=\/..)\/)/g,
  new RegExp(`(?<![${LETTER}*/.])(\\*)(?![\\s*/_]|\\.\\w)(.{1,400}?)(?<=[^\\s/*])\\*(?![\\w*/]|\\.\\w)`, 'g'),
  new RegExp(
    `(?<![${LETTER}/.])(__?)(?![\\s_]|(?<=__)[a-z\\d_]+__)(.{1,400}?)(?<=\\S)\\1(?![\\w/]|\\.\\w)`,
    'g',
  ),
  /(~~)(?=\S)(.{1,400}?)(?<=\S)~~/g,
];

/** The words of a line without emphasis, link targets, comments or backticks. */
export function plainText(markdown: string): string {
  if (!/[`\\<[*_~]/.test(markdown)) return oneLine(markdown);
  const literals: string[] = [];
  const shield = (_: string, span?: string, path?: string, mark?: string): string =>
    `\0${literals.push(span ?? path ?? mark ?? '') - 1}\0`;
  const shielded = oneLine(markdown)
    .replace(LITERAL, shield)
    .replace(/<!--[^<>]{0,500}-->/g, '')
    .replace(LINK, '$1')
    .replace(/\*\*\*(?=\w)([^*]{1,400})\*\*\*/g, '$1');
  return EMPHASES.reduce((text, emphasis) => text.replace(emphasis, '$2'), shielded)
    .replace(/\0(\d+)\0/g, (_, index: string) => literals[Number(index)] ?? '')
    .trim();
}

export function links(markdown: string): Link[] {
  return Array.from(markdown.matchAll(LINK), ([, label = '', bracketed, bare = '']) => ({
    label,
    target: bracketed ?? bare.replace(/ ["'][^"']*["']$/, '').trim(),
  }));
}

export function codeSpans(markdown: string): string[] {
  return Array.from(markdown.matchAll(CODE_SPAN), ([, span = '']) => span);
}

const NUMBERING =
  /^(?:\d+(?:\.\d+)*[.)、:]?\s|\d+[.)、]|[ivx]{1,4}[.)]\s|[a-z][.)]\s|\(?[一二三四五六七八九十]{1,3}[、.)]|\(\d+\))/;

/** All but digits, letters and the marks of numbering. Ranges compile far faster than \p{L}. */
const NOT_IN_LABELS =
  /[^ .()、:a-z0-9\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u3005\u3041-\u30fa\u30fc-\u31ff\u3400-\ud7ff\uf900-\ufdff]/g;

/** A heading or label as it is compared: folded words and single spaces, without emoji, numbering or punctuation. */
export function labelKey(markdown: string): string {
  const folded = fold(plainText(markdown.slice(0, 300))).replace(/['’]|\ufe0f|\u20e3/g, '');
  return folded
    .replace(NOT_IN_LABELS, ' ')
    .replace(/^[ .)、:]+/, '')
    .replace(NUMBERING, '')
    .replace(/[ .()、:]{2,}|[.()、:]/g, ' ')
    .trim();
}

const REMARK = /[(（[【]([^()（）[\]【】]{0,120})[)）\]】]/g;

/** What stands in brackets, as keys. */
export const remarksIn = (markdown: string): string[] =>
  markdown
    .slice(0, 500)
    .match(REMARK)
    ?.map((remark) => labelKey(remark.slice(1, -1))) ?? [];

/** `labelKey`, without what stands in round brackets. */
export const keyWithoutRemarks = (markdown: string): string =>
  labelKey(markdown.slice(0, 500).replace(/[(（][^()（）]{0,120}[)）]/g, ' '));

/** Text that renders as itself on one line of Markdown. `plainText` undoes it. */
export function escapeInline(text: string): string {
  if (!/[\\`*[\]<>|~_&]/.test(text)) return oneLine(text);
  return oneLine(text).replace(/[\\`*[\]<>|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)/gu, '\\$&');
}

/** The round bracket of what looks like a link, but follows a name, or leads to neither an address nor a file. */
const FALSE_LINK = /\((?<=[\w\])]\[[^[\]]{0,300}\]\()|(?<=\])\((?=[^()/.#:]{1,500}\))/;
const LOSSY = new RegExp(`${LITERAL.source}|<(?=!--)|${FALSE_LINK.source}`, 'gi');

/**
 * A line that somebody gives us to write. Its emphasis, code and links stay Markdown. What `plainText` would drop
 * besides their marks is escaped: the backslash of `\.`, a comment, and the `(x)` of `rows[i](x)`.
 */
export function escapeLossy(text: string): string {
  return text.replace(LOSSY, (found, span?: string, path?: string) =>
    (span ?? path) ? found : found.replace(/./g, '\\$&'),
  );
}

/** True when a reader's `read` is the line `given`, with or without its inline marks. */
export function isAsGiven(read: string, given: string): boolean {
  return read === oneLine(given) || read === plainText(escapeLossy(given));
}
