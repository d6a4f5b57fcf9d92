/** Which clients are set up for every repository. While any is, a repository without a ledger gets a private one. */
import { join } from 'node:path';
import type { Homes } from '../base/context';
import { confine } from '../store/confine';
import { exists } from '../store/read';
import { createFile, removeEmptyFolder, removeFile } from '../store/write';

interface Homed {
  homes: Pick<Homes, 'user'>;
}

/** Below the home folder, whatever HANDOFF_HOME says: clients do not pass that variable on reliably. */
export const INSTALL_FOLDER = '.session-handoff';
/** One empty file for each client, so that two set-ups at once need no lock, and a hook reads nothing. */
const MARKS = 'set-up-for-user';

export const installFolder = ({ homes }: Homed): string => join(homes.user, INSTALL_FOLDER);

export const marksFolder = (context: Homed): string => join(installFolder(context), MARKS);

/** Without `client`: for any. */
export const isSetUpForUser = (context: Homed, client = ''): boolean =>
  exists(join(marksFolder(context), client));

export function noteUserSetup(context: Homed, client: string, isSetUp: boolean): void {
  const mark = confine(installFolder(context), join(MARKS, client));
  if (isSetUp) return void createFile(mark, '');
  removeFile(mark);
  removeEmptyFolder(confine(installFolder(context), MARKS));
}
