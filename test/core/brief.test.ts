import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { withSection } from '../../src/core/handoff/briefs/draft';
import { parseDraft } from '../../src/core/handoff/briefs/parse';
import { renderDraft } from '../../src/core/handoff/briefs/render';
import { confine } from '../../src/core/store/confine';
import { withLock } from '../../src/core/store/lock';
import { isUnfinished, parseStoredDraft } from '../../src/extension/features/composer/stored';
import { connect } from '../support/mcp';
import { REPO, SAMPLES, Sandbox } from '../support/sandbox';

const frozen = (name: string) => readFileSync(join(REPO, 'test/fixtures/frozen/v1/briefs', name), 'utf8');
const BRIEF = frozen('brief.md');
const SIX = [
  'Context',
  'What We Accomplished',
  'Key Files',
  'Open Questions / Blocked',
  'Next Steps',
  'Workflow Hooks',
];
const TOKEN = `ghp_${'a1B2c3D4e'.repeat(4)}`;

const HANDOFF = `# HANDOFF — tides

next_action: Draw the chart

## Goal
Publish tide tables.

## Done
- [x] Parse the feed

## Open / next
- [x] Choose a font
- [ ] Print it
- [ ] Draw the chart

## Blockers and decisions
- Which datum?

## Key paths
- \`src/feed.ts\`
`;

async function prefilled(sandbox: Sandbox, input = {}) {
  const { draft } = parseDraft((await sandbox.call('brief new', input)).text);
  return {
    preamble: draft.preamble,
    ...Object.fromEntries(draft.sections.map(({ id, body }) => [id, body])),
  };
}

