/** Writes committed versions into an archive. It runs under the ledger's lock. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { SPLIT_FIRST } from '../base/remedies';
import { MINUTE } from '../base/time';
import { encode, UTF8 } from '../store/encoding';
import { readBytes, readText } from '../store/read';
import { replaceFile } from '../store/write';
import { ensureFiles, highestNumber, openForWriting, sealedWithoutRow } from './append';
import type { Version } from './committed';
import { timeOfVersion } from './committed-entry';
import { anchorOf } from './entry';
import { anchorNumberIn } from './handoff-file';
import { holderAmong } from './held';
import { isImported } from './imported';
import { withRows } from './index-edit';
import { updateIndex } from './index-file';
import { writable, type Layout } from './layout';
import { readLedger, rowFor, volumeNumbers, type Ledger } from './ledger';
import { listedEntries } from './log';
import { highestKept } from './lost-closes';
import { sealEntry } from './seal';
import { bytesToAppend, MAX_VOLUME_BYTES, parseVolume, separatorAfter } from './volume';

export interface Incoming {
  bytes: Buffer;
  keywords: string[];
}

/** For each version, the id number of the first entry that was written after it. */
function successorsIn(ledger: Ledger, versions: readonly Version[]): Map<Version, number | undefined> {
  const entries = listedEntries(ledger).map(({ entry }) => entry);
  const holderOf = holderAmong(entries);
  const holders = new Set(versions.map(holderOf));
  // Git's own order is surer than clocks, so an entry that was imported from this history is not asked for its time.
  const closes = entries.flatMap((entry, at) =>
    isImported(entry) && holders.has(at)
      ? []
      : { at, number: entry.number, time: Date.parse(anchorOf(entry).time) },
  );
  const successors = new Map<Version, number | undefined>();
  let next = entries.length;
  for (const version of versions.toReversed()) {
    const time = Date.parse(version.time);
    // An entry states only its minute. Within that, the version's own anchor tells which close it followed.
    const later = closes.find(
      (close) => close.time > time || (close.time + MINUTE > time && close.number > version.follows),
    );
    next = Math.min(next, holderOf(version) ?? later?.at ?? next);
    successors.set(version, entries[next]?.number);
  }
  return successors;
}

/**
 * All the entries land in one step, so a crash leaves either none or all; their rows follow, as after a close.
 * `versions` is the whole history, oldest first. Returns the anchor that each of `incoming` got.
 */
export async function appendVersions(
  context: Context,
  layout: Layout,
  versions: readonly Version[],
  incoming: ReadonlyMap<Version, Incoming>,
): Promise<Map<Version, string>> {
  const { index, active } = ensureFiles(openForWriting(context, layout));
  const archive = readBytes(layout.archive, MAX_VOLUME_BYTES)?.bytes ?? Buffer.alloc(0);
  const ledger = readLedger(context);
  const whole = ledger.active ?? active;
  const successors = successorsIn(ledger, versions);
  const anchorNumber = anchorNumberIn(readText(layout.handoff)?.text ?? '');
  const highest = await highestKept(context, Math.max(anchorNumber, highestNumber(layout, index, whole)));

  const sealed = [...incoming].map(([version, { bytes, keywords }], at) =>
    sealEntry({
      number: highest + 1 + at,
      time: timeOfVersion(version),
      title: version.title,
      keywords,
      original: bytes,
      imported: { commit: version.commit, before: successors.get(version) },
    }),
  );
  const addition = Buffer.from(sealed.length > 0 ? separatorAfter(whole) + sealed.join('\n') : '');
  const content = Buffer.concat([archive, bytesToAppend(whole, addition)]);
  if (content.length > MAX_VOLUME_BYTES) {
    throw new HandoffError(
      'too-large',
      say('import-too-large', '{path} would pass 256 MB.', {
        path: displayPath(context.root, layout.archive),
      }),
      SPLIT_FIRST,
    );
  }
  const added = parseVolume(layout.archive, addition, whole.lineAt(whole.bytes.length)).entries;
  const volumeNumber = volumeNumbers(layout, ledger.index).get(layout.archive) ?? 1;
  const rows = [...sealedWithoutRow(whole.entries, ledger.index), ...added].map((each) =>
    rowFor(each, volumeNumber),
  );
  // An index in an old encoding may be unable to hold a title; find that out before anything is written.
  encode(JSON.stringify(rows), index.file ?? UTF8);
  if (added.length > 0)
    replaceFile(writable(context, layout.archive), content, { expected: archive, limit: MAX_VOLUME_BYTES });
  updateIndex(context, layout, (current) => withRows(current, rows));
  return new Map([...incoming.keys()].map((version, at) => [version, layout.prefix + (added[at]?.id ?? '')]));
}
