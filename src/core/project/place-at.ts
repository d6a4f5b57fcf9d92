import { dirname } from 'node:path';
import { configName, type Context, type Homes } from '../base/context';
import { findRepository } from '../git/repository';
import { salvageConfig } from '../store/config-file';
import { realPath } from '../store/confine';
import { findProjectRoot, hasOwnLedger } from './find';
import { isStarted, privateRootOf } from './private';

type Kept = Pick<Context, 'config' | 'configTrouble' | 'privateRoot' | 'ledgerRoot' | 'lessonsRoot'>;

/** The part of a context that depends on where the caller stands. */
export function placeAt(
  cwd: string,
  { user }: Homes,
  startedIn?: string,
): Pick<Context, 'root' | 'cwd'> & Kept {
  const root = findProjectRoot(cwd, user, startedIn);
  const privateRoot = privateRootOf(root, user);
  return {
    root,
    cwd: realPath(cwd),
    ...keptIn(root, privateRoot && hasOwnLedger(root) ? undefined : privateRoot),
  };
}

/** For a project whose notes lie in `privateRoot`, or else in the project itself. */
export function keptIn(root: string, privateRoot: string | undefined): Kept {
  const { config, configTrouble } = privateRoot
    ? salvageConfig(privateRoot, { tracks: true }, configName({ root, privateRoot }))
    : salvageConfig(root);
  return { config, configTrouble, privateRoot, ledgerRoot: privateRoot, lessonsRoot: privateRoot };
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
