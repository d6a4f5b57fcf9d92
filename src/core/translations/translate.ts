import type { Voice } from '../base/phrase';
import type * as Tables from './tables';

/** The locales of each column of the tables, as an editor or a shell names them. */
const COLUMNS = [/^zh(?:[-_](?:cn|sg|hans))?(?:$|[.@])|^zh-hans-/i, /^ko(?:$|[-_.@])/i];

/** Undefined for English, and for a language that has no column. */
export function translatorFor(locale: string): Voice['translate'] {
  const column = COLUMNS.findIndex((pattern) => pattern.test(locale));
  if (column < 0) return undefined;
  return (id) => {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- one copy for all bundles, read only when needed
    const { TABLES } = require('./tables') as typeof Tables;
    return TABLES.find((table) => Object.hasOwn(table, id))?.[id]?.[column];
  };
}

/** The variables that choose a program's language, in the order that POSIX gives them. */
export function localeOf(env: Readonly<Record<string, string | undefined>>): string {
  return [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ?? '';
}
