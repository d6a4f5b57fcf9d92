import type { Context } from '../base/context';
import { toHandoffError } from '../base/errors';
import { told, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { DAY } from '../base/time';
import { statOf } from '../store/read';
import { removeTemporaryFiles } from '../store/write';
import { entriesOf, historyOf, homeFolder, inboxFolders, withFolderLock, writable } from './folders';
import type { Entry, InboxFolder } from './folders';
import { splitName } from './names';
import { carry } from './place';

export interface Cleaning {
  /** `history` is where the text now is, or the folder that a dry run would put it in. */
  cleaned: { name: string; history: string }[];
  /** Consumed handoffs that stay. */
  kept: number;
  findings: Finding[];
}

/**
 * A rename keeps a file's modification time but sets its change time, so this also holds for a file renamed by
 * hand. Whatever else sets the change time, such as a restored backup, only postpones the cleaning.
 */
function isDue({ now }: Context, { path }: Entry, days: number): boolean {
  const stats = statOf(path);
  return (
    stats !== undefined && now().getTime() - Math.floor(Math.max(stats.mtimeMs, stats.ctimeMs)) >= days * DAY
  );
}

/** Moves handoffs consumed `days` ago or more into the history. A file that cannot be moved stays, with a finding. */
export async function cleanInbox(
  context: Context,
  { days = context.config.inboxKeepDays, dryRun = false }: { days?: number; dryRun?: boolean },
  folders: InboxFolder[] = inboxFolders(context).filter(({ kind }) => kind !== 'outside'),
): Promise<Cleaning> {
  const result: Cleaning = { cleaned: [], kept: 0, findings: [] };
  const shown = (path: string): string => displayPath(context.root, path);
  const report = (path: string, error: unknown): void => {
    result.findings.push({
      severity: 'error',
      code: 'inbox-not-cleaned',
      path: shown(path),
      line: 1,
      ...told(
        say('inbox-not-cleaned', 'Not cleaned: {reason}', { reason: toHandoffError(error, path).reason }),
      ),
    });
  };
  const clean = (entry: Entry): void => {
    const directory = historyOf(entry.folder);
    try {
      // Asked again: it may have been restored and consumed anew while this process waited for the lock.
      if (!isDue(context, entry, days)) return;
      const history = dryRun ? directory : carry(context, entry, directory, splitName(entry.name));
      if (history === undefined) return;
      result.cleaned.push({ name: entry.name, history: shown(history) });
      result.kept--;
    } catch (error) {
      report(entry.path, error);
    }
  };

  for (const folder of folders) {
    const consumed = entriesOf(context, folder, ['inbox'], result.findings).filter((entry) => entry.consumed);
    const due = consumed.filter((entry) => isDue(context, entry, days));
    result.kept += consumed.length;
    if (dryRun) due.forEach(clean);
    if (dryRun || due.length === 0) continue;
    await withFolderLock(context, folder, () => {
      due.forEach(clean);
      if (folder.kind === 'home') removeTemporaryFiles(writable(context, folder, folder.path), /^/);
    }).catch((error: unknown) => report(folder.path, error));
  }
  return result;
}

/** Runs unasked after a write, and so leaves alone the project's folders, which may be under version control. */
export async function tidyHomeInbox(context: Context): Promise<void> {
  await cleanInbox(context, {}, [homeFolder(context)]);
}
