/** A title and keywords for a handoff, taken from its own words. */
import { fold, truncate } from '../base/text';
import { anyOf, is, pattern } from '../lexicon/match';
import { isProse, type Line } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { codeSpans, plainText } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import { headerFields } from './header';
import { sectionsOn } from './history';

export interface Description {
  title: string;
  keywords: string[];
}

const TITLE_CHARACTERS = 72;
const KEYWORDS = 5;
const SAMPLE_CHARACTERS = 20_000;
/** Apart from the pattern below, since ranges this wide take milliseconds to compile where case is ignored. */
const DECORATION = /^[^A-Za-z0-9\xc0-\u052f\u2e80-\ud7ff]*/;
const GENERIC_TITLE = pattern(() => `^${anyOf('handoff')}(?:\\.md)?\\s*(?:$|[:：—–|-]\\s*|(?=[(\\d]))`);
const CHINESE_GLUE = /[的了和与與及在是把给給从從对對到为為并並或等已将將要就都也]/;

/** "Handoff: Tides" is about tides. */
export function withoutHandoffWord(title: string): string {
  const words = title.replace(DECORATION, '');
  return GENERIC_TITLE().test(words) ? words.replace(GENERIC_TITLE(), '') : title;
}

export function describeHandoff(text: string): Description {
  const markdown = parseMarkdown(text.slice(0, SAMPLE_CHARACTERS));
  const { lines, sections } = markdown;
  const fieldLines = Object.values(headerFields(lines)).map(({ line }) => line);
  const isContent = (line: Line): boolean =>
    isProse(line) && line.kind !== 'heading' && !fieldLines.includes(line.number);
  const content = lines.filter(isContent);
  const under = (role: 'done' | 'goal'): Line[] =>
    sectionsOn(markdown, role, () => true).flatMap(({ lines }) => lines.filter(isContent));
  const candidates = [
    ...under('done'),
    ...content.filter(({ checked }) => checked),
    ...under('goal'),
    ...sections.slice(0, 1).map(({ head }) => head),
    ...content,
  ];
  const wordsOf = (line: Line): string => withoutHandoffWord(plainText(line.text));
  const source = candidates.find((line) => !isNothing(wordsOf(line)));
  const title = source ? headline(wordsOf(source)) : 'Handoff';
  return { title, keywords: keywordsOf(title, content) };
}

/** An item's claim without the evidence that follows it. */
function headline(text: string): string {
  const end = text.slice(8).search(/ [—–(]|[（。；]|[.;] |——/);
  return truncate((end < 0 ? text : text.slice(0, end + 8)).replace(/[.:：]$/, ''), TITLE_CHARACTERS);
}

function keywordsOf(title: string, content: readonly Line[]): string[] {
  const scores = new Map<string, number>();
  const count = (text: string, weight: number): void => {
    for (const word of wordsIn(text)) scores.set(word, (scores.get(word) ?? 0) + weight);
  };
  count(title, 3);
  for (const { text, checked } of content) {
    count(text.replace(/https?:\S+/g, ''), checked ? 2 : 1);
    count(codeSpans(text).join(' '), 1);
  }
  return [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, KEYWORDS)
    .map(([word]) => word);
}

function wordsIn(text: string): string[] {
  const runs =
    fold(text).match(
      /[a-zà-ÿ][a-zà-ÿ0-9_-]*[a-zà-ÿ0-9]|[\u4e00-\u9fff]+|[\u30a1-\u30fc]+|[\uac00-\ud7a3]+/g,
    ) ?? [];
  return runs
    .flatMap((run) => run.split(CHINESE_GLUE))
    .map((word) => word.replace(/(?<=..)(?:을|를|이|가|은|는|의|에서|에|으로|로|했다|한다)$/, ''))
    .filter((word) => !is('common', word))
    .filter((word) =>
      /^[a-zà-ÿ]/.test(word) ? word.length >= 3 && word.length <= 24 : word.length >= 2 && word.length <= 12,
    );
}
