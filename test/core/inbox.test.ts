import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { pendingHandoffs } from '../../src/core/inbox/items';
import { dateInName, isHandoffName, joinName, newName, splitName } from '../../src/core/inbox/names';
import { statedProject, withoutTag, withTag } from '../../src/core/inbox/project-tag';
import { summarize } from '../../src/core/inbox/summary';
import { REPO, SAMPLES, Sandbox } from '../support/sandbox';
import { SPELLINGS } from '../support/spellings';

const HOME = '../home/.claude/handoffs';
const OWN = '.claude/handoffs';
const TEXT = '# Context Handoff\n\n## Next Steps\n1. Paint the gate.\n';
const DAY = 86_400_000;
const at = { now: () => new Date(2026, 10, 2, 14, 30) };
const inDays = (days) => ({ now: () => new Date(Date.now() + days * DAY) });
const names = (box, folder = HOME) => fs.readdirSync(box.path(folder)).sort();
const list = async (box, all = true, overrides = {}) =>
  (await box.call('inbox list', { all }, overrides)).items;
const add = (box, slug = 'gate', overrides = {}) => box.call('inbox add', { slug, text: TEXT }, overrides);

describe('listing the inbox', () => {
  const expected = JSON.parse(fs.readFileSync(join(SAMPLES, 'expected.json'), 'utf8'));
  const samples = Object.keys(expected).filter((path) => path.startsWith('inbox/'));
  for (const [spelling, spell] of Object.entries(SPELLINGS)) {
    it(`reads the samples ${spelling}, and changes nothing`, async () => {
      const nameOf = (path) => (spelling === 'BOM' ? basename(path).toUpperCase() : basename(path));
      const box = new Sandbox(
        Object.fromEntries(
          samples.map((path) => [
            `${HOME}/${nameOf(path)}`,
            spell(fs.readFileSync(join(SAMPLES, path), 'utf8')),
          ]),
        ),
      );
      const before = box.snapshot(box.base);
      const items = await list(box);
      assert.deepEqual(
        Object.fromEntries(items.map(({ name, created, consumed }) => [name, { created, consumed }])),
        Object.fromEntries(samples.map((path) => [nameOf(path), expected[path]])),
      );
      assert.equal(items.find(({ created }) => created === '2026-05-06').summary, '核對四月的期末數量。');
      await box.call('inbox show', { name: items[0].name });
      assert.deepEqual(box.snapshot(box.base), before);
    });
  }

  it('reads the time in each kind of name', () => {
    const cases = {
      '2026-03-19_081204_x_done.md': '2026-03-19T08:12:04',
      '2026-08-20-122706-x.md': '2026-08-20T12:27:06',
      '20261006-150834.md': '2026-10-06T15:08:34',
      'handoff202610061508.md': '2026-10-06T15:08',
      'handoff_2026-02-11T12-24-51-306Z.md': '2026-02-11T12:24:51Z',
      'HANDOFF_login_2026_03_04.md': '2026-03-04',
      '2026-03-04-404-page.md': '2026-03-04',
      '2026年3月4日-交接.md': '2026-03-04',
      'übergabe-24.03.2026.md': '2026-03-24',
      '03-04-2026-x.md': null,
      'issue-20481234.md': undefined,
    };
    assert.deepEqual(
      Object.fromEntries(Object.keys(cases).map((name) => [name, dateInName(name)?.iso])),
      cases,
    );
  });

  it('leaves out companions, counts archive/ as consumed, and dates an undated name from its text', async () => {
    const companions = [
      'README.md',
      'readme.zh-CN.md',
      'INDEX.md',
      'LATEST.md',
      '_template.md',
      'HANDOFF_LATEST.md',
      '.draft.md',
      'notes.txt',
      'drafts/a.md',
    ];
    const box = new Sandbox({
      ...Object.fromEntries(companions.map((name) => [`${OWN}/${name}`, TEXT])),
      [`${OWN}/index-rebuild.md`]: '# 인수인계\n\n작성일: 2026년 9월 21일\n',
      [`${OWN}/03-04-2026.md`]: TEXT,
      [`${OWN}/archive/2026-01-01-old.md`]: TEXT,
    });
    const { items, findings } = await box.call('inbox list', { all: true });
    assert.deepEqual(items.map(({ name, created, consumed }) => [name, created, consumed]).sort(), [
      ['03-04-2026.md', null, false],
      ['2026-01-01-old.md', '2026-01-01', true],
      ['index-rebuild.md', '2026-09-21', false],
    ]);
    assert.deepEqual(
      findings.map(({ code }) => code),
      ['ambiguous-date'],
    );
  });

  it('finds where a path ends and a remark begins, by the folders that exist', async () => {
    const odd = ['project, old', 'project - copy', 'project (2)', 'project-old', 'project.bak'];
    const box = new Sandbox(Object.fromEntries(odd.map((name) => [`../${name}/HANDOFF.md`, TEXT])));
    const ownerOf = async (value) => {
      box.write(`${HOME}/note.md`, `# H\nProject: ${value}\n`);
      const [{ scope, project }] = await list(box);
      box.remove(`${HOME}/note.md`);
      return [scope, project];
    };
    const remarks = [
      ', branch main',
      ' on branch main',
      '.',
      '. See a/b.',
      ' - the "new" one',
      ' — half done',
      '; main',
    ];
    for (const remark of [...remarks, ' (main), dirty', ' @ 1a2b3c', '，分支 main', '。', '/.']) {
      assert.deepEqual(await ownerOf(box.root + remark), ['project', box.root], remark);
      for (const other of odd.map((name) => box.path(`../${name}`)))
        assert.deepEqual(await ownerOf(other + remark), ['other', other], other + remark);
    }
    for (const gone of ['-gone', '.gone', ' gone'].map((end) => box.root + end))
      assert.deepEqual(await ownerOf(gone), ['other', gone]);
    assert.deepEqual(await ownerOf(`\`${box.root}, gone\``), ['other', `${box.root}, gone`]);
  });

  it('keeps projects apart, and worktrees together', async () => {
    const box = new Sandbox({ '../other/x': '', [`${HOME}/untagged.md`]: `Project: project\n${TEXT}` });
    box.commit();
    box.git('worktree', 'add', '-q', '../tree');
    box.write(`${HOME}/by-hand.md`, `# H\n> Generated: today | Project: \`${box.path('../tree')}\`\n`);
    box.write(`${HOME}/windows.md`, '# H\n- Project: D:\\Work\\_app\n');
    await add(box, 'tree', { root: box.path('../tree') });
    const foreign = await add(box, 'foreign', { root: box.path('../other') });

    const owners = async (all) =>
      (await list(box, all)).map(({ title, scope, project }) => [scope, project, title]).sort();
    assert.deepEqual(await owners(false), [
      ['project', box.root, 'H'],
      ['project', box.root, 'tree'],
      ['untagged', null, 'untagged'],
    ]);
    assert.deepEqual((await owners(true)).slice(0, 2), [
      ['other', box.path('../other'), 'foreign'],
      ['other', 'D:\\Work\\_app', 'H'],
    ]);
    const { items, total, untagged } = pendingHandoffs(box.context(), 1);
    assert.deepEqual([items.length, total, untagged], [1, 2, 1]);
    await assert.rejects(box.call('inbox consume', { name: foreign.name }), { code: 'refused' });
    assert.equal((await box.call('inbox consume', { name: foreign.name, force: true })).consumed, true);
  });

  it('does not merge the projects below a home folder that is kept in git', async () => {
    const box = new Sandbox({ '../home/a/x': '', '../home/b/x': '' });
    box.git('init', '-q', box.home);
    await add(box, 'a', { root: join(box.home, 'a') });
    assert.deepEqual(await list(box, false, { root: join(box.home, 'b') }), []);
  });

  it('shows each bad file as one problem, and hides nothing else', async () => {
    const box = new Sandbox({
      [`${OWN}/good.md`]: TEXT,
      [`${OWN}/binary.md`]: Buffer.from('\x89PNG\0\0\0\r1'),
      [`${OWN}/huge.md`]: '',
      '../private.md': 'private',
    });
    fs.truncateSync(box.path(`${OWN}/huge.md`), 9 << 20);
    fs.symlinkSync(box.path('../private.md'), box.path(`${OWN}/link.md`));
    const { items, findings } = await box.call('inbox list');
    assert.deepEqual(
      items.map(({ name }) => name),
      ['good.md'],
    );
    assert.deepEqual(findings.map(({ path, code }) => [basename(path), code]).sort(), [
      ['binary.md', 'file-unreadable'],
      ['huge.md', 'file-too-large'],
      ['link.md', 'inbox-link'],
    ]);
    await assert.rejects(box.call('inbox consume', { name: 'link.md' }), { code: 'not-found' });
  });

  it('opens the released format', async () => {
    const box = new Sandbox();
    fs.cpSync(join(REPO, 'test/fixtures/frozen/v1/inbox'), box.path('../home/.claude'), { recursive: true });
    const [item] = await list(box);
    assert.deepEqual(
      [item.title, item.createdAt, item.summary],
      ['tide-heights', '2026-11-02T14:30:00', 'Round the tide heights.'],
    );
    assert.match(item.project, /tidepost$/);
    const old = await box.call('inbox show', { name: '2026-10-01_090000_moon' });
    assert.deepEqual([old.place, old.text], ['history', '---\nbranch: main\n---\n# Handoff: moon phase\n']);
  });

  it('survives any name and text, and its tag takes nothing from the text', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(
        '\n',
        '\r\n',
        '---\n',
        'a: b\n',
        '```\n',
        '<!--',
        '# ',
        '_done',
        '2026-01-0',
        'Project: /x\n',
      ),
    );
    const text = fc.array(piece).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(text, text, (body, slug) => {
        summarize(`${slug}.md`, body);
        const tagged = withTag(body, { project: `/p/${slug}` });
        assert.deepEqual(statedProject(tagged), { project: `/p/${slug}` });
        assert.equal(withoutTag(tagged).trimEnd(), body.trimEnd());
        const name = joinName(newName(new Date(), slug));
        assert.ok(
          isHandoffName(name) &&
            !splitName(name).done &&
            !/[\\/:]/.test(name) &&
            Buffer.byteLength(name) < 240,
        );
      }),
      { seed: 3, numRuns: 400 },
    );
  });
});

