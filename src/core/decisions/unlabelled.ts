/** Decides which text that no label marks is a decision: a heading over prose, or the items of a list. */
import { wordCount } from '../base/text';
import { is } from '../lexicon/match';
import { joined, type Block } from '../markdown/blocks';
import { hasBlankDate, introducesNote, isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { boldWords, opensWithDate, parseTitle } from '../markdown/entry-title';
import { plainText } from '../markdown/inline';
import type { Rule } from '../markdown/rules';
import type { DecisionRecord, Fields } from './fields';
import { valuesOf, type Holder } from './records';
import { titleOf, type Title } from './title';

/** What the rest of the log says about a section. */
export interface Setting {
  isParent: boolean;
  /** Marked decisions stand below it. */
  isCategory: boolean;
  /** Where the writer marks decisions, unmarked text is more likely something else. */
  isMarkedLog: boolean;
}

interface Section extends Setting {
  block: Block | undefined;
  /** Undefined at the top of the file, and for a title that is no record's. */
  title: Title | undefined;
  fields: Fields;
  /** Its own words, up to the first labelled part that tells a story. */
  text: Block[];
  items: Block[];
}

interface UnlabelledRule extends Rule {
  /** `unread`: it may be a decision, and is reported. */
  verdict: 'section' | 'items' | 'unread' | 'none';
  applies: (section: Section) => boolean;
}

const REASON_MARK = / [—–·|] |——/;
const TOPIC = /^\*\*([^*]{1,200}?)(?:[:：.。]\*\*|\*\*[:：.。])\s*(?=\S)/;

export const announces = (block: Block | undefined): boolean =>
  block !== undefined && block.head.level > 1 && (is('decisions', block.key) || is('accepted', block.key));
export const isAside = ({ kind, head, text, key }: Block): boolean =>
  kind === 'section' &&
  head.level > 1 &&
  (isNoteHeading(text) || is('undecided', key)) &&
  !titleOf(text).isRecord;
const isFiller = ({ text }: Block): boolean => isPlaceholder(text) || /^\[[^[\]]*\]\([^()]*\)$/.test(text);
/** It names its own topic or gives its own reason, so the heading over it is a category. */
const standsAlone = ({ text }: Block): boolean =>
  text.startsWith('**') || (REASON_MARK.test(text) && wordCount(text) > 5);

export const UNLABELLED_RULES: UnlabelledRule[] = [
  {
    name: 'aside',
    example: '## Open questions\nWhich wood?',
    verdict: 'none',
    applies: ({ block, title }) =>
      block !== undefined &&
      ([block, ...block.around].some(isAside) ||
        hasBlankDate(block.text) ||
        (title !== undefined && title.words !== '' && isPlaceholder(title.words))),
  },
  {
    name: 'dated-items',
    example: '## Hull\n- 2026-03-04: Oak',
    verdict: 'items',
    applies: ({ title, items }) =>
      !title?.isRecord && items.filter(({ text }) => opensWithDate(text)).length * 2 > items.length,
  },
  {
    name: 'plain-list',
    example: '# Decisions\n- Oak for the hull',
    verdict: 'items',
    applies: ({ title, text, isParent, isMarkedLog }) =>
      !title && !isParent && !isMarkedLog && !text.some((block) => introducesNote(block.text)),
  },
  {
    name: 'introduction',
    example: '# Decisions\nEach entry has:\n- a day\n- a reason',
    verdict: 'none',
    applies: ({ title, isCategory }) => !title || isCategory,
  },
  {
    name: 'numbered-record',
    example: '## ADR-3: Hull\nOak.',
    verdict: 'section',
    applies: ({ title }) => title?.isRecord === true,
  },
  {
    name: 'heading-over-a-reason',
    example: '## Oak for the hull\n**Why:** It lasts',
    verdict: 'section',
    applies: ({ text, fields, isParent, title }) =>
      text.length === 0 && (fields.why ?? fields.status) !== undefined && !isParent && title?.words !== '',
  },
  {
    name: 'empty',
    example: '## Hull\nNone yet.',
    verdict: 'none',
    applies: ({ text: [first] }) => !first || isFiller(first),
  },
  {
    name: 'announced-list',
    example: '## Key decisions\n- Oak for the hull',
    verdict: 'items',
    applies: ({ block, title, items }) => (title?.words === '' || announces(block)) && items.length > 0,
  },
  {
    name: 'whole-items',
    example: '## Wood\n- **Hull:** Oak\n- **Deck:** Teak',
    verdict: 'items',
    applies: ({ text, items, fields, title, isMarkedLog }) =>
      items[0] === text[0] &&
      fields.why === undefined &&
      items.every(standsAlone) &&
      (title?.isDated === true || !isMarkedLog),
  },
  {
    name: 'category',
    example: '## Wood\nBy part.\n### Open questions\nWhich?',
    verdict: 'none',
    applies: ({ isParent, text, items }) => isParent && items[0] !== text[0],
  },
  {
    name: 'heading-over-prose',
    example: '## Hull\nOak, since it lasts.',
    verdict: 'section',
    applies: ({ block, text: [first], title, fields, isParent, isMarkedLog }) =>
      // Under a label that is not known, there may be the problem or a rejected idea.
      !isParent &&
      !announces(block) &&
      !(first?.kind === 'paragraph' && first.text.startsWith('**') && first.label?.form === 'colon') &&
      (title?.isDated === true || fields.why !== undefined || !isMarkedLog),
  },
  {
    name: 'unclear',
    example: '## ADR-3: Hull\nOak.\n## Deck\nTeak is good.',
    verdict: 'unread',
    applies: () => true,
  },
];

export function readUnlabelled(
  { block, own, fields }: Holder,
  setting: Setting,
): { rule: UnlabelledRule | undefined; records: DecisionRecord[] } {
  const end = fields.find(({ role }) => role === 'why' || role === 'aside')?.block.line ?? Infinity;
  const labels = new Set(fields.map((field) => field.block));
  const text = own.filter(
    (each) => each.text !== '' && !each.head.quoted && each.line < end && !labels.has(each),
  );
  const leads = text.filter(
    ({ kind, label, text }) =>
      kind === 'paragraph' &&
      (label?.form === 'runIn' || opensWithDate(text)) &&
      !isPlaceholder(parseTitle(text).words),
  );
  const items =
    leads[0] && (leads[0] === text[0] || opensWithDate(leads[0].text))
      ? leads
      : text.filter((each) => each.kind === 'item' && !isFiller(each));
  const named = block && titleOf(block.text);
  const title = block?.head.level === 1 && !named?.isRecord ? undefined : named;
  const section = { ...setting, block, title, fields: valuesOf(fields), text, items };
  const rule = UNLABELLED_RULES.find(({ applies }) => applies(section));
  const readBy = rule?.name ?? '';
  const all = new Set(items);
  if (rule?.verdict === 'items')
    return { rule, records: items.map((item) => ({ ...itemRecord(item, all), readBy })) };
  if (rule?.verdict !== 'section' || !block) return { rule, records: [] };
  // The text below the heading is the choice; with none, the heading is.
  const choice = joined(text) || title?.words;
  return {
    rule,
    records: [{ readBy, line: block.line, heading: block, block, fields: { ...section.fields, choice } }],
  };
}

/** `date · **topic:** choice — why`, where only the choice is needed. */
function itemRecord(block: Block, others: ReadonlySet<Block>): Omit<DecisionRecord, 'readBy'> {
  const title = parseTitle(block.text, 'decisionId');
  const below = block.kind === 'item' ? block.children : block.following((next) => others.has(next));
  const whole = joined(below, title.date ? boldWords(title) : block.text);
  const [lead = '', topic] = TOPIC.exec(whole) ?? [];
  const statement = whole.slice(lead.length);
  const mark = REASON_MARK.exec(statement);
  const choice = statement.slice(0, mark?.index).replace(/^\*\*([^*]+)\*\*$/, '$1');
  const why = mark ? statement.slice(mark.index + mark[0].length) : undefined;
  return {
    line: block.line,
    block,
    fields: { topic: topic && plainText(topic), choice, why, time: title.date?.text },
  };
}
