import type { Language } from '../core/base/config';

/** What every page is told before it draws anything. */
export interface Locale {
  language: Language;
  translations: Partial<Record<string, string>>;
}
