import { findDate } from '../markdown/dates';
import { labelKey, labelled } from '../markdown/inline';
import { listItems, type Section } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { stepOf, stepsIn, type Step } from './steps';
import { FINISHED_STEP, NEXT_HEADINGS, NOT_NEXT } from './vocabulary';

export interface NextSteps {
  steps: Step[];
  /** Set when the choice was not clear. */
  doubt?: { line: number; message: string };
}

interface Candidate {
  line: number;
  key: string;
  rank: number;
  steps: () => Step[];
}

/** Enough for any real file; it keeps a file of nothing but "Next" labels from costing quadratic time. */
const MAX_CANDIDATES = 200;
const LABELLED_LINES = 200;
const HANDOFF_WORD = /hand ?o(?:ff|ver)|交接|인수 ?인계|引き?継ぎ|申し送り|übergabe|passation/;

/** The steps under the heading or label that most directly says "next". */
export function nextSteps(lines: readonly Line[], outline: readonly Section[]): NextSteps {
  const candidates = [...headingCandidates(outline), ...labelCandidates(lines)]
    .sort((a, b) => a.rank - b.rank || a.line - b.line)
    .slice(0, MAX_CANDIDATES);
  const tried = new Set<string>();
  let finished: Step[] = [];
  for (const candidate of candidates) {
    if (tried.has(candidate.key)) continue;
    tried.add(candidate.key);
    const chosen = newest(
      candidates.filter(({ key }) => key === candidate.key),
      outline,
    );
    if (chosen.steps.some(({ done }) => !done)) return chosen;
    if (finished.length === 0) finished = chosen.steps;
  }
  return finished.length > 0 ? { steps: finished } : looseCheckboxes(lines);
}

function rankOf(key: string): number {
  return NOT_NEXT.test(key) ? -1 : NEXT_HEADINGS.findIndex((pattern) => pattern.test(key));
}

function headingCandidates(outline: readonly Section[]): Candidate[] {
  return outline.flatMap(({ heading, body }, position) => {
    const key = labelKey(heading.text);
    const rank = rankOf(key);
    const isTitle =
      position === 0 &&
      (HANDOFF_WORD.test(key) || (heading.level === 1 && body.some(({ level }) => level > 1)));
    if (rank < 0 || (isTitle && outline.length > 1) || /~~/.test(heading.text)) return [];
    const steps = (): Step[] => {
      // "## Next: ship the importer" states the step in the heading itself.
      const inline = labelled(heading.text);
      const inner = stepsIn(body);
      const isStated =
        inline &&
        rankOf(inline.key) >= 0 &&
        !inner.some(({ tickable }) => tickable) &&
        !findDate(inline.value);
      return isStated ? [...stepOf(inline.value, heading), ...inner] : inner;
    };
    return [{ line: heading.number, key: key.replace(/[\d ]+$/, ''), rank, steps }];
  });
}

/** `**Next steps:**` over a list, or `Next: do this`. They rank just below a heading with the same words. */
function labelCandidates(lines: readonly Line[]): Candidate[] {
  return lines.flatMap((line, index) => {
    if (!['text', 'item', 'frontMatter'].includes(line.kind) || line.checked !== undefined) return [];
    const bold = /^\*\*[^*]{1,60}\*\*$/.test(line.text) ? { key: labelKey(line.text), value: '' } : undefined;
    const { key = '', value = '' } = labelled(line.text) ?? bold ?? {};
    const rank = key.split(' ').length > 5 || /^next_action/i.test(line.text) ? -1 : rankOf(key);
    if (rank < 0 || FINISHED_STEP.test(line.text.slice(0, 12))) return [];
    const steps = (): Step[] => {
      const following = lines.slice(index, index + LABELLED_LINES);
      if (value) return stepOf(value.replace(/^"(.*)"$/, '$1'), line);
      if (line.kind === 'item') return stepsIn(listItems(following)[0]?.lines.slice(1) ?? []);
      const end = following.findIndex(
        ({ kind, text }, at) =>
          at > 0 &&
          (kind === 'heading' ||
            kind === 'rule' ||
            (kind === 'text' && /^\*\*[^*]+\*\*:?$|^\*\*[^*]+:\*\*/.test(text))),
      );
      return stepsIn(following.slice(1, end < 0 ? undefined : end));
    };
    return [{ line: line.number, key: `label ${key}`, rank: rank + 0.5, steps }];
  });
}

/** A file that grows by one block a session repeats its heading; the block with the latest date is the current one. */
function newest(repeats: readonly Candidate[], outline: readonly Section[]): NextSteps {
  const [first] = repeats;
  if (!first || repeats.length === 1) return { steps: first?.steps() ?? [] };
  const dated = outline.flatMap(({ heading }) => {
    const iso = /\d{4}/.test(heading.text) && findDate(heading.text)?.iso;
    return iso ? [{ line: heading.number, iso }] : [];
  });
  const dateOf = ({ line }: Candidate): string =>
    dated.findLast((heading) => heading.line <= line)?.iso ?? '';
  const [latest = first, runnerUp = first] = repeats.toSorted((a, b) => dateOf(b).localeCompare(dateOf(a)));
  if (dateOf(latest) !== dateOf(runnerUp)) return { steps: latest.steps() };
  const places = repeats.slice(0, 5).map(({ line }) => line);
  const message = `Next steps are listed more than once (lines ${places.join(', ')}), and no date tells which is current. Those at line ${latest.line} are shown.`;
  return { steps: latest.steps(), doubt: { line: latest.line, message } };
}

function looseCheckboxes(lines: readonly Line[]): NextSteps {
  const steps = lines
    .filter(({ checked }) => checked === false)
    .flatMap((line) => stepOf(line.text, line, true));
  const [first] = steps;
  const message = 'No section names the next steps, so the open checkboxes are shown.';
  return first ? { steps, doubt: { line: first.line, message } } : { steps };
}
