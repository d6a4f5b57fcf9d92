/** Where a new lesson goes and what it looks like there. */
import type { Language } from '../base/config';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { localDate } from '../base/time';
import { anyOf, holds, labelsFor, pattern } from '../lexicon/match';
import type { Line, Markdown } from '../markdown/blocks';
import { isPlaceholder } from '../markdown/boilerplate';
import { parseTitle } from '../markdown/entry-title';
import { labelKey } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import type { Entry } from './entry';
import { fieldOf, fieldsIn, inlineRuleLabel, roleOf, ruleField, type Field } from './fields';
import { isSession } from './heading';
import { sectionOf } from './lessons';
import { renderFields, renderLike, renderRow, type Draft, type Style } from './render';
import { columnsOf, type Columns } from './rows';
import { dateLike, titleLike } from './title';

export interface Insertion {
  /** How many of the file's lines come before it. */
  after: number;
  lines: string[];
}

export interface Request extends Draft {
  /** The category to file it under; by default that of the newest lesson. */
  section?: string;
  now: Date;
  language: Language;
}

/** The ways to add the lesson, best first. The last is the standard shape at the end of the file. */
export function insertionsFor(markdown: Markdown, entries: readonly Entry[], request: Request): Insertion[] {
  const { lines } = markdown;
  const { now, language, section } = request;
  const last = entries.at(-1);
  const sample = (last?.lines ?? lines)
    .slice(0, 40)
    .map(({ text }) => text.slice(0, 200))
    .join('\n');
  const labels = labelsFor(sample, last ? 'en' : language, last && ruleLabelOf(last));
  const number = entries.reduce((highest, entry) => Math.max(highest, numberOf(entry)), 0) + 1;
  const style: Style = { now, number, labels, fields: [] };

  const peers =
    section === undefined
      ? withoutAppendix(entries)
      : entries.filter((entry) => labelKey(sectionOf(entry) ?? '') === labelKey(section));
  if (section !== undefined && peers.length === 0) {
    const known = [...new Set(entries.flatMap((entry) => sectionOf(entry) ?? []))];
    throw new HandoffError(
      'not-found',
      say('no-such-category', 'No lessons are filed under "{section}".', { section }),
      known.length > 0
        ? say('known-categories', 'The categories are: {known}.', { known: known.join('; ') })
        : say('flags-leave-section-out', 'Leave out --section.'),
    );
  }
  const opening = lines.some(({ kind }) => kind !== 'blank') ? [] : [`# ${labels.heading}`, ''];
  const standard = atEnd(lines, [
    ...opening,
    `## ${localDate(now)}: ${request.title}`,
    '',
    ...renderFields(request, style, false),
  ]);
  return [
    peers.length > 0 ? besidePeers(lines, peers, request, style) : byTemplate(markdown, request, style),
    standard,
  ].filter((each) => each !== undefined);
}

