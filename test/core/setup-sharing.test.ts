import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENT_IDS } from '../../src/agents/clients';
import { Sandbox } from '../support/sandbox';

const setUp = (box: Sandbox, client: string, more = {}) => box.call('setup', { client, yes: true, ...more });
const remove = (box: Sandbox, client: string) => setUp(box, client, { remove: true });

describe('files that clients share', () => {
  it('keep the instructions while a client reads them through a link', async () => {
    for (const [first, second] of [
      ['gemini', 'codex'],
      ['codex', 'gemini'],
    ]) {
      const box = new Sandbox({ 'AGENTS.md': '- Use tabs\n' });
      symlinkSync('AGENTS.md', box.path('GEMINI.md'));
      for (const client of [first, second]) await setUp(box, client);
      await remove(box, first);
      assert.match(box.read('AGENTS.md'), /session-handoff:begin/);
      await remove(box, second);
      assert.equal(box.read('GEMINI.md'), '- Use tabs\n');
    }
  });

  it('are, after the removal of any client, what the others alone would have', async () => {
    const all = new Sandbox({ 'HANDOFF.md': '# Now\n' });
    for (const client of CLIENT_IDS) await setUp(all, client);
    for (const leaving of CLIENT_IDS) {
      await remove(all, leaving);
      const states = (await all.call('setup status')).clients.filter(
        (each) => each.hasHooks || each.hasServer,
      );
      const others = CLIENT_IDS.filter((client) => client !== leaving);
      assert.deepEqual(
        states.map(({ id }) => id),
        others,
      );
      for (const client of others)
        assert.deepEqual((await all.call('setup', { client })).changes, [], `${client} without ${leaving}`);
      await setUp(all, leaving);
    }
  });
});

