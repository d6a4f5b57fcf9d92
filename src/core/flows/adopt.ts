/** Names the files that a project keeps its notes in, so that they are no longer guesses. */
import { resolve } from 'node:path';
import { isNoteName, type Config } from '../base/config';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { NOTHING_CHANGED } from '../base/remedies';
import { logPath } from '../decisions/log';
import { ledgerLayout } from '../ledger/layout';
import { lessonsPath } from '../lessons/lessons';
import { confine } from '../store/confine';
import { exists, spelledOnDisk, statOf } from '../store/read';

/** Relative to where the caller stands. */
export interface Adoption {
  handoff?: string;
  lessons?: string;
  /** A log, or a folder of records. */
  decisions?: string;
}

export function settingsFor(
  { root, cwd }: Context,
  { handoff, lessons, decisions }: Adoption,
): Partial<Config> {
  const locate = (given: string, mayBeFolder = false): { path: string; isFolder: boolean } => {
    const file = confine(root, spelledOnDisk(resolve(cwd, given)));
    const [path, stats] = [displayPath(root, file), statOf(file)];
    if (!stats)
      throw new HandoffError(
        'not-found',
        say('nothing-to-adopt', 'There is no {path} in {root}.', { path, root }),
        NOTHING_CHANGED,
      );
    if (stats.isDirectory() ? mayBeFolder : isNoteName(path)) return { path, isFolder: stats.isDirectory() };
    throw new HandoffError(
      'invalid',
      say('cannot-hold-notes', '{path} cannot hold notes.', { path }),
      say('name-a-text-file', 'Name a .md or .txt file that is not the archive or its index.'),
    );
  };
  const log = decisions === undefined ? undefined : locate(decisions, true);
  return {
    ...(handoff !== undefined && { handoffFile: locate(handoff).path }),
    ...(lessons !== undefined && { lessonsFile: locate(lessons).path }),
    ...(log && { [log.isFolder ? 'decisionsFolder' : 'decisionsFile']: log.path }),
  };
}

/** The files in use that `settings` would put out of sight, as `displayPath` gives them. */
export function hiddenBy(given: Context, settings: Partial<Config>): string[] {
  const inUse = (context: Context): string[] => [
    ledgerLayout(context).handoff,
    lessonsPath(context),
    logPath(context),
  ];
  const before = { ...given, place: undefined };
  const after = inUse({ ...before, config: { ...before.config, ...settings } });
  return inUse(before)
    .filter((path) => !after.includes(path) && exists(path))
    .map((path) => displayPath(given.root, path));
}
