import { dirname, join } from 'node:path';
import { configName, type Context, type Homes } from '../base/context';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { findRepository } from '../git/repository';
import { salvageConfig } from '../store/config-file';
import { realPath } from '../store/confine';
import { isFile } from '../store/read';
import { findProjectRoot, hasOwnLedger } from './find';
import { isStarted, privateRootOf } from './private';
import { fenceIn, withinReach } from './reach';
import { isSetUpForUser } from './user-setup';

type Kept = Pick<Context, 'config' | 'configTrouble' | 'privateRoot' | 'ledgerRoot' | 'lessonsRoot'>;

/** The part of a context that depends on where the caller stands. */
export function placeAt(cwd: string, homes: Homes, startedIn?: string): Pick<Context, 'root' | 'cwd'> & Kept {
  const { user } = homes;
  const root = findProjectRoot(cwd, user, startedIn);
  fenceIn(root, homes);
  const privateRoot = privateRootOf(root, user);
  const kept = keptIn(root, privateRoot && hasOwnLedger(root) ? undefined : privateRoot);
  const isCutOff = !privateRoot && isSetUpForUser({ homes: { user } }) && isFile(join(root, '.git'));
  return {
    root,
    cwd: realPath(cwd),
    ...kept,
    ...(isCutOff && !hasOwnLedger(root) && { configTrouble: cutOff(root) }),
  };
}

/** A write would start a ledger in the worktree, which would then hide the private one. */
const cutOff = (root: string): HandoffError =>
  new HandoffError(
    'not-found',
    say(
      'git-link-broken',
      '{path} leads to no repository, so a private ledger cannot be found. If the repository was moved, "git worktree repair" in its new place corrects that.',
      { path: join(root, '.git') },
    ),
    say('create-handoff-here', 'To keep a ledger in this folder instead, create a HANDOFF.md.'),
    { path: '.git', line: 1 },
  );

/** For a project whose notes lie in `privateRoot`, or else in the project itself. */
export function keptIn(root: string, privateRoot: string | undefined): Kept {
  const { config, configTrouble } = privateRoot
    ? salvageConfig(privateRoot, { tracks: true }, configName({ root, privateRoot }))
    : salvageConfig(root);
  return {
    config: withinReach(root, config),
    configTrouble,
    privateRoot,
    ledgerRoot: privateRoot,
    lessonsRoot: privateRoot,
  };
}

/** For a command that asks for files in the repository. A private ledger that has been started stays in use. */
export function preferringRepository<Located extends Context>(context: Located): Located {
  const { root, privateRoot } = context;
  return !privateRoot || isStarted(privateRoot)
    ? context
    : { ...context, ...keptIn(root, undefined), place: undefined, tracks: undefined };
}

/** For a package in a monorepo: the project around it, which is the repository at the furthest. */
export function projectAround(context: Context): Context | undefined {
  const top = findRepository(context.root)?.worktree;
  if (top === undefined || top === context.root) return undefined;
  const around = placeAt(dirname(context.root), context.homes);
  return around.root.length < context.root.length
    ? { ...context, ...around, place: undefined, tracks: undefined }
    : undefined;
}
