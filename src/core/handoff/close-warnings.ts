import { splitLines, wordCount } from '../base/text';
import { isProse, scan } from '../markdown/scan';
import { headerFields, withoutStamps } from './header';
import { contentsOf } from './items';

/** A handoff with fewer words has little to lose. */
const FULL_WORDS = 12;
const FEW_WORDS = 4;

/** What is odd about a close that turns `before` into `after`. `holdsWork`: its entry records new work. */
export function closeWarnings(before: string, after: string, anchor: string, holdsWork: boolean): string[] {
  if (!holdsWork && saysTheSame(before, after))
    return ['This close changed nothing: the new handoff says the same as the archived one.'];
  return holdsWork ? [] : guttedWarnings(before, after, `"handoff restore ${anchor}" undoes that.`);
}

export function guttedWarnings(before: string, after: string, remedy: string): string[] {
  const [had, has] = [wordsIn(before), wordsIn(after)];
  const namesNext = Boolean(headerFields(scan(after)).next_action?.value);
  const isGutted = had >= FULL_WORDS && has <= (namesNext ? had / 20 : Math.max(FEW_WORDS, had / 10));
  return isGutted ? [`The new handoff has almost nothing left: ${has} of ${had} words. ${remedy}`] : [];
}

export const saysTheSame = (a: string, b: string): boolean => substance(a) === substance(b);

function substance(text: string): string {
  return splitLines(withoutStamps(text))
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^(?:updated_at|archive_anchor|git_head):$/.test(line))
    .join('\n');
}

/** Dead ends stay whatever the new text says, so they tell nothing about it. */
function wordsIn(text: string): number {
  const { lines, items } = contentsOf(substance(text));
  const deadEnds = items.filter(({ kind }) => kind === 'deadEnd');
  const said = lines
    .filter((line) => line.kind === 'code' || (isProse(line) && !line.level))
    .filter(({ number }) => !deadEnds.some(({ line, lastLine }) => line <= number && number <= lastLine));
  return wordCount(said.map((line) => line.text).join(' '));
}
