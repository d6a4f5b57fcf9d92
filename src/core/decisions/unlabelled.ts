/** Decides which text that no label marks is a decision: a heading over prose, or the items of a list. */
import { groupBy } from '../base/collections';
import { introducesNote, isPlaceholder } from '../markdown/boilerplate';
import { joinedProse } from '../markdown/outline';
import { isProse, type Line } from '../markdown/scan';
import { isDated, isFiller, itemRecord, itemsIn, standsAlone } from './items';
import { TAG, type DecisionRecord } from './records';
import { titleOf, type Title } from './title';
import { announcesDecisions, isAsideHeading } from './vocabulary';

export interface Unlabelled {
  records: DecisionRecord[];
  /** Where text starts that may be a decision, and is not read as one. */
  unread: Line[];
}

/** What the rest of the log says about a section. */
interface Setting {
  title: Title | undefined;
  isParent: boolean;
  /** Decisions stand below it. */
  isCategory: boolean;
  /** Where the writer marks decisions, unmarked text is more likely something else. */
  isMarkedLog: boolean;
  /** Its heading is one such as "Key decisions". */
  announces: boolean;
}

type Verdict = 'section' | 'items' | 'unread' | 'none';

export function unlabelledIn(all: readonly DecisionRecord[]): Unlabelled {
  // Entries that `decide` appends must not change how the rest is read.
  const sections = all.filter(({ heading }) => !TAG.test(heading?.text ?? ''));
  const labelled = sections.filter(({ fields }) => fields.choice !== undefined);
  const titles = new Map(sections.map(({ heading }) => [heading, heading && titleOf(heading.text)]));
  const marked = [...labelled, ...sections.filter(({ heading }) => titles.get(heading)?.id !== undefined)];
  const above = (records: readonly DecisionRecord[]): Set<Line> =>
    new Set(records.flatMap(({ under, heading }) => under.filter((each) => each !== heading)));
  const headed = sections.filter(({ heading }) => heading);
  const [parents, categories] = [above(headed), above(marked)];
  const announcers = new Set(
    headed.flatMap(({ heading }) =>
      heading && heading.level > 1 && announcesDecisions(heading.text) ? heading : [],
    ),
  );
  const overLabelled = new Set(labelled.map(({ under }) => under.at(-1)));
  const taken = new Set(labelled.map(({ heading }) => heading));
  const [records, unread]: [DecisionRecord[], Line[]] = [[], []];

  for (const section of sections) {
    const { heading, under, fields, body } = section;
    if (!body || overLabelled.has(heading) || under.some((each) => taken.has(each))) continue;
    const title = titles.get(heading);
    const isAnnounced = under.some((each) => announcers.has(each));
    const text = body.filter((line) => !line.quoted && line.kind !== 'table');
    const verdict = judge(section, text, {
      title,
      isParent: heading ? parents.has(heading) : headed.length > 0,
      isCategory: heading !== undefined && categories.has(heading),
      isMarkedLog: marked.length > 0 || (announcers.size > 0 && !isAnnounced),
      announces: heading !== undefined && announcers.has(heading),
    });
    const start = heading && heading.level > 1 ? heading : text.find(isProse);
    if (verdict === 'unread' && start) unread.push(start);
    if (verdict === 'items') for (const item of itemsIn(text)) records.push(itemRecord(item, under));
    if (verdict === 'section') {
      taken.add(heading);
      // The text below the heading is the choice; with none, the heading is.
      const choice = joinedProse(text).replace(/^\*\*What(?::\*\*|\*\*:) ?/, '') || title?.words;
      records.push({ ...section, fields: { ...fields, choice } });
    }
  }
  return { records: withOwnTopics(records), unread };
}

function judge({ heading, under, fields }: DecisionRecord, text: readonly Line[], setting: Setting): Verdict {
  const { title, isParent, isCategory, isMarkedLog, announces } = setting;
  const isRecord = title !== undefined && (title.id !== undefined || title.isChoice);
  const isAside = (each: Line): boolean =>
    each.level > 1 && !(isRecord && each === heading) && isAsideHeading(each.text);
  if (under.some(isAside)) return 'none';
  const first = text.find(isProse);
  const items = itemsIn(text);
  if (!isRecord && items.filter(isDated).length * 2 > items.length) return 'items';

  if (!heading || !title || (heading.level === 1 && !isRecord)) {
    if (items.length === 0 || text.some((line) => line.kind === 'text' && introducesNote(line.text)))
      return 'none';
    return isParent || isMarkedLog ? 'unread' : 'items';
  }
  if (isCategory || /yyyy/i.test(heading.text) || (title.words !== '' && isPlaceholder(title.words)))
    return 'none';
  if (isRecord) return 'section';
  if (!first) return fields.why !== undefined && !isParent && title.words !== '' ? 'section' : 'none';
  if (isFiller(first.text)) return 'none';
  const isList = items[0]?.head === first;
  const areWhole = isList && fields.why === undefined && items.every(standsAlone);
  if (title.words === '' || announces)
    return items.length > 0 ? 'items' : title.isDated ? 'section' : 'unread';
  if (areWhole && (title.isDated || !isMarkedLog)) return 'items';
  if (isParent) return isList ? 'unread' : 'none';
  // Under a label that is not known, there may be the problem or a rejected idea.
  if (first.kind === 'text' && /^\*\*[^*]{1,60}(?:[:：] ?\*\*|\*\* ?[:：])/.test(first.text)) return 'unread';
  return title.isDated || fields.why !== undefined || !isMarkedLog ? 'section' : 'unread';
}

/** A name that comes round, such as "Storage" under two headings, does not mean that one entry replaces the other. */
function withOwnTopics(records: readonly DecisionRecord[]): DecisionRecord[] {
  const nameOf = ({ fields, heading }: DecisionRecord): string =>
    fields.topic ?? titleOf(heading?.text ?? '').words;
  const named = records.map((record) => ({ record, name: nameOf(record) }));
  const namesakes = groupBy(named, ({ name }) => name);
  return named.map(({ record, name }) => {
    if (name === '' || namesakes.get(name)?.length === 1) return record;
    const choice = `${name}: ${record.fields.choice ?? ''}`;
    return { ...record, fields: { ...record.fields, topic: choice, choice } };
  });
}
