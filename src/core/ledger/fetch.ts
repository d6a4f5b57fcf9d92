import { basename } from 'node:path';
import { HandoffError } from '../base/errors';
import { quoted, say, step } from '../base/phrase';
import { formatId, parseAddress } from './anchor';
import { hasDigest } from './entry';
import { readIndex } from './index-file';
import { rowValues, type Row } from './index-table';
import { FROZEN_VOLUME_NAME, ledgerLayout, type LedgerContext } from './layout';
import { isSameEntry, pairRows, volumeNumbers } from './ledger';
import { summarize, type LogEntry } from './log';
import { entriesAround } from './partial-read';
import type { Entry } from './volume';

export interface Fetched {
  entry: Entry;
  summary: LogEntry;
}

/** Finds an entry by its anchor. It opens the one volume that the index names, and the others only if it must. */
export function fetchEntry(context: LedgerContext, anchor: string): Fetched {
  const { number, digest } = parseAddress(anchor);
  const layout = ledgerLayout(context);
  const index = readIndex(context, layout, new Set([number]));
  const rows = index.rows.filter((row) => row.number === number);
  const volumes = [...volumeNumbers(layout, index)];
  const likely = volumes.find((volume) => holds(volume, number, rows[0]))?.[0] ?? layout.archive;

  const namesakes: Entry[] = [];
  for (const path of new Set([likely, ...volumes.map(([each]) => each)])) {
    for (const entry of entriesAround(path, number)) {
      if (entry.number === number && !namesakes.some((other) => isSameEntry(other, entry)))
        namesakes.push(entry);
    }
    if (namesakes.length > 0 && rows.length === 1 && !digest) break;
  }

  const paired = pairRows(namesakes, rows);
  const found = namesakes.map((entry) => ({
    entry,
    summary: summarize(entry, paired.get(entry), namesakes, layout.prefix),
  }));
  const matches = found.filter(({ entry }) => hasDigest(entry, digest));
  const [match] = matches;
  if (match && matches.length === 1) return match;
  const choices = found
    .map(({ summary }) => `${summary.anchor}  ${summary.time}  ${summary.title}`)
    .join('\n');
  if (match)
    throw new HandoffError(
      'ambiguous',
      say('several-entries', '{count} entries have the id {anchor}. Choose one:\n{choices}', {
        count: matches.length,
        anchor: formatId(number),
        choices,
      }),
    );
  const next =
    rows.length > 0 && !choices
      ? say('row-without-entry', 'The index has a row for it: run {check}.', { check: step('check') })
      : say('list-anchors', '{log} lists the anchors.', { log: step('log') });
  throw new HandoffError(
    'not-found',
    say('no-such-entry', 'The archive has no entry {anchor}.', {
      anchor: layout.prefix + (digest ? anchor : formatId(number)),
    }),
    choices ? quoted(choices) : next,
  );
}

function holds([path, volumeNumber]: [string, number], number: number, row: Row | undefined): boolean {
  const cell = row && rowValues(row).volume;
  if (cell) return cell === basename(path) || Number(/^\D{0,8}(\d{1,3})$/.exec(cell)?.[1]) === volumeNumber;
  const [, , first, last] = FROZEN_VOLUME_NAME.exec(basename(path)) ?? [];
  return Number(first) <= number && number <= Number(last);
}
