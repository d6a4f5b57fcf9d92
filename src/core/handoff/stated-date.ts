/** The date that a handoff gives for itself. */
import { DAY } from '../base/time';
import { framed, holds, opens } from '../lexicon/match';
import type { Role } from '../lexicon/roles';
import type { Line, Markdown } from '../markdown/blocks';
import { dateIn, timeSpan, type FoundDate } from '../markdown/dates';
import { labelKey, plainText } from '../markdown/inline';
import { firstOf, type Rule, type Source } from '../markdown/rules';
import { headerFields } from './header';
import { dayOf, historyOf, latestDay, type Part } from './history';

export type StatedDate = FoundDate & Source;

/** A date, with the words on its line before and after it. */
interface Mention extends FoundDate {
  line: Line;
  before: string;
  after: string;
}

interface Mentions {
  title: Mention[];
  /** Above the first section. */
  preamble: Mention[];
  /** Those, and the ones in the first section. */
  head: Mention[];
  /** In the last lines. */
  foot: Mention[];
  /** On the first line under each heading. */
  underHeadings: Mention[];
}

interface DateRule extends Rule {
  guessed?: true;
  find: (mentions: Mentions) => Mention | undefined;
}

export const DATE_RULES: DateRule[] = [
  {
    name: 'updated-label',
    example: '# Boat\nCreated: 2026-01-01 · Last updated: 2026-03-04',
    find: ({ head, foot, underHeadings }) =>
      latest([...head, ...foot, ...underHeadings].filter(labelled('updated'))),
  },
  {
    name: 'date-label',
    example: '# Boat\n**Date:** Wednesday, 4 March 2026',
    find: ({ preamble }) => preamble.find(labelled('date')),
  },
  { name: 'title', example: '# Boat, 2026-03-04', find: ({ title }) => title[0] },
  {
    name: 'date-label-further-down',
    example: '# Boat\n## Hull\nDry.\n## Deck\nWet.\n\n*Generated on March 4, 2026*',
    find: ({ head, foot }) => [...head, ...foot].find(labelled('date')),
  },
  {
    name: 'created-label',
    example: '# Boat\nCreated: 2026-03-04',
    guessed: true,
    find: ({ head }) => head.find(labelled('created')),
  },
  {
    name: 'bare-date',
    example: '# Boat\n2026-03-04, evening',
    find: ({ preamble }) =>
      preamble.find(({ line, before }) => line.kind === 'text' && labelKey(before) === ''),
  },
  {
    name: 'loose-label',
    example: '# Boat\n## Hull\n**Snapshot date:** 2026-03-04',
    guessed: true,
    find: ({ head, preamble }) =>
      head.find(
        (each) => isLooselyLabelled(each) && (preamble.includes(each) || /[:：] ?$/.test(each.before)),
      ),
  },
  {
    name: 'unknown-label',
    example: '# Boat\n**Launched:** 2026-03-04',
    guessed: true,
    find: ({ head, foot }) =>
      [...head, ...foot].find(
        ({ line, before }) =>
          line.kind === 'text' &&
          /^[^:：]{2,24}[:：] ?$/.test(before) &&
          !holds('otherDate', before) &&
          !holds('due', before),
      ),
  },
];

const latest = (mentions: Mention[]): Mention | undefined =>
  mentions.toSorted((a, b) => dayOf(b.iso).localeCompare(dayOf(a.iso)))[0];

/** Spares most lines the date patterns, which take milliseconds to compile. */
const YEAR = /(?<!\bH-\d{0,3})(?:19|20|１９|２０)[\d０-９]{2}/;
const [HEAD_LINES, FOOT_LINES] = [30, 20];

/** A label counts only where a field can start, so "Due date" is none. A weekday or a name may follow its colon. */
const LABEL = framed(
  (words) =>
    `(?:^[^a-z0-9\\xc0-\\u052f\\u3040-\\ud7ff]{0,8}|[|·•(（,，;—–\\u3000] ?|[./-] )${words}(?:["' 】]{0,2}[:：=|].{0,16}|(?![a-z]).{0,3})$`,
);

function labelled(role: Role): (mention: Mention) => boolean {
  return ({ before }) => LABEL(role).test(before);
}

