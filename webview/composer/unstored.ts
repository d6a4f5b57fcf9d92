/**
 * A reload drops the messages that are still on their way to the host, and the editor's own page state travels the
 * same way. So a change lies in the browser's storage until the host has stored it, and the next page hands it in.
 */
import type { PageState } from '../../src/protocol/composer';

const PREFIX = 'handoff.unstored.';

/** The browser may deny its storage, or have no room. The change still goes to the host. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function holdUnstored(author: string, state: PageState): void {
  attempt((storage) => storage.setItem(PREFIX + author, JSON.stringify(state)));
}

export function dropUnstored(author: string): void {
  attempt((storage) => storage.removeItem(PREFIX + author));
}

/** What other pages have left, by author. */
export function readUnstored(): Record<string, PageState> {
  const entries = attempt((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), JSON.parse(storage.getItem(key) ?? '') as PageState] as const),
  );
  return Object.fromEntries(entries ?? []);
}
