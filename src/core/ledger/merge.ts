/** Resolves a conflicted ledger so that it holds both sides. Each step is safe to repeat after a crash. */
import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { pad } from '../base/time';
import { fileAt } from '../git/objects';
import { git } from '../git/run';
import { refuseSecrets } from '../secrets/secrets';
import { decode } from '../store/encoding';
import { holds } from '../store/holds';
import { exists, readBytes } from '../store/read';
import { COPY, createFile, replaceFile } from '../store/write';
import { digestOf, integrityOf } from './entry';
import { idRange, listFrozenVolumes, READ_ONLY, volumeDigest, withVolumeColumn } from './freeze';
import { withListing, withRows } from './index-edit';
import { updateIndex } from './index-file';
import { parseIndex, type LedgerIndex } from './index-table';
import { frozenVolumePaths, isFrozenVolumeName, writable, type Layout } from './layout';
import { readLedger } from './ledger';
import { rowKey, type DroppedSide } from './merge-dropped';
import { bothSides, commonAncestor, laterSide, stage } from './merge-sides';
import { archiveBeside, isKept, keepOpenItems } from './other-side';
import { setAside } from './set-aside';
import { MAX_VOLUME_BYTES, parseVolume, readVolume, separatorAfter, wholeFile, type Volume } from './volume';

const THEIR_HANDOFF = say('their-handoff', "The other side's HANDOFF.md");

interface Merge {
  context: Context;
  layout: Layout;
  /** What was done, for the user. */
  notes: string[];
}

export async function resolveConflicts(
  context: Context,
  layout: Layout,
  conflicted: readonly string[],
  allowSecrets: boolean,
): Promise<string[]> {
  const merge: Merge = { context, layout, notes: [] };
  const handoffs = await bothSides(context, layout.handoff);
  const [ourHandoff, theirHandoff] = handoffs;
  if (theirHandoff && !allowSecrets) refuseSecrets(decode(theirHandoff).text, THEIR_HANDOFF);

  for (const path of conflicted) await dropMarkers(merge, path);
  for (const path of conflicted.filter((each) => isFrozenVolumeName(basename(each)))) {
    for (const side of await bothSides(context, path)) if (side) keepVolume(merge, path, side);
  }
  if (conflicted.includes(layout.archive)) mergeActiveVolume(merge, await bothSides(context, layout.archive));
  if (conflicted.includes(layout.index)) {
    for (const side of await bothSides(context, layout.index)) if (side) mergeIndex(merge, side);
  }
  listFrozenVolumes(context);
  const ancestor = await commonAncestor(context, layout.handoff);
  const later = context.place && !ancestor ? await laterSide(context, layout) : undefined;
  if (later?.isTheirs && theirHandoff && ourHandoff && holds(layout.handoff, ourHandoff))
    replaceFile(writable(context, layout.handoff), theirHandoff, { expected: ourHandoff });
  const displaced = handoffs
    .filter((side) => side !== undefined)
    .filter((side) => !isKept(context, layout, side));
  for (const side of displaced) {
    if (side !== theirHandoff && !allowSecrets)
      refuseSecrets(decode(side).text, say('our-handoff', "This side's HANDOFF.md"));
    await takeIn(merge, side, ancestor ?? later?.base);
  }

  await stage(
    context,
    [layout.handoff, layout.archive, layout.index, ...frozenVolumePaths(layout)].filter(exists),
  );
  return [...merge.notes, 'Staged the resolved ledger; commit to finish the merge.'];
}

/** Takes in the side at `revision` of a merge that was resolved without it. */
export async function restoreSide(
  context: Context,
  layout: Layout,
  { revision, other }: DroppedSide,
  allowSecrets: boolean,
): Promise<string[]> {
  const merge: Merge = { context, layout, notes: [] };
  const [handoff, archive, index] = await Promise.all(
    [layout.handoff, layout.archive, layout.index].map((path) => fileAt(context, revision, path)),
  );
  if (handoff && !allowSecrets) refuseSecrets(decode(handoff).text, THEIR_HANDOFF);
  mergeActiveVolume(merge, [archive]);
  if (index) mergeIndex(merge, index);
  const fork = (await git(context, ['merge-base', revision, other]))?.trim();
  if (handoff) await takeIn(merge, handoff, fork ? await fileAt(context, fork, layout.handoff) : undefined);
  return merge.notes;
}

/** Those in an intact entry are not git's: they were archived that way. */
function countMarkers(path: string, bytes: Buffer): number {
  const { entries, viewOf, length } = parseVolume(path, bytes);
  const isQuoted = ({ index }: RegExpExecArray): boolean =>
    entries.some((entry) => entry.start < index && index < entry.end && integrityOf(entry) === 'intact');
  return [...viewOf(0, length).matchAll(/^<{7} /gm)].filter((marker) => !isQuoted(marker)).length;
}

