import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { plural } from '../base/text';
import { ensureFiles, openForWriting } from './append';
import { ignoreInFormatters } from './formatters';
import { entriesWithoutRow, listFrozenVolumes, unlistedVolumes, withMissingRows } from './freeze';
import { withStrayRowsMoved } from './index-edit';
import { updateIndex } from './index-file';
import { withLedgerLock } from './layout';
import { readLedger } from './ledger';
import { resolveConflicts, restoreSide } from './merge';
import { droppedSide } from './merge-dropped';
import { conflictedFiles } from './merge-sides';
import { replaceKeeping } from './recover';
import { unformattedVolumes } from './reformatted';

/** The repairs that only add to the ledger. Returns what it did. */
export function repairArchive(context: Context, allowSecrets: boolean): Promise<string[]> {
  return withLedgerLock(context, async (layout) => {
    const conflicted = await conflictedFiles(context, layout);
    const notes =
      conflicted.length > 0 ? await resolveConflicts(context, layout, conflicted, allowSecrets) : [];
    const dropped = await droppedSide(context, readLedger(context));
    if (dropped) notes.push(...(await restoreSide(context, layout, dropped, allowSecrets)));
    notes.push(...(await undoFormatting(context)));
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

async function undoFormatting(context: Context): Promise<string[]> {
  const ledger = readLedger(context);
  const notes = [...(await unformattedVolumes(context, ledger))].map(([path, { bytes }]) => {
    const keptAt = replaceKeeping(context, path, bytes, path !== ledger.layout.archive);
    return `Undid a formatter's changes to ${displayPath(context.root, path)}; the formatted file is in ${keptAt ?? ''}.`;
  });
  const ignoreFiles = notes.length > 0 ? ignoreInFormatters(context) : [];
  return [...notes, ...ignoreFiles.map((name) => `Added the archive to ${name}.`)];
}
