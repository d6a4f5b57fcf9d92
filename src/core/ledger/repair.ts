import type { Context } from '../base/context';
import { plural } from '../base/text';
import { ensureFiles, openForWriting } from './append';
import { entriesWithoutRow, listFrozenVolumes, unlistedVolumes, withMissingRows } from './freeze';
import { withStrayRowsMoved } from './index-edit';
import { updateIndex } from './index-file';
import { withLedgerLock } from './layout';
import { readLedger } from './ledger';
import { resolveConflicts, restoreSide } from './merge';
import { droppedSide } from './merge-dropped';
import { conflictedFiles } from './merge-sides';

/** The repairs that only add to the ledger. Returns what it did. */
export function repairArchive(context: Context, allowSecrets: boolean): Promise<string[]> {
  return withLedgerLock(context, async (layout) => {
    const conflicted = await conflictedFiles(context, layout);
    const notes =
      conflicted.length > 0 ? await resolveConflicts(context, layout, conflicted, allowSecrets) : [];
    const dropped = await droppedSide(context, readLedger(context));
    if (dropped) notes.push(...(await restoreSide(context, layout, dropped.revision, allowSecrets)));
    const ledger = readLedger(context);
    ensureFiles(openForWriting(context, layout));

    const strays = ledger.index.rows.filter(({ table }) => !table).length;
    if (strays > 0) {
      updateIndex(context, layout, withStrayRowsMoved);
      notes.push(`Moved ${plural(strays, 'row')} into the table.`);
    }
    const missing = entriesWithoutRow(ledger, ledger.index).length;
    if (missing > 0) {
      updateIndex(context, layout, (index) => withMissingRows(ledger, index));
      notes.push(`Added ${plural(missing, 'missing row')}.`);
    }
    listFrozenVolumes(context);
    return [...notes, ...unlistedVolumes(ledger).map(({ name }) => `Listed ${name} in the index.`)];
  });
}
