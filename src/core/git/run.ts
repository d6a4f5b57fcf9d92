import type { Context } from '../base/context';
import { findProgram, variableOf } from '../base/find-program';
import { MEGABYTE } from '../store/read';
import { MISSING, timedOut, troubleIn, type GitTrouble } from './trouble';

export type GitContext = Pick<Context, 'root' | 'trusted'>;

/** Neither is set in an untrusted workspace, where git is not asked. */
export interface GitAnswer {
  output?: Buffer;
  trouble?: GitTrouble;
}

const TIMEOUT_MS = 20_000;
/** A repository's own config must not start a monitor program, and a reader must not take git's index lock. */
const SAFE_OPTIONS = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false'];
/** A partial clone would download what it lacks. Git before 2.45 may know only the second of these. */
const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
/** Where the system looks when there is no PATH at all. */
const DEFAULT_FOLDERS = process.platform === 'win32' ? [] : ['/usr/bin', '/bin'];

let found: { path?: string; program?: string } = {};

/** A miss is not remembered, since git may be installed while the editor runs. */
function findGit(): string | undefined {
  // eslint-disable-next-line no-restricted-properties -- git inherits this environment, so this is its PATH
  const { env } = process;
  const path = variableOf(env, 'PATH');
  if (found.program === undefined || found.path !== path)
    found = { path, program: findProgram('git', env, path === undefined ? DEFAULT_FOLDERS : []) };
  return found.program;
}

/** Runs git in the project's folder. */
export async function askGit(
  { root, trusted }: GitContext,
  args: readonly string[],
  input?: string,
): Promise<GitAnswer> {
  if (!trusted) return {};
  const program = findGit();
  if (program === undefined) return { trouble: MISSING };
  const { execFile } = process.getBuiltinModule('node:child_process');
  return new Promise((done) => {
    // eslint-disable-next-line no-restricted-properties -- git inherits this environment
    const env = { ...process.env, ...NO_FETCH };
    const options = {
      cwd: root,
      env,
      encoding: 'buffer',
      maxBuffer: 512 * MEGABYTE,
      windowsHide: true,
    } as const;
    const child = execFile(program, [...SAFE_OPTIONS, ...args], options, (error, output, stderr) => {
      clearTimeout(timer);
      // It may have moved to another folder of the PATH.
      if (error?.code === 'ENOENT') found = {};
      if (!error) done({ output });
      else done({ trouble: error.code === 'ENOENT' ? MISSING : troubleIn(stderr.toString()) });
    });
    // Not execFile's own limit, which waits for the end of a git that hangs on a dead network drive.
    const timer = setTimeout(() => {
      done({ trouble: timedOut(TIMEOUT_MS) });
      for (const stream of child.stdio) stream?.destroy();
      child.kill();
      child.unref();
    }, TIMEOUT_MS);
    // Git may end without reading it, and its exit status then tells why.
    if (input !== undefined) child.stdin?.on('error', () => undefined).end(input);
  });
}

/** Git's output. Undefined when git is missing or fails, or the workspace is untrusted. */
export async function gitBytes(
  context: GitContext,
  args: readonly string[],
  input?: string,
): Promise<Buffer | undefined> {
  return (await askGit(context, args, input)).output;
}

export async function git(context: GitContext, args: readonly string[]): Promise<string | undefined> {
  return (await gitBytes(context, args))?.toString();
}
