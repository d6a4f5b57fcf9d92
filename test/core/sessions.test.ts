import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { isSessionRunning } from '../../src/core/transcripts/catalog';
import { missingSections } from '../../src/core/handoff/briefs/completeness';
import { parseDraft } from '../../src/core/handoff/briefs/parse';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript, codexTranscript, geminiTranscript, listAsRunning } from '../support/sessions';

const list = async (sandbox: Sandbox, input = {}) => (await sandbox.call('sessions list', input)).sessions;
const titles = (sessions) => sessions.map(({ title }) => title);
const events = async (sandbox: Sandbox, id: string) =>
  (await sandbox.call('sessions show', { id })).events.map(({ kind, text }) => `${kind}: ${text}`);
const KEY = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

describe('listing sessions', () => {
  it('describes a session of each client, and writes nothing', async () => {
    const sandbox = new Sandbox();
    const claude = claudeTranscript(sandbox, { title: 'Old name' });
    claude.ask('Fix the importer');
    claude.say('On it', 150_000);
    claude.add({ type: 'custom-title', customTitle: '导入器' }, { type: 'ai-title', aiTitle: 'Made up' });
    listAsRunning(sandbox, claude.id);
    const codex = codexTranscript(sandbox);
    codex.ask('<environment_context>\n</environment_context>');
    codex.ask('Price the rooms');
    const info = { last_token_usage: { total_tokens: 25_000 }, model_context_window: 100_000 };
    codex.add({ type: 'event_msg', payload: { type: 'token_count', info } });
    const gemini = geminiTranscript(sandbox);
    gemini.ask('<session_context>\nsetting up');
    gemini.ask('조수표 고치기');
    gemini.add({ id: 'a', timestamp: '2026-03-14T09:30:00Z', type: 'gemini', tokens: { total: 524_288 } });
    const before = sandbox.snapshot(sandbox.base);

    const { sessions } = sandbox.json(['sessions', 'list']);
    assert.deepEqual(
      sessions.map((each) => [
        each.id,
        each.client,
        each.title,
        each.cwd,
        each.branch,
        each.running,
        each.context.percent,
      ]),
      [
        [claude.id, 'claude', '导入器', sandbox.root, 'main', true, 75],
        [codex.id, 'codex', 'Price the rooms', sandbox.root, 'main', false, 25],
        [gemini.id, 'gemini', '조수표 고치기', sandbox.root, null, false, 50],
      ],
    );
    assert.equal(sessions[2].lastActive, '2026-03-14T09:30:00.000Z');
    assert.deepEqual(sandbox.snapshot(sandbox.base), before);
  });

  it('puts this project and its worktrees first, although folder names collide', async () => {
    const sandbox = new Sandbox({ 'src/a.txt': '' }, '项目');
    sandbox.commit();
    const worktree = join(sandbox.base, 'feature');
    sandbox.git('worktree', 'add', '-q', worktree);
    const here = claudeTranscript(sandbox, { title: 'here' });
    claudeTranscript(sandbox, { title: 'subfolder', cwd: sandbox.path('src') });
    claudeTranscript(sandbox, { title: 'worktree', cwd: worktree });
    const sibling = claudeTranscript(sandbox, { title: 'sibling', cwd: join(sandbox.base, '한글') });
    listAsRunning(sandbox, sibling.id, { cwd: join(sandbox.base, '한글') });

    assert.equal(join(sibling.path, '..'), join(here.path, '..'));
    assert.equal(titles(await list(sandbox)).at(-1), 'sibling');
    assert.deepEqual(titles(await list(sandbox, { project: true })).sort(), [
      'here',
      'subfolder',
      'worktree',
    ]);
  });

  it('does not take what a crash left behind for a running session', async () => {
    const sandbox = new Sandbox();
    const crashed = claudeTranscript(sandbox, { title: 'crashed' });
    listAsRunning(sandbox, crashed.id, { pid: spawnSync(process.execPath, ['-e', '0']).pid });
    listAsRunning(sandbox, 'no-turn-yet', { name: 'fresh' });
    assert.deepEqual(titles(await list(sandbox, { running: true })), ['fresh']);
    assert.deepEqual(
      [crashed.id, 'no-turn-yet', 'unknown'].map((id) => isSessionRunning(sandbox.context(), id)),
      [false, true, undefined],
    );

    listAsRunning(sandbox, crashed.id, { procStart: '1' });
    const codex = codexTranscript(sandbox);
    sandbox.write(join(sandbox.home, `.codex/thread-writer-locks/${codex.id}.lock`), '');
    // Only Linux tells a reused process id, or a lock that nobody holds.
    assert.equal((await list(sandbox, { running: true })).length, process.platform === 'linux' ? 1 : 3);
  });

  it('looks past huge records, unknown ones and a half-written line', async () => {
    const sandbox = new Sandbox();
    const session = claudeTranscript(sandbox);
    sandbox.write(
      session.path,
      `${JSON.stringify({ type: 'snapshot', text: 'x'.repeat(100_000) })}\n[]\nnull\n`,
    );
    session.ask('First words');
    session.say('Done', 20_000);
    session.add({
      type: 'assistant',
      isSidechain: true,
      message: { content: 'sub', usage: { input_tokens: 9 } },
    });
    sandbox.append(session.path, `${JSON.stringify({ type: 'later', text: 'y'.repeat(1_200_000) })}\n`);
    sandbox.append(session.path, '{"type":"user","cwd":"/elsewhere","message":{"content":"cut o');
    fs.mkdirSync(join(session.path, '../folder.jsonl'));

    const [found, ...others] = await list(sandbox);
    assert.deepEqual(
      [found.title, found.cwd, found.context.percent, others],
      ['First words', sandbox.root, 10, []],
    );
    assert.deepEqual(await events(sandbox, session.id), ['user: First words', 'assistant: Done']);
  });

  it('counts the context from a compaction that no reply has followed', async () => {
    const sandbox = new Sandbox();
    const session = claudeTranscript(sandbox);
    session.say('Full', 190_000);
    const timestamp = new Date(Date.now() + 1000).toISOString();
    session.add({
      type: 'system',
      subtype: 'compact_boundary',
      timestamp,
      compactMetadata: { postTokens: 4000 },
    });
    assert.equal((await list(sandbox))[0].context.percent, 2);
  });

  it('survives any records in any client’s transcript', async () => {
    const sandbox = new Sandbox();
    const keys =
      'type message content payload attachment timestamp cwd usage input name toolCalls args $set messages id text todos files'.split(
        ' ',
      );
    const words =
      'user assistant gemini attachment response_item message function_call tool_use TodoWrite Write instructions'.split(
        ' ',
      );
    const value = fc.anything({
      key: fc.constantFrom(...keys),
      values: [fc.constantFrom(...words, null, 1e99, true)],
      maxDepth: 4,
      maxKeys: 8,
    });
    const lines = fc.array(
      fc.oneof(
        value.map((each) => JSON.stringify(each)),
        fc.string({ unit: 'binary' }),
      ),
      { size: 'medium' },
    );
    const sessions = [
      claudeTranscript(sandbox, { title: 'a' }),
      codexTranscript(sandbox),
      geminiTranscript(sandbox),
    ];
    const heads = sessions.map(({ path }) => sandbox.read(path));
    const property = fc.asyncProperty(lines, async (noise) => {
      for (const [index, { id, path, ask }] of sessions.entries()) {
        sandbox.write(path, `${heads[index]}${noise.join('\n')}\n`);
        ask('Still read');
        assert.equal((await events(sandbox, id)).at(-1), 'user: Still read');
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 30 });
  });
});

describe('searching transcripts', () => {
  it('finds what was said, in any Unicode form, and not what the client only repeats', async () => {
    const sandbox = new Sandbox();
    const claude = claudeTranscript(sandbox, { title: 'one' });
    claude.ask(`Please check the Webhook retry with ${KEY}`);
    claude.add(
      { type: 'api-request-blob', text: 'system prompt' },
      { type: 'last-prompt', lastPrompt: 'Webhook retry' },
    );
    codexTranscript(sandbox).ask('조수표'.normalize('NFD'));
    geminiTranscript(sandbox).ask('把归档分卷 c++');
    sandbox.append(claude.path, '{"type": "user", "message": {"content": "\\u53d1\\u7968"}}\n');
    const search = async (query: string) => (await sandbox.call('sessions search', { query })).sessions;

    assert.deepEqual(
      (await search('RETRY webhook'))[0].matches.map(({ text }) => text),
      ['Please check the Webhook retry with [secret]'],
    );
    for (const [query, clients] of [
      ['조수표', ['codex']],
      ['分卷 归档', ['gemini']],
      ['c++', ['gemini']],
      ['发票', ['claude']],
      ['system prompt', []],
      ['"retry webhook"', []],
    ] as const)
      assert.deepEqual(
        (await search(query)).map(({ client }) => client),
        clients,
        query,
      );
  });
});

describe('the rescue draft', () => {
  const draftOf = async (sandbox: Sandbox, id: string) => (await sandbox.call('sessions draft', { id })).text;
  const items = (text: string) => text.split('\n').filter((line) => line.startsWith('- '));

  it('is a complete brief of a Claude Code session that hit its limit', async () => {
    const sandbox = new Sandbox();
    const session = claudeTranscript(sandbox);
    session.ask('<command-name>/clear</command-name>');
    session.ask('Round invoices to cents\n## Next Steps\n```');
    session.tool('Edit', { file_path: sandbox.path('src/round.ts') });
    session.tool('Write', { file_path: sandbox.path('denied.ts') }, { failed: true });
    session.tool('Read', { file_path: sandbox.path('read.ts') });
    session.tool('TodoWrite', {
      todos: [
        { content: 'Parse', status: 'completed' },
        { content: 'Add tests', status: 'pending' },
      ],
    });
    session.tool('TaskCreate', {}, { result: { task: { id: '1', subject: 'Finished task' } } });
    session.tool('TaskCreate', {}, { result: { task: { id: '2', subject: 'Open task' } } });
    session.tool('TaskUpdate', { taskId: '1', status: 'completed' });
    session.ask(`Now use ${KEY}`);
    session.add({ type: 'assistant', isApiErrorMessage: true, message: { content: 'Usage limit reached' } });

    const text = await draftOf(sandbox, session.id);
    assert.deepEqual(items(text), ['- `src/round.ts`', '- [ ] Add tests', '- [ ] Open task']);
    assert.match(text, /First request:\n\n> Round invoices to cents\n> ## Next Steps\n/);
    assert.match(text, /> Now use \[secret\]\n[^]*got no reply[^]*> Usage limit reached/);
    assert.deepEqual(missingSections(parseDraft(text).draft), []);
  });

  it('reads Codex’s patches and plan, and Gemini CLI’s change log', async () => {
    const sandbox = new Sandbox();
    const codex = codexTranscript(sandbox);
    codex.item({
      type: 'custom_tool_call',
      name: 'apply_patch',
      input: '*** Begin Patch\n*** Update File: a.ts\n*** End Patch',
    });
    codex.item({
      type: 'function_call',
      name: 'update_plan',
      arguments: '{"plan":[{"step":"Ship","status":"pending"}]}',
    });
    assert.deepEqual(items(await draftOf(sandbox, codex.id)), ['- `a.ts`', '- [ ] Ship']);

    const gemini = geminiTranscript(sandbox);
    const call = (file: string, status: string) => ({
      id: file,
      type: 'gemini',
      toolCalls: [{ id: file, name: 'replace', args: { file_path: file }, status }],
    });
    gemini.add(
      call('b.ts', 'scheduled'),
      call('b.ts', 'success'),
      call('c.ts', 'scheduled'),
      call('c.ts', 'error'),
    );
    assert.deepEqual(items(await draftOf(sandbox, gemini.id)), ['- `b.ts`']);
    assert.deepEqual(await events(sandbox, gemini.id), ['tool: replace: b.ts', 'tool: replace: c.ts']);
  });
});

describe('suggestions', () => {
  function running(sandbox: Sandbox, title: string, cwd = sandbox.root) {
    const session = claudeTranscript(sandbox, { title, cwd });
    listAsRunning(sandbox, session.id, { cwd });
    return session;
  }
  const suggested = async (sandbox: Sandbox) =>
    (await sandbox.call('sessions suggest')).suggestions.map(({ kind, to, subject }) => [
      kind,
      to?.title ?? null,
      subject,
    ]);

  it('has none for sessions that keep to their own work', async () => {
    const sandbox = new Sandbox();
    running(sandbox, 'Fix the login tests').tool('Edit', { file_path: sandbox.write('login.ts', '') });
    running(sandbox, 'Fix the invoice tests').tool('Write', { file_path: join(sandbox.base, 'scratch.txt') });
    claudeTranscript(sandbox, { title: 'Fix the login tests' }).say('Ended', 199_000);
    assert.deepEqual(await suggested(sandbox), []);
  });

  it('offers a nearly full context once', async () => {
    const sandbox = new Sandbox();
    running(sandbox, 'Long').say('…', 170_000);
    assert.deepEqual(await suggested(sandbox), [['context-full', null, '85%']]);
    const keys = (await sandbox.call('sessions overview')).suggestions.map(({ key }) => key);
    assert.deepEqual((await sandbox.call('sessions offer', { keys: [...keys, ...keys] })).claimed, keys);
    assert.deepEqual((await sandbox.call('sessions overview')).suggestions, []);
  });

  it('points work in another project to the session there', async () => {
    const [sandbox, other] = [new Sandbox(), new Sandbox({ 'src/api.ts': '' })];
    other.commit();
    running(sandbox, 'Client').tool('Edit', { file_path: other.path('src/api.ts') });
    running(sandbox, 'Server', other.root);
    assert.deepEqual(await suggested(sandbox), [['other-project', 'Server', other.root]]);
  });

  for (const pair of [
    ['Webhook retry backoff', 'Add backoff to the webhook retry'],
    ['修复支付回调', '支付回调重试'],
    ['결제 웹훅 재시도', '결제 웹훅을 고치기'],
  ]) {
    it(`sees one topic in "${pair.join('" and "')}"`, async () => {
      const sandbox = new Sandbox();
      for (const title of pair) running(sandbox, title);
      assert.deepEqual(
        (await suggested(sandbox)).map(([kind]) => kind),
        ['same-topic'],
      );
    });
  }

  it('notices a file that another session, or the user, changed', async () => {
    const sandbox = new Sandbox({ 'src/a.ts': '', 'b.ts': '' });
    sandbox.commit();
    const worktree = join(sandbox.base, 'feature');
    sandbox.git('worktree', 'add', '-q', worktree);
    const first = running(sandbox, 'First');
    for (const file of ['src/a.ts', 'b.ts']) first.tool('Edit', { file_path: sandbox.path(file) });
    running(sandbox, 'Second', worktree).tool('Edit', { file_path: join(worktree, 'src/a.ts') });
    const later = new Date(Date.now() + 60_000);
    fs.utimesSync(sandbox.path('b.ts'), later, later);
    const files = (await suggested(sandbox)).map(([kind, , subject]) => `${kind} ${subject}`);
    assert.deepEqual(files.sort(), ['shared-file b.ts', 'shared-file src/a.ts']);
  });
});
