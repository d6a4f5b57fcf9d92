import { constants } from 'node:os';

const STANDARD_ERROR = 2;

/** Gives the exit code. The command's output goes to standard error, which keeps standard output for the result. */
export async function runShell(command: string, cwd: string, env: NodeJS.ProcessEnv): Promise<number> {
  const { spawn } = await import('node:child_process');
  return new Promise((done, fail) => {
    spawn(command, {
      cwd,
      env,
      shell: true,
      stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR],
      windowsHide: true,
    })
      .on('error', fail)
      .on('exit', (code, signal) => done(code ?? 128 + (signal ? constants.signals[signal] : 0)));
  });
}
