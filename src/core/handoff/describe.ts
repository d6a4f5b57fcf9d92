/** A title and keywords for a handoff, taken from its own words. */
import { fold, truncate } from '../base/text';
import { codeSpans, plainText } from '../markdown/inline';
import { sections } from '../markdown/outline';
import { isProse, scan, type Line } from '../markdown/scan';
import { headerFields } from './header';
import { bodiesUnder } from './document';
import { DONE_HEADING, GOAL_HEADING, NOTHING } from './vocabulary';

export interface Description {
  title: string;
  keywords: string[];
}

const TITLE_CHARACTERS = 72;
const KEYWORDS = 5;
const SAMPLE_CHARACTERS = 20_000;
const GENERIC_TITLE =
  /^[^a-z0-9\u2e80-\ud7ff]*(?:(?:session |project )?hand-?o(?:ff|ver)(?:\.md)?|交接文[档檔]|인수인계)[\s:：—–-]*/i;
const COMMON_WORDS = new Set(
  `the and for with that this from are was were has have had not but all any can will should into when then than now its our you your
  out off one two new old also only each more some use used using add added fix fixed make made done next open none todo see still after
  before how what why which there here about over handoff session updated date branch src 완료 다음 작업 한다 있다 없다`.split(
    /\s+/,
  ),
);
const CHINESE_GLUE = /[的了和与與及在是把给給从從对對到为為并並或等已将將要就都也]/;

export function describeHandoff(text: string): Description {
  const lines = scan(text.slice(0, SAMPLE_CHARACTERS));
  const outline = sections(lines);
  const fieldLines = Object.values(headerFields(lines)).map(({ line }) => line);
  const isContent = (line: Line): boolean =>
    isProse(line) && line.kind !== 'heading' && !fieldLines.includes(line.number);
  const content = lines.filter(isContent);
  const candidates = [
    ...bodiesUnder(outline, DONE_HEADING).flat().filter(isContent),
    ...content.filter(({ checked }) => checked),
    ...bodiesUnder(outline, GOAL_HEADING).flat().filter(isContent),
    ...outline.slice(0, 1).map(({ heading }) => heading),
    ...content,
  ];
  const wordsOf = (line: Line): string => plainText(line.text).replace(GENERIC_TITLE, '');
  const source = candidates.find((line) => !NOTHING.test(wordsOf(line)));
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
    .filter((word) => !COMMON_WORDS.has(word))
    .filter((word) =>
      /^[a-zà-ÿ]/.test(word) ? word.length >= 3 && word.length <= 24 : word.length >= 2 && word.length <= 12,
    );
}
