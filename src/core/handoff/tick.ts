import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { joinLines } from '../markdown/blocks';
import { linesOf } from '../markdown/parse';

/** A list marker and its checkbox, if any, also in a quote or with escaped marks. */
const ITEM_START =
  /^([\s>]*(?:\\?[-*+•・①-⑳]|[(（]?\d+\\?[.)、．）])\s*)(\\?\[[ \xa0xX✓✔/~>-]?\\?\](?!\()\s?)?/;

/** Ticks or unticks the list item on line `number`, giving it a checkbox if it has none. */
export function setTicked(text: string, number: number, ticked: boolean): string {
  const lines = linesOf(text);
  const line = lines[number - 1];
  if (line?.kind !== 'item')
    throw new HandoffError(
      'conflict',
      say('not-a-list-item', 'Line {line} of the handoff is not a list item.', { line: number }),
    );
  const raw = line.raw.replace(
    ITEM_START,
    (_, marks: string) => `${marks.replace(/-$/, '- ')}[${ticked ? 'x' : ' '}] `,
  );
  return joinLines(lines.with(number - 1, { ...line, raw }));
}
