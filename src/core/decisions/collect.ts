/** Walks a log and collects its records. */
import { groupBy } from '../base/collections';
import type { Block, Line, Markdown } from '../markdown/blocks';
import { findDate } from '../markdown/dates';
import { TAG, type DecisionRecord, type Fields } from './fields';
import { holderOf, isPart, MARKED_RULES, valuesOf, type Holder } from './records';
import { titleOf } from './title';
import { topicKey } from './topic';
import { announces, isAside, readUnlabelled } from './unlabelled';

/** What `decide` wrote is taken word for word. */
export const isOurs = ({ heading, fields }: DecisionRecord): boolean =>
  heading !== undefined && TAG.test(heading.text) && findDate(fields.time ?? '') !== undefined;

export const sectionsOver = (block: Block | undefined): Block[] =>
  block ? [block, ...block.around].filter(({ kind }) => kind === 'section') : [];

/** In file order. `unread` is where text starts that may be a decision, and is not read as one. */
export function collectRecords({ blocks, all }: Markdown): { records: DecisionRecord[]; unread: Line[] } {
  const parts = new Set(all.filter((block) => block.kind === 'section' && isPart(block)));
  const isHolder = (block: Block): boolean =>
    (block.kind === 'section' || (block.kind === 'item' && block.children.length > 0)) &&
    ![block, ...block.around].some((each) => parts.has(each));
  const holders = [
    holderOf(undefined, blocks),
    ...all.filter(isHolder).map((block) => holderOf(block, block.children)),
  ];
  const marked = holders.flatMap((holder) =>
    MARKED_RULES.flatMap(({ name, read }) => read(holder).map((record) => ({ ...record, readBy: name }))),
  );
  const { records, unread } = unmarked(holders, marked);
  const ordered = withoutRecaps([...marked, ...records]).sort((a, b) => a.line - b.line);
  // The front matter of a file with one record speaks for that record.
  const [only, other] = ordered.filter((record) => !isOurs(record));
  if (only && !other) only.fields = withFrontMatter(only.fields, blocks);
  return { records: ordered, unread };
}

function withFrontMatter(fields: Fields, [first]: readonly Block[]): Fields {
  const { status, time } = valuesOf(
    holderOf(undefined, first?.kind === 'frontMatter' ? first.children : []).fields,
  );
  return { ...fields, status: fields.status ?? status, time: fields.time ?? time };
}

export function wholeRecord({ blocks, sections: [title] }: Markdown): DecisionRecord | undefined {
  if (!title) return undefined;
  const parts = [...title.children, ...blocks.filter((block) => block.kind === 'section' && block !== title)];
  const { words } = titleOf(title.text);
  const fields = withFrontMatter(
    { choice: words, ...valuesOf(holderOf(title, parts).fields), topic: words },
    blocks,
  );
  return { readBy: 'record-file', line: title.line, heading: title, block: title, fields };
}

function unmarked(
  holders: readonly Holder[],
  marked: readonly DecisionRecord[],
): { records: DecisionRecord[]; unread: Line[] } {
  // Entries that `decide` appends must not change how the rest is read.
  const ours = new Set(marked.filter(isOurs).map(({ heading }) => heading));
  const theirs = marked.filter(
    ({ heading, fields }) => !(heading && ours.has(heading)) && fields.choice !== undefined,
  );
  const open = holders.filter(({ block }) => !block || (block.kind === 'section' && !ours.has(block)));
  const sections = open.flatMap(({ block }) => block ?? []);
  const numbered = sections.filter(({ text }) => titleOf(text).id !== undefined || TAG.test(text));
  const isNumbered = new Set(numbered);
  const above = (blocks: readonly (Block | undefined)[]): Set<Block | undefined> =>
    new Set(blocks.flatMap((block) => sectionsOver(block).slice(1)));
  const [parents, categories] = [
    above(sections),
    above([
      ...numbered,
      ...theirs.flatMap(({ heading, block, readBy }) => heading ?? (readBy === 'labelled' ? block : [])),
    ]),
  ];
  const holding = new Set(
    theirs
      .filter(
        ({ readBy, block }) =>
          readBy === 'labelled' || !sectionsOver(block).some((each) => isNumbered.has(each)),
      )
      .map(({ block }) => sectionsOver(block)[0]),
  );
  const taken = new Set(theirs.map(({ heading }) => heading));
  const hasAnnouncer = sections.some(announces);
  const [records, unread]: [DecisionRecord[], Line[]] = [[], []];

  for (const holder of open) {
    const { block } = holder;
    const over = sectionsOver(block);
    if (holding.has(block) || over.some((each) => taken.has(each))) continue;
    const found = readUnlabelled(holder, {
      isParent: block ? parents.has(block) : sections.length > 0,
      isCategory: categories.has(block),
      isMarkedLog: theirs.length + numbered.length > 0 || (hasAnnouncer && !over.some(announces)),
    });
    if (found.rule?.verdict === 'section') taken.add(block);
    if (found.rule?.verdict === 'unread' && block) unread.push(block.head);
    for (const record of found.records) records.push(record);
  }
  return { records: withOwnTopics(records), unread };
}

/** Beside records with headings, a table that repeats their numbers, sums them up or stands inside one adds none. */
function withoutRecaps(records: readonly DecisionRecord[]): DecisionRecord[] {
  const headed = records.filter((record) => record.heading && !isOurs(record));
  const byId = new Map(headed.map((record) => [titleOf(record.heading?.text ?? '').id, record]));
  const numbered = new Set([...byId].flatMap(([id, { heading }]) => (id === undefined ? [] : heading)));
  return records.filter(({ readBy, id, block, fields }) => {
    if (readBy !== 'table-row' || headed.length === 0) return true;
    const own = id === undefined ? undefined : byId.get(id);
    if (own) own.fields.status ??= fields.status;
    return !own && !sectionsOver(block).some((each) => isAside(each) || numbered.has(each));
  });
}

/** A name that comes round, such as "Storage" under two headings, does not mean that one entry replaces the other. */
function withOwnTopics(records: readonly DecisionRecord[]): DecisionRecord[] {
  const names = records.map(({ fields, heading }) => fields.topic ?? titleOf(heading?.text ?? '').words);
  const byTopic = groupBy(names, topicKey);
  return records.map((record, at) => {
    const name = names[at];
    if (!name || byTopic.get(topicKey(name))?.length === 1) return record;
    const choice = `${name}: ${record.fields.choice ?? ''}`;
    return { ...record, fields: { ...record.fields, topic: choice, choice } };
  });
}
