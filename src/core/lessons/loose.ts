/** Lessons that have no heading of their own. */
import { wordCount } from '../base/text';
import { joined, type Block } from '../markdown/blocks';
import { hasBlankDate, introducesNote, isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { boldWords, opensWithDate, parseTitle } from '../markdown/entry-title';
import { plainText } from '../markdown/inline';
import { firstOf, type Rule } from '../markdown/rules';
import { spanOf, type Entry, type Found } from './entry';
import { fieldOf, fieldsIn, headline, inlineRule, roleOn, ruleField, tellsRule } from './fields';
import { pipeLine, tableEntries } from './rows';

interface LooseRule extends Rule {
  /** Undefined where it does not apply. `taken` are the blocks after this one that belong to what it found. */
  read: (block: Block) => { found: (Found | undefined)[]; taken?: Block[] } | undefined;
}

export const LOOSE_RULES: LooseRule[] = [
  {
    name: 'table-row',
    example: '| Problem | Rule |\n|--|--|\n| It rusted | Oil it |',
    read: (block) => (block.kind === 'table' ? { found: tableEntries(block) } : undefined),
  },
  {
    name: 'pipe-line',
    example: '- 2026-03-04 | It rusted | Oil it',
    read: (block) => {
      const mayBeRow =
        /[|｜]/.test(block.text) && (block.kind === 'item' ? !isNote(block) : opensWithDate(block.text));
      const row = mayBeRow ? pipeLine(spanOf(block), block.text) : undefined;
      return row && { found: row };
    },
  },
  {
    name: 'labelled-lines',
    example: '- Mistake: It rusted\n- Rule: Oil it',
    read: (block) => {
      if (block.head.quoted || !roleOn(block) || inlineRule(block.text)) return undefined;
      const taken = block.following(endsRecord(block));
      return { found: [labelledEntry(block, taken)], taken };
    },
  },
  {
    name: 'list-item',
    example: '- Oil the hinge',
    read: (block) =>
      block.kind === 'item' && !block.head.quoted ? { found: [lineEntry(block, block.children)] } : undefined,
  },
  {
    name: 'lead-paragraph',
    example: '**Oil the hinge.** It rusted.',
    read: (block) => {
      if (block.head.quoted || !(leads(block) || roleOn(block))) return undefined;
      const taken = block.following((next) =>
        roleOn(next) ? inlineRule(next.text) !== undefined : leads(next),
      );
      return { found: [lineEntry(block, taken)], taken };
    },
  },
];

export function looseEntries(blocks: readonly Block[]): Entry[] {
  let [inNote, end] = [false, 0];
  return blocks.flatMap((block) => {
    const { kind, text, line } = block;
    if (line <= end || kind === 'comment' || kind === 'frontMatter') return [];
    if (kind !== 'item' && !(kind === 'paragraph' && roleOn(block)))
      inNote = introducesNote(text) || isNoteHeading(text);
    const match =
      inNote && !opensWithDate(text) ? undefined : firstOf(LOOSE_RULES, ({ read }) => read(block));
    end = match?.value.taken?.at(-1)?.end ?? 0;
    return match?.value.found.flatMap((found) => (found ? { ...found, readBy: match.rule.name } : [])) ?? [];
  });
}

const BOLD_LEAD = /^\*\*(.{1,300}?)\*\*[\s:：.。\-–—]*(.*)$/s;

/** Bold words that name a lesson, unlike a short label about the file such as `**Last updated:**`. */
function isBoldLead(text: string): boolean {
  const lead = BOLD_LEAD.exec(text)?.[1];
  return lead !== undefined && (wordCount(lead) > 2 || !/[:：]/.test(text.slice(0, lead.length + 6)));
}

/** A line in italics is a byline. */
function leads({ kind, text }: Block): boolean {
  if (kind !== 'paragraph' || isByline(text)) return false;
  return opensWithDate(text) || isBoldLead(text) || parseTitle(text).id?.named === true;
}

export const isByline = (text: string): boolean => /^([_*])[^_*].*\1$/.test(text.slice(0, 500));

function isNote({ text, label }: Block): boolean {
  return (
    /^\[[^[\]]*\]\(#[^()]*\)$/.test(text) ||
    isPlaceholder(text) ||
    (label?.form === 'colon' && isNoteHeading(text))
  );
}

/** A record ends where a label comes round again, or where a new story follows its rule. */
function endsRecord(first: Block): (next: Block) => boolean {
  const role = roleOn(first);
  const keys = new Set([first.label?.key]);
  const startsWithRule = role === 'rule' || role === 'lesson';
  let [isTold, count] = [false, 0];
  // Labels of the writer's own may stand between a story and its rule.
  const own = first.following((next) => roleOn(next) !== undefined || !next.label || ++count > 8);
  const known = (own.at(-1) ?? first).next;
  const leadsToRule = !startsWithRule && known !== undefined && tellsRule(roleOn(known));
  return (next) => {
    const its = roleOn(next);
    if (!its || (next.head.quoted && !first.head.quoted)) {
      if (first.kind !== 'item')
        return (
          !next.head.quoted &&
          next.kind === 'paragraph' &&
          (opensWithDate(next.text) || (isBoldLead(next.text) && next.label?.form !== 'colon'))
        );
      return next.kind === 'item' && !((keys.size > 1 || leadsToRule) && next.label !== undefined);
    }
    // In a list of rules that tell no story, each item stands alone.
    const isLoneRule = role === 'rule' && keys.size === 1 && first.kind === 'item' && its === 'lesson';
    if (keys.has(next.label?.key) || isLoneRule || (isTold && !startsWithRule && its === 'context'))
      return true;
    keys.add(next.label?.key);
    isTold ||= its === 'rule';
    return false;
  };
}

function labelledEntry(first: Block, others: readonly Block[]): Found | undefined {
  const all = fieldsIn([first, ...others]);
  const fields = all.filter(({ value }) => !isPlaceholder(value));
  const rule = ruleField(fields);
  const title = fieldOf(fields, 'title', 'context') ?? rule;
  if (!title || hasBlankDate(fieldOf(all, 'date')?.value ?? '')) return undefined;
  return {
    shape: { kind: 'fields' },
    lines: spanOf(first, others.at(-1)),
    title: headline(title.value),
    rule: rule && plainText(rule.value),
    date: findDate(fieldOf(fields, 'date')?.value ?? ''),
    fields,
  };
}

function lineEntry(block: Block, below: readonly Block[]): Found | undefined {
  const parsed = parseTitle(block.text);
  // In "404: say what is missing", the number is part of the lesson.
  const title =
    parsed.id?.named === false && !parsed.date ? { before: '', words: block.text, after: '' } : parsed;
  const fields = fieldsIn(below);
  const words =
    (title.words && boldWords(title)) || (fieldOf(fields, 'title', 'context')?.value ?? below[0]?.text ?? '');
  if (isNote(block) || isPlaceholder(words)) return undefined;

  const [, lead = '', rest = ''] = BOLD_LEAD.exec(words) ?? [];
  const inline = inlineRule(words);
  // A short bold lead is a topic, as in "**Fonts**: embed them", and says too little alone.
  const isTitled = lead !== '' && (wordCount(lead) > 2 || (inline !== undefined && !roleOn(block)));
  const named = parseTitle(lead.replace(/[:：]$/, ''));
  // A line that only names its topic, or ends in a colon, says what to do in the list below it.
  const announces =
    ((lead !== '' && rest === '') || /[:：]$/.test(words)) && below.some(({ kind }) => kind === 'item');
  const listed =
    announces && !inline ? joined(below, `${plainText(words).replace(/[:：.。]$/, '')}:`) : undefined;
  const rule = ruleField(fields)?.value ?? listed;
  return {
    shape: { kind: 'line', title },
    lines: spanOf(block, below.at(-1)),
    title: isTitled && !inline?.setApart ? plainText(named.words) : (inline?.title ?? plainText(words)),
    rule: rule ? plainText(rule) : (inline?.rule ?? (rest || !isTitled ? plainText(words) : undefined)),
    date: title.date ?? named.date ?? findDate(fieldOf(fields, 'date')?.value ?? ''),
    fields,
  };
}
