import { listItems } from '../markdown/outline';
import { joinLines, scan, type Line } from '../markdown/scan';
import { isTicked, parseHandoff } from './document';
import { headerFields, setHeaderFields } from './header';
import { followsTemplate } from './template';

const MAX_DEPTH = 8;

/** What stays of a handoff after a close without new text: all of it, or in the template all but its ticked items. */
export function carryOver(text: string): string {
  const lines = scan(text);
  if (!followsTemplate(lines)) return text;
  const dropped = new Set(tickedLines(lines, 0));
  const kept = joinLines(lines.filter((line) => !dropped.has(line)));
  // With its ticked item gone, a finished next action would look open again.
  if (!isTicked(headerFields(lines).next_action?.value ?? '', lines)) return kept;
  return setHeaderFields(kept, { next_action: parseHandoff(text).nextAction ?? '' });
}

/** A ticked item goes with its nested evidence, but stays while a box inside it is open. */
function tickedLines(lines: readonly Line[], depth: number): Line[] {
  return listItems(lines).flatMap(({ head, lines: own }) => {
    if (!head.checked || own.some(({ checked }) => checked === false)) {
      return depth < MAX_DEPTH ? tickedLines(own.slice(1), depth + 1) : [];
    }
    // Text at the margin may be a note of its own, and an unclosed fence would take the rest of the file along.
    const end = own.findIndex(
      (line, index) => index > 0 && line.kind !== 'blank' && line.indent <= head.indent,
    );
    return end < 0 ? own : own.slice(0, end);
  });
}
