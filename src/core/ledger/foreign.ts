/** Tells the ledger's files from unrelated ones that happen to have their names. */
import type { Language } from '../base/config';
import { HandoffError } from '../base/errors';
import { say, step, type Value } from '../base/phrase';
import { linesOf } from '../markdown/parse';
import { decode } from '../store/encoding';
import type { LedgerIndex } from './index-table';
import type { Volume } from './volume';

const ARCHIVE_MARK = '<!-- handoff:archive v1 -->';
const ARCHIVE_TITLES: Record<Language, string> = {
  en: '# Archive\n\nEarlier states of HANDOFF.md. Append only. Do not read this file whole: find an anchor in ARCHIVE_INDEX.md.',
  zh: '# 归档\n\nHANDOFF.md 的历史状态，只追加。请勿通读本文件：先在 ARCHIVE_INDEX.md 中查找锚点。',
  ko: '# 아카이브\n\nHANDOFF.md의 이전 상태입니다. 추가만 합니다. 전체를 읽지 말고 ARCHIVE_INDEX.md에서 앵커를 찾으세요.',
};
const PREAMBLE_BYTES = 64 * 1024;

export const emptyArchive = (language: Language): string => `${ARCHIVE_MARK}\n${ARCHIVE_TITLES[language]}\n`;

export function isForeignIndex({ tables }: LedgerIndex): boolean {
  return tables.length === 0;
}

/** `hasIndex`: a ledger's index stands beside it. */
export function isForeignArchive({ slice, entries }: Volume, hasIndex: boolean): boolean {
  if (entries.some(({ kind }) => kind === 'sealed')) return false;
  const { text } = decode(slice(0, Math.min(entries[0]?.start ?? Infinity, PREAMBLE_BYTES)));
  if (text.includes(ARCHIVE_MARK)) return false;
  // A lone anchor line inside a code fence is an example in someone's notes.
  if (entries.length > 0)
    return entries.length === 1 && !hasIndex && linesOf(`${text}x`).at(-1)?.kind === 'code';

  // A hand-kept archive before its first entry, or just after a split, is a title and a note on its use.
  const written = linesOf(text).filter(({ kind }) => kind !== 'blank' && kind !== 'rule');
  const saysWhatItIs =
    /append[ -]only|只追加|仅追加|只增|추가만/i.test(text) && /handoff|交接|인수인계/i.test(text);
  const isOnlyTitle = written.every(
    ({ kind, quoted }, position) => (kind === 'heading' && position === 0) || quoted || kind === 'comment',
  );
  const mentionsLedger = /append|handoff|ARCHIVE_INDEX|追加|交接|추가|인수인계/i.test(text);
  return (
    written.length > 0 &&
    !(written.length <= 10 && (saysWhatItIs || (hasIndex && (isOnlyTitle || mentionsLedger))))
  );
}

/** `besideEntries`: the archive is a ledger's, so the file is an index that may only have lost its table. */
export function foreignFileError(path: Value, besideEntries: boolean): HandoffError {
  return new HandoffError(
    'foreign-file',
    say('not-part-of-ledger', '{path} is not part of a handoff ledger, so it is never written to.', { path }),
    besideEntries
      ? say(
          'move-index-away',
          "If it is the ledger's index and has lost its table, move it away: {repair} writes a new one.",
          { repair: step('check --fix') },
        )
      : say('use-another-folder', 'Put the ledger in another folder: {init}', {
          init: step('init --dir', 'docs/handoff'),
        }),
  );
}