/** A few words and then a date that ends its clause: "Last touched: 2026-09-03", "État au 1er octobre 2026". */
function isLooselyLabelled({ before, after }: Mention): boolean {
  const label = before.split(/[|·•;]/).at(-1) ?? '';
  const isLabel = label.length <= 40 && !/[:：] ?\S/.test(label) && !/^ ?[a-z]/.test(after);
  return isLabel && holds('ownDate', label) && !holds('otherDate', label);
}

function mentionsOn(line: Line | undefined, heading = ''): Mention[] {
  if (!line || !YEAR.test(line.text)) return [];
  const found: Mention[] = [];
  let rest =
    heading +
    plainText(
      line.text
        .slice(0, 500)
        .replace(/<!--|-->/g, '')
        .replaceAll('\u3000', ' · '),
    );
  for (let date; (date = dateIn(rest));) {
    const before = rest.slice(0, date.start).replace(/([:：]) · $/, '$1');
    rest = rest.slice(date.end);
    found.push({ iso: date.iso, text: date.text, line, before, after: rest });
  }
  return found;
}

function mentionsIn({ lines, sections }: Markdown): Mentions {
  const stamp = headerFields(lines).updated_at?.line;
  const visible = lines.filter(
    ({ kind, number }) => !['blank', 'code', 'fence'].includes(kind) && number !== stamp,
  );
  const [title, first, second] = sections;
  const firstLine = new Map(
    sections.map(({ text, children }) => [children[0]?.head, `${plainText(text.slice(0, 60))}: `]),
  );
  const underHeadings = [...firstLine].flatMap(([line, heading]) =>
    line?.kind === 'code' || line?.number === stamp ? [] : mentionsOn(line, heading),
  );
  const isInHead = ({ number }: Line): boolean => number < (second?.line ?? Infinity);
  const head = visible
    .slice(0, HEAD_LINES)
    .filter(isInHead)
    .flatMap((line) => mentionsOn(line));
  return {
    title: mentionsOn(title?.head),
    preamble: head.filter(({ line }) => line.number < (first?.line ?? Infinity)),
    head: [...head, ...underHeadings.filter(({ line }) => isInHead(line))],
    foot: visible
      .slice(-FOOT_LINES)
      .flatMap((line) => (line.kind === 'text' || line.kind === 'comment' ? mentionsOn(line) : [])),
    underHeadings,
  };
}

/** The date at its head or foot, other than the header's field. */
export function statedDate(markdown: Markdown): StatedDate | undefined {
  const mentions = mentionsIn(markdown);
  const found = firstOf(DATE_RULES, ({ find }) => find(mentions));
  if (!found) return undefined;
  const { rule, value } = found;
  return {
    iso: value.iso,
    text: value.text,
    line: value.line.number,
    rule: rule.name,
    guessed: rule.guessed ?? false,
  };
}

/** A file with an entry for each session is as new as the latest, at whichever end it grows and whatever its head says. */
export function loggedDate(markdown: Markdown, stated: StatedDate | undefined): StatedDate | undefined {
  const { entries, parts } = historyOf(markdown);
  const since = dayOf(stated?.iso);
  const [first] = entries;
  // Dated sections may as well be a timetable, but a log begins about the file's own date.
  const begun = timeSpan(since).end + 3 * DAY;
  const isLog = stated
    ? entries.some(({ day }) => timeSpan(day).start < begun)
    : (first !== undefined && first === parts[0] && isDateSetApart(first)) ||
      entries.filter(({ isEntry }) => isEntry).length > 1;
  const told = isLog ? entries : entries.filter(({ block }) => opens('status', block.key));
  const guessed = told.length === 0 && !stated;
  const dated = guessed ? entries.filter(({ isEntry }) => isEntry) : told;
  const day = latestDay(dated);
  const newest = dated
    .filter((each) => each.day === day)
    .sort((a, b) => (b.date?.iso ?? '').localeCompare(a.date?.iso ?? ''))[0];
  return newest?.date && day > since
    ? { ...newest.date, line: newest.start, rule: 'newest-entry', guessed }
    : undefined;
}

/** "Planning - 2026-03-01", and not "The 2026-03-01 outage". */
function isDateSetApart({ block }: Part): boolean {
  return /(?:^|[(（—–:：,·|[-] ?)$/.test(mentionsOn(block.head)[0]?.before ?? ' ');
}
