/** Apart from host.ts, because the entry points need the folders before they load anything else. */
import { join, resolve } from 'node:path';
import type { Homes } from '../core/base/context';
import type { Environment } from '../core/clients/client';
import { movableFolder } from '../core/clients/folders';
import { claudeHome } from './clients/claude/paths';

export const HOME_OF_PRODUCT = 'HANDOFF_HOME';

export function resolveHomes(env: Environment): Homes {
  const user = resolve(
    env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'] ||
      process.getBuiltinModule('node:os').homedir(),
  );
  const host = { env, homes: { user } };
  // The shared inbox lies where people kept their handoffs by hand.
  const inbox = join(claudeHome(host), 'handoffs');
  return { user, product: movableFolder(host, HOME_OF_PRODUCT, '.session-handoff'), inbox };
}
