import type { Context, Homes } from '../base/context';
import { salvageConfig } from '../store/config-file';
import { realPath } from '../store/confine';
import { findProjectRoot } from './find';

/** The part of a context that depends on where the caller stands. */
export function placeAt(
  cwd: string,
  { user }: Homes,
  startedIn?: string,
): Pick<Context, 'root' | 'cwd' | 'config' | 'configTrouble'> {
  const root = findProjectRoot(cwd, user, startedIn);
  return { root, cwd: realPath(cwd), ...salvageConfig(root) };
}
