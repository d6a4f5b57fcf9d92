import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { anchors, archive, edit, raw } from '../support/ledger';
import { REPO, Sandbox } from '../support/sandbox';
import { codes, PLAN, withTracks, work } from '../support/tracks';

const BODIES = [
  PLAN,
  'Title\n=====\n* one  \n* __two__\t\n\n\n\n1) a\n1) b\n\n|a|b|\n|-|-|\n|1|22|\n',
  '# 交接:\r\n> 引用 http://example.com\r\n',
  '# Code\n```js\nlet a = {b:"c", d:.50}\n```\n- a list at the end\n  - nested',
  '# Quotes an anchor\n\n## [2026-01-01T00:00Z] H-0099 quoted\ntext\n',
];

const run =
  (script: string, ...args: string[]) =>
  (box: Sandbox) =>
    spawnSync(process.execPath, [join(REPO, 'node_modules', script), ...args], {
      cwd: box.root,
      env: box.env,
    });
const FORMATTERS = {
  Prettier: run('prettier/bin/prettier.cjs', '--write', '.'),
  markdownlint: run('markdownlint-cli/markdownlint.js', '--fix', '--dot', '.'),
  'a trailing-whitespace fixer': (box: Sandbox) => {
    for (const name of Object.keys(box.snapshot()))
      box.write(name, box.read(name).replace(/[ \t]+(?=\r?$)/gm, ''));
  },
};

async function ledger(files = {}) {
  const box = new Sandbox(files);
  await box.call('init');
  for (const body of BODIES) await archive(box, body, { text: PLAN });
  return box;
}

describe('the archive under a formatter', () => {
  for (const [name, format] of Object.entries(FORMATTERS)) {
    it(`still reads as it was after ${name}, and is put back by a repair`, async () => {
      const box = await ledger();
      const before = box.read('ARCHIVE.md');
      format(box);
      assert.notEqual(box.read('ARCHIVE.md'), before);
      assert.deepEqual(await codes(box), ['warning archive-reformatted']);
      assert.equal((await anchors(box)).length, BODIES.length + 1);
      for (const [at, body] of BODIES.entries()) assert.equal(String(await raw(box, `H-000${at + 2}`)), body);
      assert.deepEqual(await codes(box, { fix: true }), []);
      assert.equal(box.read('ARCHIVE.md'), before);
      await box.call('restore', { anchor: 'H-0002' });
      assert.doesNotMatch(box.read('HANDOFF.md'), /handoff:seal/);
    });

    it(`is put back from git after ${name}, frozen volumes and entries written by hand too`, async () => {
      const origin = await ledger();
      origin.append('ARCHIVE.md', '\n## [2026-01-01T00:00Z] H-0007 by-hand\n* loose  \n');
      await origin.call('split');
      await archive(origin, BODIES[1], { text: PLAN });
      origin.commit();
      const box = origin.clone();
      const volumes = () => Object.entries(box.snapshot()).filter(([file]) => /^ARCHIVE[-.]/.test(file));
      const before = volumes();
      format(box);
      box.commit();
      assert.deepEqual(await codes(box), ['warning archive-reformatted', 'warning archive-reformatted']);
      assert.deepEqual(await codes(box, { fix: true }), []);
      assert.deepEqual(volumes(), before);
    });
  }

  it('is put back by its own seals where only blank lines were added', async () => {
    const origin = new Sandbox({ 'HANDOFF.md': PLAN });
    await origin.call('close');
    FORMATTERS.Prettier(origin);
    const box = new Sandbox(
      Object.fromEntries(Object.keys(origin.snapshot()).map((name) => [name, origin.bytes(name)])),
    );
    assert.deepEqual(await codes(box, { fix: true }), []);
    assert.equal(String(await raw(box, 'H-0001')), PLAN);
  });

  it('keeps an edit of its words apart from the formatting', async () => {
    const box = await ledger();
    edit(box, 'ARCHIVE.md', 'Order the glaze', 'Order no glaze');
    FORMATTERS.Prettier(box);
    assert.deepEqual(await codes(box, { fix: true }), ['error entry-edited']);
    assert.match(box.read('ARCHIVE.md'), /Order no glaze/);
  });

  it('is put back in every track, whose own files still read', async () => {
    const box = await withTracks();
    const side = box.worktree('Fix/login');
    const { anchor } = await work(side, 'login');
    side.commit();
    box.git('merge', '-q', 'Fix/login');
    await box.call('tracks finish', { name: 'Fix/login' });
    const before = [await raw(box, anchor), (await box.call('tracks', { all: true })).tracks];
    FORMATTERS.Prettier(box);
    assert.deepEqual(await codes(box, { fix: true }), []);
    assert.deepEqual([await raw(box, anchor), (await box.call('tracks', { all: true })).tracks], before);
  });

  it('is left alone in a project that is seen to use the formatter', async () => {
    const box = await ledger({ '.prettierignore': 'dist', '.markdownlint.json': '{}' });
    assert.deepEqual(
      [box.read('.prettierignore'), box.read('.markdownlintignore')],
      ['dist\nARCHIVE*.md\n', 'ARCHIVE*.md\n'],
    );
    const before = box.read('ARCHIVE.md');
    FORMATTERS.Prettier(box);
    FORMATTERS.markdownlint(box);
    assert.equal(box.read('ARCHIVE.md'), before);
  });
});
