import { LANGUAGES } from '../../base/config';
import { splitLines } from '../../base/text';
import type { Line } from '../../markdown/blocks';
import { labelKey } from '../../markdown/inline';
import { linesOf } from '../../markdown/parse';
import { literally, startsWithMarks, trimBlankLines } from './body';
import { newDraft, type Draft, type DraftSection } from './draft';
import { languageOf, recognize, type Recognized } from './headings';
import { MESSAGE_TAG, placeholder, sectionTemplate, TEMPLATE_KINDS, TEMPLATES, type Kind } from './templates';

/** Where a section begins. `heading` is its own source text; the body follows at once. */
interface Start extends Partial<Recognized> {
  line: Line;
  heading: string;
}

interface Outline {
  title?: Start & { text: string };
  starts: Start[];
  level: number;
}

export interface ParsedDraft {
  draft: Draft;
  /** The 1-based line of each of `draft.sections`; undefined for one that the text lacks. */
  lines: (number | undefined)[];
}

function scanDocument(text: string): Line[] {
  const whole = linesOf(text);
  const isEscaped = !whole.some(({ raw, kind }) => kind === 'heading' && raw.startsWith('#'));
  const lines = isEscaped || !text.includes('\\#') ? whole : linesOf(literally(text));
  const raws = splitLines(text);
  return lines.map((line, index) => ({ ...line, raw: raws[index] ?? '' }));
}

const BOLD_LINE = /^\*\*([^*]{1,60})\*\*[:：]?\s*$/;

/** Text pasted from a chat may name its sections in bold. That counts only where no heading names one. */
function withBoldHeadings(kind: Kind, lines: readonly Line[]): readonly Line[] {
  if (lines.some((line) => line.kind === 'heading' && recognize(kind, line.text))) return lines;
  return lines.map((line) => {
    const name = line.kind === 'text' && BOLD_LINE.exec(line.raw)?.[1];
    return name && recognize(kind, name) ? { ...line, kind: 'heading', level: 2, text: name } : line;
  });
}

function outlineByHeadings(kind: Kind, lines: readonly Line[]): Outline {
  const headings: Start[] = withBoldHeadings(kind, lines)
    .filter((line) => line.kind === 'heading' && line.level < 6)
    .map((line) => ({
      line,
      heading:
        startsWithMarks(line) || lines[line.number - 1]?.kind !== 'heading'
          ? line.raw
          : `${line.raw}\n${lines[line.number]?.raw ?? ''}`,
      ...recognize(kind, line.text),
    }));
  const [first] = headings;
  const isTitle =
    first?.line.level === 1 && (!first.id || headings.filter(({ line }) => line.level === 1).length === 1);
  const rest = headings.slice(isTitle ? 1 : 0);
  // Sections share a level. A deeper heading belongs to its section, whatever it is called.
  const levelWith = (count: number): number | undefined =>
    [1, 2, 3, 4, 5].find(
      (level) => rest.filter(({ id, line }) => id && line.level === level).length >= count,
    );
  const level = levelWith(2) ?? levelWith(1) ?? 2;
  return {
    title: isTitle ? { ...first, text: first.line.text } : undefined,
    starts: rest.filter(({ line }) => line.level <= level),
    level,
  };
}

const LABEL = /^(?:[-*] )?([^:：\n]{1,60})[:：](?:\*\*|__)?/;

function outlineByLabels(kind: Kind, lines: readonly Line[]): Outline {
  const candidates = lines.filter(
    (line) => line.indent === 0 && (line.kind === 'text' || line.kind === 'item' || line.kind === 'heading'),
  );
  const tagged = candidates.find(({ text }) => text.toUpperCase().startsWith(MESSAGE_TAG));
  const starts = candidates.flatMap((line) => {
    const [heading, label = ''] = (line !== tagged && !line.quoted && LABEL.exec(line.raw)) || [];
    const recognized = heading && recognize(kind, label.replace(/[*_]/g, ' '));
    return recognized ? [{ line, heading, ...recognized }] : [];
  });
  const isTitle = tagged && tagged.number < (starts[0]?.line.number ?? Infinity);
  return {
    title: isTitle
      ? { line: tagged, heading: tagged.raw, text: tagged.text.slice(MESSAGE_TAG.length).trim() }
      : undefined,
    starts,
    level: 2,
  };
}

