import type { Language } from '../../src/core/base/config';
import type { Localized } from '../../src/core/handoff/briefs/templates';

let current: { language: Language; translations: Partial<Record<string, string>> } = {
  language: 'en',
  translations: {},
};

export function setLocale(locale: typeof current): void {
  current = locale;
}

export function t(english: string, ...values: (string | number)[]): string {
  const text = current.translations[english] ?? english;
  return text.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

/** A template's text in the editor's language, which need not be the draft's. */
export const localized = (text: Localized): string => text[current.language];

export const listOf = (items: readonly string[]): string =>
  items.join(current.language === 'zh' ? '、' : ', ');
