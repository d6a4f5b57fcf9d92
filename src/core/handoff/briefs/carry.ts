/**
 * Keeps a draft's other templates saying what the edited one says. Most sections are simply copied. Two stand inside
 * another section in one template: decisions in a brief's `done`, and blockers in a session handoff's `state`.
 */
import type { Language } from '../../base/config';
import { isFilled } from './completeness';
import { sectionText, withSection, type Draft } from './draft';
import { decisionSection, isDecisionEntry, isNone, withEntries } from './entries';
import type { SectionId } from './templates';

const BLOCKERS: Record<Language, string> = { en: 'Blockers', zh: '卡点', ko: '막힌 점' };
const BLOCKERS_ITEM = new RegExp(`^- (?:${Object.values(BLOCKERS).join('|')}):$((?:\\n+ {2}.*)*)\\n?`, 'm');

export const nested = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** The item of a session handoff's state that repeats the open questions. Empty when there are none. */
export function blockersItem(questions: string, language: Language): string {
  return isFilled(questions) ? `- ${BLOCKERS[language]}:\n${nested(questions.trim())}` : '';
}

const blockersIn = (state: string): string =>
  (BLOCKERS_ITEM.exec(state)?.[1] ?? '').replace(/^ {2}/gm, '').trim();

function withBlockers(state: string, item: string): string {
  const replaced = state.replace(BLOCKERS_ITEM, () => item && `${item}\n`);
  return (
    BLOCKERS_ITEM.test(state) ? replaced : [state.trimEnd(), item].filter(Boolean).join('\n')
  ).trimEnd();
}

/** The share of the shorter line that both have in common at their two ends. */
function likeness(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return (start + end) / shorter;
}

/** Which of `lines` are decisions: those that were, their corrections, and new ones that look like or continue one. */
function decisionMarks(lines: string[], earlier: Set<string>, known: string[]): boolean[] {
  const marks = lines.map(() => false);
  const gone: string[] = [];
  for (const decision of known) {
    const at = lines.findLastIndex((line, index) => line === decision && !marks[index]);
    if (at < 0) gone.push(decision);
    else marks[at] = true;
  }
  const fresh = lines.flatMap((line, at) => (line.trim() && !earlier.has(line) ? { line, at } : []));
  for (const decision of gone) {
    const [best] = fresh
      .filter(({ line, at }) => !marks[at] && likeness(line, decision) >= 0.5)
      .sort((a, b) => likeness(b.line, decision) - likeness(a.line, decision) || b.at - a.at);
    if (best) marks[best.at] = true;
  }
  for (const { line, at } of fresh)
    marks[at] ||= isDecisionEntry(line) || (/^\s/.test(line) && !!marks[at - 1]);
  // A blank line between two decisions is theirs.
  let previous = -1;
  lines.forEach((line, at) => {
    if (!line.trim()) return;
    if (marks[at] && marks[previous]) marks.fill(true, previous, at);
    previous = at;
  });
  return marks;
}

/** Each line of a brief's `done` goes to exactly one of the two, so a wrong guess moves a line and never doubles it. */
function apart(before: string, body: string, decisions: string): { done: string; decisions: string } {
  const [lines, earlier] = [body.split('\n'), new Set(before.split('\n'))];
  const known = decisions.split('\n').filter((line) => line.trim());
  const marks = decisionMarks(
    lines,
    earlier,
    known.filter((line) => earlier.has(line)),
  );
  // What the brief did not show, such as "None", cannot have been deleted there.
  const unseen = known.filter((line) => !earlier.has(line)).join('\n');
  return {
    done: lines.filter((_, at) => !marks[at]).join('\n'),
    decisions: withEntries(
      unseen,
      lines.filter((_, at) => marks[at]),
    ),
  };
}

/** `others`, after section `id` of `draft` has been changed to `body`. */
export function carryEdit(draft: Draft, id: SectionId, body: string, others: readonly Draft[]): Draft[] {
  const textOf = (wanted: SectionId): string =>
    [draft, ...others]
      .filter(({ kind }) => kind !== 'brief' || wanted !== 'done')
      .map((each) => sectionText(each, wanted))
      .find(Boolean) ?? '';
  const before = sectionText(draft, id);
  const questions = textOf('questions');
  // Questions and blockers are tied only while they agree: a difference is something that the user wrote.
  const isTied = (state: string): boolean =>
    blockersIn(state) === (isFilled(questions) ? questions.trim() : '');

  return others.map((other) => {
    if (id === 'done' && decisionSection(draft.kind) === 'done') {
      const { done, decisions } = apart(before, body, textOf('decisions'));
      return withSection(withSection(other, 'done', done), 'decisions', decisions);
    }
    if ((id === 'done' || id === 'decisions') && decisionSection(other.kind) === 'done') {
      const texts = { done: textOf('done'), decisions: textOf('decisions'), [id]: body };
      const isSaid = texts.decisions.trim() !== '' && !isNone(texts.decisions);
      return withSection(other, 'done', withEntries(texts.done, isSaid ? [texts.decisions] : []));
    }
    if (id === 'questions' && other.kind === 'session' && isTied(sectionText(other, 'state'))) {
      return withSection(
        other,
        'state',
        withBlockers(sectionText(other, 'state'), blockersItem(body, other.language)),
      );
    }
    if (
      id === 'state' &&
      other.kind === 'brief' &&
      isTied(before) &&
      !isTied(body) &&
      BLOCKERS_ITEM.test(body)
    ) {
      return withSection(other, 'questions', blockersIn(body));
    }
    return withSection(other, id, body);
  });
}
