import { labelled } from '../markdown/inline';
import type { Line } from '../markdown/scan';
import { LABELLED_LINES, labelSteps } from './label-steps';
import { stepsIn, type Step } from './steps';
import { BLOCKER_LABEL, NOTHING_BECAUSE } from './vocabulary';

/** What stands in the blockers' sections, and after the first label outside them such as `Blocked on:`. */
export function blockersIn(bodies: readonly Line[][], lines: readonly Line[]): Step[] {
  const covered = new Set(bodies.flat());
  const listed = bodies.flatMap((body) => stepsIn(body));
  return [...labelledBlockers(lines, covered), ...listed].sort((a, b) => a.line - b.line);
}

function labelledBlockers(lines: readonly Line[], covered: ReadonlySet<Line>): Step[] {
  const position = lines.findIndex(
    (line) =>
      (line.kind === 'text' || line.kind === 'item') &&
      !covered.has(line) &&
      BLOCKER_LABEL.test(labelled(line.text)?.key ?? ''),
  );
  const line = lines[position];
  if (!line) return [];
  const below = lines.slice(position + 1, position + LABELLED_LINES);
  return labelSteps(line, labelled(line.text)?.value ?? '', below).filter(
    ({ text }) => !NOTHING_BECAUSE.test(text) && !/^none (?!of\b)/i.test(text),
  );
}
