import assert from 'node:assert/strict';
import { join } from 'node:path';
import { CLIENTS } from '../../../src/agents/clients';
import { clientInvocation } from '../../../src/core/clients/program';
import type { Sandbox } from '../sandbox';
import { eventually } from './shared';

/** First on the editor's PATH, ahead of any client that the developer has installed. */
export const standInFolder = ({ home }: Sandbox) => join(home, '.local', 'bin');

/**
 * Installs a client that only records its folder and arguments, and gives a function that waits for them.
 * Fails at once if an editor with `env` would start any other program.
 */
export function installStandIn(project: Sandbox, env: NodeJS.ProcessEnv, client = 'claude') {
  const log = join(project.home, 'started');
  const script = `#!/bin/sh\nprintf '%s\\n' "$PWD" "$@" > '${log}.tmp' && mv '${log}.tmp' '${log}'\n`;
  const program = project.writeProgram(join(standInFolder(project), client), script);
  assert.equal(clientInvocation(project.context({ env }), CLIENTS[client], []).program, program);
  return () => eventually(() => project.exists(log) && project.read(log).trimEnd().split('\n'));
}