/** Not a sentence of the story that happens to end in a label's word. */
const isOwnLabel = ({ label }: Field): boolean => !/^[^(（]*(?:[.!?] |[。！？])\p{L}/u.test(label.name);

function ruleLabelOf({ fields, lines }: Entry): string | undefined {
  return (
    ruleField(fields.filter(isOwnLabel))?.label.key ??
    inlineRuleLabel(lines.map(({ text }) => text).join(' '))
  );
}

/** A list without dates below a log of dated headings is not where new lessons go. */
function withoutAppendix(entries: readonly Entry[]): readonly Entry[] {
  const isDated = ({ shape, date, group }: Entry): boolean =>
    shape.kind === 'heading' && (date ?? group?.date) !== undefined;
  const end = entries.findLastIndex(isDated) + 1;
  const isAppendix = entries
    .slice(end)
    .every(({ shape, date, group }) => shape.kind === 'line' && !date && !group?.date);
  return isAppendix && end * 2 > entries.length ? entries.slice(0, end) : entries;
}

function numberOf({ shape }: Entry): number {
  if (shape.kind === 'row')
    return Number(/\d+/.exec(shape.cells[shape.columns.indexOf('id')] ?? '')?.[0] ?? 0);
  return shape.kind === 'fields' ? 0 : (shape.title.id?.number ?? 0);
}

function atEnd(lines: readonly Line[], added: string[]): Insertion {
  const isSpaced = lines.length === 0 || lines.at(-1)?.kind === 'blank';
  return { after: lines.length, lines: isSpaced ? added : ['', ...added] };
}

/** Two lessons in falling order may be chance; three days, or a remark above them, are a habit. */
function isNewestFirst(lines: readonly Line[], peers: readonly Entry[]): boolean {
  const days = peers.flatMap(({ date, group }) => (date ?? group?.date)?.iso?.slice(0, 10) ?? []);
  const isFalling = days.every((day, index) => day <= (days[index - 1] ?? day));
  const isAnnounced = lines
    .slice(0, (peers[0]?.lines[0].number ?? 1) - 1)
    .some(({ text }) => holds('newestFirst', text));
  return isFalling && (isAnnounced || new Set(days).size > 2);
}

function besidePeers(
  lines: readonly Line[],
  peers: readonly Entry[],
  request: Request,
  base: Style,
): Insertion | undefined {
  const onTop = isNewestFirst(lines, peers);
  const byAge = onTop ? peers : peers.toReversed();
  const [model] = byAge;
  if (!model) return undefined;
  const alike = byAge.filter(({ shape }) => shape.kind === model.shape.kind);
  // A heading that is itself a label shows nothing of how labels go below one.
  const forms = alike.filter((entry) => entry.fields[0]?.block.head !== entry.lines[0]);
  const labelled =
    model.shape.kind === 'heading'
      ? (forms.find(({ fields }) => ruleField(fields) && fieldOf(fields, 'context')) ??
        forms.find(({ fields }) => fields.length > 0))
      : model;
  // Under a heading, labels that are nested in an item would have no item to stand in.
  const fields = (labelled?.fields ?? []).filter(
    (field) => isOwnLabel(field) && (model.shape.kind !== 'heading' || field.block.parent?.kind !== 'item'),
  );
  const added = renderLike(model, request, { ...base, fields });
  const [start, end] = [model.lines[0].number - 1, model.lines.at(-1)?.number ?? 0];

  const { group } = model;
  if (group?.date && !model.date && group.date.iso?.slice(0, 10) !== localDate(base.now)) {
    // Under an earlier day's heading, the lesson would take on that day.
    const { heading, date } = group;
    const title = parseTitle(heading.text);
    const [word = ''] = heading.text.split(/[\s\d:：]/);
    const session = isSession(labelKey(word)) ? `${word} ` : '';
    const day =
      title.words === ''
        ? titleLike(title, '', base.now, base.number)
        : session + dateLike(date.text, base.now);
    const header =
      model.lines[0].kind === 'table'
        ? lines
            .slice(heading.number, start)
            .filter(({ kind }) => kind === 'table')
            .slice(0, 2)
            .map(({ raw }) => raw)
        : [];
    const opened = [
      `${'#'.repeat(heading.level)} ${day}`,
      ...(lines[heading.number]?.kind === 'blank' ? [''] : []),
      ...header,
      ...added,
    ];
    return onTop
      ? { after: heading.number - 1, lines: [...opened, ''] }
      : { after: end, lines: ['', ...opened] };
  }
  const gap = gapBetween(lines, alike, model);
  return onTop ? { after: start, lines: [...added, ...gap] } : { after: end, lines: [...gap, ...added] };
}

/** The blank lines and rules that the file puts between two lessons. */
function gapBetween(lines: readonly Line[], alike: readonly Entry[], model: Entry): string[] {
  const ordered = alike.slice(0, 6).sort((a, b) => b.lines[0].number - a.lines[0].number);
  const gaps = ordered
    .slice(1)
    .map((earlier, index) =>
      lines.slice(earlier.lines.at(-1)?.number, (ordered[index]?.lines[0].number ?? 1) - 1),
    );
  const gap = gaps.find(
    (between) => between.length < 5 && between.every(({ kind }) => kind === 'blank' || kind === 'rule'),
  );
  const isTight =
    model.shape.kind === 'row' || (model.shape.kind === 'line' && model.lines[0].kind === 'item');
  return gap?.map(({ raw }) => raw) ?? (isTight ? [] : ['']);
}

const FORMAT_NOTE = pattern(() => `(\\[)?(?:${anyOf('date')}|yyyy-mm-dd)\\]? ?\\|[^|]+\\|[^\`]*`);

/** In a file with no lesson yet: an empty table, a `date | problem | rule` note, or a template entry. */
function byTemplate({ lines, all }: Markdown, request: Request, style: Style): Insertion | undefined {
  for (const table of all.filter(({ kind }) => kind === 'table')) {
    const columns = columnsOf(table);
    if (columns) return { after: table.end, lines: [renderRow('', columns, [], request, style, true)] };
  }
  const format = lines.map(({ text }) => FORMAT_NOTE().exec(text.slice(0, 200))).find((match) => match);
  if (format) {
    const today = localDate(style.now);
    const between = format[0]
      .split('|')
      .slice(1, -1)
      .map((cell) => roleOf(labelKey(cell)));
    const columns: Columns = ['date', ...between, 'rule'];
    return atEnd(lines, [
      renderRow('- ', columns, [format[1] ? `[${today}]` : today], request, style, false),
    ]);
  }
  // Templates often stand in a fence or a comment, so those are read as if they were not there.
  const bare = parseMarkdown(
    lines.map(({ raw, kind }) => (kind === 'fence' ? '' : raw.replace(/<!--|-->/g, ''))).join('\n'),
  );
  const fields = fieldsIn(bare.blocks).filter(({ block }) => block.kind !== 'section');
  if (!ruleField(fields)) return undefined;
  const level = bare.sections.find(({ text }) => isPlaceholder(text))?.head.level ?? 2;
  return atEnd(lines, [
    `${'#'.repeat(level)} ${localDate(style.now)}: ${request.title}`,
    '',
    ...renderFields(request, { ...style, fields }, false),
  ]);
}
