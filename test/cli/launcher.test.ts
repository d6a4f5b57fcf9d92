import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CLIENTS } from '../../src/agents/clients';
import { launcherTrouble } from '../../src/agents/setup/launcher-trouble';
import { word } from '../../src/core/base/phrase';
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

  it('runs under the name that PowerShell calls, on any platform', async () => {
    const box = await setUpProject({ 'HANDOFF.md': 'next_action: 继续\n' });
    const options = { cwd: box.root, env: box.env, shell: process.platform === 'win32' };
    const output = execFileSync(join(box.home, '.session-handoff/bin/handoff.cmd'), ['status'], options);
    assert.match(output.toString(), /继续/);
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
    const newer = box.read(script).replace(/launcher \S+/, 'launcher 10.0.0');
    box.write(script, newer);
    await box.call('setup launcher');
    assert.equal(box.read(script), newer);
  });

  it('refuses a tool in the words of each client', async () => {
    const box = new Sandbox();
    const refusals = {};
    for (const client of Object.keys(CLIENTS)) {
      await box.call('setup', { client, yes: true });
      const input = JSON.stringify({ tool_name: 'Write', tool_input: { file_path: 'ARCHIVE.md' } });
      const launcher = join(box.home, '.session-handoff/bin/handoff');
      const reply = JSON.parse(
        execFileSync(launcher, ['hook', client, 'tool'], { cwd: box.root, env: box.env, input }).toString(),
      );
      [refusals[client]] = Object.keys(reply.hookSpecificOutput ?? reply).filter(
        (key) => key !== 'hookEventName',
      );
    }
    assert.deepEqual(refusals, {
      claude: 'permissionDecision',
      codex: 'permissionDecision',
      copilot: 'permissionDecision',
      cursor: 'permission',
      gemini: 'decision',
      opencode: 'refusal',
      qwen: 'permissionDecision',
    });
  });

  it('lets the session go on when a hook fails, and shows the failure in check', async () => {
    const box = await setUpProject();
    const problems = async () =>
      (await box.call('check')).findings.filter(({ code }) => /^(hook|launcher)/.test(code));
    assert.deepEqual(await problems(), []);
    assert.equal(runHook(box, 'claude', 'Stop', 'not JSON').reply, undefined);
    assert.match((await problems())[0].message, /^The stop hook of Claude Code failed.*not a JSON object\.$/);

    await box.call('setup', { client: 'claude', yes: true });
    rmSync(join(box.home, '.session-handoff/runtime'), { recursive: true });
    assert.deepEqual(runHook(box, 'claude', 'SessionStart'), { reply: undefined, stderr: '' });
    const [broken, ...others] = await problems();
    assert.deepEqual([broken.code, others], ['launcher-broken', []]);
    assert.match(broken.message, /runtime copy .* is missing\..*handoff setup claude --yes/);

    await box.call('setup', { client: 'claude', yes: true });
    const [copy] = readdirSync(join(box.home, '.session-handoff/runtime'));
    const bundle = join(box.home, '.session-handoff/runtime', copy, 'hook-start.js');
    box.write(bundle, Buffer.alloc(box.bytes(bundle).length));
    assert.deepEqual(runHook(box, 'claude', 'SessionStart'), { reply: undefined, stderr: '' });
    assert.match((await problems())[0].message, /runtime copy .* is damaged/);
    await box.call('setup', { client: 'claude', yes: true });
    assert.deepEqual(await problems(), []);

    await box.call('setup', { client: 'claude', yes: true });
    rmSync(join(box.home, '.session-handoff/bin'), { recursive: true });
    assert.deepEqual(runHook(box, 'claude', 'SessionStart'), { reply: undefined, stderr: '' });
    assert.deepEqual(
      (await problems()).map(({ code }) => code),
      ['launcher-missing'],
    );
  });
});

