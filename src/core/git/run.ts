import type { Context } from '../base/context';
import { MEGABYTE } from '../store/read';

export type GitContext = Pick<Context, 'root' | 'trusted'>;

const TIMEOUT_MS = 20_000;
/** A repository's own config must not start a monitor program, and a reader must not take git's index lock. */
const SAFE_OPTIONS = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false'];

/** Git's output in the project's folder. Undefined when git is missing or fails, or the workspace is untrusted. */
export async function gitBytes(
  { root, trusted }: GitContext,
  args: readonly string[],
  input?: string,
): Promise<Buffer | undefined> {
  if (!trusted) return undefined;
  const { execFile } = process.getBuiltinModule('node:child_process');
  return new Promise((done) => {
    const options = {
      cwd: root,
      encoding: 'buffer',
      maxBuffer: 512 * MEGABYTE,
      timeout: TIMEOUT_MS,
      windowsHide: true,
    } as const;
    const child = execFile('git', [...SAFE_OPTIONS, ...args], options, (error, output) =>
      done(error ? undefined : output),
    );
    // Git may end without reading it, and its exit status then tells why.
    if (input !== undefined) child.stdin?.on('error', () => undefined).end(input);
  });
}

export async function git(context: GitContext, args: readonly string[]): Promise<string | undefined> {
  return (await gitBytes(context, args))?.toString();
}
