import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLIENTS } from '../../src/agents/clients';
import { runHook, setUpProject } from '../support/hooks';
import { connect } from '../support/mcp';
import { CLI, Sandbox } from '../support/sandbox';

describe('the launcher', () => {
  it('only previews without --yes', () => {
    const box = new Sandbox();
    const before = box.snapshot(box.base);
    const { status, stdout } = box.cli(['setup', 'claude']);
    assert.equal(status, 0);
    assert.match(stdout, /create \.claude\/settings\.json\n\+ \{[^]*choose yes[^]*nothing was changed/);
    assert.deepEqual(box.snapshot(box.base), before);
  });

  it('outlives the folder it was installed from, with spaces, quotes and CJK in every path', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: 继续\n' }, '我的 项目');
    box.home = box.env.HOME = box.env.USERPROFILE = join(box.base, "홍 길동's home");
    box.write(join(box.home, 'package.json'), '{"type":"module"}');
    const extension = join(box.base, '扩展 1.0');
    cpSync(dirname(CLI), extension, { recursive: true });
    execFileSync(process.execPath, [join(extension, 'cli.js'), 'setup', 'claude', '--yes'], {
      cwd: box.root,
      env: box.env,
    });
    rmSync(extension, { recursive: true });

    assert.match(runHook(box, 'claude', 'SessionStart').reply.hookSpecificOutput.additionalContext, /继续/);
    const server = await connect(box, JSON.parse(box.read('.mcp.json')).mcpServers.handoff);
    const { text } = await server.call('close');
    await server.close();
    assert.match(text, /H-0001/);
    // No Node on the PATH.
    const shell = process.platform === 'win32';
    const launcher = join(box.home, '.session-handoff/bin/handoff');
    const options = { cwd: box.root, env: { ...box.env, PATH: box.base }, shell };
    assert.equal(
      JSON.parse(execFileSync(shell ? `"${launcher}.cmd"` : launcher, ['status', '--json'], options))
        .nextAction,
      '继续',
    );
  });

  it('replaces an older version, clears away long-unused copies, and leaves a newer version', async () => {
    const box = new Sandbox();
    const [script, runtime] = ['bin/handoff', 'runtime'].map((name) =>
      join(box.home, '.session-handoff', name),
    );
    const pretend = (version: string) => {
      mkdirSync(join(runtime, `${version}-a/lib`), { recursive: true });
      utimesSync(join(runtime, `${version}-a`), 0, 0);
      box.write(script, `# Session Handoff launcher ${version} runtime/${version}-a\n`);
    };
    pretend('0.0.0-older');
    pretend('0.0.0');
    await box.call('setup launcher');
    assert.match(box.read(script), /exec/);
    assert.deepEqual(
      ['0.0.0-older-a', '0.0.0-a'].map((name) => existsSync(join(runtime, name))),
      [false, true],
    );
    pretend('10.0.0');
    await box.call('setup launcher');
    assert.doesNotMatch(box.read(script), /exec/);
  });

  it('briefs alike with no cache of its compiled code, with one, and with a damaged one', async () => {
    const box = await setUpProject();
    const start = () => runHook(box, 'claude', 'SessionStart');
    const first = start();
    const cache = join(
      box.home,
      Object.keys(box.snapshot(box.home)).find((name) => name.includes('/compiled/hook_')),
    );
    assert.deepEqual(start(), first);
    box.write(cache, 'damaged');
    assert.deepEqual(start(), first);
    assert.notEqual(box.read(cache), 'damaged');
  });

  it('refuses a tool in the words of each client', async () => {
    const box = new Sandbox();
    const decisions = [];
    for (const [client, { hooks }] of Object.entries(CLIENTS)) {
      await box.call('setup', { client, yes: true });
      const { reply } = runHook(box, client, hooks.events.tool, {
        tool_name: 'Write',
        tool_input: { file_path: 'ARCHIVE.md' },
      });
      decisions.push(
        Object.entries(reply.hookSpecificOutput ?? reply).find(([, value]) => value === 'deny')[0],
      );
    }
    assert.deepEqual(decisions, [
      'permissionDecision',
      'permissionDecision',
      'decision',
      'permissionDecision',
      'permission',
    ]);
  });

  it('lets the session go on when a hook fails, and shows the failure in check', async () => {
    const box = await setUpProject();
    const problems = async () =>
      (await box.call('check')).findings.filter(({ code }) => /^(hook|launcher)/.test(code));
    assert.deepEqual(await problems(), []);
    assert.equal(runHook(box, 'claude', 'Stop', 'not JSON').reply, undefined);
    box.write('.handoff/config.json', '{ broken');
    assert.equal(runHook(box, 'claude', 'SessionStart').reply, undefined);
    box.write('.handoff/config.json', '{}');
    const messages = (await problems()).map(({ message }) => message).sort();
    assert.match(
      messages.join('\n'),
      /^The start hook of Claude Code failed.*config\.json.*\nThe stop hook.*not a JSON object\.$/,
    );

    await box.call('setup', { client: 'claude', yes: true });
    rmSync(join(box.home, '.session-handoff/bin'), { recursive: true });
    assert.deepEqual(runHook(box, 'claude', 'SessionStart'), { reply: undefined, stderr: '' });
    assert.deepEqual(
      (await problems()).map(({ code }) => code),
      ['launcher-missing'],
    );
  });
});
