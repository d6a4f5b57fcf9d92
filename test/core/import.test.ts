import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import {
  commitAt,
  loggedTitles,
  pending,
  rawOf,
  textWith,
  TOKEN,
  versionText,
  withHistory,
} from '../support/past';
import { Sandbox } from '../support/sandbox';

const LATER = '2025-06-01T10:00:00Z';
const STEPS = ['Step 3', 'Step 2', 'Step 1'];

const importAll = (box: Sandbox, input = {}, overrides = {}) =>
  box.call('import', { yes: true, ...input }, overrides);
const closeAt = (box: Sandbox, time: string, title: string) =>
  box.call('close', { title, done: [title] }, { now: () => new Date(time) });
const findingsOf = async (box: Sandbox) => (await box.call('check')).findings;

describe('import', () => {
  it('only lists without --yes, and writes nothing anywhere', async () => {
    const { box, anchors } = withHistory();
    const before = box.snapshot(box.base);
    const { applied, entries, files } = await box.call('import');
    assert.deepEqual(box.snapshot(box.base), before);
    assert.deepEqual([applied, files], [false, ['ARCHIVE.md', 'ARCHIVE_INDEX.md', '.gitattributes']]);
    assert.deepEqual(
      entries.map(({ version }) => version),
      anchors.slice(0, 3),
    );
    assert.match(box.cli(['import']).stdout, /^Would import 3 versions of HANDOFF.md[^]*Add --yes/);
  });

  it("archives the earlier versions oldest first, under their commits' dates, and only once", async () => {
    const { box, anchors } = withHistory();
    const steps = [];
    await importAll(box, {}, { progress: (done, total) => steps.push(`${done}/${total}`) });
    assert.deepEqual(steps, ['0/3', '1/3', '2/3', '3/3']);
    assert.deepEqual(
      (await box.call('log')).entries.map(({ anchor, time, title }) => [anchor, time, title]),
      [3, 2, 1].map((step) => [`H-000${step}`, `2025-0${step}-05T23:30+08:00`, `Step ${step}`]),
    );
    assert.equal(box.read('HANDOFF.md'), versionText(4));
    assert.deepEqual(await findingsOf(box), []);

    const before = box.snapshot();
    assert.match(box.cli(['import', '--yes']).stdout, /^Nothing to import: every committed version/);
    assert.deepEqual(box.snapshot(), before);
    const { results } = await box.call('search', { query: 'why did we drop the pool?' });
    assert.deepEqual(
      results.map(({ anchor }) => anchor),
      ['H-0002'],
    );
    assert.equal((await rawOf(box, anchors[1])).toString(), versionText(2));
    assert.equal((await box.call('close')).anchor, 'H-0004');
    assert.deepEqual(await pending(box), []);
  });

  it('keeps every byte', async () => {
    const box = new Sandbox();
    const forms = [
      Buffer.from('# One\r\n\r\nNo final newline'),
      Buffer.from('\ufeff# Two\nmixed\r\nendings\r'),
      Buffer.from('\ufeff# 인수인계\r\n', 'utf16le'),
      iconv.encode('# 交接\n\n- 我们放弃了连接池，因为它在高峰时段会泄漏套接字。\n', 'gbk'),
      Buffer.from([35, 32, 0, 255, 37, 10]),
      Buffer.from(
        '## [2025-01-01T10:00+00:00] H-0002 quoted\n```\n<!-- handoff:end H-0006 0123456789ab -->\n',
      ),
    ];
    for (const bytes of [...forms, versionText(1)])
      commitAt(box, LATER, 'A | "title" --> <b>', { 'HANDOFF.md': bytes });
    const { entries } = await importAll(box);
    assert.deepEqual(await Promise.all(entries.map(({ anchor }) => rawOf(box, anchor))), forms);
    assert.deepEqual(await findingsOf(box), []);
    assert.deepEqual(await pending(box), []);
  });

  it('leaves a handoff as fresh or as stale as it was', async () => {
    const { box } = withHistory();
    const judged = async () => {
      const { stale, reasons, writtenAt } = await box.call('status');
      return { stale, reasons, writtenAt };
    };
    const before = await judged();
    await importAll(box);
    assert.deepEqual(await judged(), before);
    box.commit('Import');
    assert.deepEqual(await judged(), before);
  });

  it('puts them among the entries that the archive has, also across a split', async () => {
    const { box } = withHistory();
    await closeAt(box, '2025-05-10T10:00:20Z', 'May');
    commitAt(box, '2025-05-10T10:00:40Z', 'After May');
    await closeAt(box, '2025-07-10T10:00:00Z', 'July');
    const order = ['July', 'After May', 'May', 'Step 4', ...STEPS];
    await importAll(box);
    assert.deepEqual(await loggedTitles(box), order);

    const [{ months }] = (await box.call('archive outline')).volumes;
    assert.deepEqual(
      months.map(({ month }) => month),
      ['07', '05', '04', '03', '02', '01'].map((month) => `2025-${month}`),
    );
    assert.deepEqual(
      months
        .flatMap(({ pages }) => JSON.parse(pages[0].packed))
        .map(({ anchor, previous }) => [anchor, previous]),
      [2, 7, 1, 6, 5, 4, 3].map((id, at, ids) => [`H-000${id}`, ids[at + 1] && `H-000${ids[at + 1]}`]),
    );
    const first = async (query: string) => (await box.call('search', { query })).results[0];
    assert.deepEqual(
      [(await first('leaked')).anchor, (await first('leaked')).lastAnchor],
      ['H-0004', 'H-0002'],
    );
    for (const id of [1, 2, 3, 7]) assert.equal((await first(`H-000${id}`)).anchor, `H-000${id}`);

    await box.call('split');
    assert.equal((await closeAt(box, '2025-08-10T10:00:00Z', 'August')).anchor, 'H-0008');
    assert.deepEqual(await loggedTitles(box), ['August', ...order]);
    assert.deepEqual((await box.call('check')).findings, []);
  });

  it('knows a version that was archived by hand', async () => {
    const { box, anchors } = withHistory();
    box.write('ARCHIVE.md', `# Archive\n\n## [2025-02-06 09:00] H-0001 by-hand\n\n${versionText(2)}\n`);
    assert.deepEqual(await pending(box), [anchors[0], anchors[2]]);
    await importAll(box);
    assert.deepEqual(await loggedTitles(box), ['Step 3', 'by-hand', 'Step 1']);
  });

  it('takes what a shallow clone has, says so, and adds the older ones later, even within one second', async () => {
    const box = new Sandbox();
    for (const step of [1, 2, 3, 4])
      commitAt(box, LATER, `Step ${step}`, { 'HANDOFF.md': versionText(step) });
    box.git('clone', '-q', '--depth=2', pathToFileURL(box.root).href, '../shallow');
    const shallow = box.at('../shallow');
    const found = async () => (await shallow.call('search', { query: 'tabs' })).results[0].title;
    assert.match(
      shallow.cli(['import', '--yes']).stdout,
      /Imported 1 version[^]*shallow clone.*git fetch --unshallow/,
    );
    assert.equal(await found(), 'Step 3');

    shallow.git('fetch', '-q', '--unshallow');
    assert.equal(await found(), 'Step 1');
    assert.equal((await importAll(shallow)).shallow, false);
    assert.deepEqual(await loggedTitles(shallow), STEPS);
  });

  it('leaves out and names a version with a secret, and imports the rest', async () => {
    const { box } = withHistory();
    const leaked = textWith([`Deploy with ${TOKEN}`]);
    const anchor = commitAt(box, LATER, 'Leak', { 'HANDOFF.md': leaked });
    commitAt(box, LATER, `Revoke ${TOKEN}`, { 'HANDOFF.md': textWith(['Revoked']) });
    commitAt(box, LATER, 'Now', { 'HANDOFF.md': textWith(['Now']) });

    const { status, stdout } = box.cli(['import', '--yes']);
    assert.equal(status, 1);
    assert.match(
      stdout,
      new RegExp(`Imported 5 versions[^]*${anchor} .* line 7 \\(GitHub token\\)[^]*--allow-secrets`),
    );
    assert.ok(
      !(stdout + JSON.stringify(box.snapshot())).toLowerCase().includes(TOKEN.slice(4).toLowerCase()),
    );

    const { entries } = await importAll(box, { allowSecrets: true });
    assert.equal((await rawOf(box, entries[0].anchor)).toString(), leaked);
    assert.deepEqual(await loggedTitles(box), ['Revoke [secret]', 'Leak', 'Step 4', ...STEPS]);
    box.write('ARCHIVE.md', box.read('ARCHIVE.md').replace(TOKEN, 'a token'));
    assert.deepEqual(await pending(box), []);
    assert.deepEqual((await box.call('import')).withheld, []);
  });

  it('reads the newest 5,000 commits, says so, and logs its progress', () => {
    const box = new Sandbox();
    box.git('init', '-q', '-b', 'main');
    const data = (text: string) => `data ${text.length}\n${text}\n`;
    const commits = Array.from({ length: 5003 }, (_, at) => [
      `commit refs/heads/main\ncommitter Test <test@example.com> ${1_700_000_000 + at * 60} +0000\n`,
      `${data(`Day ${at + 1}`)}M 100644 inline HANDOFF.md\n${data(`Tide ${at + 1}\n`)}`,
    ]);
    execFileSync('git', ['fast-import', '--quiet'], {
      cwd: box.root,
      env: box.env,
      input: commits.flat().join(''),
    });
    const { stdout, stderr } = box.cli(['import', '--yes']);
    assert.match(
      stdout,
      /^Imported 5000 versions.*\n {2}H-0001 .* Day 4\n[^]*Day 5003\nOlder versions were not read/,
    );
    assert.deepEqual(
      stderr.trimEnd().split('\n'),
      Array.from({ length: 10 }, (_, at) => `${500 * (at + 1)} of 5000`),
    );
  });

  it('finishes a run that ended before its rows', async () => {
    const { box } = withHistory();
    await importAll(box);
    const whole = box.snapshot();
    box.write('ARCHIVE_INDEX.md', box.read('ARCHIVE_INDEX.md').replace(/^\| H-.*\n/gm, ''));
    await importAll(box);
    assert.deepEqual(box.snapshot(), whole);
  });

  it('loses and repeats nothing beside a close and another import', async () => {
    const { box } = withHistory();
    const runs = [
      ['import', '--yes'],
      ['close', '--title', 'Closed'],
      ['import', '--yes'],
    ];
    for (const { status, stderr } of await Promise.all(runs.map((args) => box.start(args))))
      assert.equal(status, 0, stderr);
    assert.deepEqual(await loggedTitles(box), ['Closed', ...STEPS]);
    assert.deepEqual(await findingsOf(box), []);
  });

  it("writes a private ledger's own archive from any branch, and nothing into the repository", async () => {
    const { box, anchors } = withHistory(new Sandbox(), 'docs/HANDOFF.md');
    await box.call('init', { private: true });
    box.git('checkout', '-q', '-b', 'login');
    assert.deepEqual(await pending(box), anchors);
    const { entries } = await importAll(box);
    assert.equal(entries[0].anchor, 'H-0002');
    assert.deepEqual(await loggedTitles(box), ['Ledger started', 'Step 4', ...STEPS]);
    assert.equal(box.git('status', '--porcelain', '--ignored'), '');
  });

  it("writes a track's archive on its branch, so that nothing conflicts", async () => {
    const { box } = withHistory();
    await box.call('init', { tracks: true });
    box.commit('Tracks');
    box.git('checkout', '-q', '-b', 'login');
    assert.equal((await importAll(box)).entries[0].anchor, 'login/H-0001');
    assert.equal(box.git('status', '--porcelain'), '?? .handoff/tracks/');
    assert.equal((await box.call('close', { done: ['Login'] })).anchor, 'login/H-0004');
    box.commit('Import');
    box.git('checkout', '-q', 'main');
    box.git('merge', '-q', 'login');
    assert.deepEqual(await pending(box), []);
  });

  it('refuses a foreign archive and a folder without git, and has nothing to do before the first commit', async () => {
    const { box } = withHistory(new Sandbox({ 'ARCHIVE.md': '# Old blog posts\n\nFrom 2019.\n' }));
    await assert.rejects(importAll(box), { code: 'foreign-file' });
    assert.equal(box.git('status', '--porcelain'), '');
    const fresh = new Sandbox({ 'HANDOFF.md': versionText(1) });
    await assert.rejects(importAll(fresh), /in no git repository/);
    fresh.git('init', '-q');
    assert.match(fresh.cli(['import', '--yes']).stdout, /no commit of this branch holds HANDOFF.md/);
    assert.deepEqual(Object.keys(fresh.snapshot()), ['HANDOFF.md']);
  });
});
