/** Walks the headings of a lessons file and collects its lessons. */
import { wordCount } from '../base/text';
import { isExample, isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { parseTitle } from '../markdown/entry-title';
import { plainText } from '../markdown/inline';
import { joinedProse } from '../markdown/outline';
import { isProse, type Line } from '../markdown/scan';
import { headline, trimmed, type Entry, type Group } from './entry';
import { fieldOf, fieldsIn, inlineRule, labelOf, ruleField } from './fields';
import { judgeSiblings, type Node } from './judge';
import { looseEntries } from './loose';
import * as words from './vocabulary';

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
  const prose = lines.filter(({ kind, quoted }) => (kind === 'text' || kind === 'table') && !quoted);
  if (
    reading.entries.length === 0 &&
    prose[2] &&
    !lines.some(({ text }) => isNoteHeading(text.slice(0, 200)))
  ) {
    const message = 'No lesson is recognised in this text. Give each one a heading or a bullet.';
    reading.doubts.push({ line: prose[0]?.number ?? 1, message });
  }
  return reading;
}

function visit(nodes: readonly Node[], parent: Group | undefined, reading: Reading): void {
  const verdicts = judgeSiblings(nodes, !parent);
  const isUnderCategory =
    (parent?.heading.level ?? 0) > 1 && !words.isGenericHeading(parent?.heading.text ?? '');
  const isCategory = ({ title }: Node, index: number): boolean =>
    verdicts[index] === 'group' || (verdicts[index] === 'unsure' && wordCount(title.words) < 3);
  const amongCategories = nodes.length > 2 && nodes.filter(isCategory).length * 2 > nodes.length;
  const expectsLessons = !amongCategories && (isUnderCategory || verdicts.includes('lesson'));
  nodes.forEach((node, index) => {
    const { heading, title } = node;
    const name = plainText(heading.text).slice(0, 80);
    let verdict = verdicts[index];
    let isTopic = false;
    if (verdict === 'unsure') {
      const length = wordCount(title.words);
      const isRule = length > 1 && words.soundsLikeRule(title.words);
      verdict = isRule || length >= (expectsLessons ? 3 : 6) ? 'lesson' : 'group';
      isTopic = !isRule;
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
      reading.entries.push({ ...headingEntry(node, isTopic), group: parent });
    } else if (verdict === 'group') {
      const guidance = parent ? undefined : guidanceLine(node);
      const loose = looseEntries(node.own);
      const kept = loose.filter(
        ({ date, lines }) => date !== undefined || lines[0].number < (guidance?.number ?? Infinity),
      );
      if (guidance && kept.length < loose.length) {
        reading.doubts.push({
          line: guidance.number,
          message: 'The list here is read as guidance about the file, not as lessons.',
        });
      }
      for (const entry of kept) reading.entries.push({ ...entry, group });
      visit(node.children, group, reading);
    } else {
      readNote(node, parent ?? group, reading);
    }
  });
}

/** In the introduction of a file with sections, a line such as "Add an entry when:" starts advice to its writers. */
function guidanceLine({ heading, own, children }: Node): Line | undefined {
  if (heading.level > 1 || children.length === 0) return undefined;
  const lastProse = own.findLastIndex(isProse);
  const afterLastRule = own.findLastIndex(({ kind }, index) => kind === 'rule' && index < lastProse) + 1;
  return own.slice(afterLastRule).find(({ kind, text }) => kind === 'text' && /[:：]\**$/.test(text));
}

/** People append lessons below a format note without a new heading. A date, or a rule above them, gives those away. */
function readNote({ heading, own, children }: Node, group: Group, reading: Reading): void {
  const isSample = isExample(heading.text);
  const divider = own.find(({ kind }) => kind === 'rule')?.number ?? Infinity;
  const isBlankForm = isPlaceholder(heading.text);
  for (const entry of looseEntries(own)) {
    const { number } = entry.lines[0];
    if (number > divider || (entry.date && !isSample)) {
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
    divider < Infinity || (!isSample && (title.date ?? title.id) !== undefined);
  visit(children.filter(isReal), group, reading);
}

function linesBelow({ own, children }: Node): Line[] {
  return own.concat(children.flatMap((child) => [child.heading].concat(linesBelow(child))));
}

/** `isTopic` is for a heading that may only name a category: its list must not drop out of the rule. */
function headingEntry(node: Node, isTopic: boolean): Entry {
  const { heading, title } = node;
  const body = linesBelow(node);
  // A part such as "Key insight" may stand among lessons. Its text says more than its heading.
  const isPart =
    labelOf(heading)?.value === '' && !title.date && !title.id && body.every((line) => !labelOf(line));
  const fields = fieldsIn(isPart ? [heading, ...body] : body);
  const prose = body.filter((line) => isProse(line));
  const fallback =
    fieldOf(fields, 'title', 'context', 'lesson', 'rule')?.value ?? prose[0]?.text ?? heading.text;
  const filled = fields.filter(({ value }) => value !== '');
  const rule = (ruleField(filled.filter(({ value }) => !isPlaceholder(value))) ?? ruleField(filled))?.value;
  const name = plainText(title.words);
  const listed = isTopic ? plainText(joinedProse(prose, `${name}:`)) : undefined;
  // A month and tags in brackets are no title.
  const isNameless = (isPart && filled.length > 0) || /^\d{4}-\d\d(?: ?\[[^[\]]*\])*$/.test(name);
  return {
    shape: { kind: 'heading', title },
    lines: trimmed(heading, body),
    title: (isNameless ? '' : name) || headline(plainText(fallback)),
    rule: rule ? plainText(rule) : (inlineRule(prose.map(({ text }) => text).join(' '))?.rule ?? listed),
    date:
      title.date ??
      findDate(fieldOf(fields, 'date')?.value ?? '') ??
      (words.isSessionHeading(title.words) ? findDate(heading.text) : undefined),
    fields,
  };
}
