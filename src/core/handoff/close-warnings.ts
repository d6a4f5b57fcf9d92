import { told, type Told } from '../base/finding';
import { say, step, type Phrase } from '../base/phrase';
import { splitLines, wordCount } from '../base/text';
import { isProse } from '../markdown/blocks';
import { linesOf } from '../markdown/parse';
import { readHeader, withoutStamps } from './header';
import { isDeadEnd } from './template';

/** A handoff with fewer words has little to lose. */
const FULL_WORDS = 12;
const FEW_WORDS = 4;

/** What is odd about a close that turns `before` into `after`. `holdsWork`: its entry records new work. */
export function closeWarnings(before: string, after: string, anchor: string, holdsWork: boolean): Told[] {
  if (holdsWork) return [];
  const [had, has] = [substance(before), substance(after)];
  if (had === has)
    return [
      told(
        say(
          'close-changed-nothing',
          'This close changed nothing: the new handoff says the same as the archived one.',
        ),
      ),
    ];
  return ifGutted(
    had,
    has,
    say('restore-to-undo', '{restore} undoes that.', { restore: step('restore', anchor) }),
  );
}

export function guttedWarnings(before: string, after: string, remedy: Phrase): Told[] {
  return ifGutted(substance(before), substance(after), remedy);
}

function ifGutted(before: string, after: string, remedy: Phrase): Told[] {
  const [had, has] = [wordsIn(before), wordsIn(after)];
  const namesNext = Boolean(readHeader(after).next_action?.value);
  const isGutted = had >= FULL_WORDS && has <= (namesNext ? had / 20 : Math.max(FEW_WORDS, had / 10));
  return isGutted
    ? [
        told(
          say('handoff-gutted', 'The new handoff has almost nothing left: {has} of {had} words.', {
            has,
            had,
          }),
          remedy,
        ),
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

/** Dead ends stay whatever the new text says, so they tell nothing about it. */
function wordsIn(text: string): number {
  const said = linesOf(text).filter(
    (line) => line.kind === 'code' || (isProse(line) && !line.level && !isDeadEnd(line)),
  );
  return wordCount(said.map((line) => line.text).join(' '));
}
