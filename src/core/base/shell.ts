/** Runs a gate's command in a process group of its own, so that a check that hangs can be ended with all it started. */
import { constants } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { HandoffError } from './errors';
import { findProgram, variableOf } from './find-program';
import { say } from './phrase';

export const GATE_TIMEOUT_SECONDS = 3600;
const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

export interface Ending {
  exitCode: number;
  timedOut: boolean;
}

function windowsProgram(name: string, env: NodeJS.ProcessEnv): string | undefined {
  return findProgram(name, env, [join(variableOf(env, 'SystemRoot') ?? '', 'System32')]);
}

/** Without a ComSpec, Node would start a bare `cmd.exe`, which the project could supply. */
function shellOf(env: NodeJS.ProcessEnv): string | true {
  if (!IS_WINDOWS) return true;
  const chosen = variableOf(env, 'ComSpec');
  const shell = chosen && isAbsolute(chosen) ? chosen : windowsProgram('cmd', env);
  if (shell) return shell;
  throw new HandoffError(
    'not-found',
    say('no-cmd', 'cmd.exe was not found.'),
    say('set-comspec', 'Set ComSpec to its full path.'),
  );
}

/** The command's output goes to standard error, which keeps standard output for the result. */
export async function runWithin(
  seconds: number,
  command: string,
  place: { cwd: string; env: NodeJS.ProcessEnv },
): Promise<Ending> {
  const { spawn, spawnSync } = await import('node:child_process');
  const child = spawn(command, {
    ...place,
    shell: shellOf(place.env),
    stdio: ['ignore', 2, 2],
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const end = (signal: NodeJS.Signals): void => {
    if (child.pid === undefined) return;
    try {
      const taskkill = IS_WINDOWS && windowsProgram('taskkill', place.env);
      if (taskkill) spawnSync(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
      else if (IS_WINDOWS) child.kill();
      else process.kill(-child.pid, signal);
    } catch {
      // It has ended already.
    }
  };
  // Ctrl+C does not reach another group by itself.
  const passOn = (signal: NodeJS.Signals): void => {
    end(signal);
    process.kill(process.pid, signal);
  };
  let timedOut = false;
  const timer = setTimeout(
    () => {
      timedOut = true;
      end('SIGKILL');
    },
    Math.min(seconds * 1000, 2 ** 31 - 1),
  );
  if (!IS_WINDOWS) for (const signal of PASSED_ON) process.once(signal, passOn);
  try {
    return await new Promise((done, fail) => {
      child.on('error', fail).on('exit', (code, signal) => {
        done({ exitCode: code ?? 128 + (signal ? constants.signals[signal] : 0), timedOut });
      });
    });
  } finally {
    clearTimeout(timer);
    for (const signal of PASSED_ON) process.off(signal, passOn);
  }
}
