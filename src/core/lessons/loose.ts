/** Lessons that have no heading of their own: list items, rows, dated or bold lines, and runs of labelled lines. */
import { wordCount } from '../base/text';
import { introducesNote, isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { parseTitle } from '../markdown/entry-title';
import { labelled, plainText } from '../markdown/inline';
import { joinedProse, listItems, MAX_JOINED_LINES, type ListItem } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { isDelimiterRow } from '../markdown/table';
import { headline, trimmed, type Entry } from './entry';
import { fieldOf, fieldsIn, inlineRule, labelOf, ruleField } from './fields';
import { columnsOf, impliedColumns, rowEntry, type Columns } from './rows';
import type { Role } from './vocabulary';

const BOLD_LEAD = /^\*\*(.{1,300}?)\*\*[\s:：.。\-–—]*(.*)$/s;
const MAX_PARTS = 8;

/** An item or a paragraph, with what is nested in it. */
type Block = ListItem;

function blocksOf(lines: readonly Line[]): Block[] {
  const items = new Map(listItems(lines).map((item) => [item.head, item]));
  const blocks: Block[] = [];
  let end = 0;
  for (const line of lines) {
    const last = blocks.at(-1);
    if (line.number <= end || line.kind === 'blank' || line.kind === 'comment' || line.kind === 'frontMatter')
      continue;
    const wraps = line.kind === 'text' && last?.head.kind === 'text' && line.number === end + 1;
    if (
      wraps &&
      !labelOf(line) &&
      !line.text.startsWith('**') &&
      !line.text.includes('|') &&
      !isDated(line.text)
    ) {
      last.lines.push(line);
      last.text += ` ${line.text}`;
    } else {
      blocks.push(items.get(line) ?? { head: line, lines: [line], text: line.text });
    }
    end = blocks.at(-1)?.lines.at(-1)?.number ?? 0;
  }
  return blocks;
}

function isDated(text: string): boolean {
  const { date, before } = parseTitle(text);
  return date !== undefined && before !== '';
}

export function looseEntries(lines: readonly Line[]): Entry[] {
  const blocks = blocksOf(lines);
  const offset = lines[0]?.number ?? 0;
  const entries: (Entry | undefined)[] = [];
  let columns: Columns | undefined;
  let inNote = false;

  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at];
    if (!block) break;
    const { head, text } = block;
    /** This block and those after it that `belongs` accepts, as lines. */
    const takeWhile = (belongs: (next: Block) => boolean): [Line, ...Line[]] => {
      for (
        let next = blocks[at + 1];
        next && next.head.kind !== 'rule' && belongs(next);
        next = blocks[at + 1]
      )
        at++;
      const last = blocks[at]?.lines.at(-1) ?? head;
      return trimmed(head, lines.slice(head.number - offset + 1, last.number - offset + 1));
    };
    const own = trimmed(head, block.lines.slice(1));
    const label = labelOf(head);
    if (head.kind !== 'item' && !(label && head.kind === 'text'))
      inNote = introducesNote(text) || isNoteHeading(text);
    if (!text.includes('|')) columns = undefined;

    if (isDelimiterRow(blocks[at + 1]?.text ?? '')) {
      columns = columnsOf(text);
      if (columns) at++;
      else takeWhile((next) => next.text.includes('|'));
    } else if (columns) {
      entries.push(rowEntry(own, text, columns));
    } else if (!['item', 'text', 'table'].includes(head.kind) || (inNote && !isDated(text))) {
      continue;
    } else if (impliedColumns(text) && (head.kind === 'item' ? !isNote(text) : isDated(text))) {
      entries.push(rowEntry(own, text, impliedColumns(text) ?? []));
    } else if (head.quoted) {
      continue;
    } else if (label && !inlineRule(text)) {
      entries.push(
        fieldsEntry(takeWhile(sameRecord(block, label.role, blocks.slice(at + 1, at + MAX_PARTS)))),
      );
    } else if (head.kind === 'item') {
      entries.push(lineEntry(own, text));
    } else if (isDated(text) || parseTitle(text).id?.named || label || isBoldLead(text)) {
      const isAnother = (next: Block): boolean =>
        next.head.kind === 'text' &&
        (isDated(next.text) || isBoldLead(next.text) || parseTitle(next.text).id?.named === true);
      entries.push(
        lineEntry(
          takeWhile((next) => (labelOf(next.head) ? !inlineRule(next.text) : !isAnother(next))),
          text,
        ),
      );
    }
  }
  return entries.filter((entry) => entry !== undefined);
}

