import type { Config } from '../base/config';
import type { Context } from '../base/context';
import { loadConfig } from '../store/config-file';
import { isUsualDefault } from './default-branch';
import { readLines } from './lines';

/** The settings that turn tracks on. The default branch is written down, so that every clone agrees on it. */
export async function trackSettings(context: Context): Promise<Partial<Config>> {
  const stored = loadConfig(context.root);
  if (stored.tracks) return {};
  const { defaultBranch, checkouts, hasRemoteDefault } = await readLines(context);
  const current = checkouts[0]?.branch ?? '';
  // With both `main` and `trunk`, and no remote to ask, it is the one that the user stands on.
  const chosen =
    !context.config.defaultBranch && !hasRemoteDefault && isUsualDefault(current) ? current : defaultBranch;
  return { tracks: true, ...(chosen !== null && { defaultBranch: chosen }) };
}
