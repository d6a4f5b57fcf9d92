/** Steps 1 and 3 of a close: the entry, and then its row. Both run under the ledger's lock. */
import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { say } from '../base/phrase';
import { SPLIT_FIRST } from '../base/remedies';
import { unresolvedMerge } from './unresolved';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import type { Description } from '../handoff/describe';
import { rewriteText, withLine, type FileChange } from '../store/edit';
import { encode, UTF8 } from '../store/encoding';
import { exists, readText } from '../store/read';
import { appendFile, createFile, removeTemporaryFiles } from '../store/write';
import { integrityOf, sealOf } from './entry';
import { emptyArchive, foreignFileError } from './foreign';
import { listFrozenVolumes } from './freeze';
import { withRows } from './index-edit';
import { readIndex, updateIndex, type IndexFile } from './index-file';
import type { LedgerIndex } from './index-table';
import { FROZEN_VOLUME_NAME, frozenVolumePaths, writable, type Layout } from './layout';
import { foreignFiles, pairRows, rowFor, volumeNumbers } from './ledger';
import { highestKept } from './lost-closes';
import { readForAppend } from './partial-read';
import { sealEntry, storedForm } from './seal';
import {
  bytesToAppend,
  MAX_VOLUME_BYTES,
  parseVolume,
  readVolume,
  separatorAfter,
  type Entry,
  type Volume,
} from './volume';

/** Without `merge=binary`, git would interleave the lines of two branches' entries. */
const GIT_ATTRIBUTES = 'ARCHIVE*.md -text merge=binary';

export interface OpenLedger {
  context: Context;
  layout: Layout;
  index: IndexFile;
  /** Undefined before the first write. */
  active: Volume | undefined;
}

/** Reads what a write needs and refuses files that it must not touch. Changes nothing. */
export function openForWriting(context: Context, layout: Layout): OpenLedger {
  for (const path of [layout.handoff, layout.archive, layout.index]) writable(context, path);
  const ends = readIndex(context, layout, new Set());
  if (ends.conflictLine !== undefined) {
    const path = displayPath(context.root, layout.index);
    throw unresolvedMerge({ path, line: ends.conflictLine });
  }
  const active = readForAppend(layout.archive, ends);
  const numbers = new Set(active?.entries.map(({ number }) => number));
  const index = lacksRows(ends, active?.entries ?? []) ? readIndex(context, layout, numbers) : ends;
  const [foreign] = foreignFiles(layout, index, active);
  const besideEntries = foreign === layout.index && numbers.size > 0;
  if (foreign) throw foreignFileError(displayPath(context.root, foreign), besideEntries);
  return { context, layout, index, active };
}

/** True where rows that were left out may decide whether a sealed entry has one. */
function lacksRows({ abridged, rows }: IndexFile, entries: readonly Entry[]): boolean {
  if (!abridged) return false;
  const shown = new Set(rows.map(({ number }) => number));
  const hasNamesakes = new Set(entries.map(({ number }) => number)).size < entries.length;
  return hasNamesakes || entries.some(({ kind, number }) => kind === 'sealed' && !shown.has(number));
}

/** Creates whatever of the ledger is missing, which also finishes an interrupted split. */
export function ensureFiles(ledger: OpenLedger): OpenLedger & { active: Volume } {
  const { context, layout, index, active } = ledger;
  removeTemporaryFiles(writable(context, layout.folder), /^(?:ARCHIVE|HANDOFF|\.gitattributes)/i);
  if (active && index.file) return { ...ledger, active };
  ensureGitAttributes(context, layout);
  if (!exists(layout.archive)) {
    listFrozenVolumes(context);
    createFile(writable(context, layout.archive), emptyArchive(context.config.language));
  }
  updateIndex(context, layout, ({ lines }) => lines.join(''));
  const reopened = openForWriting(context, layout);
  return { ...reopened, active: reopened.active ?? parseVolume(layout.archive, Buffer.alloc(0)) };
}

export function planGitAttributes(context: Context, { folder }: Layout): FileChange[] {
  // Git never merges a ledger that it ignores, and the file would be a change in another checkout.
  if ((context.place?.root ?? context.ledgerRoot ?? context.root) !== context.root) return [];
  const path = writable(context, join(folder, '.gitattributes'));
  const before = readText(path);
  const after = withLine(before?.text ?? '', GIT_ATTRIBUTES);
  return after === before?.text ? [] : [{ path, before, after }];
}

