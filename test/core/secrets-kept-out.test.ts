import assert from 'node:assert/strict';
import { operations } from '../../src/operations';
import { describeFields } from '../../src/operations/fields';
import { execute } from '../../src/operations/operation';
import { hook, SESSION } from '../support/hooks';
import { ledgerWith, raw, state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript } from '../support/sessions';
import { teamProject } from '../support/team';

// Put together here, so that no scanner takes this file for a leak.
const BODY = 'aB3dE5fG7hJ9'.repeat(3);
const TOKEN = `ghp_${BODY}`;
/** Any telling part of it, also in a slug. */
const PART = new RegExp(BODY.slice(0, 12), 'i');

async function assertMasked(box: Sandbox, name: string, input = {}) {
  const definition = operations.find((each) => each.name === name);
  const outcome = await execute(definition, box.context(), input);
  const shown = `${JSON.stringify(outcome.output)}\n${outcome.render()}`;
  assert.doesNotMatch(shown, PART, name);
  assert.match(shown, /\[secret\]/, name);
}

describe('a likely secret in what is written', () => {
  const calls = {
    close: {
      text: 'a',
      next: 'a',
      add: ['a'],
      done: ['a'],
      blocker: ['a'],
      title: 'a',
      keywords: ['a'],
      track: 'a',
    },
    update: { text: 'a', tried: ['a'], why: ['a'] },
    init: { track: 'a' },
    'lessons add': { title: 'a', context: 'a', rule: 'a', section: 'a' },
    decide: { topic: 'a', choice: 'a', why: 'a' },
    'inbox add': { slug: 'a', text: 'a' },
    'sessions new': { text: 'a' },
    'brief save': { text: 'a' },
    'team gate': { command: 'a' },
    'baseline lock': { gate: 'a' },
    'team configure': { gateCommand: 'a' },
  };
  const fixed = { 'sessions new': { client: 'claude' }, 'brief save': { path: 'a.md' } };
  for (const [name, input] of Object.entries(calls)) {
    it(`stops ${name} in each of its texts, before anything changes`, async () => {
      const box = await ledgerWith(state('one'));
      const before = box.snapshot(box.base);
      for (const [field, value] of Object.entries(input)) {
        const tainted = {
          ...fixed[name],
          ...input,
          [field]: Array.isArray(value) ? ['a', TOKEN] : `use ${TOKEN}`,
        };
        const error = await box.call(name, tainted).catch((thrown) => thrown);
        assert.deepEqual([error.code, error.location], ['secret', undefined], field);
        const definition = operations.find((each) => each.name === name);
        const mayAllow = describeFields(definition.input).some((each) => each.name === 'allowSecrets');
        assert.equal(error.next.includes('--allow-secrets'), mayAllow);
      }
      assert.deepEqual(box.snapshot(box.base), before);
    });
  }

  it('is written when the caller allows it', async () => {
    const box = await ledgerWith(state('one'));
    await box.call('close', { text: state(TOKEN), allowSecrets: true });
    assert.ok(box.read('HANDOFF.md').includes(TOKEN));
  });

  it('stays in an allowed gate command, but not in the log', async () => {
    const box = teamProject();
    const command = `node -e 0 ${TOKEN}`;
    await box.call('team gate', { command, allowSecrets: true });
    assert.equal(JSON.parse(box.read('.handoff/config.json')).gateCommand, command);
    assert.match(box.read('.handoff/team/log.md'), /-e 0 \\?\[secret/);
    assert.equal((await box.call('team status')).gate.state, 'passed');
  });

  it('is seen in a decision whose topic makes its choice one', async () => {
    const box = new Sandbox();
    const decision = { topic: 'Password', choice: BODY, why: 'short' };
    await assert.rejects(box.call('decide', decision), { code: 'secret' });
    await assertMasked(box, 'decide', { ...decision, allowSecrets: true });
    await assertMasked(box, 'decisions');
    await assertMasked(box, 'search', { query: 'password choice' });
    const other = { ...decision, choice: 'in the vault' };
    await assert.rejects(box.call('decide', other), { message: /settled as "\[secret\]"/ });
    assert.ok((await box.call('decide', { ...other, supersede: true, ifChoice: '[secret]' })).logged);
  });

  it('stops a restore that would bring it back', async () => {
    const box = new Sandbox({ 'HANDOFF.md': state(TOKEN) });
    await box.call('close', { text: state('clean'), allowSecrets: true });
    await assert.rejects(box.call('restore', { anchor: 'H-0001' }), { code: 'secret' });
    assert.doesNotMatch(box.read('HANDOFF.md'), PART);
  });

  it('is masked in a name and in a note of the team', async () => {
    const box = teamProject();
    await box.call('team claim', { task: 'Schema', as: TOKEN });
    await box.call('team fail', { task: 'Schema', as: TOKEN, note: `rejected ${TOKEN}` });
    await box.call('decide', { topic: 'a', choice: 'b', why: 'c', as: TOKEN });
    assert.doesNotMatch(JSON.stringify(box.snapshot(box.base)), PART);
    await assertMasked(box, 'team status');
  });

  it('is masked in what a new handoff takes over from a found one', async () => {
    for (const name of ['init', 'update']) {
      const box = new Sandbox({ 'docs/HANDOFF.md': `# H\n\n## Next steps\n- [ ] use ${TOKEN}\n` });
      await box.call(name, name === 'update' ? { add: ['more'] } : {});
      assert.match(box.read('HANDOFF.md'), /use \[secret\]/);
    }
  });
});

describe('a likely secret in a file', () => {
  const typedByHand = () =>
    new Sandbox({
      'HANDOFF.md': `# H\n\nnext_action: deploy with ${TOKEN}\n`,
      'DECISIONS.md': `## 2026-01-02: Login\n\n**Decision:** ${'long '.repeat(74)}${TOKEN} and more\n`,
      'tasks/lessons.md': `## 2026-01-02: Deploy\n\n**Rule:** in src/a.ts use ${TOKEN}\n`,
    });

  it('is masked in each answer, also where a line is cut within it', async () => {
    const box = typedByHand();
    for (const name of ['status', 'resume', 'decisions', 'lessons list', 'brief new'])
      await assertMasked(box, name);
    await assertMasked(box, 'search', { query: 'deploy' });
    await assertMasked(box, 'search', { query: 'more' });
    await assertMasked(box, 'why', { path: 'src/a.ts' });
  });

  it('is masked in what the hooks say', async () => {
    const box = typedByHand();
    const edit = { tool_name: 'Write', tool_input: { file_path: box.path('src/a.ts') } };
    for (const reply of [await hook(box, 'start'), await hook(box, 'tool', edit)]) {
      assert.doesNotMatch(JSON.stringify(reply), PART);
      assert.match(JSON.stringify(reply), /\[secret\]/);
    }
  });

  it('is masked in a refusal that quotes it', async () => {
    const box = teamProject({ 'tasks/team.md': `## Task: Use ${TOKEN}\n` });
    await assert.rejects(box.call('team brief', { task: 'other' }), { next: /"Use \[secret\]"/ });
  });

  it('does not come back from an overwritten copy', async () => {
    const box = new Sandbox({ 'HANDOFF.md': state(`use ${TOKEN}`) });
    await hook(box, 'tool', { tool_name: 'Edit', tool_input: { file_path: box.path('HANDOFF.md') } });
    box.write('HANDOFF.md', state('use the token'));
    const [{ revision }] = (await box.call('overwritten list')).texts;
    await assertMasked(box, 'search', { query: 'use' });
    await assertMasked(box, 'overwritten show', { revision });
    assert.deepEqual((await box.call('search', { query: BODY })).hits, []);
    await assert.rejects(box.call('overwritten restore', { revision }), { code: 'secret' });
  });

  it('stays in the bytes that are asked for, and in a text that is opened for editing', async () => {
    const box = new Sandbox({ 'HANDOFF.md': state(TOKEN), 'a.md': TOKEN });
    await box.call('close', { text: state('clean'), allowSecrets: true });
    await assertMasked(box, 'show', { anchor: 'H-0001' });
    assert.equal((await raw(box, 'H-0001')).toString(), state(TOKEN));
    assert.ok(JSON.stringify(await box.call('brief open', { path: 'a.md' })).includes(TOKEN));
  });
});

describe("a likely secret in a session's words", () => {
  it('is masked in its title, also where the title is cut within it', async () => {
    const box = new Sandbox();
    claudeTranscript(box).ask(`${'word '.repeat(11)}password: ${BODY}`);
    await assertMasked(box, 'sessions list');
  });

  it('reaches the receiver of a message only when the sender allows it', async () => {
    const box = new Sandbox();
    claudeTranscript(box, { id: SESSION }).ask('hello');
    const message = { to: SESSION, text: `use ${TOKEN}` };
    await assert.rejects(box.call('send', message), { code: 'secret' });
    await box.call('send', { ...message, allowSecrets: true });
    assert.ok(JSON.stringify(await hook(box, 'prompt')).includes(TOKEN));
  });
});

describe("a project's settings", () => {
  it('are not shown by set-up, but for its own part', async () => {
    const theirs = '{"env":{"PIN":"plain-words"},"mcpServers":{"db":{"args":["plain-words"]}}}';
    const box = new Sandbox({ '.claude/settings.json': theirs, '.mcp.json': theirs });
    for (const input of [{}, { yes: true }, { remove: true }, { remove: true, yes: true }]) {
      const shown = JSON.stringify(await box.call('setup', { client: 'claude', ...input }));
      assert.doesNotMatch(shown, /plain-words/);
      assert.match(shown, /SessionStart/);
    }
    assert.equal(box.read('.mcp.json'), theirs);
  });
});