describe('adding to the inbox', () => {
  it('makes a safe name of any slug, and never reuses a consumed one', async () => {
    const box = new Sandbox({ [`${HOME}/2026-11-02_143000_gate_done.md`]: 'earlier' });
    for (const slug of ['gate', '../../x', 'part_done', '交接 인계', '???']) await add(box, slug, at);
    assert.deepEqual(
      names(box).map((name) => name.slice(18)),
      ['gate-2.md', 'gate_done.md', 'handoff.md', 'part-done.md', 'x.md', '交接-인계.md'],
    );
  });

  it('replaces the tag of a handoff that is passed on, and warns of length without cutting', async () => {
    const box = new Sandbox();
    const text = 'line\n'.repeat(101);
    const { name, warnings } = await box.call('inbox add', {
      slug: 'long',
      text: withTag(text, '/elsewhere'),
    });
    const item = await box.call('inbox show', { name });
    assert.deepEqual([item.text, item.project, warnings.length], [text, box.root, 1]);
  });

  it('refuses empty text and secrets, and follows CLAUDE_CONFIG_DIR', async () => {
    const box = new Sandbox();
    box.env.CLAUDE_CONFIG_DIR = box.path('../config');
    const secret = { slug: 's', text: `ghp_${'aB3dE6gH9'.repeat(4)}` };
    await assert.rejects(box.call('inbox add', { slug: 's', text: ' \n' }), { code: 'invalid' });
    await assert.rejects(box.call('inbox add', secret), { code: 'secret' });
    await box.call('inbox add', { ...secret, allowSecrets: true });
    assert.equal(names(box, '../config/handoffs').length, 1);
  });
});