describe("the product's markers in a user's instructions", () => {
  const PAIR = ['<!-- session-handoff:begin -->', 'My example', '<!-- session-handoff:end -->'];
  const TEXTS = {
    fenced: ['It looks like this:', '```md', ...PAIR, '```', ''].join('\n'),
    'fenced, with CRLF': ['~~~', ...PAIR, '~~~', ''].join('\r\n'),
    'fenced, and only the first': ['```', PAIR[0], '```', ''].join('\n'),
    indented: ['It looks like this:', '', ...PAIR.map((line) => `    ${line}`), ''].join('\n'),
    'below a fence that never closes': '```sh\nnpm test\n',
  };
  for (const [name, text] of Object.entries(TEXTS)) {
    it(`leave the user's text whole: ${name}`, async () => {
      const box = new Sandbox({ 'AGENTS.md': text });
      await setUp(box, 'codex');
      assert.ok(box.read('AGENTS.md').startsWith(text));
      assert.match(box.read('AGENTS.md'), /## Session handoffs/);
      assert.deepEqual((await setUp(box, 'codex')).changes, []);
      await remove(box, 'codex');
      assert.equal(box.read('AGENTS.md'), text);
    });
  }
});

describe('a removal', () => {
  const BLANK = [
    ['claude', '.claude/settings.json', ''],
    ['claude', '.claude/settings.json', '{}'],
    ['claude', '.claude/settings.json', '{ "hooks": {} }\r\n'],
    ['claude', '.mcp.json', '{\n  "mcpServers": {}\n}\n'],
    ['codex', '.codex/config.toml', '\n'],
    ['codex', 'AGENTS.md', ''],
    ['cursor', '.cursor/hooks.json', '{"version":1}'],
    ['gemini', '.gemini/settings.json', '\ufeff{}\n'],
    ['opencode', 'opencode.json', '{"$schema":"https://opencode.ai/config.json"}'],
  ];
  it('gives back a file that was there with no setting in it', async () => {
    for (const [client, path, text] of BLANK) {
      const box = new Sandbox({ [path]: text });
      await setUp(box, client, { tier: 'handoffs' });
      await setUp(box, client);
      await remove(box, client);
      assert.equal(box.read(path), text, path);

      box.remove(path);
      await setUp(box, client);
      await remove(box, client);
      assert.ok(!box.exists(path), path);
    }
  });
});

describe('the preview of a set-up', () => {
  const PROJECTS = [
    [{}, {}],
    [{ '.gitattributes': '* text=auto\n', '.prettierrc': '{}' }, {}],
    [{ '.handoff/config.json': '{"ledgerDir":"notes"}' }, {}],
    [{ 'HANDOFF.md': '# Now\n' }, { tracks: true }],
  ];
  it('names every file that gets written', async () => {
    for (const [files, options] of PROJECTS) {
      const box = new Sandbox(files);
      box.commit();
      const before = box.snapshot();
      const { changes, ledger } = await box.call('setup', { client: 'claude', ...options });
      await setUp(box, 'claude', options);
      const written = Object.entries(box.snapshot()).flatMap(([path, text]) =>
        text === before[path] ? [] : path,
      );
      assert.deepEqual(written.sort(), [...changes.map(({ path }) => path), ...ledger].sort());
    }
  });

  it('says how to allow the tools without a terminal, and teaches a teammate to install the product', async () => {
    const box = new Sandbox();
    const { headless, changes } = await box.call('setup', { client: 'claude' });
    assert.equal(headless, 'claude --allowedTools mcp__handoff -p "PROMPT"');
    assert.match(
      changes.find(({ path }) => path.endsWith('SKILL.md')).after,
      /not installed.*npm install -g.*handoff setup/,
    );
  });

  it("warns before AGENTS.md hides a project's CLAUDE.md from OpenCode", async () => {
    const box = new Sandbox({ 'CLAUDE.md': '- Use tabs\n' });
    assert.match(
      (await box.call('setup', { client: 'opencode' })).warnings.join(),
      /stops reading CLAUDE\.md/,
    );
    box.write('AGENTS.md', '- Use tabs\n');
    assert.deepEqual((await box.call('setup', { client: 'opencode' })).warnings, []);
  });
});

describe('a setting that turns all hooks off', () => {
  const findings = async (box: Sandbox) =>
    (await box.call('check')).findings.filter(({ code }) => code === 'hooks-disabled');
  const OFF = [
    ['claude', '.claude/settings.json', '{\n  "disableAllHooks": true\n}', 2],
    ['claude', '.claude/settings.local.json', '\ufeff{ // for now\r\n"disableAllHooks": true, }', 2],
    ['claude', '~/.claude/settings.json', '{"disableAllHooks":true}', 1],
    ['claude', '.claude/settings.json', '{\n  // Mine\n}', 1],
    ['codex', '~/.codex/config.toml', '[features]\nhooks = false\n', 2],
    ['copilot', '.github/copilot/settings.json', '{"disableAllHooks":true}', 1],
    ['gemini', '~/.gemini/settings.json', '{"hooksConfig":{"enabled":false}}', 1],
    ['qwen', '~/.qwen/settings.json', '{"disableAllHooks":true}', 1],
  ];
  it('is named by set-up and by check', async () => {
    for (const [client, path, text, line] of OFF) {
      const box = new Sandbox();
      box.write(path.replace('~', box.home), text);
      assert.deepEqual(await findings(box), []);
      const { warnings } = await setUp(box, client);
      assert.match(warnings.join(), /runs no hooks, because/, path);
      assert.deepEqual(
        (await findings(box)).map((each) => [each.message, each.line]),
        [[warnings[0], line]],
      );
    }
  });

  it('does not count where a nearer file turns them on', async () => {
    const box = new Sandbox({ '.claude/settings.local.json': '{"disableAllHooks":false}' });
    box.write(join(box.home, '.claude/settings.json'), '{"disableAllHooks":true}');
    assert.deepEqual((await setUp(box, 'claude')).warnings, []);
  });
});