/** Bold words that name a lesson, unlike a short label about the file such as `**Last updated:**`. */
function isBoldLead(text: string): boolean {
  const lead = BOLD_LEAD.exec(text)?.[1];
  return lead !== undefined && (wordCount(lead) > 2 || !/[:：]/.test(text.slice(0, lead.length + 6)));
}

function isNote(text: string): boolean {
  const isContentsLink = /^\[[^[\]]*\]\(#[^()]*\)$/.test(text);
  return (
    isContentsLink ||
    isPlaceholder(text) ||
    (labelled(text) !== undefined && isNoteHeading(text.slice(0, 200)))
  );
}

/** A record ends where a label comes round again, or where a new story follows its rule. */
function sameRecord(first: Block, role: Role, following: readonly Block[]): (next: Block) => boolean {
  const labelKeyOf = ({ text }: Block): string => labelled(text)?.key ?? text;
  const keys = new Set([labelKeyOf(first)]);
  let isTold = role === 'rule' || role === 'lesson';
  const startsWithRule = isTold;
  // Labels of the writer's own may stand between a story and its rule.
  const nextKnown = following.find(({ head, text }) => labelOf(head) ?? !labelled(text));
  const leadsToRule =
    !isTold && ['rule', 'lesson', 'fix'].includes((nextKnown && labelOf(nextKnown.head)?.role) ?? '');
  return (next) => {
    const label = labelOf(next.head);
    if (!label)
      return first.head.kind === 'item'
        ? next.head.kind !== 'item' || ((keys.size > 1 || leadsToRule) && labelled(next.text) !== undefined)
        : !isBoldLead(next.text) || labelled(next.text) !== undefined;
    if (keys.has(labelKeyOf(next)) || (isTold && !startsWithRule && label.role === 'context')) return false;
    // In a list of rules that tell no story, each item stands alone.
    if (role === 'rule' && keys.size === 1 && first.head.kind === 'item' && label.role === 'lesson')
      return false;
    keys.add(labelKeyOf(next));
    isTold ||= label.role === 'rule';
    return true;
  };
}

function fieldsEntry(lines: [Line, ...Line[]]): Entry | undefined {
  const all = fieldsIn(lines);
  const fields = all.filter(({ value }) => !isPlaceholder(value));
  const rule = ruleField(fields);
  const title = fieldOf(fields, 'title', 'context') ?? rule;
  if (!title || /^\W*yyyy/i.test(fieldOf(all, 'date')?.value ?? '')) return undefined;
  return {
    shape: { kind: 'fields' },
    lines,
    title: headline(plainText(title.value)),
    rule: rule && plainText(rule.value),
    date: findDate(fieldOf(fields, 'date')?.value ?? ''),
    fields,
  };
}

/** A line that only names its topic, or ends in a colon, says what to do in the list below it. */
function withNested(words: string, lines: readonly Line[], isTopic: boolean): string | undefined {
  const start = lines.findIndex(({ kind }, index) => index > 0 && kind === 'item');
  if (start < 0 || !(isTopic || /[:：]$/.test(words))) return undefined;
  const nested = lines.slice(start, start + MAX_JOINED_LINES);
  return joinedProse(nested, `${plainText(words).replace(/[:：.。]$/, '')}:`);
}

function lineEntry(lines: [Line, ...Line[]], text: string): Entry | undefined {
  const parsed = parseTitle(text);
  // In "404: say what is missing", the number is part of the lesson.
  const title = parsed.id?.named === false && !parsed.date ? { before: '', words: text, after: '' } : parsed;
  const fields = fieldsIn(lines.slice(1));
  const isBoldOpen = title.before.split('**').length % 2 === 0;
  const words =
    (isBoldOpen ? `**${title.words}` : title.words) ||
    (fieldOf(fields, 'title', 'context')?.value ?? lines[1]?.text ?? '');
  if (isNote(text) || isPlaceholder(words)) return undefined;

  const [, lead = '', rest = ''] = BOLD_LEAD.exec(words) ?? [];
  const inline = inlineRule(words);
  // A short bold lead is a topic, as in "**Fonts**: embed them", and says too little alone.
  const isTitled = lead !== '' && (wordCount(lead) > 2 || (inline !== undefined && !labelOf(lines[0])));
  const named = parseTitle(lead.replace(/[:：]$/, ''));
  const rule =
    ruleField(fields)?.value ?? (inline ? undefined : withNested(words, lines, lead !== '' && rest === ''));
  return {
    shape: { kind: 'line', title },
    lines,
    title: isTitled ? plainText(named.words) : inline ? headline(inline.story) : plainText(words),
    rule: rule ? plainText(rule) : (inline?.rule ?? (rest || !isTitled ? plainText(words) : undefined)),
    date: title.date ?? named.date ?? findDate(fieldOf(fields, 'date')?.value ?? ''),
    fields,
  };
}
