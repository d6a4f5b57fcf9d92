import { fold, oneLine } from '../base/text';

export interface Link {
  label: string;
  target: string;
}

/** Every repeat is bounded, so a hostile line costs linear time. */
const LINK =
  /!?\[((?:[^[\]\n\\]|\\.|\[[^[\]\n]{0,100}\]){0,300})\]\((?:<([^<>\n]{1,500})>|((?:[^()\n]|\([^()\n]{0,100}\)){1,500}))\)/g;
const CODE_SPAN = /`([^`\n]{1,500})`/g;
/** A code span or an escaped mark, whichever comes first: an escaped backtick opens no span. */
const LITERAL = /`([^`\n]{1,500})`|\\([!-/:-@[-`{-~])/g;
const EMPHASIS =
  /(\*\*|~~|(?<![\w\xc0-\u1fff\u3040-\ud7a3])__|(?<![\w\xc0-\u1fff\u3040-\ud7a3*/.])[*_])(?=[^\s*])([^\n]{1,400}?)(?<=\S)\1(?![*_]|\.\w)/g;

/** The words of a line without emphasis, link targets, comments or backticks. */
export function plainText(markdown: string): string {
  if (!/[`\\<[*_~]/.test(markdown)) return oneLine(markdown);
  const code: string[] = [];
  const shielded = oneLine(markdown)
    .replace(LITERAL, (_, span?: string, mark?: string) => `\0${code.push(span ?? mark ?? '') - 1}\0`)
    .replace(/<!--[^<>]{0,500}-->/g, '')
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2');
  return shielded.replace(/\0(\d+)\0/g, (_, index: string) => code[Number(index)] ?? '').trim();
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

/** All but digits and the letters of the Basic Multilingual Plane, as ranges, which compile far faster than \p{L}. */
const NOT_IN_LABELS =
  /[^a-z0-9\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u3005\u3041-\u30fa\u30fc-\u31ff\u3400-\ud7ff\uf900-\ufdff]/g;

/** A heading or label as it is compared: folded words and single spaces, without emoji, numbering or punctuation. */
export function labelKey(markdown: string): string {
  const folded = fold(plainText(markdown.slice(0, 300))).replace(/['’]|\ufe0f|\u20e3/g, '');
  return folded
    .replace(NOT_IN_LABELS, (mark) => (/[.()、:]/.test(mark) ? mark : ' '))
    .replace(/^[ .)、:]+/, '')
    .replace(NUMBERING, '')
    .replace(/[ .()、:]+/g, ' ')
    .trim();
}

/** Splits `**Label:** value`, `**Label**: value` and `label: value`, with either colon. `key` is the label's `labelKey`. */
export function labelled(markdown: string): { key: string; value: string } | undefined {
  const match = /^([^:：\n]{1,60})[:：]/.exec(markdown);
  if (!match?.[1]) return undefined;
  const rest = markdown.slice(match[0].length);
  const isBoldOpen = (match[1].match(/\*\*|__/g)?.length ?? 0) % 2 === 1;
  const value = isBoldOpen ? rest.replace(/\*\*|__/, '') : rest;
  return { key: labelKey(match[1].replace(/[*_]/g, ' ')), value: value.trim() };
}

/** Text that renders as itself on one line of Markdown. `plainText` undoes it. */
export function escapeInline(text: string): string {
  if (!/[\\`*[\]<>|~_&]/.test(text)) return oneLine(text);
  return oneLine(text).replace(/[\\`*[\]<>|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)/gu, '\\$&');
}
