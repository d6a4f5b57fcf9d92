import type { Localized } from '../../src/core/handoff/briefs/templates';
import type { Locale } from '../../src/protocol/page';

let current: Locale = { language: 'en', translations: {} };

export function setLocale(locale: Locale): void {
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

export const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(current.language, options);
