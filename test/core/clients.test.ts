import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_CLIENTS, CLIENT_IDS, CLIENTS } from '../../src/agents/clients';
import { workFilter } from '../../src/core/flows/staleness';
import { STEPS } from '../../src/core/flows/steps';
import { operations } from '../../src/operations';
import { hook, setUpProject } from '../support/hooks';
import { REPO, Sandbox } from '../support/sandbox';

describe('the descriptors', () => {
  it('are one folder each, under their ids', () => {
    const entries = readdirSync(join(REPO, 'src/agents/clients'), { withFileTypes: true });
    assert.deepEqual(entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort(), CLIENT_IDS);
    assert.deepEqual(
      ALL_CLIENTS.map(({ id }) => id),
      CLIENT_IDS,
    );
  });

  it('are the only code that names a client, its variables or its label', () => {
    const names = ALL_CLIENTS.flatMap(({ id, label, homeVariables, shell }) => [
      `'${id}'`,
      `CLIENTS.${id}`,
      label,
      ...homeVariables,
      ...[shell.sessionVariable ?? []].flat(),
    ]);
    const naming = readdirSync(join(REPO, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts') && !path.startsWith(join('agents', 'clients')))
      .flatMap((path) => {
        const code = readFileSync(join(REPO, 'src', path), 'utf8').replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
        return names.filter((name) => code.includes(name)).map((name) => `${path}: ${name}`);
      });
    assert.deepEqual(naming, []);
  });

  it('count every file that set-up writes as a note, and not as work', () => {
    const isWork = workFilter(new Sandbox().context());
    const written = ALL_CLIENTS.flatMap(({ hooks, mcp, instructions }) => [
      hooks,
      ...mcp.servers,
      instructions,
    ]);
    assert.deepEqual(written.map(({ file }) => file).filter(isWork), []);
    const lookalikes = ['docs/AGENTS.md.html', 'src/opencode.json', '.github/workflows/ci.yml'];
    assert.deepEqual(lookalikes.filter(isWork), lookalikes);
  });

  it('teach each step in the tier that its operations state', () => {
    for (const { commands, tier } of Object.values(STEPS))
      for (const command of commands)
        assert.equal(operations.find(({ name }) => command.startsWith(`${name} `)).tier, tier, command);
  });
});

describe("Copilot's hooks", () => {
  let box: Sandbox;
  const refusal = async (payload: object) =>
    (await hook(box, 'tool', payload, 'copilot'))?.hookSpecificOutput.permissionDecisionReason ?? '';
  const patch = (path: string, line: string) =>
    `*** Begin Patch\n*** Update File: ${path}\n@@\n${line}\n*** End Patch`;

  before(async () => {
    box = await setUpProject({}, 'copilot');
    await box.call('close', { text: `# Next\n\n${'A long line.\n'.repeat(3000)}` });
    await box.call('close', { text: '# Next\n' });
  });

  it('answer in the shapes of both the CLI and VS Code', async () => {
    const { additionalContext, hookSpecificOutput } = await hook(box, 'start', {}, 'copilot');
    assert.match(additionalContext, /^Session Handoff briefing/);
    assert.deepEqual(hookSpecificOutput, { hookEventName: 'SessionStart', additionalContext });
    const block = { decision: 'block', reason: 'Why' };
    assert.deepEqual(CLIENTS.copilot.hooks.replies.remind('Why'), {
      ...block,
      hookSpecificOutput: { hookEventName: 'Stop', ...block },
    });
  });

  const CALLS = [
    [/never rewritten/, 'Edit', patch('ARCHIVE.md', '-old')],
    [/never rewritten/, 'Write', { path: 'ARCHIVE.md', file_text: '' }],
    [/never rewritten/, 'Edit', { path: 'ARCHIVE_INDEX.md', old_str: 'a', new_str: 'b' }],
    [/never rewritten/, 'replace_string_in_file', { filePath: 'ARCHIVE.md', oldString: 'a', newString: 'b' }],
    [/never rewritten/, 'multi_replace_string_in_file', { replacements: [{ filePath: 'ARCHIVE.md' }] }],
    [/never rewritten/, 'editFiles', { files: ['ARCHIVE.md'] }],
    [/never rewritten/, 'run_in_terminal', { command: 'rm ARCHIVE.md' }],
    [/read it whole/, 'Read', { path: 'ARCHIVE.md' }],
    [/read it whole/, 'Read', { path: 'ARCHIVE.md', view_range: [1, -1] }],
    [/^$/, 'Read', { path: 'ARCHIVE.md', view_range: [1000, 1005] }],
    [/^$/, 'read_file', { filePath: 'ARCHIVE.md', startLine: 1, endLine: 5 }],
    [/^$/, 'Edit', { path: 'ARCHIVE_INDEX.md', old_str: 'a', new_str: 'a\n| row |' }],
    [/^$/, 'Edit', patch('ARCHIVE_INDEX.md', '+| row |')],
    [/^$/, 'constructor', { path: 'ARCHIVE.md' }],
  ];
  it('know the tools of both', async () => {
    for (const [expected, tool_name, tool_input] of CALLS)
      assert.match(await refusal({ tool_name, tool_input }), expected, JSON.stringify(tool_input));
    assert.match(await refusal({ toolName: 'edit', toolArgs: '{"path":"ARCHIVE.md"}' }), /never rewritten/);
  });

  it("answer for Claude Code's settings only where its own are missing, even inside a Claude Code session", async () => {
    const other = await setUpProject();
    other.env.CLAUDE_CODE_SESSION_ID = 'outer';
    const start = () => hook(other, 'start', { timestamp: '2026-03-14T09:30:00Z' });
    assert.match((await start()).additionalContext, /briefing/);
    await other.call('setup', { client: 'copilot', yes: true });
    assert.equal(await start(), undefined);
  });
});
