import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hookLines } from '../../src/agents/setup/commands';
import { NODE, WindowsBox } from '../support/windows/box';
import { ROWS, serverEntry, startLine } from '../support/windows/clients';
import { runLine, type Shell } from '../support/windows/shells';
import { PROGRAMS, windowsPath, type Result } from '../support/windows/wine';

const FILES = { 'HANDOFF.md': 'next_action: 继续 계속\n' };
const NAMES = { home: "홍 길동's R&D (1)" };
const SILENCE = { status: 0, stdout: '', stderr: '' };

function assertBriefs({ stdout, ...rest }: Result) {
  assert.deepEqual(rest, { status: 0, stderr: '' });
  assert.match(JSON.stringify(JSON.parse(stdout)), /继续 계속/);
}

function assertWorksOnWindows(box: WindowsBox, shell: Shell, line: string) {
  for (const result of runLine(box, shell, line)) {
    assertBriefs(result);
    assert.match(result.stdout, /^[ -~]+\s*$/, 'Only ASCII survives every code page.');
  }
  for (const result of runLine(new WindowsBox(FILES, NAMES), shell, line)) assert.deepEqual(result, SILENCE);
}

/** `box` has the launcher, installed on Linux. */
function assertWorksOnLinux(box: WindowsBox, line: string) {
  for (const shell of [PROGRAMS.dash, PROGRAMS.bash, PROGRAMS.zsh]) {
    const run = (HOME: string) => {
      const options = { cwd: box.root, env: { ...box.env, HOME }, input: '{}', encoding: 'utf8' } as const;
      const { status, stdout, stderr } = spawnSync(shell, ['-c', line], options);
      return { status, stdout, stderr };
    };
    assertBriefs(run(box.home));
    assert.deepEqual(run(box.base), SILENCE);
  }
}

function assertServes(box: WindowsBox, [command, ...args]: string[], cwd = box.root) {
  const clientInfo = { name: 'test', version: '1' };
  const input = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'status', arguments: {} } },
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');
  const { stdout, ...rest } = box.run(command, args, { input, cwd: windowsPath(cwd) });
  assert.deepEqual(rest, { status: 0, stderr: '' });
  assert.match(stdout, /继续 계속/);
}

for (const row of ROWS) {
  describe(`${row.client} with ${row.mcp}, set up on Windows`, () => {
    let windows: WindowsBox, linux: WindowsBox;
    before(() => {
      windows = new WindowsBox(FILES, { ...NAMES, project: '我的&项目' });
      windows.windowsCli(['setup', row.client, '--yes']);
      linux = new WindowsBox(FILES, NAMES);
      linux.json(['setup', row.client, '--yes']);
    });

    it('has the same hooks as when it is set up on Linux', () => {
      assert.deepEqual(JSON.parse(windows.read(row.hooks)).hooks, JSON.parse(linux.read(row.hooks)).hooks);
    });

    it(`briefs in ${row.shell}, and does nothing without the launcher`, () => {
      assertWorksOnWindows(windows, row.shell, startLine(windows, row, row.field));
    });

    it('briefs a teammate in dash, bash and zsh, and does nothing without the launcher', () => {
      assertWorksOnLinux(linux, startLine(windows, row, row.posixField ?? row.field));
    });

    it('starts its MCP server with a plain spawn', () => {
      const fill = (text: string) =>
        text
          .replace('${userHome}', windowsPath(windows.home))
          .replace('${workspaceFolder}', windowsPath(windows.root));
      const { command, args } = serverEntry(windows, row);
      const cwd = args.includes('--project') ? windows.base : windows.root;
      assertServes(windows, [command, ...args].map(fill), cwd);
    });

    it('has an MCP entry that check reports on Linux', () => {
      const reported = (box: WindowsBox) =>
        box
          .json(['check'])
          .findings.some(({ code, path }) => code === 'server-for-other-platform' && path === row.mcp);
      assert.deepEqual([reported(windows), reported(linux)], [true, false]);
    });
  });
}

