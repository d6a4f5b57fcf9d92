/** Brings back the intact copy of a damaged entry or volume from git's history. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { git } from '../git/run';
import { confine } from '../store/confine';
import { readBytes } from '../store/read';
import { appendFile, replaceFile, setMode } from '../store/write';
import { damageTo } from './accepted';
import { idNumberIn } from './anchor';
import { ensureFiles, openForWriting } from './append';
import { digestOf, integrityOf } from './entry';
import { READ_ONLY, volumeDigest } from './freeze';
import { withLedgerLock } from './layout';
import { addressOf, readLedger, type Ledger } from './ledger';
import { fileAt } from './merge-sides';
import { setAside } from './set-aside';
import {
  bytesToAppend,
  MAX_VOLUME_BYTES,
  parseVolume,
  separatorAfter,
  wholeFile,
  type Entry,
  type Volume,
} from './volume';

export interface Recovered {
  subject: string;
  /** The commit that had it whole. */
  commit: string;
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
      `Git has no intact copy of ${subject} to put back.`,
      `If it is right as it is: handoff accept ${subject}`,
    );
  });
}

type Outcome = Omit<Recovered, 'subject'> | undefined;

async function* versionsOf(
  context: Context,
  path: string,
): AsyncGenerator<{ commit: string; bytes: Buffer; volume: Volume }> {
  const log = await git(context, [
    'log',
    '--full-history',
    '--no-show-signature',
    `-${MAX_VERSIONS}`,
    '--format=%h',
    '--',
    path,
  ]);
  for (const commit of log?.split('\n').filter(Boolean) ?? []) {
    const bytes = await fileAt(context, commit, path);
    if (bytes) yield { commit, bytes, volume: parseVolume(path, bytes) };
  }
}

function replaceKeeping(context: Context, path: string, bytes: Buffer, isFrozen: boolean): string | null {
  const target = confine(context.root, path);
  const current = readBytes(path, MAX_VOLUME_BYTES)?.bytes;
  const keptAt = current ? setAside(context, path, current) : null;
  // Windows refuses to replace a read-only file.
  if (current && isFrozen) setMode(target, 0o644);
  replaceFile(target, bytes, { expected: current ?? null, ...(isFrozen && { mode: READ_ONLY }) });
  return keptAt;
}

async function recoverVolume(context: Context, { layout, index }: Ledger, name: string): Promise<Outcome> {
  const path = join(layout.folder, name);
  for await (const { commit, bytes, volume } of versionsOf(context, path)) {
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

  for (const path of new Set([damaged?.volume.path ?? layout.archive, layout.archive])) {
    for await (const { commit, volume } of versionsOf(context, path)) {
      const whole = volume.entries.find(
        (entry) => entry.number === number && isWhole(entry) && !present.includes(digestOf(entry)),
      );
      if (whole)
        return {
          commit,
          keptAt: putBack(context, ledger, volume.bytes.subarray(whole.start, whole.end), damaged),
        };
    }
  }
  return undefined;
}

function putBack(
  context: Context,
  { layout }: Ledger,
  entry: Buffer,
  damaged: Entry | undefined,
): string | null {
  if (!damaged) {
    const { active } = ensureFiles(openForWriting(context, layout));
    appendFile(
      confine(context.root, layout.archive),
      bytesToAppend(active, Buffer.concat([Buffer.from(separatorAfter(active)), entry])),
    );
    return null;
  }
  const { volume, start, end } = damaged;
  const content = Buffer.concat([volume.bytes.subarray(0, start), entry, volume.bytes.subarray(end)]);
  return replaceKeeping(context, volume.path, wholeFile(volume, content), volume.path !== layout.archive);
}
