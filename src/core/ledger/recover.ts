/** Brings back the intact copy of a damaged entry or volume from git's history, or from a safety copy. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { readBytes } from '../store/read';
import { replaceFile, setMode } from '../store/write';
import { damageTo } from './accepted';
import { idNumberIn } from './anchor';
import { appendVerbatim } from './append';
import { digestOf, integrityOf, sealOf } from './entry';
import { READ_ONLY, volumeDigest } from './freeze';
import { rowValues } from './index-table';
import { keptEntries, versionsOf } from './intact-copies';
import { bytesOf } from './kept-closes';
import { withLedgerLock, writable } from './layout';
import { addressOf, readLedger, type Ledger } from './ledger';
import { setAside } from './set-aside';
import { MAX_VOLUME_BYTES, wholeFile, type Entry } from './volume';

export interface Recovered {
  subject: string;
  /** The commit that had it whole; null for a safety copy. */
  commit: string | null;
  /** Where the damaged file was kept; null when nothing was replaced. */
  keptAt: string | null;
}

const MAX_VERSIONS = 200;

export function recoverFromGit(context: Context, subject: string): Promise<Recovered> {
  return withLedgerLock(context, async () => {
    const ledger = readLedger(context);
    const [damage] = damageTo(context, ledger, subject);
    const recover = damage.code.startsWith('volume')
      ? recoverVolume
      : damage.code.startsWith('entry')
        ? recoverEntry
        : undefined;
    const result = await recover?.(context, ledger, damage.subject);
    if (result) return { subject: damage.subject, ...result };
    throw new HandoffError(
      'not-found',
      say('no-intact-copy', 'Git has no intact copy of {subject} to put back.', { subject }),
      say('accept-as-it-is', 'If it is right as it is, run {accept}.', { accept: step('accept', subject) }),
    );
  });
}

type Outcome = Omit<Recovered, 'subject'> | undefined;

export function replaceKeeping(
  context: Context,
  path: string,
  bytes: Buffer,
  isFrozen: boolean,
): string | null {
  const target = writable(context, path);
  const current = readBytes(path, MAX_VOLUME_BYTES)?.bytes;
  const keptAt = current ? setAside(context, path, current) : null;
  // Windows refuses to replace a read-only file.
  if (current && isFrozen) setMode(target, 0o644);
  replaceFile(target, bytes, {
    expected: current ?? null,
    limit: MAX_VOLUME_BYTES,
    ...(isFrozen && { mode: READ_ONLY }),
  });
  return keptAt;
}

async function recoverVolume(context: Context, { layout, index }: Ledger, name: string): Promise<Outcome> {
  const path = join(layout.folder, name);
  for await (const { commit, bytes, volume } of versionsOf(context, path, MAX_VERSIONS)) {
    const digest = volumeDigest(volume);
    if (index.listings.some((listing) => listing.name === name && listing.digest === digest)) {
      return { commit, keptAt: replaceKeeping(context, path, bytes, true) };
    }
  }
  return undefined;
}

async function recoverEntry(context: Context, ledger: Ledger, address: string): Promise<Outcome> {
  const { layout, byNumber } = ledger;
  const number = idNumberIn(address);
  const namesakes = byNumber.get(number) ?? [];
  const isWhole = (entry: Entry): boolean => ['intact', 'unsealed'].includes(integrityOf(entry));
  const damaged = namesakes.find((entry) => !isWhole(entry) && addressOf(entry, namesakes) === address);
  const present = namesakes.map(digestOf);
  const isWanted = (entry: Entry): boolean =>
    entry.number === number && isWhole(entry) && !present.includes(digestOf(entry));

  for (const path of new Set([damaged?.volume.path ?? layout.archive, layout.archive])) {
    for await (const { commit, volume } of versionsOf(context, path, MAX_VERSIONS)) {
      const whole = volume.entries.find(isWanted);
      if (whole) return { commit, keptAt: putBack(context, ledger, bytesOf(whole), damaged) };
    }
  }
  // Branches that each gave out this id each left a copy.
  const rows = ledger.index.rows.filter((row) => row.number === number).map((row) => rowValues(row).title);
  const copies = keptEntries(context, new Set([number])).filter(isWanted);
  const kept = copies.findLast((entry) => rows.includes(sealOf(entry)?.title ?? '')) ?? copies.at(-1);
  return kept && { commit: null, keptAt: putBack(context, ledger, bytesOf(kept), damaged) };
}

function putBack(
  context: Context,
  { layout }: Ledger,
  entry: Buffer,
  damaged: Entry | undefined,
): string | null {
  if (!damaged) {
    appendVerbatim(context, layout, entry);
    return null;
  }
  const { volume, start, end } = damaged;
  const content = Buffer.concat([volume.bytes.subarray(0, start), entry, volume.bytes.subarray(end)]);
  return replaceKeeping(context, volume.path, wholeFile(volume, content), volume.path !== layout.archive);
}
