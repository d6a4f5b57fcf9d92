// Runs the built CLI, or another program, in a pseudo-terminal, which `script` provides.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { CLI, type Sandbox } from './sandbox';

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

export function inTerminal(box: Sandbox, args: string[], env = {}, program = [box.node, CLI]) {
  const line = `stty rows 50 cols 150; exec ${[...program, ...args].map(quoted).join(' ')}`;
  const options =
    process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', line] : ['-qec', line, '/dev/null'];
  const child = spawn('script', options, {
    cwd: box.root,
    env: { ...box.env, TERM: 'xterm-256color', ...env },
  });
  const ended = once(child, 'close').then(([status]) => status);
  let screen = '';
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    screen += chunk;
    // A full-screen client waits for the terminal to say where the cursor is, and what kind it is.
    if (chunk.includes('\x1b[6n')) child.stdin.write('\x1b[1;1R');
    if (chunk.includes('\x1b[c')) child.stdin.write('\x1b[?62c');
  });
  return {
    ended,
    screen: () => screen,
    /** Types a line. Clients take an Enter that comes at once for part of a paste. */
    async submit(line: string) {
      for (const keys of [line, '\r']) {
        await setTimeout(1000);
        child.stdin.write(keys);
      }
    },
    /** Closes the terminal, which hangs up on what runs in it. */
    async close() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
