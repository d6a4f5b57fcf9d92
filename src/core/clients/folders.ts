import { join, resolve } from 'node:path';
import type { Homes } from '../base/context';

export interface Surroundings {
  env: Readonly<Partial<Record<string, string>>>;
  homes: Pick<Homes, 'user'>;
}

/** The folder that `variable` names, else `usual` in the user's home folder. */
export const movableFolder = ({ env, homes }: Surroundings, variable: string, usual: string): string =>
  resolve(env[variable] || join(homes.user, usual));
