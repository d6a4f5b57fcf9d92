import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { codeServerCommand } from './locate';
import type { Profile } from './profile';

/** Starts code-server on a free loopback port. Without a password it is for tests only: it holds a shell. */
export async function startCodeServer(profile: Profile, extraArguments: string[], password?: string) {
  const [program, ...args] = [
    ...codeServerCommand(profile.editor),
    ...profile.arguments,
    ...['--bind-addr', '127.0.0.1:0', '--auth', password ? 'password' : 'none'],
    ...['--disable-telemetry', '--disable-update-check', '--disable-getting-started-override'],
    ...extraArguments,
  ];
  const env = { ...profile.env, ...(password && { PASSWORD: password }) };
  const server = spawn(program, args, { env, cwd: profile.sandbox.base, detached: true });
  const exited = once(server, 'exit');

  // Its own process group, so that the extension host and the terminals end with it.
  const kill = () => {
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  const interrupted = () => process.exit(130);
  process.prependListener('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupted);

  let log = '';
  const address = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      const found = /listening on http:\/\/([\d.:]+)\//.exec((log += chunk));
      if (found) resolve(found[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server ended before it was ready:\n${log}`)), reject);
  });

  return {
    address,
    urlOf: (path: string) =>
      `http://${address}/?${path.endsWith('.code-workspace') ? 'workspace' : 'folder'}=${encodeURIComponent(path)}`,
    async stop() {
      process.off('exit', kill);
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.off(signal, interrupted);
      kill();
      await exited;
    },
  };
}
