// Every test works in a scratch home and a scratch project, with an environment built from nothing.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createContext } from '../../src/agents/host';
import { operations } from '../../src/operations';
import { execute } from '../../src/operations/operation';

export const REPO = resolve(__dirname, '../..');
export const CLI = join(REPO, 'dist/cli.js');
export const SAMPLES = join(REPO, 'test/fixtures/samples');

const created: string[] = [];
process.on('exit', () => {
  for (const folder of created) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

function folderOf(program: string) {
  const names = [program, `${program}.exe`];
  const folder = process.env.PATH.split(delimiter).find((each) =>
    names.some((name) => fs.existsSync(join(each, name))),
  );
  assert.ok(folder, `The tests need ${program} on the PATH.`);
  return folder;
}

export class Sandbox {
  /** Holds the home and the project; a place for files that lie outside both. */
  base = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'sh-')));
  home = join(this.base, 'home');
  root: string;
  /** What runs the built CLI. */
  node = process.execPath;
  env: Record<string, string> = {
    PATH: [dirname(process.execPath), folderOf('git'), '/usr/bin', '/bin'].join(delimiter),
    HOME: this.home,
    USERPROFILE: this.home,
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    ...(process.platform === 'win32' && { SystemRoot: process.env.SystemRoot }),
  };

  constructor(files: Record<string, string | Uint8Array> = {}, projectName = 'project') {
    created.push(this.base);
    this.root = join(this.base, projectName);
    fs.mkdirSync(this.root);
    fs.mkdirSync(this.home);
    fs.writeFileSync(join(this.home, '.gitconfig'), '[user]\nname = Test\nemail = test@example.com\n');
    for (const [path, content] of Object.entries(files)) this.write(path, content);
  }

  path(path: string) {
    return resolve(this.root, path);
  }

  write(path: string, content: string | Uint8Array) {
    fs.mkdirSync(dirname(this.path(path)), { recursive: true });
    fs.writeFileSync(this.path(path), content);
    return this.path(path);
  }

  writeProgram(path: string, script = '') {
    const program = this.write(path, script);
    fs.chmodSync(program, 0o755);
    return program;
  }

  append(path: string, content: string | Uint8Array) {
    fs.appendFileSync(this.path(path), content);
  }

  bytes(path: string) {
    return fs.readFileSync(this.path(path));
  }

  read(path: string) {
    return this.bytes(path).toString();
  }

  remove(path: string) {
    fs.rmSync(this.path(path), { recursive: true });
  }

  exists(path: string) {
    return fs.existsSync(this.path(path));
  }

  /** Every file below `folder` with its bytes, without `.git`: for "nothing changed" assertions. */
  snapshot(folder = this.root) {
    const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    const files = names.filter(
      (name) => !/(^|[\\/])\.git([\\/]|$)/.test(name) && fs.lstatSync(join(folder, name)).isFile(),
    );
    return Object.fromEntries(
      files.map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(join(folder, name), 'latin1')]),
    );
  }

  git(...args: string[]) {
    return execFileSync('git', args, {
      cwd: this.root,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Commits everything, starting a repository on `main` if there is none. */
  commit(message = 'Work') {
    if (!this.exists('.git')) this.git('init', '-q', '-b', 'main');
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
  }

  /** The same home, standing in another folder. */
  at(folder: string): Sandbox {
    return Object.assign(Object.create(this), { root: this.path(folder) });
  }

  /** A linked worktree beside the project, on a new branch. */
  worktree(branch: string, folder = join(this.base, branch.replaceAll('/', '-'))) {
    this.git('worktree', 'add', '-q', '-b', branch, folder);
    return this.at(folder);
  }

  clone(name = 'clone') {
    this.git('clone', '-q', '.', join(this.base, name));
    return this.at(join(this.base, name));
  }

  context(overrides = {}) {
    return { ...createContext({ cwd: this.root, env: this.env, actor: { surface: 'cli' } }), ...overrides };
  }

  /** Runs an operation in this process and returns its data. */
  async call(name: string, input = {}, contextOverrides = {}) {
    const definition = operations.find((each) => each.name === name);
    assert.ok(definition, `No operation is named ${name}.`);
    return JSON.parse(
      JSON.stringify((await execute(definition, this.context(contextOverrides), input)).output),
    );
  }

  /** Runs the built CLI as a process. */
  cli(args: string[], { input = undefined, cwd = this.root, env = {} } = {}) {
    const options = { cwd, input, env: { ...this.env, ...env }, maxBuffer: Infinity };
    const { status, signal, stdout, stderr } = spawnSync(this.node, [CLI, ...args], options);
    return { status, signal, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
  }

  /** The `--json` answer of a CLI run that must end with `status`. */
  json(args: string[], { status = 0, ...options } = {}) {
    const result = this.cli([...args, '--json'], options);
    assert.equal(result.status, status, result.stderr + result.stdout);
    return JSON.parse(result.stdout);
  }

  /** `cli` without waiting, for runs that must overlap. */
  start(args: string[], { input = '', cwd = this.root, env = {} } = {}) {
    const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...this.env, ...env } });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk) => (output.stderr += chunk));
    child.stdin.end(input || undefined);
    return new Promise<{ status: number; stdout: string; stderr: string }>((done) =>
      child.on('close', (status) => done({ status, ...output })),
    );
  }
}
