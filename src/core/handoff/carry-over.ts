import { fold } from '../base/text';
import { joinLines, type Block, type Line } from '../markdown/blocks';
import { linesOf, parseMarkdown } from '../markdown/parse';
import { parseHandoff } from './document';
import { readHeader, setHeaderFields } from './header';
import { isTicked } from './step-state';
import { followsTemplate } from './template';

const TICKED_ITSELF = /^(?:\[[xX✓✔]\] |✅|~~.+~~$)|✅$/;

/**
 * What stays of a handoff after a close without new text: all of it, or in the template all but its ticked items.
 * `isNextNew`: this very close has set the next action.
 */
export function carryOver(text: string, isNextNew = false): string {
  const lines = linesOf(text);
  const dropped = new Set(followsTemplate(lines) ? tickedLines(parseMarkdown(text).blocks) : []);
  const kept = dropped.size > 0 ? joinLines(lines.filter((line) => !dropped.has(line))) : text;
  return isNextNew ? kept : withoutFinishedAction(kept, text);
}

/** With its ticked item gone, a next action that `earlier` had finished would look open again. */
export function withoutFinishedAction(text: string, earlier: string): string {
  if (standsAlone(readHeader(text).next_action?.value ?? '', earlier)) return text;
  const { fields, nextAction, nextActionLine, steps } = parseHandoff(text);
  const field = fields.next_action;
  const isStated = field !== undefined && field.line === nextActionLine;
  const isListed = steps.some(
    (step) => step.tickable && !step.done && keyOf(step.text) === keyOf(nextAction ?? ''),
  );
  const isOver = nextAction !== null && !isListed && isFinishedIn(earlier, nextAction);
  if (
    field?.value &&
    (isStated ? isOver || TICKED_ITSELF.test(field.value) : isTicked(field.value, linesOf(earlier)))
  ) {
    const cleared = setHeaderFields(text, { next_action: '' });
    return setHeaderFields(cleared, { next_action: parseHandoff(cleared).nextAction ?? '' });
  }
  if (!isOver || !isTicked(nextAction, linesOf(earlier))) return text;
  // A sentence has no box.
  return joinLines(
    linesOf(text).map((line) =>
      line.number === nextActionLine ? { ...line, raw: `${line.raw.trimEnd()} ✅` } : line,
    ),
  );
}

const keyOf = (text: string): string => fold(text.replaceAll('✅', '').trim()).replace(/[.。]$/, '');

/** Only the field says the action, so no item can have finished it. That spares a close the reading of the steps. */
function standsAlone(action: string, earlier: string): boolean {
  const bare = (text: string): string => keyOf(text.replace(/[\s*_`~\\>]/g, ''));
  const isPlain = action !== '' && !action.includes('[') && !TICKED_ITSELF.test(action);
  return isPlain && bare(earlier).split(bare(action), 3).length < 3;
}

/** A step may say more than the action, unless that is one word, which too many steps start with. */
function isFinishedIn(text: string, action: string): boolean {
  const wanted = keyOf(action);
  const goesOn = wanted.includes(' ') ? /^(?:$|[\s,，])/ : /^(?:$|[,，])/;
  const same = parseHandoff(text).steps.filter((step) => {
    const key = keyOf(step.text);
    return key.startsWith(wanted) && goesOn.test(key.slice(wanted.length));
  });
  return isTicked(action, linesOf(text)) || (same.length > 0 && same.every(({ done }) => done));
}

/** A ticked item goes with its nested evidence, but stays while a box inside it is open. */
function tickedLines(blocks: readonly Block[]): Line[] {
  return blocks.flatMap(({ head, lines, children }) => {
    if (!head.checked || lines.some(({ checked, cancelled }) => checked === false && !cancelled))
      return tickedLines(children);
    // Text at the margin may be a note of its own.
    const end = lines.findIndex(
      (line) => line !== head && line.kind !== 'blank' && line.indent <= head.indent,
    );
    return end < 0 ? lines : lines.slice(0, end);
  });
}