function outlineOf(kind: Kind, lines: readonly Line[]): Outline {
  return TEMPLATES[kind].layout === 'labels' ? outlineByLabels(kind, lines) : outlineByHeadings(kind, lines);
}

/** The title decides, then the template with the most sections found. A brief when nothing tells. */
function detectKind(lines: readonly Line[]): Kind {
  const scores = TEMPLATE_KINDS.map((kind) => {
    const { title, starts } = outlineOf(kind, lines);
    const isTitled =
      title &&
      `${labelKey(title.text)} `.startsWith(
        kind === 'message' ? '' : `${labelKey(TEMPLATES[kind].title.en)} `,
      );
    const found = new Set(starts.flatMap(({ id }) => id ?? [])).size;
    return { kind, score: (kind === 'message' ? found - 1.5 : found) + (isTitled ? 2.25 : 0) };
  });
  return scores.reduce((best, each) => (each.score > best.score ? each : best)).kind;
}

function withoutHint(kind: Kind, { id }: Start, body: string): string {
  const template = sectionTemplate(kind, id);
  return template && LANGUAGES.some((language) => body.trim() === placeholder(template, language))
    ? ''
    : body;
}

/**
 * Reads any text as a draft of `kind`, by default the kind that it looks like. Unknown sections and the preamble are
 * kept in place; sections that the text lacks are added, blank, at the end.
 */
export function parseDraft(source: string, kind?: Kind): ParsedDraft {
  const text = source.replace(/\r\n?/g, '\n');
  if (kind === 'text') return { draft: newDraft(kind, languageOf(text), { preamble: text }), lines: [] };
  const lines = scanDocument(text);
  const chosen = kind ?? detectKind(lines);
  const { title, starts, level } = outlineOf(chosen, lines);
  const isLabelled = TEMPLATES[chosen].layout === 'labels';

  const offsets = [0];
  for (const { raw } of lines) offsets.push((offsets.at(-1) ?? 0) + raw.length + 1);
  const offsetOf = (start: Start | undefined): number =>
    start ? (offsets[start.line.number - 1] ?? 0) : text.length;
  const read = (from: number, next: Start | undefined): ReturnType<typeof trimBlankLines> => {
    const parts = trimBlankLines(text.slice(from, offsetOf(next)));
    return isLabelled ? { ...parts, body: parts.body.replace(/^ {1,2}/gm, '') } : parts;
  };

  const sections: DraftSection[] = starts.map((start, index) => {
    const { before, body, after } = read(offsetOf(start) + start.heading.length, starts[index + 1]);
    const heading = start.heading.startsWith('\\#')
      ? `${'#'.repeat(start.line.level)} ${start.line.text}`
      : start.heading;
    return {
      ...(start.id && { id: start.id }),
      body: withoutHint(chosen, start, body),
      written: { heading, before, after },
    };
  });
  const absent = TEMPLATES[chosen].sections.filter(({ id }) => !starts.some((start) => start.id === id));
  const lead = text.slice(
    0,
    title ? offsetOf(title) : offsets[lines.findLastIndex((line) => line.kind === 'frontMatter') + 1],
  );
  const { before, body, after } = read(lead.length + (title?.heading.length ?? 0), starts[0]);
  return {
    draft: {
      kind: chosen,
      language: starts.find(({ language }) => language)?.language ?? languageOf(title?.text ?? ''),
      title: title?.text ?? '',
      preamble: body,
      sections: [...sections, ...absent.map(({ id }) => ({ id, body: '' }))],
      written: { lead, before: title ? before : body && '\n', after, level },
    },
    lines: [...starts.map(({ line }) => line.number), ...absent.map(() => undefined)],
  };
}
