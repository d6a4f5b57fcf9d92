import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { hookLines, startsHere } from '../../src/agents/setup/commands';
import { WindowsBox } from '../support/windows/box';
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
  for (const result of runLine(box, shell, line)) assertBriefs(result);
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

for (const row of ROWS) {
  describe(`${row.client}, set up on Windows`, () => {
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
      const cwd = windowsPath(args.includes('--project') ? windows.base : windows.root);
      const { stdout, ...rest } = windows.run(fill(command), args.map(fill), { input, cwd });
      assert.deepEqual(rest, { status: 0, stderr: '' });
      assert.match(stdout, /继续 계속/);
    });

    it('has an MCP entry that Linux knows to be for Windows', () => {
      assert.deepEqual([startsHere(windows.read(row.mcp)), startsHere(linux.read(row.mcp))], [false, true]);
    });
  });
}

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
