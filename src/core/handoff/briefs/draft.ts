import type { Language } from '../../base/config';
import { TEMPLATES, type Kind, type SectionId } from './templates';

export interface DraftSection {
  /** Absent for a section that the template does not know. */
  id?: SectionId;
  body: string;
  /** For a section that was read: its heading and the space around its body, as they were written. */
  written?: { heading: string; before: string; after: string };
}

/** A brief, session handoff or message while it is being written. JSON-safe; line breaks are LF. */
export interface Draft {
  kind: Kind;
  language: Language;
  title: string;
  /** Whatever stands between the title and the first section. */
  preamble: string;
  sections: DraftSection[];
  /** For a draft that was read: what preceded its title, the space around its preamble, its headings' level. */
  written?: { lead: string; before: string; after: string; level: number };
}

export type SectionTexts = Partial<Record<SectionId, string>>;

/** Texts for sections that `kind` does not have are not used. */
export function newDraft(
  kind: Kind,
  language: Language,
  texts: SectionTexts & { title?: string; preamble?: string } = {},
): Draft {
  const template = TEMPLATES[kind];
  return {
    kind,
    language,
    title: texts.title ?? template.title[language],
    preamble: texts.preamble ?? '',
    sections: template.sections.map(({ id }) => ({ id, body: texts[id] ?? '' })),
  };
}

export const headingLevel = ({ written }: Draft): number => written?.level ?? 2;

/** A file may have the same section twice. */
export function sectionText({ sections }: Draft, id: SectionId): string {
  return sections
    .filter((section) => section.id === id && section.body.trim() !== '')
    .map(({ body }) => body)
    .join('\n\n');
}

export function withSection(draft: Draft, id: SectionId, body: string): Draft {
  const index = draft.sections.findIndex((section) => section.id === id);
  return {
    ...draft,
    sections: draft.sections.map((section, at) => (at === index ? { ...section, body } : section)),
  };
}

const TOPIC_MARK = ' — ';

/** What the title says beyond the template's own words. */
export function topicOf({ kind, language, title }: Draft): string {
  const standard = TEMPLATES[kind].title[language];
  if (title === standard) return '';
  return title.startsWith(standard + TOPIC_MARK) ? title.slice((standard + TOPIC_MARK).length) : title;
}

export function withTopic(draft: Draft, topic: string): Draft {
  const standard = TEMPLATES[draft.kind].title[draft.language];
  return { ...draft, title: [standard, topic].filter(Boolean).join(TOPIC_MARK) };
}
