import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SESSION, setUpProject } from '../support/hooks';
import { anchors, ledgerWith, state } from '../support/ledger';
import { CLI, type Sandbox } from '../support/sandbox';

const HOOK = join(dirname(CLI), 'hook.js');
const INITIALIZE = `${JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
})}\n`;

/** A run that hangs is ended, and has no status. `full` is the descriptor that leads to a full disk. */
function run(box: Sandbox, args: string[], { input = '', full = -1 } = {}) {
  const device = full > 0 ? openSync('/dev/full', 'w') : undefined;
  const stdio = [0, 1, 2].map((descriptor) => (descriptor === full ? device : 'pipe'));
  const options = { cwd: box.root, env: box.env, input, stdio, timeout: 30_000 };
  const result = spawnSync(process.execPath, args, { ...options, encoding: 'utf8' });
  if (device) closeSync(device);
  return result;
}

function hook(box: Sandbox, event: string, full?: number) {
  const payload = {
    session_id: SESSION,
    cwd: box.root,
    tool_name: 'Write',
    tool_input: { file_path: 'a.ts' },
  };
  return run(box, [HOOK, 'claude', event], { input: JSON.stringify(payload), full });
}

function putPipe(box: Sandbox, path: string) {
  if (box.exists(path)) box.remove(path);
  mkdirSync(dirname(box.path(path)), { recursive: true });
  execFileSync('mkfifo', [box.path(path)], { env: box.env });
}

const EVENTS = ['start', 'prompt', 'tool', 'stop', 'compact', 'end'];

if (process.platform !== 'win32') {
  describe('a named pipe in place of a file', () => {
    it("does not keep the briefing back when it is the session's journal", async () => {
      const box = await setUpProject({ 'HANDOFF.md': state('Calibrate the kiln') });
      putPipe(box, join(box.home, `.session-handoff/journals/${SESSION}.jsonl`));
      const { status, stdout, stderr } = hook(box, 'start');
      assert.equal(status, 0);
      assert.match(stdout, /Calibrate the kiln/);
      assert.match(stderr, /\.jsonl: it is not a regular file/);
    });

    it('hangs no hook when it stands for every note and cache that the hooks keep', async () => {
      const box = await setUpProject({ 'HANDOFF.md': state('one') });
      await box.call('setup', { client: 'claude', user: true, yes: true });
      for (const event of EVENTS) hook(box, event);
      const product = join(box.home, '.session-handoff');
      const names = Object.keys(box.snapshot(product));
      assert.ok(names.some((name) => name.startsWith('journals/')));
      for (const name of names) putPipe(box, join(product, name));
      for (const event of EVENTS) assert.equal(hook(box, event).status, 0, event);
    });

    for (const name of ['HANDOFF.md', 'ARCHIVE.md', 'ARCHIVE_INDEX.md']) {
      it(`is named by a close when it is ${name}`, async () => {
        const box = await ledgerWith(state('one'));
        putPipe(box, name);
        const { status, stderr } = run(box, [CLI, 'close', '--from', '-'], { input: state('two') });
        assert.equal(status, 1);
        assert.ok(stderr.includes(`${name}: it is not a regular file`), stderr);
      });
    }
  });
}

// Only Linux has a device that is always full.
if (process.platform === 'linux') {
  describe('output that cannot be written', () => {
    const LOST = 'handoff: Cannot use stdout: the disk is full.\n';

    for (const flags of [[], ['--json']]) {
      it(`says that the change was made: ${['close', ...flags].join(' ')}`, async () => {
        const box = await ledgerWith(state('one'));
        const { status, stderr } = run(box, [CLI, 'close', ...flags], { full: 1 });
        assert.equal(
          stderr,
          `${LOST}The command was carried out, so do not repeat it. Only its answer is lost.\n`,
        );
        assert.equal(status, 1);
        assert.deepEqual(await anchors(box), ['H-0001', 'H-0002']);
      });
    }

    it('claims no change for a command that reads', async () => {
      const box = await ledgerWith(state('one'));
      for (const args of [['log'], ['--help'], ['--version'], []]) {
        const { status, stderr } = run(box, [CLI, ...args], { full: 1 });
        assert.equal(status, 1);
        assert.ok(stderr.startsWith(LOST), stderr);
        assert.doesNotMatch(stderr, /carried out|^ +at /m);
      }
    });

    it('keeps the answer and the exit status when it is standard error', async () => {
      const box = await ledgerWith(state('one'));
      const missing = run(box, [CLI, 'show', 'H-0009', '--json'], { full: 2 });
      assert.equal(JSON.parse(missing.stdout).error.code, 'not-found');
      assert.equal(run(box, [CLI, 'log', '--no-such-flag'], { full: 2 }).status, 2);
      assert.equal(run(box, [CLI, '--json'], { full: 2 }).status, 0);
    });

    it('lets a hook end well, and record its failure', async () => {
      const box = await setUpProject({ 'HANDOFF.md': state('one') });
      assert.equal(run(box, [HOOK, 'claude', 'stop'], { input: 'not JSON', full: 2 }).status, 0);
      assert.equal(readdirSync(join(box.home, '.session-handoff/hook-failures')).length, 1);
      const { status, stderr } = hook(box, 'start', 1);
      assert.deepEqual([status, stderr], [0, LOST]);
    });

    it('ends the MCP server quietly', async () => {
      const { status, stderr } = run(await ledgerWith(), [CLI, 'mcp'], { input: INITIALIZE, full: 1 });
      assert.deepEqual([status, stderr], [0, '']);
    });

    it('is no failure when the reader has gone', async () => {
      const box = await ledgerWith(state('one'));
      for (const args of [['close'], ['--help'], ['mcp']]) {
        const child = spawn(process.execPath, [CLI, ...args], { cwd: box.root, env: box.env });
        child.stdout.destroy();
        if (args[0] === 'mcp') child.stdin.write(INITIALIZE);
        const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
        assert.deepEqual([status, stderr.join('')], [0, ''], args[0]);
      }
    });
  });
}
