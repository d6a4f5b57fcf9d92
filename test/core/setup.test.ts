import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { CLIENTS } from '../../src/agents/clients';
import { withHooks } from '../../src/agents/setup/hook-settings';
import { withMarkedBlock } from '../../src/agents/setup/marked-block';
import { Sandbox } from '../support/sandbox';

const THEIR_JSON = `{
\t// Ours, keep.
\t"hooks": {
\t\t"Stop": [{ "hooks": [{ "type": "command", "command": "make lint" }] }] // quick
\t},
\t"mcpServers": { "db": { "command": "db" } },
\t"big": 12345678901234567890, /* 注释 */
}
`.replaceAll('\n', '\r\n');
const theirJson = (header = {}) =>
  THEIR_JSON.replace('"big"', () =>
    [...Object.entries(header).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`), '"big"'].join(
      ', ',
    ),
  );
const THEIR_TOML = '# Ours, keep.\nmodel = "x"\n\n[mcp_servers.db]\ncommand = "db" # local';

const withoutLedger = (files: object) =>
  Object.fromEntries(
    Object.entries(files).filter(([name]) => !/^(HANDOFF|ARCHIVE|\.gitattributes)/.test(name)),
  );

describe('set-up', () => {
  for (const [client, { hooks, mcp, instructions }] of Object.entries(CLIENTS)) {
    const isScript = 'script' in hooks.format;
    it(`${client}: previews, applies, repeats and removes, keeping what is not its own`, async () => {
      const theirs = {
        ...Object.fromEntries(
          mcp.servers.map(({ file }) => [file, file.endsWith('.toml') ? THEIR_TOML : THEIR_JSON]),
        ),
        [hooks.file]: isScript ? '// Ours, keep.\n' : theirJson(hooks.format.header),
        'AGENTS.md': '\ufeff# Rules\n\nBe brief.',
      };
      for (const files of [{}, theirs]) {
        const box = new Sandbox(files);
        const [before, everything] = [box.snapshot(), box.snapshot(box.base)];
        const preview = await box.call('setup', { client });
        assert.deepEqual(box.snapshot(box.base), everything);
        assert.deepEqual(preview.ledger, ['HANDOFF.md', 'ARCHIVE.md', 'ARCHIVE_INDEX.md']);

        const { changes } = await box.call('setup', { client, yes: true });
        assert.deepEqual(changes, preview.changes);
        const installed = box.snapshot();
        assert.ok(box.exists('HANDOFF.md') && !box.exists('CLAUDE.md'));
        assert.match(box.read(instructions.file), /handoff close --done .* --next .* --title/);
        const touched = Object.keys(installed).filter((path) => installed[path] !== before[path]);
        assert.deepEqual(touched.sort(), [...changes.map(({ path }) => path), ...preview.ledger].sort());
        const settings = box.read(hooks.file);
        for (const event of Object.values(hooks.events)) {
          if (isScript) assert.ok(settings.includes(event), event);
          else assert.match(JSON.stringify(parseJsonc(settings).hooks[event]), / hook /);
        }
        for (const { file, key } of mcp.servers) {
          const servers = (file.endsWith('.toml') ? parseToml : parseJsonc)(box.read(file))[key];
          assert.match(JSON.stringify(servers.handoff), /mcp/);
        }
        for (const { path, after } of changes)
          assert.ok(!after.includes(box.base) && !after.includes(process.execPath), path);

        assert.deepEqual((await box.call('setup', { client, yes: true })).changes, []);
        assert.deepEqual(box.snapshot(), installed);
        await box.call('setup', { client, yes: true, remove: true });
        assert.deepEqual(withoutLedger(box.snapshot()), before);
        assert.ok(box.exists('ARCHIVE.md'));
      }
    });
  }

  it('moves between tiers, keeping a field and a hook that the user added to its own', async () => {
    const box = new Sandbox();
    const SKILL = CLIENTS.claude.instructions.file;
    await box.call('setup', { client: 'claude', yes: true });
    assert.match(box.read(SKILL), /^---\nname: session-handoff[^]*lesson[^]*team/);
    box.write('.mcp.json', box.read('.mcp.json').replace('"type"', '"env": { "A": "1" }, "type"'));
    const settings = JSON.parse(box.read('.claude/settings.json'));
    const own = { type: 'command', command: '"$HOME/.session-handoff/bin/handoff" check' };
    settings.hooks.UserPromptSubmit[0].hooks.push(own);
    box.write('.claude/settings.json', JSON.stringify(settings));

    await box.call('setup', { client: 'claude', yes: true, tier: 'handoffs' });
    assert.doesNotMatch(box.read(SKILL), /lesson|team/);
    assert.deepEqual(JSON.parse(box.read('.claude/settings.json')).hooks.UserPromptSubmit, [
      { hooks: [own] },
    ]);
    const { env, args } = JSON.parse(box.read('.mcp.json')).mcpServers.handoff;
    assert.deepEqual([env, args[1].endsWith('--tier handoffs')], [{ A: '1' }, true]);
  });

  const REFUSED = [
    ['claude', '.mcp.json', '{\n  "mcpServers": oops\n}', /\.mcp\.json: line 2 is not valid JSON/],
    ['claude', '.claude/settings.json', '[]', /one JSON object/],
    ['claude', '.claude/settings.json', '{"hooks":{"Stop":"x"}}', /"hooks\.Stop" must be a JSON array/],
    ['claude', '.claude/settings.json', '{"hooks":[]}', /"hooks" must be a JSON object/],
    ['claude', '.mcp.json', '{"mcpServers":{"handoff":{"command":"theirs"}}}', /already has an MCP server/],
    ['claude', 'ARCHIVE.md', '# Retired\n\nThis project has moved.\n', /not part of a handoff ledger/],
    ['codex', '.codex/config.toml', 'a = 1\nb = = 2', /line 2 is not valid TOML/],
    ['codex', '.codex/config.toml', '[mcp_servers.handoff]\ncommand = "theirs"', /already has an MCP server/],
    [
      'codex',
      '.codex/config.toml',
      'mcp_servers = { db = { command = "db" } }',
      /toml: it would not be valid TOML.*\[mcp_servers\.NAME\]/,
    ],
    [
      'codex',
      '.codex/config.toml',
      '# session-handoff:begin\nmodel = "x"\n# session-handoff:end\n',
      /other settings stand between/,
    ],
    ['codex', 'AGENTS.md', '<!-- session-handoff:begin -->\nMine.\n', /must stand as a pair/],
  ];
  it('refuses what it cannot understand, before it writes anything', async () => {
    for (const [client, path, text, message] of REFUSED) {
      const box = new Sandbox({ [path]: text });
      const before = box.snapshot(box.base);
      await assert.rejects(box.call('setup', { client, yes: true }), message);
      assert.deepEqual(box.snapshot(box.base), before);
    }
  });

  it("never follows a link to the user's own settings", async () => {
    const box = new Sandbox();
    box.write(join(box.home, '.claude/settings.json'), '{}');
    symlinkSync(join(box.home, '.claude'), box.path('.claude'), 'junction');
    await assert.rejects(box.call('setup', { client: 'claude', yes: true }), { code: 'outside-project' });
  });

  it('gives any settings file back byte for byte', async () => {
    const gap = fc.constantFrom('', ' ', '\n', '\n\n  ', ' // note, "x"\n', ' /* ] */ ');
    const value = fc.constantFrom(
      '"a": 1',
      '"b": [ ]',
      '"c": {"d": "//"}',
      '"hooks": {"Stop": [1,]}',
      '"hooks": { /* */ }',
    );
    const member = fc.tuple(gap, value, gap).map((parts) => parts.join(''));
    const property = fc.asyncProperty(
      fc.array(member, { minLength: 1, maxLength: 4 }),
      fc.constantFrom('', ','),
      gap,
      async (members, comma, end) => {
        const text = `{${members.join(',')}${comma}${end}}\n`;
        const installed = await withHooks(CLIENTS.claude, text, 'everything');
        const errors = [];
        assert.equal(
          parseJsonc(installed, errors, { allowTrailingComma: true }).hooks.SessionStart.length,
          1,
        );
        assert.deepEqual(errors, []);
        assert.equal(await withHooks(CLIENTS.claude, installed, undefined), text);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 200 });
  });

  it('gives any instruction file back byte for byte', () => {
    const splice = (text: string, body?: string) =>
      withMarkedBlock('AGENTS.md', text, (words) => `<!-- ${words} -->`, body);
    const source = fc.tuple(
      fc.array(fc.constantFrom('', 'a', '# 标题', ' ')),
      fc.constantFrom('\n', '\r\n', '\r'),
    );
    const property = fc.property(source, ([lines, eol]) => {
      const text = lines.join(eol);
      assert.equal(splice(splice(splice(text, 'old'), 'new\ntext')), text);
    });
    fc.assert(property, { seed: 4 });
  });
});
