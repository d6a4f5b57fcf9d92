import { fold } from '../base/text';
import { is } from '../lexicon/match';
import type { Lesson } from './lessons';

const THRESHOLD = 0.6;
const MAX_SIMILAR = 3;

/** Word stems, and pairs of characters for the scripts that attach endings or use no spaces. */
function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  const folded = fold(text.slice(0, 1000));
  for (const run of folded.match(/[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g) ?? []) {
    for (let at = 0; at === 0 || at < run.length - 1; at++) terms.add(run.slice(at, at + 2));
  }
  for (const word of folded.match(/[a-z\d\u00c0-\u052f]+/g) ?? []) {
    if (!is('common', word)) terms.add(word.replace(/(?<=...)(?:ing|ed|es|e|s)$/, '').slice(0, 6));
  }
  return terms;
}

function overlap(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((term) => b.has(term)).length;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

/** Lessons that say nearly the same, the closest first. A title in one file is the rule in another, so both are crossed. */
export function similarLessons<Kind extends Lesson>(
  lessons: readonly Kind[],
  draft: { title: string; rule: string },
): Kind[] {
  const views = ({ title, rule }: typeof draft): Set<string>[] =>
    [title, rule, `${title} ${rule}`].map(termsOf);
  const wanted = views(draft);
  return lessons
    .map((lesson) => ({
      lesson,
      score: Math.max(...views(lesson).flatMap((terms) => wanted.map((own) => overlap(own, terms)))),
    }))
    .filter(({ score }) => score >= THRESHOLD)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SIMILAR)
    .map(({ lesson }) => lesson);
}