describe('consuming', () => {
  it('hands the text over once, and can be undone by either name', async () => {
    const box = new Sandbox();
    const { name } = await add(box);
    const before = box.snapshot(box.base);
    for (const pick of [() => name, (done) => done.name, (done) => done.path]) {
      const done = await box.call('inbox consume', { name });
      assert.deepEqual([done.text, done.name], [TEXT, name.replace('.md', '_done.md')]);
      await assert.rejects(box.call('inbox consume', { name }), { code: 'conflict' });
      await box.call('inbox restore', { name: pick(done) });
      assert.deepEqual(box.snapshot(box.base), before);
    }
  });

  it('overwrites nothing when the other name is taken', async () => {
    const files = { [`${OWN}/task.md`]: 'new', [`${OWN}/task_done.md`]: 'old' };
    const [consuming, restoring] = [new Sandbox(files), new Sandbox(files)];
    await consuming.call('inbox consume', { name: 'task' });
    assert.deepEqual(consuming.snapshot(consuming.path(OWN)), {
      'task-2_done.md': 'new',
      'task_done.md': 'old',
    });
    await restoring.call('inbox restore', { name: 'task.md' });
    assert.deepEqual(restoring.snapshot(restoring.path(OWN)), { 'task-2.md': 'old', 'task.md': 'new' });
  });

  it('asks which file is meant, and takes no path outside its folders', async () => {
    const box = new Sandbox({ [`${OWN}/a.md`]: 'own', [`${HOME}/a.md`]: 'home', 'notes.md': 'notes' });
    await assert.rejects(box.call('inbox consume', { name: 'a.md' }), { code: 'ambiguous' });
    await assert.rejects(box.call('inbox consume', { name: '../../notes.md' }), { code: 'not-found' });
    await assert.rejects(box.call('inbox consume', { name: './notes.md' }), { code: 'not-found' });
    assert.equal((await box.call('inbox consume', { name: `${OWN}/a.md` })).text, 'own');
  });

  it('goes on past a file that someone else took', async () => {
    const box = new Sandbox({ [`${OWN}/b.md`]: 'b' });
    const { moved, failures } = await box.call('inbox mark', {
      paths: [`${OWN}/a.md`, `${OWN}/b.md`],
      consumed: true,
    });
    assert.deepEqual([moved.map(({ name }) => name), failures.length], [['b_done.md'], 1]);
  });

  it('moves both single files in, byte for byte', async () => {
    const text = '# Context Handoff\r\n> Generated: 2026-03-14 09:30 | Session: x\r\n';
    const box = new Sandbox({
      '.claude/context-handoff.md': text,
      '../home/.claude/Context-Handoff.md': text,
    });
    assert.deepEqual(
      (await list(box)).map(({ place }) => place),
      ['single', 'single'],
    );
    await box.call('inbox import');
    for (const folder of ['.claude', '../home/.claude']) {
      assert.deepEqual(box.snapshot(box.path(folder)), {
        'handoffs/2026-03-14_093000_context-handoff.md': text,
      });
    }
  });

  it('reads folders that lead out of the project, and never changes them', async () => {
    const box = new Sandbox({
      '.handoff/config.json': '{"inboxFolders":["../shared","docs/notes"]}',
      '../shared/a.md': 'a harbour',
      '../linked/b_done.md': 'b',
      'docs/notes/c.md': 'c',
      '.claude/x': '',
    });

    fs.symlinkSync(box.path('../linked'), box.path(OWN), 'junction');
    assert.deepEqual((await list(box)).map(({ name, scope, readOnly }) => [name, scope, readOnly]).sort(), [
      ['a.md', 'untagged', true],
      ['b_done.md', 'untagged', true],
      ['c.md', 'project', false],
    ]);
    const seen = async () => [
      (await list(box, false, { actor: { surface: 'mcp' } })).some(({ name }) => name === 'a.md'),
      (await box.call('search', { query: 'harbour' })).hits.length > 0,
    ];
    assert.deepEqual(
      await seen(),
      [false, false],
      'neither an agent nor a search, while it names no project',
    );
    assert.ok((await box.call('check')).findings.some(({ code }) => code === 'inbox-outside'));
    box.write('../shared/a.md', `Project: ${box.root}\n\na harbour`);
    assert.deepEqual(await seen(), [true, true]);
    const files = () => ['.', '../shared', '../linked'].map((folder) => box.snapshot(box.path(folder)));
    const before = files();
    await assert.rejects(box.call('inbox consume', { name: 'a.md' }), { code: 'outside-project' });
    await assert.rejects(box.call('inbox restore', { name: 'b.md' }), { code: 'outside-project' });
    await box.call('inbox clean', {}, inDays(30));
    assert.deepEqual(files(), before);
    assert.deepEqual(
      (await list(box, true, { trusted: false })).map(({ name }) => name),
      ['c.md'],
    );
  });
});

