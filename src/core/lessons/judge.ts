/** Decides whether a heading is a lesson, a group of lessons, or a note about the file. */
import { wordCount } from '../base/text';
import { isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import type { Title } from '../markdown/entry-title';
import { labelled } from '../markdown/inline';
import { isProse, type Line } from '../markdown/scan';
import type { Entry } from './entry';
import { fieldOf, fieldsIn, labelOf, ruleField } from './fields';
import { looseEntries } from './loose';
import * as words from './vocabulary';

export interface Node {
  heading: Line;
  title: Title;
  /** The lines up to the next heading of any level. */
  own: Line[];
  children: Node[];
}

/** `unsure` is a heading over a plain list, which its neighbours and its wording must decide. */
type Verdict = 'lesson' | 'group' | 'note' | 'unsure';

/** Headings whose lists repeat the same labels are lessons in a form of the writer's own, whatever the labels are. */
export function judgeSiblings(nodes: readonly Node[], areTop: boolean): Verdict[] {
  const forms = nodes.map(formOf);
  const counts = new Map<string | undefined, number>();
  for (const form of forms) if (form) counts.set(form, (counts.get(form) ?? 0) + 1);
  return nodes.map((node, index) => {
    const verdict = index === 0 && isGuidance(nodes) ? 'note' : judge(node, areTop && index === 0);
    return verdict !== 'note' && (counts.get(forms[index]) ?? 0) > 1 ? 'lesson' : verdict;
  });
}

function formOf({ title, own, children }: Node): string | undefined {
  if (title.words === '' || children.length > 0) return undefined;
  const keys = own
    .filter(({ kind, indent }) => kind === 'item' && indent < 2)
    .map(({ text }) => labelled(text)?.key);
  const isForm =
    keys.length > 1 && keys.every((key) => key && !/\d/.test(key)) && new Set(keys).size === keys.length;
  return isForm ? keys.join('|') : undefined;
}

function judge(node: Node, isFirst: boolean): Verdict {
  const { heading, title, own, children } = node;
  const isDated = title.date !== undefined;
  if (!isDated && (isNoteHeading(heading.text) || isBlankForm(node) || isLinkList(node))) return 'note';
  const isNamed = title.id?.named === true;
  const isFileTitle = isFirst && heading.level === 1 && !isNamed && (!isDated || title.after !== '');
  if (isFileTitle || (!isDated && !isNamed && words.isGenericHeading(heading.text))) return 'group';

  const fields = fieldsIn(own).filter(
    ({ role, line }) => role !== 'detail' && role !== 'date' && line.indent < 2,
  );
  const isSession =
    words.isSessionHeading(title.words) && (findDate(heading.text) !== undefined || /\d/.test(title.words));
  const isTitled = title.words !== '' && !isSession;
  const isMarked = isNamed || (isDated && isTitled);
  if (children.length > 0) {
    const parts = children.filter(isPart).length;
    if (parts * 2 >= children.length && (parts > 1 || isMarked)) return 'lesson';
    const isBrief = (child: Node): boolean => wordCount(child.title.words) < 3;
    const hasStory = fields.length > 0 || (isMarked && own.some(isProse) && children.every(isBrief));
    return isTitled && hasStory && !children.some(standsAlone) ? 'lesson' : 'group';
  }
  if (isMarked) return 'lesson';

  const loose = looseEntries(own);
  const [first] = loose;
  const prose = own.find((line) => isProse(line) && !line.quoted);
  if (!prose)
    return isTitled && (title.id !== undefined || words.soundsLikeRule(title.words)) && heading.level > 1
      ? 'lesson'
      : 'group';
  if (!first)
    return prose.kind === 'text' && !isPlaceholder(prose.text) && !/^[_*(（][^*]/.test(prose.text)
      ? 'lesson'
      : 'group';
  const records = loose.filter(({ shape }) => shape.kind === 'fields').length;
  if (
    records === 1 &&
    (loose.length === 1 || (isTitled && (fields.length > 1 || fields[0]?.line.kind === 'text')))
  )
    return 'lesson';
  if (!isTitled || loose.some(({ date }) => date) || words.namesCollection(title.words)) return 'group';
  const areWhole =
    loose.length > 1
      ? loose.filter(isWholeLesson).length * 2 >= loose.length
      : isWholeLesson(first) && first.fields.length === 0;
  if (first.lines[0] === prose && areWhole && !words.soundsLikeRule(title.words)) return 'group';
  const startsWithStory =
    first.lines[0].number > prose.number && prose.kind === 'text' && !/[:：]$/.test(prose.text);
  return startsWithStory && wordCount(title.words) > 2 ? 'lesson' : 'unsure';
}

/** An item with a title or a rule of its own is a whole lesson, not a part of one. */
function isWholeLesson({ shape, fields, lines: [head, next] }: Entry): boolean {
  const [, lead, rest] = /^\*\*([^*]+)\*\*[:：]?(.?)/.exec(head.text) ?? [];
  const isTitled = lead !== undefined && (rest === '' ? next?.kind === 'item' : wordCount(lead) > 2);
  return shape.kind === 'line' && (isTitled || ruleField(fields) !== undefined);
}

/** A first section that tells how to keep the file, ahead of lessons with dates or numbers. */
function isGuidance(nodes: readonly Node[]): boolean {
  const isMarked = ({ title }: Node): boolean => title.date !== undefined || title.id?.named === true;
  const [first] = nodes;
  return (
    first !== undefined &&
    first.heading.level === 2 &&
    !isMarked(first) &&
    first.own.some(({ kind, text }) => kind === 'item' && words.mentionsFile(text)) &&
    !ruleField(fieldsIn(first.own)) &&
    [...first.children, ...nodes].some(isMarked)
  );
}

/** A sub-heading such as "Problem" or "Rule", as against a lesson whose title starts with such a word. */
function isPart({ heading, own }: Node): boolean {
  const label = labelOf(heading);
  return label !== undefined && label.value === '' && !own.some((line) => labelOf(line)?.role === 'rule');
}

function standsAlone({ title, own }: Node): boolean {
  const fields = fieldsIn(own);
  return (title.date ?? title.id ?? (ruleField(fields) && fieldOf(fields, 'context'))) !== undefined;
}

function isLinkList({ heading, own }: Node): boolean {
  return (
    words.isReferenceHeading(heading.text) &&
    own.filter(isProse).every(({ text }) => /^(?:<?https?:|\[[^[\]]*\]\()/.test(text))
  );
}

function isBlankForm({ heading, title, own }: Node): boolean {
  if (title.words !== '' && isPlaceholder(title.id ? title.words : heading.text)) {
    // "[Database]" over real lessons is a category.
    return (
      /yyyy|aaaa|jjjj|dat(?:e|um)\b|日期|日付|날짜/i.test(heading.text) || looseEntries(own).length === 0
    );
  }
  const fields = fieldsIn(own);
  return (
    fields.length > 1 &&
    fields.every(({ value }) => isPlaceholder(value)) &&
    !own.some(({ kind }) => kind === 'code')
  );
}
