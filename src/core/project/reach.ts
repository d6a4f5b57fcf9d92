/** How far a project's links and settings may lead: through its repository, and no further. */
import { isAbsolute, join, relative, resolve } from 'node:path';
import { DEFAULT_CONFIG, PATH_SETTINGS, type Config, type PathSetting } from '../base/config';
import type { Context, Homes } from '../base/context';
import { HandoffError } from '../base/errors';
import { isInside, toPosix } from '../base/paths';
import { say, type Phrase } from '../base/phrase';
import { oneLine, truncate } from '../base/text';
import { checkoutsOf } from '../git/branches';
import { findRepository } from '../git/repository';
import { realPath } from '../store/confine';
import { fencedTop, isOpenIn, raiseFence } from '../store/fence';
import { privateFolderOf } from './private';

/** The home folder is nobody's clone, even where it is a repository. */
export function fenceIn(root: string, { user, product, inbox }: Homes): void {
  const home = realPath(user);
  if (isInside(root, home)) return;
  const found = findRepository(root);
  const repository = found && !isInside(found.worktree, home) ? found : undefined;
  raiseFence({
    top: repository?.worktree ?? root,
    others: () =>
      repository
        ? [
            ...checkoutsOf(repository).map(({ worktree }) => worktree),
            privateFolderOf(repository.worktree) ?? root,
          ]
        : [],
    exempt: [product, inbox],
  });
}

/** `config` with the default in place of each path that leads out, so that no reader ever gets such a path. */
export function withinReach(root: string, config: Config): Config {
  let checked = config;
  for (const key of PATH_SETTINGS) {
    const value = config[key];
    if (value === DEFAULT_CONFIG[key]) continue;
    const path = resolve(root, value);
    const top = fencedTop(root) ?? root;
    if (!isOpenIn(top, path))
      checked = { ...checked, [key]: DEFAULT_CONFIG[key], refused: { ...checked.refused, [key]: value } };
    // Settings are also resolved against copies of the project, from which `..` would lead somewhere else.
    else if (value.includes('..') || isAbsolute(value)) {
      const plain = isInside(root, path)
        ? toPosix(relative(root, path)) || '.'
        : join(top, relative(top, path));
      checked = { ...checked, [key]: plain };
    }
  }
  return checked;
}

export const describeRefused = (key: string, value: string): Phrase =>
  say(
    'setting-leads-out',
    'The setting "{key}" names {value}, which is outside the project\'s files, so it is not used.',
    {
      key,
      value: truncate(oneLine(value), 120),
    },
  );

/** Also those of the monorepo around it. */
export function refusedSettings({ config, around }: Pick<Context, 'config' | 'around'>): Phrase[] {
  const own = Object.entries(config.refused ?? {}).map(([key, value]) => describeRefused(key, value));
  return around ? [...own, ...refusedSettings(around)] : own;
}

export const NAME_PATH_INSIDE = say('name-path-inside', 'Use a path inside the project.');

/** For a write, which the user does not expect in the default's place. */
export function requireSetting({ config }: Pick<Context, 'config'>, key: PathSetting): void {
  const value = config.refused?.[key];
  if (value !== undefined)
    throw new HandoffError('outside-project', describeRefused(key, value), NAME_PATH_INSIDE);
}
