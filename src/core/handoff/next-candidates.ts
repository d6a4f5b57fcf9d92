/** Finds the places that may name the next steps: headings, labels and sentences. */
import { findDate } from '../markdown/dates';
import { labelKey, labelled } from '../markdown/inline';
import type { Section } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { isDelimiterRow, tableCells } from '../markdown/table';
import { opensWithDate } from './history';
import { LABELLED_LINES, labelSteps } from './label-steps';
import { stepOf, stepsIn, type Step } from './steps';
import {
  FINISHED_STEP,
  NEXT_HEADINGS,
  NEXT_IN_PARENTHESES,
  NEXT_SENTENCE,
  NOT_NEXT,
  STATUS_HEADING,
  YAML_BLOCK,
} from './vocabulary';

export interface Candidate {
  line: number;
  /** Equal for two places that use the same words. */
  key: string;
  /** The lower, the more directly it says "next". */
  rank: number;
  /** Its words are often used for other things. */
  isGuess: boolean;
  steps: () => Step[];
}

/** Places in `NEXT_HEADINGS`. */
const [TO_DO, RESUMING, VAGUE] = [2, 3, 4];
const HANDOFF_WORD = /hand ?o(?:ff|ver)|交接|인수 ?인계|引き?継ぎ|申し送り|übergabe|passation/;
const PARENTHESES = /[(（]([^()（）]{0,120})[)）]/g;
const SHELL_FENCE = /^[`~]+ ?(?:(?:ba|z)?sh|shell|console|powershell|pwsh|cmd|bat)$/i;

/** The most direct first. */
export function nextCandidates(lines: readonly Line[], outline: readonly Section[]): Candidate[] {
  return [...headingCandidates(outline), ...lineCandidates(lines, outline[0]?.heading)].sort(
    (a, b) => a.rank - b.rank || a.line - b.line,
  );
}

function rankOf(key: string): number {
  return NOT_NEXT.test(key) ? -1 : NEXT_HEADINGS.findIndex((pattern) => pattern.test(key));
}

/** A parenthesis remarks on its heading, as in "Pitfalls (for the next agent)"; it counts only if it renames it. */
function headingRank(text: string): { key: string; rank: number } {
  const key = labelKey(text.replace(PARENTHESES, ' '));
  if (NOT_NEXT.test(labelKey(text))) return { key, rank: -1 };
  const rank = rankOf(key);
  const remarks = Array.from(text.matchAll(PARENTHESES), ([, remark = '']) => labelKey(remark));
  if (!remarks.some((remark) => NEXT_IN_PARENTHESES.test(remark))) return { key, rank };
  return { key, rank: rank < 0 ? TO_DO : Math.min(rank, 1) };
}

function headingCandidates(outline: readonly Section[]): Candidate[] {
  return outline.flatMap(({ heading, body }, position) => {
    const { key, rank } = headingRank(heading.text.slice(0, 300));
    if (rank < 0 || /~~/.test(heading.text)) return [];
    const isTitle =
      position === 0 &&
      (HANDOFF_WORD.test(key) || (heading.level === 1 && body.some(({ level }) => level > 1)));
    // "How to resume" over shell commands tells how to start the project, and not what to do in it.
    const isSetup =
      rank >= RESUMING && SHELL_FENCE.test(body.find(({ kind }) => kind !== 'blank')?.text ?? '');
    // The heading of a log's entry reports on it: "2026-03-01: done, tests follow next session".
    const isReport = rank >= VAGUE && opensWithDate(heading.text);
    if (isSetup || isReport || (isTitle && outline.length > 1)) return [];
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
    return [{ line: heading.number, key: key.replace(/[\d ]+$/, ''), rank, isGuess: rank >= VAGUE, steps }];
  });
}

function lineCandidates(lines: readonly Line[], title: Line | undefined): Candidate[] {
  let heading: Line | undefined;
  // Under "Architecture", "next" is as likely the next stage of a program.
  const isAboutStatus = (): boolean =>
    !heading || heading === title || STATUS_HEADING.test(labelKey(heading.text));
  return lines.flatMap((line, index) => {
    if (line.kind === 'heading') heading = line;
    const below = (): Line[] => lines.slice(index + 1, index + LABELLED_LINES);
    const { key = '', value = '' } = labelOn(line, lines[index + 1]) ?? {};
    const rank = !key || key.split(' ').length > 5 ? -1 : rankOf(key);
    if (rank < 0) return sentenceCandidate(line, below, isAboutStatus);
    const isStray = line.kind === 'item' && /^[a-z]+:/.test(line.text) && !isAboutStatus();
    if (isStray || FINISHED_STEP.test(line.text.slice(0, 12))) return [];
    const steps = (): Step[] => labelSteps(line, value, below());
    // A label ranks just below a heading with the same words. A table may only be explaining a template's fields.
    const isGlossary = line.kind === 'table' && !isAboutStatus();
    const place = isGlossary ? RESUMING + 0.5 : rank + 0.5;
    return [
      {
        line: line.number,
        key: `${isGlossary ? 'row' : 'label'} ${key}`,
        rank: place,
        isGuess: isGlossary || rank >= VAGUE,
        steps,
      },
    ];
  });
}

/** "The next step is to …", or a label that follows another sentence on its line. */
function sentenceCandidate(line: Line, below: () => Line[], isAboutStatus: () => boolean): Candidate[] {
  const isProse = (line.kind === 'text' || line.kind === 'item') && line.checked === undefined;
  const match = isProse ? NEXT_SENTENCE.exec(line.text.slice(0, 2000)) : null;
  if (!match || FINISHED_STEP.test(line.text.slice(0, 12))) return [];
  const isStressed = match[0].includes('**');
  const steps = (): Step[] => {
    const rest = line.text.slice(match.index + match[0].length);
    const isBoldOpen = match[0].split('**').length === 2;
    const value = (isBoldOpen ? rest.replace('**', '') : rest).trim();
    return labelSteps(line, /[:：]$/.test(value) ? '' : value, below());
  };
  const rank = isStressed ? 1.75 : TO_DO + 0.75;
  return [{ line: line.number, key: 'sentence', rank, isGuess: !isStressed && !isAboutStatus(), steps }];
}

/** `**Next steps:**` over a list, or `Next: do this`. */
function labelOn({ kind, text, checked }: Line, below: Line | undefined): ReturnType<typeof labelled> {
  if (kind === 'table' && !isDelimiterRow(below?.text ?? '')) {
    const [label = '', value, ...more] = tableCells(text);
    const key = value && more.length === 0 && !label.startsWith('`') ? labelKey(label) : '';
    // In a table of tasks, "Pending" or "To do" is a status and no label.
    return rankOf(key) === 0 ? { key, value: value ?? '' } : undefined;
  }
  if (!['text', 'item', 'frontMatter'].includes(kind) || checked !== undefined) return undefined;
  // A name in backticks is being explained, and words before a full stop are a sentence.
  if (/^\*{0,2}`[^`]{1,60}`\*{0,2} ?[:：]|^[^:：]{1,60}。/.test(text)) return undefined;
  const marked = /^(?:\*\*[^*]{1,60}\*\*|【[^】]{1,60}】)$/.test(text);
  // A paragraph may open with its heading in bold: "**Next action.** Do this".
  const runIn = /^\*\*([^*:：]{1,40})\.\*\* (?=\S)/.exec(text);
  const runInKey = runIn && kind === 'text' ? labelKey(runIn[1] ?? '') : '';
  if (runIn && rankOf(runInKey) === 0) return { key: runInKey, value: text.slice(runIn[0].length) };
  const label = labelled(text) ?? (marked ? { key: labelKey(text), value: '' } : undefined);
  // The header field speaks for itself, unless its value stands below it.
  const hasValueBelow =
    YAML_BLOCK.test(label?.value || '|') && (below?.kind === 'item' || Boolean(below?.indent));
  return /^next_action:/i.test(text) && !hasValueBelow ? undefined : label;
}
