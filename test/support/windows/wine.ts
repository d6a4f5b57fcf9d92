// One scratch Wine prefix for the whole run, with a server of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

assert.ok(process.env.HANDOFF_TEST_WINDOWS, 'Run these tests with `npm run test:windows`.');
export const PROGRAMS = JSON.parse(process.env.HANDOFF_TEST_WINDOWS);

export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

export interface Job {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  input?: string;
  windowsVerbatimArguments?: boolean;
}

export interface Result {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Why the program could not be started, or was ended. */
  error?: string;
}

const scratch = mkdtempSync(join(tmpdir(), 'sh-wine-'));
const env = {
  PATH: '/usr/bin:/bin',
  LANG: 'C.UTF-8',
  HOME: scratch,
  TMPDIR: scratch,
  WINEPREFIX: join(scratch, 'prefix'),
  WINEDEBUG: '-all',
  // PowerShell would start the desktop, which inherits its pipes and keeps them open. The others need no installing.
  WINEDLLOVERRIDES: 'explorer.exe,winemenubuilder.exe,mshtml=d',
};
const quietly = (program: string, args: string[], extra = {}) =>
  spawnSync(program, args, { cwd: scratch, env: { ...env, ...extra }, stdio: 'ignore' }).status;

process.on('exit', () => {
  // The prefix tells which server this is.
  quietly(PROGRAMS.wineserver, ['-k']);
  quietly(PROGRAMS.wineserver, ['-w']);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

function boot() {
  mkdirSync(env.WINEPREFIX);
  // By default the server ends a few seconds after its last program, perhaps just as the next one starts.
  assert.equal(quietly(PROGRAMS.wineserver, ['-p']), 0, 'Wine could not start its server.');
  // Node refuses to start on the Windows version that Wine claims by default.
  const status = quietly(PROGRAMS.wine, ['winecfg', '-v', 'win10'], {
    WINEDLLOVERRIDES: `mscoree,${env.WINEDLLOVERRIDES}`,
  });
  assert.equal(status, 0, 'Wine could not make a prefix.');
}

/** Starts each program with a plain spawn of Windows Node, all in one console. */
export function inWine(jobs: Job[]): Result[] {
  if (!existsSync(env.WINEPREFIX)) boot();
  const file = join(mkdtempSync(join(scratch, 'job-')), 'jobs.json');
  writeFileSync(file, JSON.stringify(jobs));
  // `script` gives a terminal. Without one, PowerShell runs nothing and exits with 0.
  const status = quietly(PROGRAMS.script, ['-qec', '"$WINE" "$NODE" "$DRIVER" "$JOBS"', `${file}.screen`], {
    WINE: PROGRAMS.wine,
    NODE: PROGRAMS.node,
    DRIVER: windowsPath(join(__dirname, 'driver.mjs')),
    JOBS: windowsPath(file),
  });
  if (!existsSync(`${file}.result`))
    assert.fail(
      `Windows Node did not run in Wine (status ${status}).\n${readFileSync(`${file}.screen`, 'utf8')}`,
    );
  return JSON.parse(readFileSync(`${file}.result`, 'utf8'));
}
