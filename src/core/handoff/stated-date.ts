import { fold } from '../base/text';
import { findDate, type FoundDate } from '../markdown/dates';
import { plainText } from '../markdown/inline';
import type { Line } from '../markdown/scan';
import { dayOf, logEntries, type Part } from './history';
import { DATE_LABELS, DATED_STATUS, OTHER_DATE, OWN_DATE } from './vocabulary';

export interface StatedDate extends FoundDate {
  line: number;
}

/** Spares most lines the date patterns, which take milliseconds to compile. */
const YEAR = /(?<!\bH-\d{0,3})(?:19|20|１９|２０)[\d０-９]{2}/;
const HEAD_LINES = 30;
const FOOT_LINES = 12;
/** Room between a label and its date for a weekday or a name. */
const LEAD_IN = 16;

/** A label counts only where a field can start, so "Due date" and "Release date" are not the document's own. */
const labelPattern = (labels: string): RegExp =>
  new RegExp(
    `(?:^[^a-z0-9\\u3040-\\ud7ff]{0,8}|[|·•(,;—–] ?|[./-] )(?:document |文[档檔]|문서 ?)?(?:${labels})(?![a-z])["' 】]{0,2}[:=|]?`,
    'g',
  );

/** The date that a document gives for itself: on a labelled line at its head or foot, or else in its title. */
export function statedDate(lines: readonly Line[]): StatedDate | undefined {
  const visible = lines.filter(({ kind }) => kind !== 'blank' && kind !== 'code' && kind !== 'fence');
  const [title, firstSection, secondSection] = visible.filter(({ kind }) => kind === 'heading');
  const isBefore = (line: Line, heading: Line | undefined): boolean =>
    line.number < (heading?.number ?? Infinity);
  const head = visible.slice(0, HEAD_LINES).filter((line) => isBefore(line, secondSection));
  const preamble = head.filter((line) => isBefore(line, firstSection));
  const foot = visible.slice(-FOOT_LINES).filter(({ kind }) => kind === 'text' || kind === 'comment');
  const afterLastRule = foot.filter(
    ({ number }) => number > (visible.findLast(({ kind }) => kind === 'rule')?.number ?? Infinity),
  );
  const [updated = '', dated = '', created = ''] = DATE_LABELS;

  return (
    labelledDate([...head, ...foot], updated) ??
    labelledDate(preamble, dated) ??
    (title && dateOn(title)) ??
    labelledDate([...head, ...afterLastRule], dated) ??
    dateUnderHeading(visible, updated) ??
    dateUnderHeading(head, `${dated}|${created}`) ??
    labelledDate(preamble, created) ??
    preamble.map((line) => bareDate(line) ?? looselyLabelledDate(line)).find(Boolean)
  );
}

const wordsOf = (line: Line): string =>
  fold(
    plainText(
      line.text
        .slice(0, 500)
        .replace(/<!--|-->/g, '')
        .replace(/(?<=[^\s:：*])\u3000(?=\D)/g, ' | '),
    ),
  );

function dateOn(line: Line): StatedDate | undefined {
  const date = YEAR.test(line.text) ? findDate(plainText(line.text.slice(0, 500))) : undefined;
  return date && { ...date, line: line.number };
}

function labelledDate(lines: readonly Line[], labels: string): StatedDate | undefined {
  const dated = lines.filter(({ text }) => YEAR.test(text));
  const pattern = dated.length > 0 ? labelPattern(labels) : undefined;
  for (const line of dated) {
    const words = wordsOf(line);
    for (const match of pattern ? words.matchAll(pattern) : []) {
      const rest = words.slice(match.index + match[0].length);
      const date = findDate(rest);
      // Without a colon it may be a sentence: "Updated the 2026-03-01 report".
      const room = /[:=|]$/.test(match[0]) ? LEAD_IN : 3;
      if (date && rest.indexOf(date.text) <= room) return { ...date, line: line.number };
    }
  }
  return undefined;
}

/** `## Last updated`, with the date on the line below. */
function dateUnderHeading(lines: readonly Line[], labels: string): StatedDate | undefined {
  const pattern = new RegExp(`^[^a-z\\u2e80-\\ud7ff]{0,8}(?:${labels}):?$`);
  const position = lines.findIndex((line) => line.kind === 'heading' && pattern.test(wordsOf(line)));
  const below = position < 0 ? undefined : lines[position + 1];
  return below && dateOn(below);
}

/** A few words and then a date that ends its clause: "Last touched: 2026-09-03", "État au 1er octobre 2026". */
function looselyLabelledDate(line: Line): StatedDate | undefined {
  const date = dateOn(line);
  if (!date) return undefined;
  const [before = '', after = ''] = wordsOf(line).split(fold(date.text));
  const label = before.split(/[|·•;]/).at(-1) ?? '';
  const limit = label.includes('last ') ? 40 : 24;
  const isLabel = label.length <= limit && !/[:：] ?\S/.test(label) && !/^ ?(?!uhr)[a-z]/.test(after);
  return isLabel && OWN_DATE.test(label) && !OTHER_DATE.test(label) ? date : undefined;
}

/** A line that opens with the date, or is named after a session's day. */
function bareDate(line: Line): StatedDate | undefined {
  const date = line.kind === 'text' || line.kind === 'heading' ? dateOn(line) : undefined;
  const lead = date && (wordsOf(line).split(fold(date.text))[0] ?? '');
  const isOwnDate =
    /^[^\w\u2e80-\ud7ff]{0,4}(?:$|(?:(?:(?:current |latest )?(?:session|state|status)|hand-?off)\b|第.{1,5}[轮輪次回]|[会會][话話]|세션|セッション).{0,16}$)/;
  return lead !== undefined && isOwnDate.test(lead) && !OTHER_DATE.test(lead) ? date : undefined;
}

/** A file with a section for each session is as new as the latest, at whichever end it grows and whatever its head says. */
export function loggedDate(
  lines: readonly Line[],
  parts: readonly Part[],
  stated: StatedDate | undefined,
): StatedDate | undefined {
  const entries = logEntries(parts);
  const isAboutSession = ({ key }: Part): boolean => DATED_STATUS.test(key);
  const since = dayOf(stated?.iso ?? '');
  const [first] = entries;
  const opensFile = first !== undefined && first === parts[0] && isDateSetApart(lines[first.start - 1]);
  // Dated sections may as well be a timetable, but a log has begun by the file's own date.
  const isLog = stated
    ? entries.some(({ date }) => dayOf(date) <= since)
    : opensFile || entries.filter(({ isEntry }) => isEntry).length > 1;
  const [latest] = (isLog ? entries : entries.filter(isAboutSession)).toSorted((a, b) =>
    b.date.localeCompare(a.date),
  );
  const heading = latest && dayOf(latest.date) > since ? lines[latest.start - 1] : undefined;
  return heading && dateOn(heading);
}

/** "Planning - 2026-03-01", and not "The 2026-03-01 outage". */
function isDateSetApart(heading: Line | undefined): boolean {
  const date = heading && dateOn(heading);
  if (!heading || !date) return false;
  return Boolean(bareDate(heading)) || /[(—–:,·|-] ?$/.test(wordsOf(heading).split(fold(date.text))[0] ?? '');
}
