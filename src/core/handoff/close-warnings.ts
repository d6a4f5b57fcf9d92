import { splitLines, wordCount } from '../base/text';
import { isProse, scan } from '../markdown/scan';
import { headerFields, withoutStamps } from './header';

/** A handoff with fewer words has little to lose. */
const FULL_WORDS = 12;
const FEW_WORDS = 4;

/** What is odd about a close that turns `before` into `after`. `holdsWork`: its entry records new work. */
export function closeWarnings(before: string, after: string, anchor: string, holdsWork: boolean): string[] {
  if (!holdsWork && saysTheSame(before, after))
    return ['This close changed nothing: the new handoff says the same as the archived one.'];
  const [had, has] = [wordsIn(before), wordsIn(after)];
  const namesNext = Boolean(headerFields(scan(after)).next_action?.value);
  const isGutted =
    !holdsWork && had >= FULL_WORDS && has <= (namesNext ? had / 20 : Math.max(FEW_WORDS, had / 10));
  return isGutted
    ? [
        `The new handoff has almost nothing left: ${has} of ${had} words. "handoff restore ${anchor}" undoes that.`,
      ]
    : [];
}

export const saysTheSame = (a: string, b: string): boolean => substance(a) === substance(b);

function substance(text: string): string {
  return splitLines(withoutStamps(text))
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^(?:updated_at|archive_anchor|git_head):$/.test(line))
    .join('\n');
}

function wordsIn(text: string): number {
  const said = scan(substance(text)).filter((line) => line.kind === 'code' || (isProse(line) && !line.level));
  return wordCount(said.map((line) => line.text).join(' '));
}