describe('a launcher that has lost something', () => {
  const inHome = (box: Sandbox, path: string) => join(box.home, '.session-handoff', path);
  const copyOf = (box: Sandbox) => inHome(box, `runtime/${readdirSync(inHome(box, 'runtime'))[0]}`);
  const edit = (box: Sandbox, pattern: RegExp, text: string) =>
    box.write(inHome(box, 'bin/handoff'), box.read(inHome(box, 'bin/handoff')).replace(pattern, text));
  const loseNode = (box: Sandbox) => edit(box, /^node=.*/m, `node='/gone/it'\\''s/node'`);
  function trouble(box: Sandbox, PATH = box.base) {
    const cause = launcherTrouble(box.context({ env: { PATH } }));
    return cause && word(cause);
  }

  function launch(box: Sandbox, args: string[], PATH = box.base, program = inHome(box, 'bin/handoff')) {
    const options = { cwd: box.root, env: { ...box.env, PATH }, input: '{}', encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(program, args, options);
    return { status, stdout, stderr };
  }

  function setUp() {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: 继续\n' });
    box.json(['setup', 'claude', '--yes']);
    return box;
  }

  const LOSSES: [string, (box: Sandbox) => unknown, RegExp][] = [
    ['its runtime copy', (box) => box.remove(inHome(box, 'runtime')), /runtime copy .* is missing\.$/],
    [
      'a bundle',
      (box) => box.remove(join(copyOf(box), 'hook-start.js')),
      /incomplete: it lacks hook-start\.js/,
    ],
    [
      'a library',
      (box) => box.remove(join(copyOf(box), 'lib/lexicon.js')),
      /incomplete: it lacks lib\/lexicon/,
    ],
    ['its Node', loseNode, /no Node: \/gone\/it's\/node is gone/],
  ];
  for (const [what, lose, cause] of LOSSES) {
    it(`keeps hooks quiet without ${what}, says so elsewhere, and is repaired even if it is newer`, () => {
      const box = setUp();
      edit(box, /launcher \S+/, 'launcher 10.0.0');
      assert.equal(trouble(box), undefined);
      lose(box);

      assert.deepEqual(launch(box, ['hook', 'claude', 'start']), { status: 0, stdout: '', stderr: '' });
      for (const mode of ['status', 'mcp']) {
        const { status, stdout, stderr } = launch(box, [mode]);
        assert.deepEqual([status, stdout], [1, '']);
        assert.match(stderr, /^handoff: .*Run set-up again.*\n$/);
      }
      assert.match(trouble(box), cause);

      box.json(['setup', 'claude', '--yes'], { env: { PATH: box.base } });
      assert.equal(trouble(box), undefined);
      assert.match(launch(box, ['hook', 'claude', 'start']).stdout, /hookSpecificOutput/);
    });
  }

  it('is no trouble before it is installed, and is when it cannot be run', () => {
    assert.equal(trouble(new Sandbox()), undefined);
    const box = setUp();
    chmodSync(inHome(box, 'bin/handoff'), 0o644);
    assert.match(trouble(box), /cannot be run/);
    assert.match(box.cli(['setup', 'claude', '--yes']).stdout, /now set up.*\n {2}install the launcher/);
    assert.equal(trouble(box), undefined);
    assert.match(box.cli(['setup', 'claude', '--yes']).stdout, /already set up/);
  });

  it('is judged in the form of the first release too', () => {
    const box = setUp();
    const copy = `runtime/${readdirSync(inHome(box, 'runtime'))[0]}`;
    edit(box, /^node=[^]*/m, `node='${process.execPath}'\nexec "$node" "$bin/../${copy}/$bundle.js" "$@"\n`);
    assert.equal(trouble(box), undefined);
    box.remove(join(copyOf(box), 'hook.js'));
    assert.match(trouble(box), /lacks hook\.js/);
  });

  it('takes node and readlink from absolute folders only', () => {
    const box = setUp();
    loseNode(box);
    for (const path of ['node', 'readlink', 'tools/node', 'tools/readlink'])
      box.writeProgram(path, `#!/bin/sh\necho ${path} >> "${box.path('ran')}"\n`);
    const link = join(box.base, 'link');
    symlinkSync(inHome(box, 'bin/handoff'), link);
    const relative = ':.:tools';
    const withNode = `${relative}:${dirname(process.execPath)}`;

    assert.match(launch(box, ['status'], withNode, link).stdout, /继续/);
    assert.equal(trouble(box, withNode), undefined);
    assert.match(launch(box, ['status'], relative, link).stderr, /no Node/);
    assert.match(trouble(box, relative), /no Node/);
    assert.equal(box.exists('ran'), false);
  });
});