export function ensureGitAttributes(context: Context, layout: Layout): void {
  for (const { path, before, after = '' } of planGitAttributes(context, layout))
    rewriteText(path, before, after);
}

/** Adds an entry that was written before, byte for byte. Its row is the caller's to add. */
export function appendVerbatim(context: Context, layout: Layout, entry: Buffer): void {
  const { active } = ensureFiles(openForWriting(context, layout));
  const addition = Buffer.concat([Buffer.from(separatorAfter(active)), entry]);
  addToVolume(context, active, addition);
}

function addToVolume(context: Context, active: Volume, addition: Buffer): void {
  try {
    appendFile(writable(context, active.path), bytesToAppend(active, addition), { limit: MAX_VOLUME_BYTES });
  } catch (error) {
    if (!(error instanceof HandoffError) || error.code !== 'too-large') throw error;
    throw new HandoffError('too-large', error.reason, SPLIT_FIRST);
  }
}

export interface Outgoing extends Description {
  original: Buffer;
  /** The id number in HANDOFF.md's own `archive_anchor`, or 0. */
  anchorNumber: number;
}

/** Makes `outgoing` durable in the archive. `addRows` then indexes it, along with any entry whose close was cut short. */
export async function appendEntry(
  opened: OpenLedger,
  outgoing: Outgoing,
): Promise<{ entry: Entry; addRows: () => void }> {
  const { context, layout, index, active } = ensureFiles(opened);
  const unindexed = sealedWithoutRow(active.entries, index);
  const last = active.entries.at(-1);
  const wasInterrupted =
    last !== undefined &&
    unindexed.includes(last) &&
    last.number > outgoing.anchorNumber &&
    sealOf(last)?.sha256 === storedForm(outgoing.original).sha256 &&
    integrityOf(last) === 'intact';

  const highest = Math.max(outgoing.anchorNumber, highestNumber(layout, index, active));
  const number = (await highestKept(context, highest)) + 1;
  const addition = Buffer.from(
    separatorAfter(active) + sealEntry({ ...outgoing, number, time: context.now() }),
  );
  const added = wasInterrupted
    ? []
    : parseVolume(layout.archive, addition, active.lineAt(active.bytes.length)).entries;
  const entry = added[0] ?? last;
  if (!entry)
    throw new HandoffError(
      'internal',
      say('entry-not-read-back', 'The entry for {archive} could not be read back.', {
        archive: layout.archive,
      }),
    );

  const volumeNumber = volumeNumbers(layout, index).get(layout.archive) ?? 1;
  const rows = [...unindexed, ...added].map((each) => rowFor(each, volumeNumber));
  // An index in an old encoding may be unable to hold the title; find that out before anything is written.
  encode(JSON.stringify(rows), index.file ?? UTF8);
  if (!wasInterrupted) addToVolume(context, active, addition);
  return { entry, addRows: () => updateIndex(context, layout, (current) => withRows(current, rows), index) };
}

/** Entries appended by hand are left out: their writer may be about to add the row. */
export function sealedWithoutRow(entries: readonly Entry[], { rows }: LedgerIndex): Entry[] {
  const numbers = new Set(entries.map(({ number }) => number));
  const paired = pairRows(
    entries,
    rows.filter(({ number }) => numbers.has(number)),
  );
  return entries.filter((entry) => entry.kind === 'sealed' && !paired.has(entry));
}

export function highestNumber(layout: Layout, { rows }: LedgerIndex, active: Volume): number {
  const frozen = frozenVolumePaths(layout).flatMap((path) => {
    const last = FROZEN_VOLUME_NAME.exec(basename(path))?.[3];
    if (last !== undefined) return [{ number: Number(last) }];
    // A quarter's name gives no range. Any later entry was numbered past it; without one, it has to be read.
    return active.entries.length > 0 ? [] : (readVolume(path)?.entries ?? []);
  });
  return [...rows, ...active.entries, ...frozen].reduce(
    (highest, { number }) => Math.max(highest, number),
    0,
  );
}
