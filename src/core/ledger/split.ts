import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { TRY_AGAIN } from '../base/remedies';
import { localDate, pad } from '../base/time';
import { exists } from '../store/read';
import { moveFile } from '../store/write';
import { ensureFiles, openForWriting } from './append';
import { anchorOf } from './entry';
import { idRange } from './freeze';
import { withLedgerLock, writable } from './layout';
import { readLedger, volumeNumbers } from './ledger';
import { conflictedFiles } from './merge-sides';
import { unresolvedMerge } from './unresolved';

export interface Split {
  /** The frozen volume's file name. */
  volume: string;
  range: string;
  entries: number;
  bytes: number;
}

export function planSplit(context: Context, byQuarter: boolean): Split {
  const { layout, index, active } = readLedger(context);
  const last = active?.entries.at(-1);
  if (!active || !last)
    throw new HandoffError(
      'refused',
      say('nothing-to-split', 'The active volume has no entries, so there is nothing to split.'),
    );
  const range = idRange(active.entries);
  const number = volumeNumbers(layout, index).get(layout.archive) ?? 1;
  const stem = byQuarter
    ? `ARCHIVE-${quarterOf(anchorOf(last).time) ?? quarterOf(localDate(context.now())) ?? ''}`
    : `ARCHIVE-${pad(number)}-${range}`;
  let volume = `${stem}.md`;
  for (let copy = 2; exists(join(layout.folder, volume)); copy++) volume = `${stem}-${copy}.md`;
  return { volume, range, entries: active.entries.length, bytes: active.size };
}

function quarterOf(isoDate: string): string | undefined {
  const [, year, month] = /^(\d{4})-(\d\d)/.exec(isoDate) ?? [];
  return year && `${year}Q${Math.ceil(Number(month) / 3)}`;
}

/** One rename freezes the volume. If the process dies after it, the next write finds no ARCHIVE.md and does the rest. */
export function splitArchive(context: Context, byQuarter: boolean): Promise<Split> {
  return withLedgerLock(context, async (layout) => {
    if ((await conflictedFiles(context, layout)).length > 0) {
      throw unresolvedMerge();
    }
    const opened = openForWriting(context, layout);
    const plan = planSplit(context, byQuarter);
    const target = writable(context, join(layout.folder, plan.volume));
    if (moveFile(writable(context, layout.archive), target) !== 'moved') {
      throw new HandoffError(
        'conflict',
        say('archive-moved', '{archive} was moved by someone else just now.', { archive: layout.archive }),
        TRY_AGAIN,
      );
    }
    ensureFiles({ ...opened, active: undefined });
    return plan;
  });
}
