/** What goes before and after each write to a private ledger. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { TRACKS_FOLDER } from '../base/track';
import { hasOwnLedger } from '../project/find';
import { keptIn } from '../project/place-at';
import { isStarted, privateFiles, privateFolderOf } from '../project/private';
import { lostPrivateLedger, privateCopyOf } from '../project/private-copy';
import { sharedStatePath } from '../project/state';
import { confine } from '../store/confine';
import { readBytes } from '../store/read';
import { saveConfig } from '../store/save-config';
import { COPY, createFile } from '../store/write';
import { KEPT_TRACKS } from '../tracks/copies';
import { locateLedger } from '../tracks/locate';
import { trackSettings } from '../tracks/opt-in';
import { keepCopy, keptTrackFolder } from '../tracks/write';

/** The archive can be large, and its closes have copies of their own. */
const KEPT_OTHERWISE = /^(?:ARCHIVE[^/]*|\.handoff\/(?:tracks|team))$/;

function copyMissing(from: string, to: string): void {
  for (const name of privateFiles(from))
    createFile(confine(to, name), readBytes(join(from, name), Infinity)?.bytes ?? '', COPY);
}

/** Locates the ledger for a write. What only a safety copy holds comes back first, since the write would replace that copy. */
export async function locateForWriting<Located extends Context>(
  project: Located,
  track: string | undefined,
): Promise<Located> {
  const lost = lostPrivateLedger(project);
  const folder = privateFolderOf(project.root);
  if (lost && folder) {
    copyMissing(sharedStatePath(project, KEPT_TRACKS), join(folder, TRACKS_FOLDER));
    copyMissing(lost, folder);
    return locateLedger({ ...project, ...keptIn(project.root, folder) }, track);
  }
  const context = await locateLedger(project, track);
  const own = context.privateRoot && context.place?.track;
  // As on a branch from before the ledger was shared.
  const kept = own && own.files.length === 0 ? keptTrackFolder(context, own.id) : undefined;
  if (!own || !isStarted(kept)) return context;
  copyMissing(kept, own.folder);
  return locateLedger(project, track);
}

/** The write may have started the ledger, so it is looked for again. */
export async function keepPrivateLedger(context: Context): Promise<void> {
  const folder = privateFolderOf(context.root);
  if (!isStarted(folder) || hasOwnLedger(context.root)) return;
  const ledger = { ...context, ...keptIn(context.root, folder) };
  // Otherwise a new or renamed branch could take over the default branch's handoff.
  if (!ledger.config.defaultBranch) await saveConfig(folder, await trackSettings(ledger));
  const copy = privateCopyOf(context);
  for (const name of privateFiles(folder, KEPT_OTHERWISE)) keepCopy(join(folder, name), confine(copy, name));
}
