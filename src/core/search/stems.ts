/** The units that ranking counts: stems of words, and single characters and pairs where a script has no word breaks. */
import { stem } from 'porter2';
import { fold } from '../base/text';
import { STOP_WORDS } from '../lexicon/stop-words';

const RUN = /([\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3]+)|[a-z\d\xdf-\xf6\xf8-\u1fff]+/g;
const CAMEL_CASE = /\b[A-Za-z][a-z\d]{1,30}(?:[A-Z][a-z\d]{1,30}){1,8}\b/g;
const MAX_WORD_LENGTH = 40;
const MAX_REMEMBERED = 100_000;

const remembered = new Map<string, string>();

function stemOf(word: string): string {
  let known = remembered.get(word);
  if (known === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    known = STOP_WORDS.has(word) ? '' : /^[a-z]+$/.test(word) ? stem(word) : word;
    remembered.set(word, known);
  }
  return known;
}

/** With repeats. `retryLimit` gives its parts as well as the whole. */
export function stemsOf(text: string): string[] {
  const stems: string[] = [];
  const add = (each: string): void => {
    if (each) stems.push(each);
  };
  const spelledOut = text.replace(CAMEL_CASE, (name) => `${name} ${name.replace(/\B[A-Z]/g, ' $&')}`);
  for (const [run, unspaced] of fold(spelledOut).matchAll(RUN)) {
    if (!unspaced) add(stemOf(run.slice(0, MAX_WORD_LENGTH)));
    for (let at = 0; unspaced && at < run.length; at++) {
      add(stemOf(run.charAt(at)));
      if (at > 0) add(stemOf(run.slice(at - 1, at + 1)));
    }
  }
  return stems;
}
