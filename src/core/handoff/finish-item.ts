/** Finds the item that a few words mean, and marks it done or takes it out. */
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { escapeRegExp, lineEnding, truncate } from '../base/text';
import { joinLines } from '../markdown/blocks';
import { contentsOf, type Contents, type Item } from './items';
import { setTicked } from './tick';

/** What sets an item apart from the evidence after it. */
const EVIDENCE = /^ ?(?:[—–:;(（]|- )/;
const SPACED_LETTER = '[0-9a-z\\xe0-\\u052f]';

/** True when `key` is `start`, perhaps with evidence after it. */
export function opensWith(key: string, start: string): boolean {
  return key === start || (key.startsWith(start) && EVIDENCE.test(key.slice(start.length)));
}

export function holdsWords(key: string, words: string): boolean {
  return (
    key.includes(words) &&
    new RegExp(`(?<!${SPACED_LETTER})${escapeRegExp(words)}(?!${SPACED_LETTER})`).test(key)
  );
}

/** "deploy" does not finish "Do not deploy until the migration is reviewed". */
function isInPassing(key: string, words: string): boolean {
  return !words.includes(' ') && !key.startsWith(words) && words.length * 5 < key.length;
}

/** The one whose key is `wanted`, or that `wanted` adds evidence to, or that holds it as whole words. */
export function meantBy<Named extends Pick<Item, 'key' | 'text'>>(
  wanted: string,
  candidates: readonly Named[],
): Named | undefined {
  const tests = [
    ({ key }: Named): boolean => key === wanted,
    ({ key }: Named): boolean => opensWith(wanted, key),
    ({ key }: Named): boolean => holdsWords(key, wanted) && !isInPassing(key, wanted),
  ];
  const found = tests.map((test) => candidates.filter(test)).find(({ length }) => length > 0) ?? [];
  if (new Set(found.map(({ key }) => key)).size <= 1) return found[0];
  const choices = found.slice(0, 10).map(({ text }) => `- ${truncate(text, 200)}`);
  throw new HandoffError(
    'ambiguous',
    say('several-items', '"{wanted}" fits {count} items:\n{choices}', {
      wanted: truncate(wanted, 80),
      count: found.length,
      choices: choices.join('\n'),
    }),
    say('give-more-words', 'Nothing was changed. Give more of its words.'),
  );
}

/** A list item gets a ticked box; a heading, a table's row or a sentence gets a check mark. */
export function withDone({ text, lines }: Contents, item: Item, evidence?: string): Contents {
  const head = lines[item.line - 1];
  const eol = lineEnding(text);
  const nested = ' '.repeat((head?.indent ?? 0) + (head?.marker.length ?? 0) + 1);
  const changed = lines.map((line) => {
    if (item.tickable) {
      const isLast = evidence && line.number === item.lastLine;
      return isLast ? { ...line, raw: `${line.raw}${eol}${nested}- ${evidence}` } : line;
    }
    const at = line.kind === 'table' ? line.raw.search(/ ?\|?\s*$/) : line.raw.trimEnd().length;
    return line === head ? { ...line, raw: `${line.raw.slice(0, at)} ✅${line.raw.slice(at)}` } : line;
  });
  const after = contentsOf(
    item.tickable ? setTicked(joinLines(changed), item.line, true) : joinLines(changed),
  );
  if (!after.open.some(({ line, key }) => line === item.line && key.startsWith(item.key))) return after;
  throw new HandoffError(
    'invalid',
    say('item-cannot-be-ticked', '"{text}" on line {line} is written so that it cannot be marked done.', {
      text: truncate(item.text, 80),
      line: item.line,
    }),
    say('edit-line-by-hand', 'Nothing was changed. Edit that line by hand.'),
  );
}

/** Leaves an item that has other items nested in it. */
export function withoutItems(contents: Contents, unwanted: readonly Item[]): Contents {
  const staying = contents.open.filter((item) => !unwanted.includes(item));
  const going = unwanted.filter(
    ({ tickable, line, lastLine }) =>
      tickable && !staying.some((each) => line < each.line && each.line <= lastLine),
  );
  const isGoing = (number: number): boolean =>
    going.some(({ line, lastLine }) => line <= number && number <= lastLine);
  return going.length === 0
    ? contents
    : contentsOf(joinLines(contents.lines.filter(({ number }) => !isGoing(number))));
}
