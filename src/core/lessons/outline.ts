/** Decides for each heading whether it is a lesson, a group of lessons, or a note about the file. */
import { findDate } from '../markdown/dates';
import { plainText } from '../markdown/inline';
import { isProse, type Line } from '../markdown/scan';
import { headline, trimmed, type Entry, type Group } from './entry';
import { fieldOf, fieldsIn, inlineRule, labelOf, ruleField } from './fields';
import { looseEntries } from './loose';
import { parseTitle, type Title } from './title';
import * as words from './vocabulary';

interface Node {
  heading: Line;
  title: Title;
  /** The lines up to the next heading of any level. */
  own: Line[];
  children: Node[];
}

/** `unsure` is a heading over a plain list, which its neighbours and its wording must decide. */
type Verdict = 'lesson' | 'group' | 'note' | 'unsure';

export interface Reading {
  entries: Entry[];
  /** What was decided on thin evidence. */
  doubts: { line: number; message: string }[];
}

export function readEntries(lines: readonly Line[]): Reading {
  const [preamble, top, open]: [Line[], Node[], Node[]] = [[], [], []];
  for (const line of lines) {
    if (line.kind !== 'heading') {
      (open.at(-1)?.own ?? preamble).push(line);
      continue;
    }
    while ((open.at(-1)?.heading.level ?? 0) >= line.level) open.pop();
    const node = { heading: line, title: parseTitle(line.text), own: [], children: [] };
    (open.at(-1)?.children ?? top).push(node);
    open.push(node);
  }
  const reading: Reading = { entries: looseEntries(preamble), doubts: [] };
  visit(top, undefined, reading);
  return reading;
}

function visit(nodes: readonly Node[], parent: Group | undefined, reading: Reading): void {
  const verdicts = nodes.map((node, index) => judge(node, !parent && index === 0));
  const amongLessons = verdicts.includes('lesson');
  nodes.forEach((node, index) => {
    const { heading, title } = node;
    const name = plainText(heading.text).slice(0, 80);
    let verdict = verdicts[index];
    if (verdict === 'unsure') {
      const length = words.wordCount(title.words);
      const isRule = length > 1 && words.soundsLikeRule(title.words);
      verdict = isRule || length >= (amongLessons ? 3 : 6) ? 'lesson' : 'group';
      if (!isRule && length >= 4) {
        const reads = verdict === 'lesson' ? 'one lesson' : 'a category, with each item a lesson';
        reading.doubts.push({
          line: heading.number,
          message: `"${name}" could be one lesson or a category. It is read as ${reads}.`,
        });
      }
    }
    const group = { heading, date: title.date ?? findDate(heading.text) ?? parent?.date };
    if (verdict === 'lesson') {
      reading.entries.push({ ...headingEntry(node), group: parent });
    } else if (verdict === 'group') {
      for (const entry of looseEntries(node.own)) reading.entries.push({ ...entry, group });
      visit(node.children, group, reading);
    } else {
      readNote(node, parent ?? group, reading);
    }
  });
}

/** People append lessons below a format note without a new heading. A date, or a rule above them, gives those away. */
function readNote({ heading, own, children }: Node, group: Group, reading: Reading): void {
  const isExample = words.isExample(heading.text);
  const divider = own.find(({ kind }) => kind === 'rule')?.number ?? Infinity;
  const isBlankForm = words.isPlaceholder(heading.text);
  for (const entry of looseEntries(own)) {
    const { number } = entry.lines[0];
    if (number > divider || (entry.date && !isExample)) {
      reading.entries.push({ ...entry, group });
    } else if (
      entry.shape.kind !== 'fields' &&
      !isBlankForm &&
      reading.doubts.at(-1)?.line !== heading.number
    ) {
      const message = `"${plainText(heading.text).slice(0, 80)}" is read as a note about the file, so its list is not counted as lessons.`;
      reading.doubts.push({ line: heading.number, message });
    }
  }
  const isReal = ({ title }: Node): boolean =>
    divider < Infinity || (!isExample && (title.date ?? title.id) !== undefined);
  visit(children.filter(isReal), group, reading);
}

function judge(node: Node, isFirst: boolean): Verdict {
  const { heading, title, own, children } = node;
  const isDated = title.date !== undefined;
  if (!isDated && (words.isNoteHeading(heading.text) || isBlankForm(node))) return 'note';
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
    const isBrief = (child: Node): boolean => words.wordCount(child.title.words) < 3;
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
    return prose.kind === 'text' && !words.isPlaceholder(prose.text) && !/^[_*(（][^*]/.test(prose.text)
      ? 'lesson'
      : 'group';
  const records = loose.filter(({ shape }) => shape.kind === 'fields').length;
  if (
    records === 1 &&
    (loose.length === 1 || (isTitled && (fields.length > 1 || fields[0]?.line.kind === 'text')))
  )
    return 'lesson';
  if (!isTitled || loose.some(({ date }) => date)) return 'group';
  const startsWithStory =
    first.lines[0].number > prose.number && prose.kind === 'text' && !/[:：]$/.test(prose.text);
  return startsWithStory && words.wordCount(title.words) > 2 ? 'lesson' : 'unsure';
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

function isBlankForm({ heading, title, own }: Node): boolean {
  if (title.words !== '' && words.isPlaceholder(title.id ? title.words : heading.text)) {
    // "[Database]" over real lessons is a category.
    return (
      /yyyy|aaaa|jjjj|dat(?:e|um)\b|日期|日付|날짜/i.test(heading.text) || looseEntries(own).length === 0
    );
  }
  const fields = fieldsIn(own);
  return (
    fields.length > 1 &&
    fields.every(({ value }) => words.isPlaceholder(value)) &&
    !own.some(({ kind }) => kind === 'code')
  );
}

function linesBelow({ own, children }: Node): Line[] {
  return own.concat(children.flatMap((child) => [child.heading].concat(linesBelow(child))));
}

function headingEntry(node: Node): Entry {
  const { heading, title } = node;
  const body = linesBelow(node);
  const fields = fieldsIn(body);
  const prose = body.filter((line) => isProse(line));
  const fallback =
    fieldOf(fields, 'title', 'context', 'lesson', 'rule')?.value ?? prose[0]?.text ?? heading.text;
  const rule = ruleField(fields.filter(({ value }) => value !== ''))?.value;
  return {
    shape: { kind: 'heading', title },
    lines: trimmed(heading, body),
    title: plainText(title.words) || headline(plainText(fallback)),
    rule: rule ? plainText(rule) : inlineRule(prose.map(({ text }) => text).join(' '))?.rule,
    date:
      title.date ??
      findDate(fieldOf(fields, 'date')?.value ?? '') ??
      (words.isSessionHeading(title.words) ? findDate(heading.text) : undefined),
    fields,
  };
}
