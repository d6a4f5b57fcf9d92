import { findDate } from '../markdown/dates';
import { labelKey, labelled } from '../markdown/inline';
import { listItems, type Section } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { isDelimiterRow, tableCells } from '../markdown/table';
import { stepOf, stepsIn, type Step } from './steps';
import { FINISHED_STEP, NEXT_HEADINGS, NOT_NEXT, PAST_HEADING, YAML_BLOCK } from './vocabulary';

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
  const ranked = [...headingCandidates(outline), ...labelCandidates(lines)]
    .sort((a, b) => a.rank - b.rank || a.line - b.line)
    .slice(0, MAX_CANDIDATES);
  const candidates = current(ranked, outline);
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
    const { key = '', value = '' } = labelOn(line, lines[index + 1]) ?? {};
    const rank = !key || key.split(' ').length > 5 ? -1 : rankOf(key);
    if (rank < 0 || FINISHED_STEP.test(line.text.slice(0, 12))) return [];
    const steps = (): Step[] => labelSteps(line, value, lines.slice(index + 1, index + LABELLED_LINES));
    return [{ line: line.number, key: `label ${key}`, rank: rank + 0.5, steps }];
  });
}

function labelOn({ kind, text, checked }: Line, below: Line | undefined): ReturnType<typeof labelled> {
  if (kind === 'table' && !isDelimiterRow(below?.text ?? '')) {
    const [label = '', value, ...more] = tableCells(text);
    const key = value && more.length === 0 ? labelKey(label) : '';
    // In a table of tasks, "Pending" or "To do" is a status and no label.
    return rankOf(key) === 0 ? { key, value: value ?? '' } : undefined;
  }
  if (!['text', 'item', 'frontMatter'].includes(kind) || checked !== undefined) return undefined;
  const marked = /^(?:\*\*[^*]{1,60}\*\*|【[^】]{1,60}】)$/.test(text);
  const label = labelled(text) ?? (marked ? { key: labelKey(text), value: '' } : undefined);
  // The header field speaks for itself, unless its value stands below it.
  const hasValueBelow =
    YAML_BLOCK.test(label?.value || '|') && (below?.kind === 'item' || Boolean(below?.indent));
  return /^next_action:/i.test(text) && !hasValueBelow ? undefined : label;
}

function labelSteps(line: Line, value: string, below: readonly Line[]): Step[] {
  const until = (isEnd: (each: Line) => boolean): readonly Line[] => {
    const end = below.findIndex(isEnd);
    return end < 0 ? below : below.slice(0, end);
  };
  if (value && !YAML_BLOCK.test(value)) return stepOf(value.replace(/^"(.*)"$/, '$1'), line);
  if (value || line.kind === 'frontMatter') {
    const block = until(({ indent, text }) => indent === 0 && !text.startsWith('- '));
    return value
      ? stepOf(block.map(({ text }) => text).join(' '), line)
      : block.flatMap((each) => stepOf(each.text.replace(/^- (?:"(.*)"$)?/, '$1'), each));
  }
  if (line.kind === 'item') return stepsIn(listItems([line, ...below])[0]?.lines.slice(1) ?? []);
  return stepsIn(
    until(
      ({ kind, text }) =>
        kind === 'heading' ||
        kind === 'rule' ||
        (kind === 'text' && /^\*\*[^*]+\*\*:?$|^\*\*[^*]+:\*\*|^【[^】]+】$/.test(text)),
    ),
  );
}

/** Leaves out the steps of earlier sessions: those under "Previous session", or under an older date than others are. */
function current(candidates: readonly Candidate[], outline: readonly Section[]): readonly Candidate[] {
  const blocks = outline.slice(outline[0]?.heading.level === 1 ? 1 : 0);
  const placed = candidates.map((candidate) => {
    const { line } = candidate;
    const above = blocks
      .filter(({ heading, body }) => heading.number < line && line <= heading.number + body.length)
      .map(({ heading }) => heading.text);
    const day = above.map(dateIn).findLast(Boolean)?.slice(0, 10) ?? '';
    return { candidate, day, isPast: above.some((text) => PAST_HEADING.test(labelKey(text))) };
  });
  const present = placed.some(({ isPast }) => !isPast) ? placed.filter(({ isPast }) => !isPast) : placed;
  const latest = present.reduce((most, { day }) => (day > most ? day : most), '');
  return present.filter(({ day }) => day === '' || day === latest).map(({ candidate }) => candidate);
}

const dateIn = (heading: string): string => (/\d{4}/.test(heading) && findDate(heading)?.iso) || '';

/** A file that grows by one block a session repeats its heading; the block with the latest date is the current one. */
function newest(repeats: readonly Candidate[], outline: readonly Section[]): NextSteps {
  const [first] = repeats;
  if (!first || repeats.length === 1) return { steps: first?.steps() ?? [] };
  const dated = outline.flatMap(({ heading }) => {
    const iso = dateIn(heading.text);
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