describe('cleaning', () => {
  it('counts from consumption, also for a file renamed by hand, and keeps the text searchable', async () => {
    const box = new Sandbox({
      [`${HOME}/a.md`]: 'zeppelin',
      [`${HOME}/b.md`]: 'b',
      [`${HOME}/pending.md`]: 'p',
      [`${HOME}/archive/c_done.md`]: 'c',
    });
    const monthAgo = new Date(Date.now() - 30 * DAY);
    for (const name of ['a.md', 'b.md', 'pending.md'])
      fs.utimesSync(box.path(`${HOME}/${name}`), monthAgo, monthAgo);
    await box.call('inbox consume', { name: 'a.md' });
    fs.renameSync(box.path(`${HOME}/b.md`), box.path(`${HOME}/b_done.md`));

    assert.deepEqual(await box.call('inbox clean', {}, inDays(6.9)), { cleaned: [], kept: 2, findings: [] });
    assert.equal((await box.call('inbox clean', { dryRun: true }, inDays(7.1))).cleaned.length, 2);
    assert.equal(box.exists(`${HOME}-history`), false);
    await box.call('inbox clean', {}, inDays(7.1));
    assert.deepEqual(box.snapshot(box.path(HOME)), { 'archive/c_done.md': 'c', 'pending.md': 'p' });
    assert.deepEqual(
      (await box.call('search', { query: 'zeppelin' })).hits.map(({ path }) => path),
      [box.path(`${HOME}-history/a_done.md`)],
    );
    await box.call('inbox restore', { name: 'a.md' });
    assert.equal(box.read(`${HOME}/a.md`), 'zeppelin');
  });

  it('runs unasked in the home inbox only', async () => {
    const box = new Sandbox({ [`${HOME}/a_done.md`]: 'a', [`${OWN}/b_done.md`]: 'b' });
    await add(box, 'gate', inDays(8));
    assert.deepEqual([names(box, `${HOME}-history`), names(box, OWN)], [['a_done.md'], ['b_done.md']]);
    await box.call('inbox clean', {}, inDays(8));
    assert.deepEqual(names(box, `${OWN}-history`), ['b_done.md']);
  });

  it('finishes an interrupted run, and keeps an older text of the same name', async () => {
    const box = new Sandbox({
      [`${OWN}/a_done.md`]: 'a',
      [`${OWN}-history/a_done.md`]: 'a',
      [`${OWN}/b_done.md`]: 'new',
      [`${OWN}-history/b_done.md`]: 'old',
    });
    await box.call('inbox clean', { days: 0 }, inDays(1));
    assert.deepEqual(box.snapshot(box.path('.claude')), {
      'handoffs-history/a_done.md': 'a',
      'handoffs-history/b-2_done.md': 'new',
      'handoffs-history/b_done.md': 'old',
    });
  });

  for (const [what, target] of [
    ['leads out of the project', '../home'],
    ['leads back to the inbox', OWN],
    ['is a file', 'file'],
  ]) {
    it(`deletes nothing when the history ${what}`, async () => {
      const box = new Sandbox({ [`${OWN}/a_done.md`]: 'a', file: '' });
      fs.symlinkSync(box.path(target), box.path(`${OWN}-history`));
      const { findings } = await box.call('inbox clean', {}, inDays(8));
      assert.deepEqual(
        [findings.map(({ code }) => code), box.read(`${OWN}/a_done.md`)],
        [['inbox-not-cleaned'], 'a'],
      );
      assert.deepEqual(names(box, '../home'), ['.gitconfig', '.session-handoff']);
    });
  }
});
