import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { ALL_CLIENTS, CLIENTS } from '../../src/agents/clients';
import { forUser } from '../../src/agents/setup/user-level';
import { isSetUpForUser } from '../../src/core/project/user-setup';
import { Sandbox } from '../support/sandbox';

const TOKEN = 'made-up-token-1234';
const setUp = (box: Sandbox, client: string, more = {}) =>
  box.call('setup', { client, user: true, yes: true, ...more });
const remove = (box: Sandbox, client: string) => setUp(box, client, { remove: true });
const inHome = (box: Sandbox, path: string) => join(box.home, path);
/** Every file and folder of the home but the product's own. */
const homeOf = (box: Sandbox) => {
  const isTheirs = (name: string) => !name.startsWith('.session-handoff');
  return {
    names: fs.readdirSync(box.home, { recursive: true, encoding: 'utf8' }).filter(isTheirs).sort(),
    files: Object.entries(box.snapshot(box.home)).filter(([name]) => isTheirs(name)),
  };
};
const statusOf = async (box: Sandbox, client: string) =>
  (await box.call('setup status')).clients.find(({ id }) => id === client);

describe('set-up for every repository', () => {
  for (const client of ALL_CLIENTS) {
    const { id } = client;

    it(`gives ${id} its files in an empty home, nothing to the project, and takes all out again`, async () => {
      const box = new Sandbox({ 'a.txt': 'a' });
      box.commit();
      const before = homeOf(box);
      const preview = await setUp(box, id, { yes: false });
      assert.deepEqual([homeOf(box), box.exists(inHome(box, '.session-handoff'))], [before, false]);

      const { changes } = await setUp(box, id);
      assert.deepEqual(changes, preview.changes);
      for (const { path, after } of changes) assert.equal(box.read(path), after);
      assert.equal(box.git('status', '--porcelain', '--ignored'), '');
      assert.deepEqual(fs.readdirSync(box.root), ['.git', 'a.txt']);
      const { hasHooks, inProject, userTier } = await statusOf(box, id);
      assert.deepEqual([hasHooks, inProject, userTier], [true, false, 'everything']);
      assert.deepEqual((await setUp(box, id)).changes, []);

      await remove(box, id);
      assert.deepEqual(homeOf(box), before);
      assert.ok(!isSetUpForUser(box.context()));
    });

    it(`shows nothing of what ${id}'s files hold, and gives back their bytes`, async () => {
      const box = new Sandbox();
      const { hooks, mcp, instructions } = forUser(box.context(), client);
      const [{ file, key }] = mcp.servers;
      const header = Object.entries(hooks.format.header ?? {}).map(([name, value]) => `"${name}": ${value},`);
      const json = `{\r\n\t${header.join('')}"hooks": {"Stop": [ ]},\r\n\t"token": "${TOKEN}",\r\n\t"${key}": {}\r\n}`;
      box.write(hooks.file, 'script' in hooks.format ? `// ${TOKEN}\n` : json);
      box.write(file, file.endsWith('.toml') ? `[${key}.mine]\ntoken = "${TOKEN}"` : json);
      box.write(instructions.file, `\uFEFF# Mine\n\n${TOKEN}`);
      const before = homeOf(box);

      for (const flags of [
        [],
        ['--json'],
        ['--yes', '--json'],
        ['--remove'],
        ['--remove', '--yes', '--json'],
      ]) {
        const { status, stdout, stderr } = box.cli(['setup', id, '--user', ...flags]);
        assert.equal(status, 0, stderr);
        assert.match(stdout, new RegExp(`hook ${id} (start|EVENT) --user`));
        assert.ok(!stdout.includes(TOKEN), flags.join(' '));
      }
      assert.deepEqual(homeOf(box), before);
    });
  }

  const MOVED = {
    claude: ['CLAUDE_CONFIG_DIR', 'settings.json', '.claude.json', 'skills/session-handoff/SKILL.md'],
    codex: ['CODEX_HOME', 'hooks.json', 'config.toml', 'AGENTS.md'],
    copilot: [
      'COPILOT_HOME',
      'hooks/session-handoff.json',
      'mcp-config.json',
      'instructions/session-handoff.instructions.md',
    ],
    gemini: ['GEMINI_CLI_HOME', '.gemini/settings.json', '.gemini/GEMINI.md'],
    opencode: [
      'XDG_CONFIG_HOME',
      'opencode/plugins/session-handoff.js',
      'opencode/opencode.json',
      'opencode/skills/session-handoff/SKILL.md',
    ],
    qwen: ['QWEN_HOME', 'settings.json', 'QWEN.md'],
  };
  for (const [id, [variable, ...files]] of Object.entries(MOVED))
    it(`follows ${variable}, and leaves the folder that it names`, async () => {
      const box = new Sandbox();
      const folder = (box.env[variable] = join(box.base, '设置 folder'));
      fs.mkdirSync(folder);
      const before = homeOf(box);
      await setUp(box, id);
      assert.deepEqual(Object.keys(box.snapshot(folder)), files.sort());
      assert.deepEqual(homeOf(box), before);
      await remove(box, id);
      assert.deepEqual(fs.readdirSync(folder), []);
    });

  it('keeps private ledgers on until the last of two folders of one client is removed', async () => {
    const box = new Sandbox();
    const work = Object.assign(box.at('.'), { env: { ...box.env, CLAUDE_CONFIG_DIR: inHome(box, 'work') } });
    await setUp(box, 'claude');
    await setUp(work, 'claude');
    await remove(box, 'claude');
    assert.deepEqual([isSetUpForUser(box.context()), (await statusOf(box, 'claude')).userTier], [true, null]);
    await remove(work, 'claude');
    assert.ok(!isSetUpForUser(box.context()));
  });

  it('writes through links into a repository of dotfiles, and leaves a shared file to the client that still needs it', async () => {
    const box = new Sandbox();
    const dotfiles = join(box.base, 'dotfiles');
    const rules = box.write(join(dotfiles, 'rules.md'), '# My rules\n');
    const settings = box.write(join(dotfiles, 'gemini.json'), '{ "theme": "dark" }\n');
    for (const folder of [join(dotfiles, 'codex'), inHome(box, '.gemini')]) fs.mkdirSync(folder);
    fs.symlinkSync(join(dotfiles, 'codex'), inHome(box, '.codex'));
    fs.symlinkSync('../rules.md', join(dotfiles, 'codex/AGENTS.md'));
    fs.symlinkSync(rules, inHome(box, '.gemini/GEMINI.md'));
    fs.symlinkSync(settings, inHome(box, '.gemini/settings.json'));
    const before = [homeOf(box), box.snapshot(dotfiles)];

    await setUp(box, 'codex');
    await setUp(box, 'gemini');
    assert.equal(box.read(rules).split('session-handoff:begin').length, 2);
    assert.match(box.read(settings), /hook gemini start --user/);
    assert.ok(fs.lstatSync(inHome(box, '.gemini/settings.json')).isSymbolicLink());
    await remove(box, 'codex');
    assert.match(box.read(rules), /session-handoff:begin/);
    await remove(box, 'gemini');
    assert.deepEqual([homeOf(box), box.snapshot(dotfiles)], before);
  });

  it("edits Claude Code's large private file, and takes its entry out after Claude Code has rewritten it", async () => {
    const box = new Sandbox();
    const projects = Object.fromEntries(
      Array.from({ length: 3000 }, (_, n) => [
        `/p/${n}`,
        { mcpServers: {}, history: ['mcp --tier memory '.repeat(50)] },
      ]),
    );
    const write = (state: object) => box.write(inHome(box, '.claude.json'), JSON.stringify(state, null, 2));
    const path = write({ projects, mcpServers: {}, numStartups: 1 });
    fs.chmodSync(path, 0o640);
    await setUp(box, 'claude');
    assert.equal(fs.statSync(path).mode & 0o777, 0o640);
    assert.equal(fs.statSync(inHome(box, '.claude/settings.json')).mode & 0o777, 0o600);
    assert.equal((await statusOf(box, 'claude')).userTier, 'everything');

    write({ ...JSON.parse(box.read(path)), numStartups: 2 });
    await remove(box, 'claude');
    assert.ok(box.read(path) === JSON.stringify({ projects, mcpServers: {}, numStartups: 2 }, null, 2));
  });

  it("puts Codex's instructions into the file that it reads, and moves them when that changes", async () => {
    const box = new Sandbox();
    await setUp(box, 'codex');
    const usual = box.write(
      inHome(box, '.codex/AGENTS.md'),
      `# Mine\n\n${box.read(inHome(box, '.codex/AGENTS.md'))}`,
    );
    const override = box.write(inHome(box, '.codex/AGENTS.override.md'), '# For now\n');
    await setUp(box, 'codex');
    assert.match(box.read(override), /^# For now\n\n<!-- session-handoff:begin/);
    assert.equal(box.read(usual), '# Mine\n');
    await remove(box, 'codex');
    assert.equal(box.read(override), '# For now\n');
  });

  it('keeps the tables that Codex adds between the markers, and copes with a marker that it deletes', async () => {
    const [mine, added] = ['model = "x"\n', '\n# Trusted\n[projects."/a"]\ntrust_level = "trusted"\n'];
    const approval = '\n[mcp_servers.handoff.tools.close]\napproval_mode = "approve"\n';
    const edits = [
      (text: string) => text.replace('# session-handoff:end', `${added}${approval}$&`),
      (text: string) => text + added + approval,
      () => `${mine}${added}# session-handoff:end\n`,
    ];
    for (const edit of edits)
      for (const isSetUpAgain of [false, true]) {
        const box = new Sandbox();
        const path = box.write(inHome(box, '.codex/config.toml'), mine);
        await setUp(box, 'codex');
        const edited = box.read(box.write(path, edit(box.read(path))));
        if (isSetUpAgain) {
          await setUp(box, 'codex', { tier: 'memory' });
          assert.match(box.read(path), /--tier memory/);
          assert.equal(box.read(path).includes('approval_mode'), edited.includes('approval_mode'));
        }
        await remove(box, 'codex');
        assert.equal(box.read(path), mine + added);
      }
  });

  it('refuses a file that does not parse, or a server of that name, without quoting it or writing anything', () => {
    for (const [text, cause] of [
      [`{ "token": "${TOKEN}"`, /\.claude\.json: line 1 is not valid JSON/],
      [`{ "mcpServers": { "handoff": { "url": "${TOKEN}" } } }`, /already has an MCP server named "handoff"/],
    ]) {
      const box = new Sandbox();
      box.write(inHome(box, '.claude.json'), text);
      const before = box.snapshot(box.home);
      const { status, stdout, stderr } = box.cli(['setup', 'claude', '--user', '--yes', '--json']);
      assert.equal(status, 1);
      assert.match(stderr, cause);
      assert.ok(!(stdout + stderr).includes(TOKEN));
      assert.deepEqual(box.snapshot(box.home), before);
    }
  });

  it('takes back the files before one that cannot be written', async () => {
    const box = new Sandbox();
    const settings = box.write(inHome(box, '.claude/settings.json'), '{}');
    box.write(inHome(box, '.claude/skills'), 'A file where a folder belongs');
    await assert.rejects(setUp(box, 'claude'), /skills/);
    assert.deepEqual([box.read(settings), box.exists(inHome(box, '.claude.json'))], ['{}', false]);
    assert.ok(!isSetUpForUser(box.context()));
  });

  it("teaches the user's tier, unless the project has a server of its own", async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: Go on\n' });
    const taught = async () =>
      (await box.call('resume', { client: 'claude' })).text.match(/lessons add|decide --/g);
    await setUp(box, 'claude', { tier: 'memory' });
    assert.deepEqual(await taught(), ['lessons add']);
    await box.call('setup', { client: 'claude', tier: 'handoffs', yes: true });
    assert.equal(await taught(), null);
  });

  it("leaves a project's own set-up its ledger in the repository, unless a private one is in use", async () => {
    for (const isInUse of [false, true]) {
      const box = new Sandbox({ 'a.txt': 'a' });
      box.commit();
      await setUp(box, 'codex');
      if (isInUse) await box.call('update', { next: 'Go on' });
      const { warnings } = await box.call('setup', { client: 'claude', tracks: true, yes: true });
      assert.deepEqual([box.exists('ARCHIVE.md'), box.exists('.handoff')], [!isInUse, !isInUse]);
      assert.equal(warnings.join().includes('handoff share'), isInUse);
      assert.equal((await box.call('status')).nextAction === 'Go on', isInUse);
    }
  });

  it('is known to check', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: Go on\n' });
    await setUp(box, 'claude');
    const { file } = forUser(box.context(), CLIENTS.claude).hooks;
    const found = async () =>
      (await box.call('check')).findings.filter(({ subject }) => subject === 'claude');
    assert.deepEqual(await found(), []);
    box.write(file, `// Mine\n${box.read(file)}`);
    box.remove(inHome(box, '.session-handoff/bin'));
    const [launcher, comment] = await found();
    assert.deepEqual(
      [launcher.code, comment.code, comment.path],
      ['launcher-missing', 'hooks-disabled', file],
    );
    assert.match(launcher.message, /`handoff setup claude --user --yes`/);
  });
});
