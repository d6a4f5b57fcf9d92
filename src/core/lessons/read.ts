/** Walks the headings of a lessons file and collects its lessons. */
import { told, type ToldAt } from '../base/finding';
import { say } from '../base/phrase';
import { wordCount } from '../base/text';
import { is, opens } from '../lexicon/match';
import { flattened, joined, type Block, type Markdown } from '../markdown/blocks';
import { isNoteHeading, isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { boldWords, parseTitle } from '../markdown/entry-title';
import { labelKey, plainText } from '../markdown/inline';
import { oncePerParse, parseMarkdown } from '../markdown/parse';
import { spanOf, withMarks, type Entry, type Found, type Group } from './entry';
import { fieldOf, fieldsIn, headline, inlineRule, roleOn, ruleField } from './fields';
import { isSession } from './heading';
import { judge, type Judged } from './judge';
import { isByline, looseEntries } from './loose';
import { markedLines } from './marks';

export interface Reading {
  entries: Entry[];
  /** What was decided on thin evidence. */
  doubts: ToldAt[];
}

/** Marks are taken out first, so that none can change what is a lesson, or its title, rule or date. */
export const readEntries = oncePerParse((markdown): Reading => {
  const marked = markedLines(markdown);
  if (marked.size === 0) return readUnmarked(markdown);
  const bare = parseMarkdown(
    markdown.lines.map(({ number, raw, eol }) => (marked.get(number)?.raw ?? raw) + (eol || '\n')).join(''),
  );
  const { entries, doubts } = readUnmarked(bare);
  return { entries: entries.map((entry) => withMarks(entry, bare.lines, marked)), doubts };
});

function readUnmarked({ blocks, all }: Markdown): Reading {
  const reading: Reading = {
    entries: looseEntries(blocks.filter(({ kind }) => kind !== 'section')),
    doubts: [],
  };
  visit(
    blocks.filter(({ kind }) => kind === 'section'),
    undefined,
    reading,
  );
  const prose = all.filter(({ kind, head }) => (kind === 'paragraph' || kind === 'table') && !head.quoted);
  if (reading.entries.length === 0 && prose[2] && !all.some(({ text }) => isNoteHeading(text))) {
    reading.doubts.push({
      line: prose[0]?.line ?? 1,
      ...told(
        say('no-lesson-recognised', 'No lesson is recognised in this text.'),
        say('give-heading-or-bullet', 'Give each one a heading or a bullet.'),
      ),
    });
  }
  return reading;
}

export const isCategory = (group: Group | undefined): group is Group =>
  group !== undefined && group.heading.level > 1 && !is('lessons', labelKey(group.heading.text));

function visit(sections: readonly Block[], parent: Group | undefined, reading: Reading): void {
  for (const heading of judge(sections, isCategory(parent))) {
    const { section, title, verdict, name, isUnsure, loose } = heading;
    const group = { heading: section.head, date: title.date ?? findDate(section.text) ?? parent?.date };
    if (isUnsure && !title.id && wordCount(heading.key) >= 4) {
      const reads =
        verdict === 'lesson'
          ? say('as-one-lesson', 'one lesson')
          : say('as-category', 'a category, with each item a lesson');
      reading.doubts.push({
        line: section.line,
        ...told(
          say('lesson-or-category', '"{heading}" could be one lesson or a category. It is read as {reads}.', {
            heading: plainText(section.text).slice(0, 80),
            reads,
          }),
        ),
      });
    }
    if (verdict === 'lesson') {
      reading.entries.push({ ...headingEntry(heading), readBy: name, guessed: isUnsure, group: parent });
    } else if (verdict === 'note') {
      readNote(heading, parent ?? group, reading);
    } else {
      const advice = parent ? Infinity : adviceLine(section);
      for (const entry of loose)
        if (entry.date || entry.lines[0].number < advice) reading.entries.push({ ...entry, group });
      visit(section.sections, group, reading);
    }
  }
}

/** In the introduction of a file with sections, a line such as "Add an entry when:" starts advice to its writers. */
function adviceLine({ head, own, sections }: Block): number {
  const lastRule = own.findLastIndex(({ kind, next }) => kind === 'rule' && next?.kind !== 'section');
  const advice = own
    .slice(lastRule + 1)
    .find(({ kind, text }) => kind === 'paragraph' && /[:：]\**$/.test(text));
  return head.level === 1 && sections.length > 0 && advice ? advice.line : Infinity;
}

/** People append lessons below a format note without a new heading. A date, or a rule above them, gives those away. */
function readNote({ section, loose }: Judged, group: Group, reading: Reading): void {
  const isSample = opens('example', section.key);
  const divider = section.own.find(({ kind }) => kind === 'rule')?.line ?? Infinity;
  for (const entry of loose) {
    if (entry.lines[0].number > divider || (entry.date && !isSample))
      reading.entries.push({ ...entry, group });
  }
  const isReal = ({ text }: Block): boolean => {
    const { date, id } = parseTitle(text);
    return divider < Infinity || (!isSample && (date ?? id) !== undefined);
  };
  visit(section.sections.filter(isReal), group, reading);
}

function headingEntry({ section, title, key, isUnsure }: Judged): Found {
  const body = flattened(section.children);
  // A part such as "Key insight" may stand among lessons. Its text says more than its heading.
  const isPart =
    roleOn(section) !== undefined && !section.label?.value && !title.date && !title.id && !body.some(roleOn);
  const fields = fieldsIn(isPart ? [section] : section.children);
  const filled = fields.filter(({ value }) => value !== '');
  const rule = (ruleField(filled.filter(({ value }) => !isPlaceholder(value))) ?? ruleField(filled))?.value;
  const name = title.words && plainText(boldWords(title));
  // A heading that may only name a category must not drop its list out of the rule.
  const listed = isUnsure ? plainText(joined(section.children, `${name}:`)) : undefined;
  // A month and tags in brackets are no title.
  const isNameless = (isPart && filled.length > 0) || /^\d{4}-\d\d(?: ?\[[^[\]]*\])*$/.test(name);
  const byline = isByline(body[0]?.text ?? '') ? (body[0]?.text ?? '') : '';
  const opening =
    fieldOf(fields, 'title', 'context', 'lesson', 'rule')?.value ?? body.find(({ text }) => text)?.text;
  return {
    shape: { kind: 'heading', title },
    lines: spanOf(section),
    title: (isNameless ? '' : name) || headline(opening ?? section.text),
    rule: rule ? plainText(rule) : (inlineRule(body.map(({ text }) => text).join(' '))?.rule ?? listed),
    date: title.date ?? findDate(fieldOf(fields, 'date')?.value ?? (isSession(key) ? section.text : byline)),
    fields,
  };
}
