import { LANGUAGES, type Language } from '../../base/config';
import { labelKey } from '../../markdown/inline';
import { TEMPLATES, type Kind, type SectionId } from './templates';

export interface Recognized {
  id: SectionId;
  language: Language;
}

const known = new Map<Kind, Map<string, SectionId>>();

function keysOf(kind: Kind): Map<string, SectionId> {
  const keys =
    known.get(kind) ??
    new Map(
      TEMPLATES[kind].sections.flatMap(({ id, heading, aliases }) =>
        [...LANGUAGES.map((language) => labelKey(heading[language])), ...aliases].map(
          (key) => [key, id] as const,
        ),
      ),
    );
  known.set(kind, keys);
  return keys;
}

export function languageOf(text: string): Language {
  return /[가-힣]/.test(text) ? 'ko' : /[\u4e00-\u9fff]/.test(text) ? 'zh' : 'en';
}

/** The section that a heading names: alone, before a remark such as `(in order)`, or in two languages. */
export function recognize(kind: Kind, heading: string): Recognized | undefined {
  const text = heading.slice(0, 200);
  const whole = labelKey(text);
  const [beforeRemark = ''] = text.replace(/^[(（]/, '').split(/[(（/|:：—–]| - /);
  const isBilingual = /[a-z]/.test(whole) && languageOf(whole) !== 'en';
  const halves = isBilingual ? [whole.replace(/[a-z]/g, ''), whole.replace(/[^a-z ]/g, '')] : [];
  for (const key of [whole, labelKey(beforeRemark), ...halves]) {
    const id = keysOf(kind).get(key.trim());
    if (id) return { id, language: languageOf(whole) };
  }
  return undefined;
}
