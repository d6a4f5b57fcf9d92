/**
 * Remembers what was there before set-up with nothing in it, so that a removal leaves it: whole settings files, and
 * empty objects and lists in them.
 */
import { isDeepStrictEqual } from 'node:util';
import { asRecord, type JsonRecord } from '../../core/sessions/records';
import type { FileChange } from '../../core/store/edit';
import { readKept, writeKept } from '../../core/store/kept';
import type { Site } from './site';

const NAME = 'blank-settings.json';

export interface Blanks {
  /** The file had no setting in it. */
  wasBlank?: boolean;
  /** As `JsonDocument` notes them. */
  empties?: JsonRecord;
}

function known(site: Site): { files: JsonRecord; empties: JsonRecord } {
  const { files, empties } = readKept(site.note(NAME)) ?? {};
  return { files: asRecord(files), empties: asRecord(empties) };
}

export function blankTextOf(site: Site, path: string): string | undefined {
  const text = known(site).files[site.nameOf(path)];
  return typeof text === 'string' ? text : undefined;
}

export const emptiesOf = (site: Site, path: string): JsonRecord =>
  asRecord(known(site).empties[site.nameOf(path)]);

export function noteBlanks(site: Site, changes: readonly (FileChange & Blanks)[]): void {
  const notes = known(site);
  const asRead = structuredClone(notes);
  for (const { path, before, wasBlank, empties = {} } of changes) {
    const name = site.nameOf(path);
    if (wasBlank || (!before && name in notes.files)) notes.files[name] = before?.text;
    if (Object.keys(empties).length > 0 || name in notes.empties) notes.empties[name] = empties;
  }
  if (!isDeepStrictEqual(notes, asRead)) writeKept(() => site.note(NAME), notes);
}
