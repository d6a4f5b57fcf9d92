/** Gives the terminal to another program, for as long as that runs. */
import { ALL_CLIENTS } from '../agents/clients';
import { toHandoffError } from '../core/base/errors';
import { withoutSession, type Launch } from '../core/clients/program';

export function hasTerminal(): boolean {
  const { isatty } = process.getBuiltinModule('node:tty');
  return isatty(0) && isatty(1);
}

/** No shell reads the arguments. Gives the program's exit status. */
export function takeOver({ program, args, cwd }: Launch): Promise<number> {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn(program, args, {
    cwd,
    env: withoutSession({ ...process.env, PWD: cwd }, ALL_CLIENTS),
    stdio: 'inherit',
  });
  // The terminal sends Ctrl+C to both, and it is the program's to answer.
  process.on('SIGINT', () => undefined);
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  return new Promise((done, fail) => {
    child.on('error', (error) => fail(toHandoffError(error, program))).on('exit', (code) => done(code ?? 1));
  });
}
