/** A match as it is reported. */
import { displayPath } from '../base/paths';
import { maskFields, withMaskedChoice } from '../decisions/masked';
import { HEAD, type Passage } from '../search/passages';
import { excerpt } from '../search/snippet';
import { maskSecrets } from '../secrets/secrets';
import type { Corpus, HitKind } from './search-corpus';
import type { Verdict } from './search-decisions';

export interface Hit {
  kind: HitKind;
  /** For an archive entry, and a version that only git holds. */
  anchor?: string;
  time?: string;
  title: string;
  path: string;
  line: number;
  /** The same line, counted within the entry. */
  entryLine?: number;
  snippet: string;
  /** The last entry that still said it, if that is a later one. */
  lastAnchor?: string;
  /** For a line of a decision: what was chosen, and whether it has been replaced or withdrawn since. */
  choice?: string;
  state?: 'not standing';
}

/** A place that matched. */
export interface Match {
  position: number;
  passage: Passage;
  /** Folded, to find the part of a long line that is worth showing. */
  words: readonly string[];
}

export function hitFor(corpus: Corpus, { position, passage, words }: Match, last = position): Hit {
  const { root, shelf, kindAt } = corpus;
  const { path, title, lineAt, anchor, time } = shelf.document(position).details();
  const { offset, text } = passage;
  const lastAnchor = last === position ? undefined : shelf.document(last).details().anchor;
  const [kind, shownPath, line] = [kindAt(position), displayPath(root, path), lineAt(offset)];
  const decision = kind === 'decisions' ? decisionAt(corpus, shownPath, lineAt(0), line) : undefined;
  return {
    kind,
    anchor,
    time,
    title,
    path: shownPath,
    line,
    entryLine: anchor ? Math.max(0, offset) + 1 : undefined,
    // Masked before it is cut, since the end of a token is no longer recognised.
    snippet:
      offset === HEAD
        ? title
        : excerpt(maskSecrets(decision ? maskFields(decision.topic, text) : text), words),
    lastAnchor: lastAnchor === anchor ? undefined : lastAnchor,
    ...(decision && { choice: withMaskedChoice(decision).choice }),
    ...(decision?.standing === false && { state: 'not standing' }),
  };
}

/** `start`: the first line of the section that holds `line`. */
function decisionAt({ decisions }: Corpus, path: string, start: number, line: number): Verdict | undefined {
  return decisions().findLast(
    (each) => each.path === path && (each.folder || [start, line].includes(each.line)),
  );
}
