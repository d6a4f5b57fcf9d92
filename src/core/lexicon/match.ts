/** Finds the lexicon's phrases in text. Patterns are made at their first use, since most runs need few. */
import type * as Languages from './languages';
import type { LessonLabels, Role, Words } from './roles';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- one copy for all bundles, read only by runs that need words
const lexicon = (): typeof Languages.LEXICON => (require('./languages') as typeof Languages).LEXICON;

const SPACED = '[a-z\\d\\xc0-\\u052f]';
/** Not in the middle of a word. Scripts without spaces have no such middle. */
export const EDGE = `(?:(?<!${SPACED})|(?!${SPACED}))`;

const NOTATION: Partial<Record<string, string>> = {
  '(': '(?:',
  '… ': '(?:[^ ]+ ){0,2}',
  ' ': '[ _-]',
  '*': `${SPACED}{0,12}`,
  "'": "['’]?",
};

/** One phrase in the notation of roles.ts, as a regular expression. */
function compile(phrase: string): string {
  return phrase.replace(/\[[^\]]*\]|\((?!\?)|… |[ *'\xe0-\xffё]/g, (mark) => {
    const bare = mark.normalize('NFD').charAt(0) + ('äöü'.includes(mark) ? 'e?' : '');
    return mark.startsWith('[') ? mark : (NOTATION[mark] ?? `(?:${mark}|${bare})`);
  });
}

const phrasesOf = (list: string | undefined): string[] => list?.split(/,\s+/).map(compile) ?? [];

/** Each language's phrases for `role`, as regular expressions. */
export const byLanguage = (role: Role): string[][] =>
  Object.values<Words>(lexicon()).map((words) => phrasesOf(words[role]));

/** Any phrase of `roles` in any language, as one group of a regular expression. */
export const anyOf = (...roles: Role[]): string => `(?:${roles.flatMap(byLanguage).flat().join('|')})`;

/** A pattern that is put together from `anyOf`. It ignores letter case. */
export function pattern(make: () => string, flags = ''): () => RegExp {
  let made: RegExp | undefined;
  return () => (made ??= new RegExp(make(), `i${flags}`));
}

/** The same for each role. */
export function framed(make: (words: string) => string, flags = 'i'): (role: Role) => RegExp {
  const made: Partial<Record<Role, RegExp>> = {};
  return (role) => (made[role] ??= new RegExp(make(anyOf(role)), flags));
}

// Lowering the text is far cheaper than compiling a pattern that ignores case.
function tester(make: (words: string) => string): (role: Role, text: string) => boolean {
  const patternFor = framed(make, '');
  return (role, text) => patternFor(role).test(text.toLowerCase());
}

export const holds = tester((words) => EDGE + words + EDGE);
export const opens = tester((words) => `^${words}${EDGE}`);
export const ends = tester((words) => `${EDGE}${words}$`);
export const is = tester((words) => `^${words}$`);

const everywhere = framed((words) => EDGE + words + EDGE, 'g');
export const without = (role: Role, key: string): string => key.replace(everywhere(role), '').trim();

const SCRIPTS = [/[a-zà-ÿ]/gi, /[а-я]/gi, /[가-힣]/g, /[ぁ-ヿ一-鿿]/g];

/** The labels of the language that `sample` is written in. */
export function labelsFor(
  sample: string,
  fallback: keyof ReturnType<typeof lexicon>,
  ruleLabel = '',
): LessonLabels {
  const all = Object.values<Words>(lexicon());
  const own = all.find(({ labels }) => labels.rule.toLowerCase() === ruleLabel.toLowerCase());
  if (own) return own.labels;
  // What a lesson quotes in another script says nothing about its labels.
  const others = SCRIPTS.some((script) => ruleLabel.search(script) >= 0)
    ? SCRIPTS.filter((script) => ruleLabel.search(script) < 0)
    : [];
  const telling = others.reduce((text, script) => text.replace(script, ' '), sample);
  const shows = ({ sign }: Words): boolean =>
    new RegExp(`${EDGE}(?:${phrasesOf(sign).join('|')})${EDGE}`, 'i').test(telling);
  const written = all.find((words) => words !== lexicon().en && shows(words));
  return (written ?? lexicon()[fallback]).labels;
}
