// PowerShell, cmd and zsh run these lines in test/windows.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { callsHook, hookLines, startsHere } from '../../src/agents/setup/commands';
import { Sandbox } from '../support/sandbox';

const LINES = hookLines('claude', 'start');
const FIRST_RELEASE = {
  posix:
    'test ! -x "$HOME/.session-handoff/bin/handoff" || exec "$HOME/.session-handoff/bin/handoff" hook claude start',
  powershell:
    'if (Test-Path "$HOME/.session-handoff/bin/handoff.cmd") { & "$HOME/.session-handoff/bin/handoff.cmd" hook claude start }',
};

describe('an MCP entry from another platform', () => {
  it('is found by check, replaced by set-up, and taken out by a removal', async () => {
    const box = new Sandbox();
    await box.call('setup', { client: 'claude', yes: true });
    const args = ['/d', '/c', 'call', '%USERPROFILE%\\.session-handoff\\bin\\handoff.cmd ', 'mcp'];
    const fromWindows = JSON.stringify({ mcpServers: { handoff: { command: 'cmd', args } } });
    const codes = async () => (await box.call('check')).findings.map(({ code }) => code);
    box.write('.mcp.json', fromWindows);
    assert.deepEqual(await codes(), ['server-for-other-platform']);
    await box.call('setup', { client: 'claude', yes: true });
    assert.deepEqual(await codes(), []);
    box.write('.mcp.json', fromWindows);
    await box.call('setup', { client: 'claude', yes: true, remove: true });
    assert.ok(!box.exists('.mcp.json'));
  });
});

describe('hook lines', () => {
  it('keep the text that Codex has been told to trust', () => {
    assert.deepEqual({ posix: LINES.posix, powershell: LINES.powershell }, FIRST_RELEASE);
  });

  for (const name of ['posix', 'portable', 'piped', 'anyShell']) {
    it(`${name}: becomes the launcher in sh and bash, and does nothing without it`, () => {
      for (const shell of ['sh', 'bash']) {
        const box = new Sandbox();
        const HOME = join(box.base, `홍 길동's "$home" *`);
        const options = {
          cwd: box.root,
          env: { ...box.env, HOME },
          input: '继续',
          encoding: 'utf8',
        } as const;
        const run = () => spawnSync(shell, ['-c', LINES[name]], options);
        const { status, stdout, stderr } = run();
        assert.deepEqual([status, stdout, stderr, box.snapshot()], [0, '', '', {}]);

        box.writeProgram(join(HOME, '.session-handoff/bin/handoff'), '#!/bin/sh\necho $$ "$@"; cat');
        const launched = run();
        assert.equal(launched.stdout, `${launched.pid} hook claude start\n继续`);
      }
    });
  }

  it('name no variable of the environment where Gemini CLI or Qwen Code would paste it in', () => {
    assert.doesNotMatch(LINES.portable + LINES.anyShell, /\$/);
  });

  it('are recognised as text and as JSON, unlike other calls of the launcher', () => {
    for (const text of Object.values(LINES).flatMap((line) => [line, JSON.stringify({ command: line })]))
      assert.deepEqual(
        [callsHook(text), callsHook(text, 'claude'), callsHook(text, 'codex')],
        [true, true, false],
      );
    const others = [
      '~/.session-handoff/bin/handoff check',
      '~/.session-handoff/bin/handoff search "a" hook claude start',
      'other hook claude start',
    ];
    assert.deepEqual(
      others.filter((line) => callsHook(line)),
      [],
    );
  });

  it('written for one platform are replaced by the next set-up', () => {
    const box = new Sandbox();
    box.json(['setup', 'gemini', '--yes']);
    const current = JSON.parse(box.read('.gemini/settings.json'));
    for (const line of Object.values(FIRST_RELEASE)) {
      const earlier = structuredClone(current);
      earlier.hooks.SessionStart[0].hooks[0].command = line.replace('claude', 'gemini');
      box.write('.gemini/settings.json', JSON.stringify(earlier));
      box.json(['setup', 'gemini', '--yes']);
      assert.deepEqual(JSON.parse(box.read('.gemini/settings.json')), current);
    }
  });
});

describe('an MCP entry', () => {
  it('starts on the platform that it was written for', () => {
    const entries = [
      { command: 'sh', args: ['-c', 'exec "$HOME/.session-handoff/bin/handoff" mcp'] },
      { command: '${userHome}/.session-handoff/bin/handoff', args: ['mcp'] },
      {
        command: 'cmd',
        args: ['/d', '/c', 'call', '%USERPROFILE%\\.session-handoff\\bin\\handoff.cmd ', 'mcp'],
      },
    ];
    const isWindows = process.platform === 'win32';
    assert.deepEqual(
      entries.map((entry) => startsHere(JSON.stringify(entry))),
      [!isWindows, !isWindows, isWindows],
    );
  });
});