describe('a set-up for every repository, on Windows', () => {
  for (const row of ROWS.filter(({ client }) => ['claude', 'codex', 'cursor', 'qwen'].includes(client))) {
    it(`briefs ${row.client} in ${row.shell}, once beside the project's hook, and leaves nothing behind`, () => {
      const box = new WindowsBox(FILES, NAMES);
      const { changes } = JSON.parse(box.windowsCli(['setup', row.client, '--user', '--yes', '--json']));
      assert.deepEqual(box.snapshot(), new WindowsBox(FILES).snapshot());
      const own = startLine(box, { ...row, hooks: join(box.home, row.hooks) }, row.field);

      box.windowsCli(['setup', row.client, '--yes']);
      for (const result of runLine(box, row.shell, own)) assertBriefs(result);
      for (const result of runLine(box, row.shell, startLine(box, row, row.field)))
        assert.deepEqual(result, SILENCE);

      const removal = JSON.parse(
        box.windowsCli(['setup', row.client, '--user', '--remove', '--yes', '--json']),
      );
      assert.equal(removal.changes.length, changes.length);
      assert.deepEqual(readdirSync(box.home), ['.session-handoff']);
    });
  }
});

describe('opencode, set up on Windows', () => {
  const PLUGIN = '.opencode/plugins/session-handoff.js';
  const CALLER = `import { SessionHandoff } from './plugin.mjs';
    const hooks = await SessionHandoff({ directory: process.cwd() });
    const [session, system] = [{ sessionID: 'one' }, []];
    await hooks['chat.message'](session, { message: {}, parts: [] });
    await hooks['experimental.chat.system.transform'](session, { system });
    const removal = hooks['tool.execute.before']({ ...session, tool: 'bash' }, { args: { command: 'del ARCHIVE.md' } });
    console.log(JSON.stringify([system, await removal.catch(({ message }) => message)]));`;
  let box: WindowsBox;
  before(() => {
    box = new WindowsBox(FILES, NAMES);
    box.windowsCli(['setup', 'opencode', '--yes']);
    box.write('plugin.mjs', box.read(PLUGIN));
    box.write('caller.mjs', CALLER);
  });

  it('has a plugin that briefs and guards in Windows Node, and does nothing without the launcher', () => {
    const { stdout, stderr } = box.run(NODE, ['caller.mjs']);
    assert.equal(stderr, '');
    assert.match(stdout, /继续 계속.*ARCHIVE\.md is history/);
    const elsewhere = { env: { USERPROFILE: windowsPath(box.base) } };
    assert.deepEqual(box.run(NODE, ['caller.mjs'], elsewhere), { ...SILENCE, stdout: '[[],null]\n' });
  });

  it('starts its MCP server with a plain spawn', () => {
    assertServes(box, JSON.parse(box.read('opencode.json')).mcp.handoff.command);
  });
});

describe('other hook lines', () => {
  const { anyShell } = hookLines('claude', 'start');
  let box: WindowsBox;
  before(() => {
    box = new WindowsBox(FILES, NAMES);
    box.windowsCli(['setup', 'claude', '--yes']);
  });

  it('those that the first release wrote for Gemini CLI and Cursor still work', () => {
    for (const client of ['gemini', 'cursor'])
      for (const result of runLine(box, 'powershell', hookLines(client, 'start').powershell))
        assertBriefs(result);
  });

  for (const shell of ['cmd', 'powershell'] as const)
    it(`the line for any shell works in ${shell}`, () => assertWorksOnWindows(box, shell, anyShell));

  it('the line for any shell works in dash, bash and zsh', () => {
    const linux = new WindowsBox(FILES, NAMES);
    linux.json(['setup', 'claude', '--yes']);
    assertWorksOnLinux(linux, anyShell);
  });
});
