/** Joins two writers' versions of a handoff. Where they disagree the later one's lines win, but no open item is lost. */
import { diff3Merge } from 'node-diff3';
import { LANGUAGES, type Language } from '../base/config';
import { lineEnding, splitLines } from '../base/text';
import { withItems } from './add-items';
import { opensWith, withDone, withoutItems } from './finish-item';
import { setHeaderFields, withoutStamps } from './header';
import { contentsOf, loneNextAction, plainKey, type Contents, type Item } from './items';
import { headingOf } from './template';

export interface Merged {
  text: string;
  /** The other writer's open items that `mine` lacked. */
  carried: string[];
  /** Items that `mine` still had open, and the other writer had finished or removed. */
  settled: string[];
}

export interface Versions {
  /** What both started from. */
  base: string;
  mine: string;
  theirs: string;
}

/** Comparing lines takes quadratic time at worst. Past this, only the items are merged. */
const MAX_MERGED_LINES = 1000;

export function mergeHandoffs(versions: Versions, language: Language): Merged {
  const [base, mine, theirs] = [versions.base, versions.mine, versions.theirs].map((text) =>
    contentsOf(withoutStamps(text)),
  ) as [Contents, Contents, Contents];
  if (splitLines(base.text).join('\n') === splitLines(theirs.text).join('\n'))
    return { text: versions.mine, carried: [], settled: [] };

  const [wasOpen, isOpen] = [openKeys(base), openKeys(theirs)];
  const isSettled = ({ key }: Item): boolean => wasOpen.has(key) && !isOpen.has(key);
  let merged = contentsOf(mergedLines(base, mine, theirs));
  for (const { key } of theirs.items.filter((item) => item.done)) {
    const item = merged.open.find((each) => isSettled(each) && each.tickable && opensWith(key, each.key));
    if (item) merged = withDone(merged, item);
  }
  merged = withoutItems(merged, merged.open.filter(isSettled));
  merged = withMissing(
    merged,
    mine.open.filter((item) => !isSettled(item)),
    language,
  );

  const added = addedSince(base, mine, theirs);
  const stillOpen = openKeys(merged);
  return {
    text: withMissing(merged, added, language).text,
    carried: added.map(({ text }) => text),
    settled: mine.open.filter((item) => isSettled(item) && !stillOpen.has(item.key)).map(({ text }) => text),
  };
}

/** `mine` with the open items that `theirs` has gained since `base`, and otherwise as it is. */
export function carryOpenItems({ base, mine, theirs }: Versions, language: Language): Merged {
  const own = contentsOf(mine);
  const added = addedSince(contentsOf(base), own, contentsOf(theirs), true);
  return {
    text: withMissing(own, added, language).text,
    carried: added.map(({ text }) => text),
    settled: [],
  };
}

/** A whole new text does not drop a dead end: the next session would walk into it again. */
export function withDeadEndsOf(earlier: string, text: string, language: Language): string {
  const hasAny = LANGUAGES.some((each) => earlier.normalize('NFC').includes(headingOf('deadEnds', each)));
  const deadEnds = hasAny ? contentsOf(earlier).open.filter(({ kind }) => kind === 'deadEnd') : [];
  if (deadEnds.length === 0) return text;
  const contents = contentsOf(text);
  const known = new Set(contents.items.map(({ key }) => key));
  return withMissing(
    contents,
    deadEnds.filter(({ key }) => !known.has(key)),
    language,
  ).text;
}

const openKeys = ({ open }: Contents): Set<string> => new Set(open.map(({ key }) => key));
const statedAction = ({ document }: Contents): string | undefined => document.fields.next_action?.value;

/** A next action that has to give way to another is open work too. */
function addedSince(base: Contents, mine: Contents, theirs: Contents, mineStays = false): Item[] {
  const action = loneNextAction(theirs);
  const isDisplaced =
    action !== undefined &&
    statedAction(theirs) !== statedAction(base) &&
    (mineStays || statedAction(mine) !== statedAction(base));
  const displaced = isDisplaced ? contentsOf(`- [ ] ${statedAction(theirs) ?? ''}`).open : [];
  const known = new Set([...openKeys(base), ...openKeys(mine), plainKey(mine.document.nextAction ?? '')]);
  const doneBefore = new Set(base.items.map(({ key }) => key));
  const doneSince = mine.items.filter(({ done, key }) => done && !doneBefore.has(key));
  return [...displaced.map((item) => ({ ...item, line: 0, lastLine: 0 })), ...theirs.open].filter(
    ({ key }) => !known.has(key) && !doneSince.some((done) => opensWith(done.key, key)),
  );
}

function mergedLines(base: Contents, mine: Contents, theirs: Contents): string {
  const all = [mine, base, theirs];
  const action = statedAction(statedAction(mine) === statedAction(base) ? theirs : mine);
  // Merged by itself, so that a change on a neighbouring line is no conflict with it.
  const [a = [], o = [], b = []] = all.map((each) =>
    splitLines(statedAction(each) ? setHeaderFields(each.text, { next_action: '' }) : each.text),
  );
  const lines = all.some((each) => each.lines.length > MAX_MERGED_LINES)
    ? a
    : diff3Merge(a, o, b).flatMap(({ ok, conflict }) => ok ?? conflict?.a ?? []);
  const eol = lineEnding(mine.text);
  return setHeaderFields(lines.join(eol) + eol, { next_action: action });
}

/** `items` come from one text, in its order. One that is nested in another goes along with that. */
function withMissing(contents: Contents, items: readonly Item[], language: Language): Contents {
  const known = openKeys(contents);
  let coveredUntil = -1;
  const missing = items.filter(({ key, line, lastLine }) => {
    if (known.has(key) || (line > 0 && line <= coveredUntil)) return false;
    known.add(key);
    coveredUntil = lastLine;
    return true;
  });
  return (['step', 'blocker', 'deadEnd'] as const).reduce(
    (result, list) =>
      withItems(
        result,
        list,
        missing.filter(({ kind }) => kind === list),
        language,
      ),
    contents,
  );
}
