/** Brings lost closes back from their safety copies. Each step is safe to repeat after a crash. */
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { fileAt } from '../git/objects';
import { git } from '../git/run';
import { decode } from '../store/encoding';
import { readBytes } from '../store/read';
import { replaceFile } from '../store/write';
import { appendVerbatim } from './append';
import { originalOf, sealOf } from './entry';
import { withMissingRows } from './freeze';
import { anchorNumberIn } from './handoff-file';
import { updateIndex } from './index-file';
import { branchOf, bytesOf } from './kept-closes';
import { withLedgerLock, writable, type Layout } from './layout';
import { readLedger } from './ledger';
import { isAsCommitted, type Losses, type WholeClose } from './lost-closes';
import { archiveBeside, isKept, keepOpenItems } from './other-side';

const namesOf = (prefix: string, closes: readonly WholeClose[]): string =>
  closes.map(({ entry }) => prefix + entry.id).join(', ');

/** Into the ledger that lost them, under their own anchors. */
export function restoreCloses(context: Context, { closes, undone }: Losses): Promise<string[]> {
  return withLedgerLock(context, async (layout) => {
    // Another repair may have had the lock first.
    const known = new Set(readLedger(context).entries.map((entry) => sealOf(entry)?.check));
    const missing = closes.filter(({ check }) => !known.has(check));
    for (const { entry } of missing) appendVerbatim(context, layout, bytesOf(entry));
    const ledger = readLedger(context);
    if (missing.length > 0) updateIndex(context, layout, (index) => withMissingRows(ledger, index));
    const notes =
      missing.length > 0 ? [`Restored ${namesOf(layout.prefix, missing)} from the safety copies.`] : [];
    for (const close of lastOfEachRun(undone ? [undone] : missing))
      notes.push(...(await restoreState(context, layout, close, layout)));
    return notes;
  });
}

/** Into `context`'s ledger under new anchors, for those of a track that only its own branch may write. */
export function takeInCloses(
  context: Context,
  from: Layout,
  closes: readonly WholeClose[],
): Promise<string[]> {
  return withLedgerLock(context, async (layout) => {
    const notes: string[] = [];
    for (const { entry, check } of closes) {
      const { title = '', keywords = [] } = sealOf(entry) ?? {};
      // The check among its keywords tells later that this close is no longer lost.
      const described = { title: `From ${from.prefix}${entry.id}: ${title}`, keywords: [...keywords, check] };
      const anchor = await archiveBeside(context, layout, originalOf(entry), () => described);
      notes.push(`Restored ${from.prefix}${entry.id} as ${anchor}.`);
    }
    for (const close of lastOfEachRun(closes))
      notes.push(...(await restoreState(context, layout, close, from)));
    return notes;
  });
}

/** The state that any other close left is the text that the next one archived. */
function lastOfEachRun(closes: readonly WholeClose[]): WholeClose[] {
  return [...groupBy(closes, ({ branch }) => branch).values()]
    .flatMap((own) => own.filter((close, at) => own[at + 1]?.follows !== close.number))
    .sort((a, b) => b.time - a.time);
}

/** It becomes the handoff again, unless there has been work since. Then it is archived, and its open items go on. */
async function restoreState(
  context: Context,
  layout: Layout,
  close: WholeClose,
  { handoff: writtenAs, prefix }: Layout,
): Promise<string[]> {
  const state = Buffer.from(close.state);
  if (isKept(context, layout, state)) return [];
  const current = readBytes(layout.handoff)?.bytes;
  const committed = close.commit ? await fileAt(context, close.commit, writtenAs) : undefined;
  const isItsPlace = writtenAs === layout.handoff && close.branch === branchOf(context);
  const isOlder = current !== undefined && anchorNumberIn(decode(current).text) < close.number;
  if (
    !current ||
    (isItsPlace &&
      isOlder &&
      (await isAsCommitted(context, layout.handoff, current)) &&
      !(await hasMovedOn(context, layout, close)))
  ) {
    replaceFile(writable(context, layout.handoff), state, { expected: current ?? null });
    return [`Restored ${displayPath(context.root, layout.handoff)}.`];
  }
  const kept = keepOpenItems(context, layout, committed ? decode(committed).text : '', close.state);
  const anchor = await archiveBeside(context, layout, state, ({ title, keywords }) => ({
    title: `Restored state: ${title}`,
    keywords,
  }));
  return [`Archived the state that ${prefix}${close.entry.id} left as ${anchor}.`, ...kept];
}

/** True when a commit since the close has changed the handoff, which is then more than an older state. */
async function hasMovedOn(context: Context, { handoff }: Layout, { commit }: WholeClose): Promise<boolean> {
  return Boolean(await git(context, ['rev-list', '-1', commit ? `${commit}..HEAD` : 'HEAD', '--', handoff]));
}
