import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { anchors, archive, archivedTexts, findings, ledgerWith, raw, state, utf16 } from '../support/ledger';
import { SAMPLES, Sandbox } from '../support/sandbox';

const withoutFields = (text: string) => text.replace(/^(?:updated_at|archive_anchor):.*\r?\n/gm, '');
const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

const TEMPLATE = `# HANDOFF — tides

updated_at: 2026-01-02T10:00:00+08:00
archive_anchor: H-0041
next_action: Round the heights

## 目标
One board for each harbour.

## 已完成
- [x] Load the tables (12 tests pass)
  - evidence: the log

## 未完成 / 下一步
- [x] Round the heights
- [x] Second harbour
  - [ ] Find its table
- [ ] Print view

\`\`\`
- [x] an example, not an item
\`\`\`
`;

describe('init', () => {
  for (const [lang, heading] of [
    ['en', '## Open / next'],
    ['zh', '## 未完成 / 下一步'],
    ['ko', '## 미완료 / 다음 단계'],
  ]) {
    it(`writes the ${lang} skeleton and archives it, once`, async () => {
      const box = new Sandbox({ '.gitattributes': '*.png binary' });
      assert.equal((await box.call('init', { lang })).anchor, 'H-0001');
      assert.ok(box.read('HANDOFF.md').includes(heading));
      assert.equal(box.read('.gitattributes'), '*.png binary\nARCHIVE*.md -text merge=binary\n');
      assert.deepEqual((await box.call('check')).findings, []);
      assert.equal((await box.call('status')).nextAction, null);
      const before = box.snapshot();
      await box.call('init');
      assert.deepEqual(box.snapshot(), before);
    });
  }

  it('adopts an existing handoff as it is, whatever the case of its name', async () => {
    const box = new Sandbox({ 'handoff.md': utf16('notes\r\n') });
    await box.call('init');
    assert.deepEqual(box.bytes('handoff.md'), utf16('notes\r\n'));
    assert.deepEqual(await anchors(box), []);
    assert.equal((await box.call('close')).anchor, 'H-0001');
  });

  it('tells how to get back an index that has lost its table', async () => {
    const box = new Sandbox({ 'HANDOFF.md': state('one') });
    await box.call('close');
    const index = box.read('ARCHIVE_INDEX.md');
    box.write('ARCHIVE_INDEX.md', '# Archive index\n');
    await assert.rejects(box.call('close'), { code: 'foreign-file', next: /move it away.*check --fix/ });
    rmSync(box.path('ARCHIVE_INDEX.md'));
    await box.call('check', { fix: true });
    assert.equal(box.read('ARCHIVE_INDEX.md'), index);
  });

  for (const sample of ['retired-project-notice/ARCHIVE.md', 'removed-files-table/ARCHIVE_INDEX.md']) {
    it(`never writes to the unrelated ${sample}`, async () => {
      const name = sample.split('/')[1];
      const box = new Sandbox({
        [name]: readFileSync(join(SAMPLES, 'foreign', sample)),
        'HANDOFF.md': state('one'),
      });
      const before = box.snapshot();
      for (const operation of ['init', 'close', 'split']) {
        await assert.rejects(box.call(operation), {
          code: 'foreign-file',
          message: new RegExp(name),
          next: /init --dir/,
        });
      }
      assert.deepEqual(await findings(box), ['warning foreign-file']);
      assert.deepEqual(box.snapshot(), before);

      await box.call('check', { fix: true });
      await box.call('init', { dir: 'docs/ledger' });
      await box.call('close');
      assert.match(box.read('docs/ledger/ARCHIVE.md'), /- one/);
      assert.equal(box.snapshot()[name], before[name]);
    });
  }
});

