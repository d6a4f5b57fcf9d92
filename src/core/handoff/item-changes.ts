/** The small changes of `update` and `close`. Each keeps every byte that it has no reason to touch. */
import type { Language } from '../base/config';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { SHORTEN } from '../base/remedies';
import { oneLine } from '../base/text';
import { isNothing } from '../markdown/boilerplate';
import { escapeInline, escapeLossy } from '../markdown/inline';
import { hasSameStamps, itemSaying, keysOf, SPELLINGS, withItems, type List } from './add-items';
import { holdsWords, meantBy, opensWith, withDone } from './finish-item';
import { setHeaderFields } from './header';
import { contentsOf, keyOf, loneNextAction, plainKey, type Contents } from './items';
import { STEP_CHARACTERS } from './limits';
import { deadEndText } from './template';

export interface ItemChanges {
  next?: string;
  add?: readonly string[];
  done?: readonly string[];
  blocker?: readonly string[];
  /** Each with the reason at the same place in `why`. */
  tried?: readonly string[];
  why?: readonly string[];
}

export interface Changed {
  text: string;
  /** What a caller could not foresee, such as which item some words were taken for. */
  notes: string[];
}

const MAX_ITEMS = 200;

export function hasItemChanges({ next, add, done, blocker, tried, why }: ItemChanges): boolean {
  return next !== undefined || [add, done, blocker, tried, why].some((list) => list?.length);
}

/** `recordsDone`: work that no item names is written down as done. */
export function applyItemChanges(
  text: string,
  changes: ItemChanges,
  language: Language,
  recordsDone = true,
): Changed {
  if (!hasItemChanges(changes)) return { text, notes: [] };
  const { next, add = [], done = [], blocker = [], tried = [], why = [] } = changes;
  if (tried.length !== why.length)
    throw new HandoffError('usage', say('tried-needs-why', 'Each "tried" needs one "why".'));
  if (add.length + done.length + blocker.length + tried.length > MAX_ITEMS)
    throw new HandoffError(
      'too-large',
      say('too-many-items', 'One call changes at most {limit} items.', { limit: MAX_ITEMS }),
      say('give-whole-text', 'Give a whole text.'),
    );

  const notes: string[] = [];
  let contents = contentsOf(text);
  const extend = (list: List, texts: readonly string[]): void => {
    const known = new Set(contents.open.map(({ key }) => key));
    const fresh = texts.map(cleaned).filter((each) => {
      const key = keyOf(escapeLossy(each));
      const isNew = !known.has(key);
      known.add(key);
      if (!isNew) notes.push(`Already listed: ${each}`);
      return isNew;
    });
    contents = withItems(contents, list, fresh.map(itemSaying), language);
  };
  for (const words of done.map(cleaned)) contents = finished(contents, words, language, recordsDone, notes);
  extend('step', add);
  extend('blocker', blocker);
  extend(
    'deadEnd',
    tried.map((what, at) => deadEndText(cleaned(what), cleaned(why[at] ?? ''), language)),
  );
  return { text: next === undefined ? contents.text : withNextAction(contents, next, notes), notes };
}

function cleaned(given: string): string {
  if (given.length > STEP_CHARACTERS) {
    throw new HandoffError(
      'too-large',
      say('item-too-long', 'An item has at most {limit} characters, not {count}.', {
        limit: STEP_CHARACTERS,
        count: given.length,
      }),
      SHORTEN,
    );
  }
  const text = oneLine(given).replace(/^(?:[-*+] )?(?:\[[ xX]\] )?/, '');
  if (keyOf(escapeLossy(text)) === '')
    throw new HandoffError('usage', say('item-empty', 'An item must not be empty.'));
  return text.normalize('NFC');
}

function finished(
  before: Contents,
  words: string,
  language: Language,
  recordsDone: boolean,
  notes: string[],
): Contents {
  // Words that are copied from a list of items have lost their markup already.
  // Those that are copied from the file still have its escapes.
  const asTyped = keyOf(escapeLossy(words));
  const wanted =
    [plainKey(words), asTyped, keyOf(words)].find((each) => before.items.some(({ key }) => key === each)) ??
    asTyped;
  const isDone = (test: (key: string, wanted: string) => boolean): boolean =>
    before.items.some(({ done, key }) => done && test(key, wanted)) &&
    notes.push(`Already done: ${words}`) > 0;
  if (!before.open.some(({ key }) => key === wanted) && isDone(opensWith)) return before;
  // A dead end is no task, so only its very words take it off the list.
  const item = meantBy(
    wanted,
    before.open.filter(({ kind, key }) => kind !== 'deadEnd' || key === wanted),
  );
  const action = loneNextAction(before);
  const isAction =
    action !== undefined && meantBy(wanted, [{ key: plainKey(action), text: action }]) !== undefined;
  if (!item && !isAction && isDone(holdsWords)) return before;
  const evidence = item && wanted.length > item.key.length ? words : undefined;

  let after = item ? withDone(before, item, evidence && escapeLossy(evidence)) : before;
  if (item && item.key !== wanted) notes.push(`Ticked: ${item.text}`);
  if (recordsDone && (!item || (evidence && !item.tickable))) {
    const isShortened = isAction && !evidence && wanted.length < action.length;
    const record = isShortened ? { markdown: escapeInline(action) } : itemSaying(words);
    after = withItems(after, 'done', [record], language);
    if (!item && !isAction) notes.push(`No open item says this, so it is listed as done: ${words}`);
  }
  const isStillNext = isAction && after.document.nextAction === action;
  return isStillNext ? contentsOf(setHeaderFields(after.text, { next_action: '' })) : after;
}

function withNextAction(before: Contents, given: string, notes: string[]): string {
  const action = given.trim() === '' ? '' : cleaned(given);
  if (isNothing(action)) {
    if (action !== '') notes.push(`Read as no next action: ${action}`);
    return setHeaderFields(before.text, { next_action: action });
  }
  const item = itemSaying(action);
  // The reader takes the quotes off a value that stands in them.
  for (const spelled of SPELLINGS.map((spell) => spell(item).replace(/^"(?=.*"$)/, '\\"'))) {
    const after = contentsOf(setHeaderFields(before.text, { next_action: spelled }));
    const isRead = keysOf(item).includes(plainKey(after.document.nextAction ?? ''));
    if (isRead && hasSameStamps(before, after)) return after.text;
  }
  throw new HandoffError(
    'invalid',
    say(
      'next-not-read-back',
      '"{action}" would not be read as the next action, perhaps because an item that says so is ticked.',
      { action },
    ),
    say('reword-next', 'Nothing was changed. Put it in other words.'),
  );
}
