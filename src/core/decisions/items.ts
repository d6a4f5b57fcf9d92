/** Decisions as the items of a list, or as paragraphs that start in bold. */
import { wordCount } from '../base/text';
import { isPlaceholder } from '../markdown/boilerplate';
import { parseTitle } from '../markdown/entry-title';
import { plainText } from '../markdown/inline';
import { joinedProse, listItems, type ListItem } from '../markdown/outline';
import { isProse, type Line } from '../markdown/scan';
import type { DecisionRecord } from './records';

const REASON_MARK = / [—–·|] |——/;
const RUN_IN = /^\*\*[^*]{1,200}(?:[.。]\*\*|\*\*[.。])/;
const TOPIC = /^\*\*([^*]{1,200}?)(?:[:：.。]\*\*|\*\*[:：.。])\s*(?=\S)/;

export function itemsIn(lines: readonly Line[]): ListItem[] {
  const first = lines.find(isProse);
  if (first?.kind !== 'text' || !RUN_IN.test(first.text))
    return listItems(lines).filter(({ text }) => !isFiller(text));
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines.filter(isProse)) {
    if (line.kind === 'text' && RUN_IN.test(line.text)) groups.push([line]);
    else groups.at(-1)?.push(line);
  }
  return groups.map((group) => ({ head: group[0], lines: [group[0]], text: joinedProse(group) }));
}

export function isFiller(text: string): boolean {
  return isPlaceholder(text) || /^\[[^[\]]*\]\([^()]*\)$/.test(text);
}

export function isDated({ text }: ListItem): boolean {
  const { date, before } = parseTitle(text);
  return date !== undefined && before !== '';
}

/** It names its own topic or gives its own reason, so the heading over it is a category. */
export function standsAlone({ text }: ListItem): boolean {
  return text.startsWith('**') || (REASON_MARK.test(text) && wordCount(text) > 5);
}

/** `date · **topic:** choice — why`, where only the choice is needed. */
export function itemRecord({ head, lines, text }: ListItem, under: Line[]): DecisionRecord {
  const { date, before, words } = parseTitle(text);
  const undated = before.split('**').length % 2 === 0 ? `**${words}` : words;
  const nested = lines.findIndex((line) => line !== head && line.kind !== 'text');
  const whole = joinedProse(nested < 0 ? [] : lines.slice(nested), date ? undated : text);
  const [lead = '', topic] = TOPIC.exec(whole) ?? [];
  const statement = whole.slice(lead.length);
  const mark = REASON_MARK.exec(statement);
  return {
    line: head.number,
    under,
    fields: {
      topic: topic && plainText(topic),
      choice: statement.slice(0, mark?.index).replace(/^\*\*([^*]+)\*\*$/, '$1'),
      why: mark ? statement.slice(mark.index + mark[0].length) : undefined,
      time: date?.text,
    },
  };
}
