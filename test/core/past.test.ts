import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import { commitAt, NOTES, pending, rawOf, textWith, TOKEN, versionText, withHistory } from '../support/past';
import { Sandbox } from '../support/sandbox';

const LATER = '2025-06-01T10:00:00Z';
const POOL = 'why did we drop the pool?';

const fromGit = async (box: Sandbox, query: string, overrides = {}) =>
  (await box.call('search', { query }, overrides)).related.filter(({ kind }) => kind === 'git');
const anchorsFor = async (box: Sandbox, query: string) =>
  (await fromGit(box, query)).map(({ anchor }) => anchor);

/** Runs the CLI with a git that notes its calls, and returns them. */
function gitCallsOf(box: Sandbox, args: string[]) {
  const trace = join(box.base, 'trace');
  fs.writeFileSync(trace, '');
  const { status, stderr } = box.cli(args, { env: { GIT_TRACE: trace } });
  assert.equal(status, 0, stderr);
  return fs.readFileSync(trace, 'utf8').match(/built-in: git \S+/g) ?? [];
}

describe('the committed versions of a handoff', () => {
  describe('in search', () => {
    it('lead to the version that first said it, once, without init and without a write', async () => {
      const { box, anchors } = withHistory();
      const before = box.snapshot();
      assert.deepEqual(await fromGit(box, POOL), [
        {
          ...{ kind: 'git', anchor: anchors[1], time: '2025-02-05T23:30+08:00', title: 'Step 2' },
          ...{ path: 'HANDOFF.md', line: 8, entryLine: 8, snippet: `- ${NOTES[1]}` },
        },
      ]);
      assert.deepEqual(box.snapshot(), before);
      assert.equal(box.git('status', '--porcelain', '--ignored'), '');
    });

    it('leave the hits as they are without git, whatever the limit', async () => {
      const { box } = withHistory();
      box.write('tasks/lessons.md', '# Lessons\n\n## Sockets\n\nA pool leaked sockets in step 2.\n');
      for (const query of ['leaked sockets', 'step', 'tides', POOL]) {
        for (const limit of [1, 20]) {
          const { hits, total } = await box.call('search', { query, limit });
          const plain = await box.call('search', { query, limit }, { trusted: false });
          assert.deepEqual([hits, total], [plain.hits, plain.total]);
        }
      }
    });

    it('find what only an old version said, a phrase, a title and an anchor', async () => {
      const { box, anchors } = withHistory();
      commitAt(box, LATER, 'Start over', { 'HANDOFF.md': textWith(['Nothing of that is left']) });
      assert.deepEqual(await anchorsFor(box, '"height to one decimal"'), [anchors[2]]);
      assert.deepEqual(await anchorsFor(box, 'harbour'), [anchors[3]]);
      assert.equal((await fromGit(box, POOL))[0].lastAnchor, anchors[3]);
      assert.equal((await anchorsFor(box, '"step 3"'))[0], anchors[2]);
      assert.equal((await anchorsFor(box, `what was in ${anchors[0]}?`))[0], anchors[0]);
      assert.deepEqual(await anchorsFor(box, 'nothing left'), []);
    });

    it('give way to the close that archived a line, but not to one that only inherited it', async () => {
      const { box, anchors } = withHistory();
      await box.call('close', { title: 'First close' });
      await box.call('update', { add: ['Paint the lighthouse'] });
      box.commit('Between closes');
      await box.call('update', { add: ['Oil the lamp'] });
      assert.equal((await box.call('search', { query: 'lighthouse' })).results[0].kind, 'handoff');
      await box.call('close', { done: ['Paint the lighthouse'], title: 'Second close' });
      const first = async (query: string) => (await box.call('search', { query })).results[0].anchor;
      assert.equal(await first('lighthouse'), 'H-0002');
      assert.equal(await first('leaked sockets'), anchors[1]);
    });

    it('run no git when warm, also after an edit or a close, and once after an unrelated commit', async () => {
      const { box } = withHistory();
      assert.notDeepEqual(gitCallsOf(box, ['search', 'pool']), []);
      assert.deepEqual(gitCallsOf(box, ['search', 'pool']), []);
      await box.call('close', { done: ['Something'] });
      assert.deepEqual(gitCallsOf(box, ['search', 'pool']), []);
      box.git('commit', '-q', '--allow-empty', '-m', 'Elsewhere');
      assert.deepEqual(gitCallsOf(box, ['search', 'pool']), ['built-in: git rev-list']);
    });

    it('are the same with a cache that is continued, outdated, damaged or gone', async () => {
      const { box, anchors } = withHistory();
      const cache = join(box.home, '.session-handoff/cache');
      const ask = () => fromGit(box, 'pool harbour buoy');
      const agrees = async () => {
        const cached = await ask();
        for (const name of Object.keys(box.snapshot(cache))) fs.truncateSync(join(cache, name), 40);
        assert.deepEqual(await ask(), cached);
        fs.rmSync(cache, { recursive: true });
        assert.deepEqual(await ask(), cached);
        return cached.map(({ anchor }) => anchor).sort();
      };
      await ask();
      const buoy = commitAt(box, LATER, 'Update HANDOFF.md', { 'HANDOFF.md': textWith(['Bought a buoy']) });
      commitAt(box, LATER, 'Again', { 'HANDOFF.md': textWith(['Sold it']) });
      assert.deepEqual(await agrees(), [anchors[1], anchors[3], buoy].sort());
      box.git('reset', '-q', '--hard', 'HEAD~3');
      assert.deepEqual(await agrees(), [anchors[1]]);
    });

    it('are left out in an untrusted workspace', async () => {
      const { box, anchors } = withHistory();
      assert.deepEqual(await fromGit(box, POOL, { trusted: false }), []);
      await assert.rejects(box.call('show', { anchor: anchors[0] }, { trusted: false }), /untrusted/);
      await assert.rejects(box.call('import', {}, { trusted: false }), { code: 'untrusted' });
    });

    it('name the cause when git fails, and the rest is still searched', () => {
      const { box } = withHistory();
      const { hits, problems } = box.json(['search', 'pool'], { env: { PATH: box.home } });
      assert.equal(hits.length, 1);
      assert.match(problems[0].message, /not searched: git was not found/);
      assert.deepEqual(box.json(['search', 'pool']).problems, []);
    });
  });

  describe('by their anchors', () => {
    it('are shown in pages, and restored', async () => {
      const box = new Sandbox();
      const long = textWith(Array.from({ length: 100 }, (_, at) => `Note ${at + 1}`));
      const anchor = commitAt(box, LATER, 'Many notes', { 'HANDOFF.md': long });
      commitAt(box, LATER, 'Few', { 'HANDOFF.md': versionText(1) });
      const { title, pages, text } = await box.call('show', { anchor, page: 2 });
      assert.deepEqual([title, pages, text.split('\n')[0]], ['Many notes', 2, '- Note 75']);
      assert.equal(box.cli(['show', anchor, '--raw']).stdout, long);
      await assert.rejects(box.call('show', { anchor: 'git-0000000' }), /no version git-0000000/);

      const restored = await box.call('restore', { anchor });
      assert.match(box.read('HANDOFF.md'), /- Note 100\n/);
      assert.equal((await rawOf(box, restored.anchor)).toString(), versionText(1));
    });

    it('have their secrets masked, with every line in its place, everywhere but in --raw', async () => {
      const box = new Sandbox();
      const body = 'MIIEowIBAAKCAQEA7bq98Lm3Xw7Rt2Yp6Vn1Kc5Hb9Jd4Fg0Sa8Ue3';
      const key = [
        '-----BEGIN RSA',
        `PRIVATE KEY-----\n${body}\n${body}\n-----END RSA`,
        'PRIVATE KEY-----',
      ].join(' ');
      const leaked = `# Tides\n\n- Deploy with ${TOKEN}\n\n${key}\n\n- Feed the gulls\n`;
      const anchor = commitAt(box, LATER, `Use ${TOKEN}`, { 'HANDOFF.md': leaked });
      commitAt(box, LATER, 'Clean', { 'HANDOFF.md': versionText(1) });

      const [deploy] = await fromGit(box, 'deploy');
      assert.deepEqual([deploy.title, deploy.snippet], ['Use [secret]', '- Deploy with [secret]']);
      assert.equal((await fromGit(box, 'gulls'))[0].line, 10);
      assert.deepEqual([...(await fromGit(box, TOKEN)), ...(await fromGit(box, body))], []);
      const { text } = await box.call('show', { anchor });
      assert.equal(text.split('\n')[9], '- Feed the gulls');
      const shown = (text + JSON.stringify(box.snapshot(box.home))).toLowerCase();
      for (const secret of [TOKEN.slice(4), body]) assert.ok(!shown.includes(secret.toLowerCase()));
      assert.equal((await rawOf(box, anchor)).toString(), leaked);
      await assert.rejects(box.call('restore', { anchor }), { code: 'secret' });
      await box.call('restore', { anchor, allowSecrets: true });
      assert.ok(box.read('HANDOFF.md').includes(`- Deploy with ${TOKEN}\n\n${key}`));
    });

    it('are read in their own encodings', async () => {
      const box = new Sandbox();
      const chinese = '# 交接\n\n- 我们放弃了连接池，因为它在高峰时段会泄漏套接字，并且难以排查问题。\n';
      const forms = {
        gulls: Buffer.from('# Tides\r\n\r\n- Feed the gulls'),
        등대: Buffer.from('\ufeff# 인수인계\r\n\r\n- 등대 수리\r\n', 'utf16le'),
        terns: Buffer.from('# Tides\r\r- Count the terns\r'),
        连接池: iconv.encode(chinese, 'gbk'),
      };
      const anchors = Object.values(forms).map((bytes) =>
        commitAt(box, LATER, 'Work', { 'HANDOFF.md': bytes }),
      );
      commitAt(box, LATER, 'Now', { 'HANDOFF.md': versionText(1) });
      for (const [at, [word, bytes]] of Object.entries(forms).entries()) {
        const found = (await fromGit(box, word)).map(({ anchor, line }) => [anchor, line]);
        assert.deepEqual(found, [[anchors[at], 3]]);
        assert.deepEqual(await rawOf(box, anchors[at]), bytes);
      }
    });
  });

  describe('are found', () => {
    it('through renames, and not in a later file of an old name', async () => {
      const { box, anchors } = withHistory(new Sandbox(), '笔记/交接 [1].md');
      fs.mkdirSync(box.path('docs'));
      box.git('mv', '笔记/交接 [1].md', 'docs/HANDOFF.md');
      const edited = commitAt(box, LATER, 'Move and edit', {
        'docs/HANDOFF.md': `${versionText(4)}- More\n`,
      });
      commitAt(box, LATER, 'Another file', { '笔记/交接 [1].md': 'A shopping list\n' });
      box.remove('docs/HANDOFF.md');
      const rewritten = commitAt(box, LATER, 'Move and rewrite', { 'HANDOFF.md': 'All new words\n' });
      box.write('HANDOFF.md', 'Not committed\n');
      assert.deepEqual(await pending(box), [...anchors, edited, rewritten]);
      assert.equal((await fromGit(box, POOL))[0].path, '笔记/交接 [1].md');
    });

    it('but not in the file that it was copied from, or in a neighbouring package', async () => {
      const { box } = withHistory(new Sandbox(), 'packages/a/HANDOFF.md');
      commitAt(box, LATER, 'Copy', { 'packages/b/HANDOFF.md': versionText(4) });
      assert.deepEqual(await pending(box.at('packages/b')), []);
      assert.equal((await pending(box.at('packages/a'))).length, 3);
      box.remove('packages/a');
      commitAt(box, LATER, 'Replace', { 'packages/c/HANDOFF.md': 'Other work\n' });
      assert.deepEqual(await pending(box.at('packages/c')), []);
    });

    it('for a handoff that was found, that the config names, or that is a link', async () => {
      const found = withHistory(new Sandbox(), 'docs/HANDOFF.md');
      assert.deepEqual(await anchorsFor(found.box, POOL), [found.anchors[1]]);
      const named = withHistory(
        new Sandbox({ '.handoff/config.json': '{"handoffFile":"a/state.md"}' }),
        'a/state.md',
      );
      assert.deepEqual(await anchorsFor(named.box, POOL), [named.anchors[1]]);

      const { box, anchors } = withHistory();
      box.git('mv', 'HANDOFF.md', 'state.md');
      fs.symlinkSync('state.md', box.path('HANDOFF.md'));
      box.commit();
      assert.deepEqual(await pending(box), anchors.slice(0, 3));
    });

    it('on both sides of a merge, and in the merge where it made a text of its own', async () => {
      const { box, anchors } = withHistory();
      box.git('checkout', '-q', '-b', 'side');
      const side = commitAt(box, '2025-05-01T10:00:00Z', 'Side', { 'HANDOFF.md': textWith(['Side']) });
      box.git('checkout', '-q', 'main');
      const main = commitAt(box, '2025-05-02T10:00:00Z', 'Main', { 'HANDOFF.md': textWith(['Main']) });
      assert.ok(!(await pending(box)).includes(side));
      box.git('merge', '-q', '--no-commit', '-s', 'ours', 'side');
      const merge = commitAt(box, LATER, 'Merge', { 'HANDOFF.md': textWith(['Main', 'Side']) });
      box.remove('HANDOFF.md');
      assert.deepEqual(await pending(box), [...anchors, side, main, merge]);
    });

    it('across a deletion, and once each after a revert or a change of line endings', async () => {
      const { box, anchors } = withHistory();
      box.remove('HANDOFF.md');
      commitAt(box, LATER, 'Delete');
      commitAt(box, LATER, 'Back', { 'HANDOFF.md': versionText(2) });
      commitAt(box, LATER, 'CRLF', { 'HANDOFF.md': versionText(2).replaceAll('\n', '\r\n') });
      const last = commitAt(box, LATER, 'Last', { 'HANDOFF.md': textWith(['Last']) });
      box.write('HANDOFF.md', textWith(['Last']).replaceAll('\n', '\r\n'));
      assert.deepEqual(await pending(box), anchors);
      box.append('HANDOFF.md', '- An edit\r\n');
      assert.deepEqual(await pending(box), [...anchors, last]);
    });

    it("whatever the user's git settings and replaced objects", async () => {
      const { box, anchors } = withHistory(new Sandbox(), '文档/HANDOFF.md');
      const settings = {
        ...{
          'log.follow': 'true',
          'log.showSignature': 'true',
          'log.showRoot': 'false',
          'color.ui': 'always',
        },
        ...{
          'core.quotePath': 'true',
          'core.abbrev': '5',
          'diff.renames': 'copies',
          'diff.relative': 'true',
        },
        ...{ 'i18n.logOutputEncoding': 'UTF-16', 'format.pretty': 'oneline', 'log.date': 'relative' },
      };
      const blobAt = (revision: string) => box.git('rev-parse', `${revision}:文档/HANDOFF.md`);
      box.git('replace', blobAt('HEAD~3'), blobAt('HEAD'));
      box.git('replace', '--graft', 'HEAD~1');
      for (const [name, value] of Object.entries(settings)) box.git('config', name, value);
      assert.deepEqual(await pending(box.at('文档')), anchors.slice(0, 3));
      assert.equal((await rawOf(box.at('文档'), anchors[0])).toString(), versionText(1));
    });

    it("in each worktree by its own branch, and on a track's branch", async () => {
      const { box, anchors } = withHistory();
      const other = box.worktree('other');
      const own = commitAt(other, LATER, 'Buoy', { 'HANDOFF.md': textWith(['Bought a buoy']) });
      commitAt(other, LATER, 'Sold', { 'HANDOFF.md': textWith(['Sold it']) });
      assert.deepEqual([await anchorsFor(other, 'buoy'), await anchorsFor(box, 'buoy')], [[own], []]);
      await other.call('init', { tracks: true });
      await other.call('update', { add: ['On the track'] });
      assert.deepEqual(await anchorsFor(other, POOL), [anchors[1]]);
    });

    it('without links, LFS pointers, and empty or oversized files, which are named', async () => {
      const box = new Sandbox();
      fs.symlinkSync('elsewhere.md', box.path('HANDOFF.md'));
      box.commit();
      box.remove('HANDOFF.md');
      const odd = {
        lfs: `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 12\n`,
        empty: '\n',
        'too-large': 'tide '.repeat(1_700_000),
      };
      const unread = Object.entries(odd).map(([reason, text]) => ({
        version: commitAt(box, '2024-01-01T10:00:00Z', reason, { 'HANDOFF.md': text }),
        reason,
      }));
      const { anchors } = withHistory(box);
      assert.deepEqual(await pending(box), anchors.slice(0, 3));
      assert.deepEqual((await box.call('import')).unread, unread);
      await assert.rejects(box.call('show', { anchor: unread[2].version }), /over 8 MB/);
    });

    it('in a partial clone as far as it has them, and nothing is fetched', async () => {
      const { box, anchors } = withHistory(new Sandbox(), 'old.md');
      box.git('mv', 'old.md', 'HANDOFF.md');
      commitAt(box, LATER, 'Move');
      box.git('config', 'uploadpack.allowFilter', 'true');
      box.git('clone', '-q', '--filter=blob:none', pathToFileURL(box.root).href, '../partial');
      const partial = box.at('../partial');
      const packs = () => fs.readdirSync(partial.path('.git/objects/pack'));
      const before = packs();
      assert.deepEqual(await anchorsFor(partial, POOL), []);
      assert.match(
        partial.cli(['import']).stdout,
        /has not downloaded it\. The same goes for 2 more\. `git log -p/,
      );
      assert.deepEqual(packs(), before);

      partial.git('log', '-p', '--follow', '--', 'HANDOFF.md');
      assert.deepEqual(await anchorsFor(partial, POOL), [anchors[1]]);
    });
  });

  it('take their title from the lines that they added, where the subject says nothing', async () => {
    const box = new Sandbox();
    const subjects = ['Start the tide tables', 'docs: update HANDOFF.md', '更新交接文档', 'wip'];
    subjects.forEach((subject, at) => commitAt(box, LATER, subject, { 'HANDOFF.md': versionText(at + 1) }));
    box.remove('HANDOFF.md');
    const { entries } = await box.call('import');
    assert.deepEqual(
      entries.map(({ title }) => title),
      [subjects[0], ...NOTES.slice(1)],
    );
  });
});
