// What the real clients share: a sandbox's empty environment, and processes that the test can end.
import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { inTerminal } from '../terminal';

export function installedModules(client: string): string {
  const folder = JSON.parse(process.env.HANDOFF_TEST_CLIENTS ?? '{}')[client];
  assert.ok(folder, `Run this test with: node test/support/clients/run.mjs ${client} <test file>`);
  return folder;
}

export abstract class RealClient {
  private running = new Set<ChildProcess>();
  private terminals = [];

  /** `env` joins the sandbox's, so that the product finds the client's settings when it starts the client itself. */
  constructor(
    protected sandbox: Sandbox,
    private command: string[],
    env: Record<string, string>,
  ) {
    const scratch = join(sandbox.base, 'run');
    mkdirSync(scratch, { recursive: true, mode: 0o700 });
    Object.assign(sandbox.env, { TMPDIR: scratch, XDG_RUNTIME_DIR: scratch }, env);
  }

  /** Lets the product find and start this client by `name`. */
  putOnPath(name: string) {
    const words = this.command.map((word) => `'${word}'`).join(' ');
    const folder = join(this.sandbox.base, 'bin');
    this.sandbox.writeProgram(join(folder, name), `#!/bin/sh\nexec ${words} "$@"\n`);
    this.sandbox.env.PATH = folder + delimiter + this.sandbox.env.PATH;
  }

  spawn(args: string[], cwd = this.sandbox.root) {
    const [program, ...leading] = this.command;
    const child = spawn(program, [...leading, ...args], { cwd, env: this.sandbox.env });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk) => (output.stderr += chunk));
    this.running.add(child);
    child.on('exit', () => this.running.delete(child));
    return { child, output };
  }

  /** Runs the client to its end, which must be a success. */
  async run(args: string[], cwd = this.sandbox.root) {
    const { child, output } = this.spawn(args, cwd);
    child.stdin.end();
    const [status] = await once(child, 'close');
    assert.equal(status, 0, output.stderr + output.stdout);
    return output;
  }

  /** Starts the client as a person does. */
  protected inTerminal(args: string[]) {
    const terminal = inTerminal(this.sandbox, args, {}, this.command);
    this.terminals.push(terminal);
    return terminal;
  }

  /** Ends the processes that this object started. */
  async stop() {
    await Promise.all(this.terminals.splice(0).map((terminal) => terminal.close()));
    await Promise.all([...this.running].map((child) => child.kill('SIGKILL') && once(child, 'exit')));
  }
}

/** The whole lines of a JSON-lines stream. */
export function jsonLines(text: string) {
  return text
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
}

/** The patch that replaces the whole line `before`. */
export function patchOf(path: string, before: string, after: string) {
  const [kept, ...added] = after.split('\n');
  const lines =
    kept === before ? [` ${kept}`, ...added.map((line) => `+${line}`)] : [`-${before}`, `+${after}`];
  return ['*** Begin Patch', `*** Update File: ${path}`, '@@', ...lines, '*** End Patch', ''].join('\n');
}