describe('close', () => {
  it('keeps everything of a template file but its ticked items', async () => {
    const box = new Sandbox({ 'HANDOFF.md': TEMPLATE });
    const { anchor, title } = await box.call('close');
    assert.deepEqual([anchor, title], ['H-0042', 'Load the tables']);
    const expected = TEMPLATE.replace(/- \[x\] Load.*\n.*\n/, '')
      .replace('- [x] Round the heights\n', '')
      .replace('next_action: Round the heights', 'next_action: Find its table');
    assert.equal(withoutFields(box.read('HANDOFF.md')), withoutFields(expected));
    assert.match(box.read('HANDOFF.md'), /^updated_at: 2026-01-02T10:00:00\+08:00\narchive_anchor: H-0042$/m);
  });

  it('only sets the header fields of a file in another shape, in its own encoding', async () => {
    const box = await ledgerWith(utf16('# Notes\r\n\r\n- [x] kept\r\n'));
    assert.match(
      box.bytes('HANDOFF.md').toString('utf16le'),
      /^\ufeff# Notes\r\n\r\nupdated_at: \S+\r\narchive_anchor: H-0001\r\n\r\n- \[x\] kept\r\n$/,
    );
  });

  it('compares ids as numbers', async () => {
    const box = await ledgerWith('archive_anchor: H-9999\n', 'archive_anchor: H-0003\n');
    assert.deepEqual(await anchors(box), ['H-10000', 'H-10001']);
  });

  it('keeps a title as text in the table and in the seal', async () => {
    const title = 'a | b --> <img src=x> [c](d) `e` \\ *f*';
    const box = new Sandbox();
    await archive(box, state('one'), { title: title.replace(' |', '\n|'), keywords: ['x|y'] });
    assert.equal((await box.call('log')).entries[0].title, title);
    const markdown = new MarkdownIt({ html: true });
    const cells = [...markdown.render(box.read('ARCHIVE_INDEX.md')).matchAll(/<td>(.*)<\/td>/g)].map(
      ([, cell]) => cell,
    );
    assert.deepEqual(cells.slice(3), [markdown.utils.escapeHtml(title), 'x|y']);
    assert.doesNotMatch(box.read('ARCHIVE.md'), /<img|-->.*-->/);
  });

  it('restores an entry after archiving the current state', async () => {
    const box = await ledgerWith(state('old'));
    box.write('HANDOFF.md', state('new'));
    await box.call('restore', { anchor: 'H-0001' });
    assert.equal((await box.call('status')).nextAction, 'old');
    assert.deepEqual(await archivedTexts(box), [state('old'), state('new')]);
  });

  it('leaves a handoff alone that a writer without the lock changes meanwhile', async () => {
    const box = new Sandbox({ 'HANDOFF.md': state('read') });
    const now = () => (box.write('HANDOFF.md', state('theirs')), new Date());
    await assert.rejects(box.call('close', { text: state('mine') }, { now }), {
      code: 'conflict',
      next: /H-0001/,
    });
    assert.equal(box.read('HANDOFF.md'), state('theirs'));
    assert.deepEqual(await archivedTexts(box), [state('read')]);
    assert.deepEqual(await findings(box), []);
  });

  const refusals = {
    'a likely secret': [`# H\n\ntoken ${TOKEN}\n`, {}, { code: 'secret', message: /line 3/ }],
    'a secret in UTF-16': [utf16(`a\r\n${TOKEN}`), {}, { code: 'secret', message: /line 2/ }],
    'a secret in the title': ['a', { title: TOKEN }, { code: 'secret' }],
    'an old revision': ['a', { ifRevision: '000000000000' }, { code: 'conflict' }],
    'empty new text': ['a', { text: ' \n' }, { code: 'invalid' }],
    'a handoff over 8 MB': ['a'.repeat(8 * 1024 * 1024 + 1), {}, { code: 'too-large', message: /8 MB/ }],
  };
  for (const [name, [body, input, error]] of Object.entries(refusals)) {
    it(`refuses ${name}, and changes nothing`, async () => {
      const box = new Sandbox({ 'HANDOFF.md': body });
      const before = box.snapshot();
      await assert.rejects(box.call('close', input), error);
      assert.deepEqual(box.snapshot(), before);
    });
  }

  it('archives a likely secret when told to', async () => {
    const box = new Sandbox();
    assert.equal((await raw(box, await archive(box, TOKEN, { allowSecrets: true }))).toString(), TOKEN);
  });

  it('is refused in an untrusted workspace', async () => {
    await assert.rejects(new Sandbox({ 'HANDOFF.md': 'a' }).call('close', {}, { trusted: false }), {
      code: 'untrusted',
    });
  });
});

describe('paths from a project', () => {
  const config = (ledgerDir: string) => (box: Sandbox) =>
    box.write('.handoff/config.json', JSON.stringify({ ledgerDir }));
  const link = (name: string, target: string) => (box: Sandbox) =>
    symlinkSync(join(box.base, 'outside', target), box.path(name));
  const escapes = {
    'a configured ..': [config('../outside')],
    "git's folder": [config('.git/hooks')],
    'a linked folder': [config('notes/new'), link('notes', '')],
    'a linked handoff': [link('HANDOFF.md', 'file.md')],
    'a linked archive': [link('ARCHIVE.md', 'empty.md')],
    'a dangling link': [link('ARCHIVE_INDEX.md', 'absent.md')],
    'a linked .gitattributes': [link('.gitattributes', 'file.md')],
    'a linked lock': [link('.handoff-ledger.lock', '')],
  };
  for (const [name, steps] of Object.entries(escapes)) {
    it(`cannot lead a write outside through ${name}`, async () => {
      const box = new Sandbox({ '../outside/file.md': 'theirs', '../outside/empty.md': '' });
      for (const step of steps) step(box);
      const before = box.snapshot(box.path('../outside'));
      await assert.rejects(box.call('init'), { code: 'outside-project' });
      await assert.rejects(box.call('close', { text: state('one') }), { code: 'outside-project' });
      assert.deepEqual(box.snapshot(box.path('../outside')), before);
    });
  }

  it('follows a link that stays inside, and keeps it a link', async () => {
    const box = new Sandbox();
    mkdirSync(box.path('docs'));
    symlinkSync(box.write('docs/state.md', state('one')), box.path('HANDOFF.md'));
    await box.call('close', { text: state('two') });
    assert.match(box.read('docs/state.md'), /two/);
  });

  it('names the setting that is wrong', async () => {
    const box = new Sandbox({ '.handoff/config.json': '{"handoffMaxLines":"many"}' });
    await assert.rejects(box.call('status'), {
      code: 'invalid',
      message: /config\.json: "handoffMaxLines" must be a number/,
    });
  });
});