describe('brief new', () => {
  it('prints a skeleton that fails the check, and writes nothing', () => {
    const sandbox = new Sandbox();
    const { stdout, status } = sandbox.cli(['brief', 'new']);
    assert.equal(status, 0);
    assert.deepEqual(sandbox.json(['brief', 'check', '-'], { input: stdout, status: 1 }).missing, SIX);
    assert.deepEqual(sandbox.snapshot(), {});
  });

  it("takes nothing from a new ledger's placeholders, in any language", async () => {
    for (const lang of ['en', 'zh', 'ko']) {
      const sandbox = new Sandbox();
      await sandbox.call('init', { lang });
      const { missing, text } = await sandbox.call('brief new');
      assert.deepEqual([missing, parseDraft(text).draft.language], [SIX, lang]);
    }
  });

  it('prefills from HANDOFF.md, the standing decisions and the changed files', async () => {
    const sandbox = new Sandbox({ 'HANDOFF.md': HANDOFF, 'src/feed.ts': '', 'old.ts': '' });
    await sandbox.call('decide', { topic: 'Units', choice: 'metres', why: 'the charts use them' });
    sandbox.commit();
    sandbox.write('src/feed.ts', 'changed');
    sandbox.write('src/图 表.ts', '');
    rmSync(sandbox.path('old.ts'));
    const decision = '- **Decision:** Units: metres — **Why:** the charts use them';
    assert.deepEqual(await prefilled(sandbox, { changes: true }), {
      preamble: '',
      context: 'Publish tide tables.',
      done: `- [x] Parse the feed\n${decision}`,
      files: '- `src/feed.ts`\n- `src/图 表.ts`',
      questions: '- Which datum?',
      next: '1. Draw the chart\n2. Print it',
      hooks: '',
    });
    const { state, decisions } = await prefilled(sandbox, { kind: 'session' });
    const commit = sandbox.git('rev-parse', '--short=12', 'HEAD');
    const changed = '  - `old.ts`\n  - `src/feed.ts`\n  - `src/图 表.ts`';
    assert.equal(
      state,
      `- Branch: main\n- Commit: ${commit}\n- Uncommitted files:\n${changed}\n- Blockers:\n  - Which datum?`,
    );
    assert.equal(decisions, decision);
    assert.deepEqual((await sandbox.call('brief new', { blank: true })).missing, SIX);
  });

  it('begins the next steps of every sample handoff with its next action', async () => {
    for (const folder of [
      'zh-numbered-sections',
      'ko-blockquote-date',
      'footer-date-finished-items-first',
      'escaped-markdown',
    ]) {
      const sandbox = new Sandbox({
        'HANDOFF.md': readFileSync(join(SAMPLES, 'handoff', folder, 'HANDOFF.md')),
      });
      const [first] = (await prefilled(sandbox)).next.split('\n');
      assert.ok(first.replace(/[`*\\]/g, '').includes((await sandbox.call('status')).nextAction), first);
    }
  });

  it('prefills from an archive entry or an inbox item, names it, and consumes nothing', async () => {
    const sandbox = new Sandbox({ 'HANDOFF.md': HANDOFF });
    const { anchor } = await sandbox.call('close', { text: '# Later\n' });
    const archived = await prefilled(sandbox, { anchor });
    assert.match(archived.preamble, new RegExp(`^> Based on: ${anchor} \\(\\d{4}-`));
    assert.equal(archived.context, 'Publish tide tables.');

    const { name } = await sandbox.call('inbox add', { slug: 'tides', text: frozen('session.md') });
    const { preamble, done, next } = await prefilled(sandbox, { inbox: name });
    assert.ok(preamble.includes(name));
    assert.deepEqual(
      [done, next],
      ['피드를 파싱했다.\n- **결정:** 미터 — **이유:** 해도와 같다', '1. 표를 그린다.'],
    );
    assert.equal((await sandbox.call('inbox list')).items.length, 1);
    await assert.rejects(sandbox.call('brief new', { anchor, inbox: name }), { code: 'usage' });
  });

  it('goes on without a file that cannot be read, and says so', async () => {
    const sandbox = new Sandbox({ 'HANDOFF.md': HANDOFF, 'DECISIONS.md': Buffer.alloc(9 * 2 ** 20, 'a') });
    const { missing, findings } = await sandbox.call('brief new');
    assert.deepEqual([missing, findings.map(({ path }) => path)], [['Workflow Hooks'], ['DECISIONS.md']]);
  });

  it('warns that the source has a merge conflict', async () => {
    const sandbox = new Sandbox({
      'HANDOFF.md': '# Tides\n\n## Next steps\n<<<<<<< HEAD\n- Ours\n=======\n- Theirs\n>>>>>>> other\n',
    });
    const { findings } = await sandbox.call('brief new');
    assert.deepEqual(
      findings.map(({ code, line }) => [code, line]),
      [['handoff-ambiguous', 4]],
    );
    assert.match(findings[0].message, /^HANDOFF\.md, line 4: .*merge conflict/);
  });

  it("leaves an earlier session's blockers behind", async () => {
    const sandbox = new Sandbox({
      'HANDOFF.md':
        '# Tides\n\n## Blockers\n- No permit\n\n## Previous session\n\n### Blockers\n- No ladder\n',
    });
    const { text } = await sandbox.call('brief new');
    assert.match(text, /No permit/);
    assert.doesNotMatch(text, /No ladder/);
  });

  it('writes only a new file inside the project', async () => {
    const sandbox = new Sandbox({ 'taken.md': 'mine' });
    symlinkSync(sandbox.home, sandbox.path('link'), 'junction');
    const { text } = await sandbox.call('brief new', { out: 'notes/brief.md' });
    await assert.rejects(sandbox.call('brief new', { out: 'taken.md' }), { code: 'conflict' });
    await assert.rejects(sandbox.call('brief new', { out: 'link/brief.md' }), { code: 'outside-project' });
    assert.deepEqual([sandbox.read('notes/brief.md'), sandbox.read('taken.md')], [text, 'mine']);
  });
});

describe('brief check', () => {
  const faults = ({ findings }) => findings.map(({ code, line }) => `${code} ${line}`);

  it('passes a whole brief, also in UTF-16, and names a blank section with its line', () => {
    const sandbox = new Sandbox({
      'src/feed.ts': '',
      'whole.md': Buffer.from(`\ufeff${BRIEF.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'blank.md': BRIEF.replace('1. Draw the chart.', ''),
    });
    assert.deepEqual(sandbox.json(['brief', 'check', 'whole.md']).findings, []);
    const { status, stdout } = sandbox.cli(['brief', 'check', 'blank.md']);
    assert.equal(status, 1);
    assert.match(stdout, /not ready.*\nline 20: error: "Next Steps" is not filled in\./);
    assert.equal(sandbox.cli(['brief', 'check']).status, 2);
  });

  it('warns of a key file that does not exist and of a secret, without repeating it', async () => {
    const sandbox = new Sandbox({ 'brief.md': BRIEF.replace('Draw', TOKEN) });
    const report = await sandbox.call('brief check', { path: 'brief.md' });
    assert.deepEqual(faults(report), ['brief-missing-file 14', 'brief-secret 22']);
    assert.equal(report.secrets[0].section, 4);
    assert.ok(!JSON.stringify(report).includes(TOKEN));
  });

  it("answers an agent through MCP, for the project's files only", async () => {
    const sandbox = new Sandbox({ 'src/feed.ts': '', 'brief.md': BRIEF.replace('None', '') });
    const server = await connect(sandbox);
    try {
      const { text } = await server.call('brief_check', { path: 'brief.md' });
      assert.match(text, /"Open Questions \/ Blocked" is not filled in/);
      const outside = sandbox.write(join(sandbox.home, 'brief.md'), BRIEF);
      assert.match((await server.call('brief_check', { path: outside })).text, /is outside/);
    } finally {
      await server.close();
    }
  });

  it('allows 200 lines and not 201, and refuses a text past 2 MB', async () => {
    const sandbox = new Sandbox({ 'src/feed.ts': '' });
    const check = (text: string) => sandbox.call('brief check', { text });
    assert.deepEqual(faults(await check(BRIEF + 'more\n'.repeat(174))), []);
    assert.deepEqual(faults(await check(BRIEF + 'more\n'.repeat(175))), ['brief-too-long 201']);
    await assert.rejects(check('a'.repeat(2 ** 21 + 1)), { code: 'too-large' });
  });
});

describe('editing a brief', () => {
  it("keeps the file's encoding, and refuses a stale revision or a secret", async () => {
    const encoded = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const sandbox = new Sandbox({ 'brief.md': encoded(BRIEF) });
    const { draft, file } = await sandbox.call('brief open', { path: 'brief.md' });
    const save = (next: string, ifRevision: string) =>
      sandbox.call('brief save', {
        path: file.path,
        ifRevision,
        text: renderDraft(withSection(draft, 'next', next)),
      });
    const { revision } = await save('1. Print the chart.', file.revision);
    await assert.rejects(save('1. Stale', file.revision), { code: 'conflict' });
    await assert.rejects(save(TOKEN, revision), { code: 'secret' });
    assert.deepEqual(sandbox.bytes('brief.md'), encoded(BRIEF.replace('Draw', 'Print')));
  });

  const saveOver = (sandbox: Sandbox, { path, revision }) =>
    sandbox.call('brief save', { path, ifRevision: revision, text: `${BRIEF}More\n` });

  it('does not create a renamed file again, nor its folder', async () => {
    const sandbox = new Sandbox({ 'notes/brief.md': BRIEF });
    const { file } = await sandbox.call('brief open', { path: 'notes/brief.md' });
    renameSync(sandbox.path('notes'), sandbox.path('briefs'));
    await assert.rejects(saveOver(sandbox, file), { code: 'not-found' });
    assert.equal(existsSync(sandbox.path('notes')), false);
  });

  it('does not make an inbox item pending again that is being consumed', async () => {
    const sandbox = new Sandbox();
    const { path } = await sandbox.call('inbox add', { slug: 'tides', text: BRIEF });
    const { file } = await sandbox.call('brief open', { path });
    let saving: Promise<void>;
    await withLock(confine(dirname(path), '.inbox.lock'), async () => {
      saving = assert.rejects(saveOver(sandbox, file), { code: 'not-found' });
      await pause(200);
      renameSync(path, path.replace(/\.md$/, '_done.md'));
    });
    await saving;
    assert.deepEqual((await sandbox.call('inbox list')).items, []);
  });
});

describe('version 1 of the brief formats', () => {
  for (const kind of ['brief', 'session', 'message']) {
    it(`opens a ${kind} as complete, and gives it back unchanged`, async () => {
      const text = frozen(`${kind}.md`);
      const report = await new Sandbox().call('brief check', { text });
      assert.deepEqual([report.kind, report.missing], [kind, []]);
      assert.equal(renderDraft(parseDraft(text).draft), text);
    });
  }

  it('opens a stored draft, but no damaged one and none of a later version', () => {
    const json = frozen('draft.json');
    const stored = parseStoredDraft(json);
    assert.deepEqual([renderDraft(stored.form.draft), isUnfinished(stored)], [BRIEF, true]);
    assert.equal(parseStoredDraft(json.slice(0, 200)), undefined);
    assert.equal(parseStoredDraft(json.replace('"version":1', '"version":3')), undefined);
  });
});