/** Puts our side back where git left markers. A file without them is one side already, perhaps with later work. */
async function dropMarkers({ context, notes }: Merge, path: string): Promise<void> {
  const current = readBytes(path, MAX_VOLUME_BYTES)?.bytes;
  const [ours] = await bothSides(context, path);
  if (!current || !ours || countMarkers(path, current) <= countMarkers(path, ours)) return;
  const copy = setAside(context, path, current);
  replaceFile(writable(context, path), ours, { ...COPY, expected: current });
  notes.push(
    `Removed the conflict markers from ${displayPath(context.root, path)}; the marked text is in ${copy}.`,
  );
}

/** Both sides froze different entries under one name: the side that is not on disk gets the next free number. */
function keepVolume({ context, layout, notes }: Merge, path: string, bytes: Buffer): void {
  const frozen = frozenVolumePaths(layout).flatMap((each) => readVolume(each) ?? []);
  const theirs = parseVolume(path, bytes);
  if (frozen.some((volume) => volumeDigest(volume) === volumeDigest(theirs))) return;
  for (let number = frozen.length + 1; ; number++) {
    const name = `ARCHIVE-${pad(number)}-${idRange(theirs.entries)}.md`;
    if (!createFile(writable(context, join(layout.folder, name)), bytes, { ...COPY, mode: READ_ONLY }))
      continue;
    notes.push(`Kept the other side's ${basename(path)} as ${name}.`);
    return;
  }
}

/** What is on disk and then both sides, each entry once and byte for byte, less those that either side has frozen. */
function mergeActiveVolume({ context, layout, notes }: Merge, sides: readonly (Buffer | undefined)[]): void {
  const current = readBytes(layout.archive, MAX_VOLUME_BYTES)?.bytes;
  const ours = parseVolume(layout.archive, current ?? Buffer.alloc(0));
  const known = new Set(
    frozenVolumePaths(layout).flatMap((path) => readVolume(path)?.entries.map(digestOf) ?? []),
  );
  const unknownParts = ({ entries, bytes }: Volume): Buffer[] =>
    entries.flatMap((entry, position) => {
      const digest = digestOf(entry);
      if (known.has(digest)) return [];
      known.add(digest);
      return [bytes.subarray(entry.start, entries[position + 1]?.start)];
    });

  const kept = Buffer.concat([ours.bytes.subarray(0, ours.entries[0]?.start), ...unknownParts(ours)]);
  const missing = sides.map((side) => (side ? unknownParts(parseVolume(layout.archive, side)) : []));
  const merged = missing
    .filter((parts) => parts.length > 0)
    .reduce(
      (whole, parts) =>
        Buffer.concat([whole, Buffer.from(separatorAfter(parseVolume(layout.archive, whole))), ...parts]),
      kept,
    );
  const added = missing.flat();
  replaceFile(writable(context, layout.archive), wholeFile(ours, merged), {
    expected: current ?? null,
    limit: MAX_VOLUME_BYTES,
  });
  if (added.length > 0) notes.push(`Added the other side's entries to the archive: ${added.length}.`);
}

function mergeIndex({ context, layout }: Merge, side: Buffer): void {
  updateIndex(context, layout, (ours) => {
    const theirs = parseIndex(decode(side, ours.file).text);
    const known = new Set(ours.rows.map(rowKey));
    const added = theirs.rows.filter((row) => !known.has(rowKey(row))).map(({ raw }) => raw);
    return withTheirListings(parseIndex(withRows(ours, added)), theirs);
  });
  const ledger = readLedger(context);
  if (ledger.frozen.length > 0) updateIndex(context, layout, (index) => withVolumeColumn(ledger, index));
}

function withTheirListings(index: LedgerIndex, theirs: LedgerIndex): string {
  return theirs.listings
    .filter(({ name }) => !index.listings.some((listing) => listing.name === name))
    .reduce(
      (text, { line }) => withListing(parseIndex(text), theirs.lines[line - 1]?.trimEnd() ?? ''),
      index.lines.join(''),
    );
}

async function takeIn(
  { context, layout, notes }: Merge,
  side: Buffer,
  base: Buffer | undefined,
): Promise<void> {
  if (isKept(context, layout, side)) return;
  const kept = keepOpenItems(context, layout, base ? decode(base).text : '', decode(side).text);
  const anchor = await archiveBeside(context, layout, side, ({ title, keywords }) => ({
    title: `Other side of a merge: ${title}`,
    keywords: ['merge', ...keywords],
  }));
  notes.push(`Archived the other side's HANDOFF.md as ${anchor}.`, ...kept);
}
