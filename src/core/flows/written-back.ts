/** A writer sees the handoff masked. What it writes back must not put the mask in place of the words. */
import { once } from '../base/collections';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, word } from '../base/phrase';
import { truncate } from '../base/text';
import { formatId } from '../ledger/anchor';
import { textOf } from '../ledger/entry';
import { fetchEntry } from '../ledger/fetch';
import { anchorNumberIn } from '../ledger/handoff-file';
import { ledgerLayout } from '../ledger/layout';
import { listOverwritten } from '../ledger/overwritten';
import type { Revision } from '../ledger/revise';
import { holdsSecret, MASK, refuseSecrets } from '../secrets/secrets';
import { distinct, holdsMask, maskedLines, originalOf, readingsOf, withWords } from '../secrets/unmask';
import { quietly } from '../store/kept';
import { readText } from '../store/read';

const LISTS = ['done', 'add', 'blocker', 'tried', 'why'] as const;
const RECENT_ENTRIES = 20;
const MOST_QUOTED = 5;

/** The overwritten copies, the latest entries, and the entry that `text` would have been archived as. */
function earlierTexts(context: Context, current: string, text = ''): string[] {
  const last = anchorNumberIn(current);
  const recent = Array.from({ length: Math.min(last, RECENT_ENTRIES) }, (_, back) => last - back);
  const readers = [
    ...listOverwritten(context).map((kept) => () => readText(kept.path)?.text),
    ...[...new Set([anchorNumberIn(text) + 1, ...recent])].map(
      (number) => () => textOf(fetchEntry(context, formatId(number)).entry),
    ),
  ];
  return readers.flatMap((read) => quietly(read) ?? []).filter(holdsSecret);
}

/** `request` with the words behind its masks, and what its writer should know about that. */
export function withMaskedWords<Request extends Revision>(
  context: Context,
  request: Request,
): { request: Request; notes: string[] } {
  const given = [request.text, request.next, ...LISTS.flatMap((list) => request[list])];
  if (!given.some((text) => text !== undefined && holdsMask(text))) return { request, notes: [] };
  const currentText = readText(ledgerLayout(context).handoff)?.text ?? '';
  const current = originalOf(currentText);
  const earlier = once(() => earlierTexts(context, currentText, request.text).map(originalOf));
  const [kept, unknown] = [new Set<string>(), new Set<string>()];

  const unmasked = (text: string, field: 'text' | 'next' | (typeof LISTS)[number]): string => {
    const all = maskedLines(text);
    if (all.length === 0) return text;
    // An earlier text that comes back whole means its own words, also where the present one has others.
    const copied =
      field === 'text' && !current.isShownAs(text) ? earlier().filter((each) => each.isShownAs(text)) : [];
    const lines = text.split('\n');
    const broughtBack = lines.map(() => '');
    for (const line of all) {
      const [at, shown = ''] = [line.number - 1, lines[line.number - 1]];
      const present = readingsOf(line, all, current);
      const others = copied.length > 0 ? copied : present.length === 0 && field !== 'done' && earlier();
      const readings = others ? distinct(others.flatMap((each) => readingsOf(line, all, each))) : present;
      const [words] = readings;
      if (readings.length > 1 && field === 'done') throw severalMasked(shown);
      if (!words || readings.length > 1) {
        unknown.add(shown);
        continue;
      }
      const whole = (lines[at] = withWords(shown, words));
      if (whole !== shown) kept.add(shown);
      if (!words.every((each) => currentText.includes(each))) broughtBack[at] = whole.replaceAll('\n', ' ');
    }
    // As in a restore: someone may have taken it out of the handoff on purpose.
    if (!request.allowSecrets)
      refuseSecrets(broughtBack.join('\n'), say('text-behind-masks', 'The earlier text behind the masks'));
    return lines.join('\n');
  };

  const changed: Revision = {};
  for (const field of ['text', 'next'] as const) {
    const text = request[field];
    if (text !== undefined) changed[field] = unmasked(text, field);
  }
  for (const list of LISTS) changed[list] = request[list]?.map((text) => unmasked(text, list));
  return { request: { ...request, ...changed }, notes: notesOn(kept, unknown) };
}

const quoted = (lines: Iterable<string>): string =>
  [...lines]
    .slice(0, MOST_QUOTED)
    .map((line) => `"${truncate(line.trim(), 80)}"`)
    .join(', ');

function notesOn(kept: ReadonlySet<string>, unknown: ReadonlySet<string>): string[] {
  const wordsKept = say(
    'masked-words-kept',
    'The words behind {mask} are kept in {lines}. To remove them, write something else in its place.',
    { mask: MASK, lines: quoted(kept) },
  );
  const wordsUnknown = say(
    'masked-words-unknown',
    'What {mask} stands for cannot be told in {lines}, so the mask itself was written. Put the words back by hand; a replaced text is in the archive or among the overwritten copies.',
    { mask: MASK, lines: quoted(unknown) },
  );
  return [...(kept.size > 0 ? [word(wordsKept)] : []), ...(unknown.size > 0 ? [word(wordsUnknown)] : [])];
}

function severalMasked(shown: string): HandoffError {
  return new HandoffError(
    'ambiguous',
    say('several-masked-items', '{words} fits several lines that differ behind the mask.', {
      words: quoted([shown]),
    }),
    say('more-words-or-by-hand', 'Nothing was changed. Give more of its words, or tick it in the file.'),
  );
}
