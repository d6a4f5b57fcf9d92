import { pad } from '../base/time';
import { anyOf, byLanguage, is, pattern } from '../lexicon/match';

export interface FoundDate {
  /** ISO 8601 with the day, the time and the offset exactly as far as the text states them. Null when ambiguous. */
  iso: string | null;
  /** The words that were read as a date. */
  text: string;
}

const YEAR = '(?<year>(?:19|20)\\d\\d)';
// Any word may be a month's name or a filler, until the lexicon is asked: its patterns take milliseconds to compile.
const LETTER = '[a-zA-Z\\xc0-\\u052f]';
const MONTH = `(?<!${LETTER})(?<month>${LETTER}{3,10})\\.?`;
const DAY = '(?<day>\\d{1,2})(?:[.º]|[a-zA-Z]{2})?';
const FILLER = '(?:[a-z]{2,3} )?';

const FORMS = [
  `${YEAR}(?:[-/_‐‑–]|\\. ?| ?[年년] ?)(?<month>\\d{1,2})(?:[-/_‐‑–]|\\. ?| ?[月월] ?)(?<day>\\d{1,2})(?!\\d)(?: ?[日일号]|\\.(?= ))?`,
  `${YEAR}(?<month>[01]\\d)(?<day>[0-3]\\d)(?![\\da-su-zA-SU-Z])`,
  `${MONTH} ?${DAY},? ${YEAR}(?!\\d)`,
  `${DAY}[ -]${FILLER}${MONTH},?[ -]${FILLER}${YEAR}(?!\\d)`,
  `(?<day>\\d{1,2})\\.(?<month>\\d{1,2})\\.${YEAR}(?!\\d)`,
  `(?<first>\\d{1,2})[/-](?<second>\\d{1,2})[/-]${YEAR}(?!\\d)`,
].map((form) => new RegExp(`(?<!\\d)${form}`, 'g'));

const CLOCK = '(?<hour>\\d{1,2}):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d{1,9})?)?';
/** Outside ISO, a hyphen right after the minutes opens a range: 09:00-12:00. */
const NO_RANGE = '(?:(?<=T[\\d:]{5}|:\\d\\d:[\\d.]+|[ (CT])|(?!-))';
const ZONE = `(?: ?\\(?(?:(?:UTC|GMT)?${NO_RANGE}(?<sign>[+-])(?<zoneHour>\\d{1,2})(?::?(?<zoneMinute>\\d\\d))?(?![\\d:])|(?<zone>Z|UTC|GMT|KST|JST)\\b))?`;
const ISO_TIME = new RegExp(`^T${CLOCK}${ZONE}`, 'i');
const TIME = pattern(() => {
  const half = anyOf('morning', 'afternoon');
  const lead = `(?:,? (?:${anyOf('dateFiller')} ){0,2}| ?\\([^()]{1,9}\\) ?|)(?<before>${half})? ?`;
  return `^${lead}${CLOCK}(?: ?(?<after>${half})(?![a-z]))?${ZONE}`;
});
const ZONES: Record<string, string> = { z: 'Z', utc: 'Z', gmt: 'Z', kst: '+09:00', jst: '+09:00' };

type Groups = Partial<Record<string, string>>;

/** The first date near the start of `text`. `03/04/2026` is found but not guessed at. */
export function findDate(text: string): FoundDate | undefined {
  const source = text.slice(0, 500).normalize('NFKC').replace(/\s+/g, ' ');
  // Most text has no date and most dates are ISO, and the forms take milliseconds to compile.
  if (!/(?:19|20)\d\d/.test(source)) return undefined;
  const forms = /^\D*\d{4}-\d\d-\d\d/.test(source) ? FORMS.slice(0, 1) : FORMS;
  const matches = forms
    .flatMap((form) => Array.from(source.matchAll(form)))
    .sort((a, b) => a.index - b.index);
  for (const match of matches) {
    const day = readDay(match.groups ?? {});
    if (day === undefined) continue;
    const rest = source.slice(match.index + match[0].length);
    const time = /\d:\d/.test(rest) ? (ISO_TIME.exec(rest) ?? TIME().exec(rest)) : null;
    const clock = time ? readTime(time.groups ?? {}) : '';
    return { iso: day && day + clock, text: match[0] + (clock && (time?.[0] ?? '')) };
  }
  return undefined;
}

/** A date with its place in `text`. */
export function dateIn(text: string): (FoundDate & { start: number; end: number }) | undefined {
  const date = findDate(text);
  if (!date) return undefined;
  const start = narrowed(text).indexOf(date.text);
  return start >= 0 ? { ...date, start, end: start + date.text.length } : undefined;
}

/** Dates are found in text of normal width. Only the characters that keep their place are narrowed here. */
function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).replace(/\s/g, ' ');
}

/** The first and last millisecond that an ISO date or time can mean; local time where it names no offset. */
export function timeSpan(iso: string): { start: number; end: number } {
  if (!iso.includes('T')) {
    return { start: Date.parse(`${iso}T00:00:00`), end: Date.parse(`${iso}T23:59:59.999`) };
  }
  const start = Date.parse(iso);
  return { start, end: start + (/T\d\d:\d\d:/.test(iso) ? 999 : 59_999) };
}

/** Null when ambiguous; undefined when there is no such day. */
function readDay({ year = '', month, day, first, second }: Groups): string | null | undefined {
  if (month === undefined) {
    const readings = new Set([
      readDay({ year, month: first, day: second }),
      readDay({ year, month: second, day: first }),
    ]);
    readings.delete(undefined);
    return readings.size > 1 ? null : [...readings][0];
  }
  const number = Number(month) || monthNumber(month);
  const date = new Date(Date.UTC(Number(year), number - 1, Number(day)));
  return number > 0 && date.getUTCMonth() === number - 1
    ? `${year}-${pad(number)}-${pad(Number(day))}`
    : undefined;
}

let months: RegExp[] | undefined;

function monthNumber(name: string): number {
  months ??= Array.from(
    { length: 12 },
    (_, at) =>
      new RegExp(
        `^(?:${byLanguage('months')
          .flatMap((names) => names[at] ?? [])
          .join('|')})$`,
      ),
  );
  return months.findIndex((month) => month.test(name.toLowerCase())) + 1;
}

function readTime({
  before,
  hour,
  minute = '',
  second,
  after,
  sign,
  zoneHour,
  zoneMinute = '00',
  zone,
}: Groups): string {
  const half = after ?? before;
  const isAfternoon = half !== undefined && is('afternoon', half);
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  if (hours > 23 || Number(minute) > 59 || Number(second ?? 0) > 59) return '';
  const hasOffset = sign !== undefined && Number(zoneHour) <= 14 && Number(zoneMinute) < 60;
  const offset = hasOffset
    ? `${sign}${pad(Number(zoneHour))}:${zoneMinute}`
    : (ZONES[zone?.toLowerCase() ?? ''] ?? '');
  return `T${pad(hours)}:${minute}${second ? `:${second}` : ''}${offset}`;
}
