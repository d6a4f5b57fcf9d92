import assert from 'node:assert/strict';
import { cpSync, renameSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findProjectRoot } from '../../src/core/project/find';
import { hook, refusal } from '../support/hooks';
import { anchors } from '../support/ledger';
import { Sandbox } from '../support/sandbox';
import { briefing, codes, committedLedger, openItems, PLAN, states, work } from '../support/tracks';

const PAGE = '# Handoff\n\nHow a call passes to another operator.\n';
const rootFrom = (box: Sandbox, folder: string, startedIn?: string) =>
  relative(box.root, findProjectRoot(box.path(folder), box.home, startedIn && box.path(startedIn))) || '.';
const inbox = async (box: Sandbox) => (await box.call('inbox list')).items.map(({ title }) => title);

describe('which project this is', () => {
  it('passes over a page that is only named like a handoff', async () => {
    const box = await committedLedger({
      files: { 'docs/handoff.md': PAGE, 'docs/calls/HANDOFF.md': PAGE, 'src/Handoff.md': PAGE },
    });
    for (const folder of ['docs', 'docs/calls', 'src']) assert.equal(rootFrom(box, folder), '.');
    await box.at('docs').call('close', { text: '# New\n\nnext_action: Go\n' });
    assert.deepEqual([box.read('docs/handoff.md'), (await box.call('status')).nextAction], [PAGE, 'Go']);

    const bare = new Sandbox({ 'docs/handoff.md': PAGE });
    bare.commit();
    assert.equal(rootFrom(bare, 'docs'), '.');
  });

  it('is the package that has a handoff of its own', async () => {
    const box = await committedLedger({
      files: {
        'api/HANDOFF.md': '## Next\n- Go\n',
        'api/src/a.ts': '',
        'docs/handoff.md': PLAN,
        'web/a.ts': '',
      },
    });
    assert.deepEqual(
      ['api/src', 'docs', 'web'].map((folder) => rootFrom(box, folder)),
      ['api', 'docs', '.'],
    );
  });

  it('is the project around a submodule, unless the submodule has a ledger', async () => {
    const box = await committedLedger();
    const library = new Sandbox({ 'src/a.ts': '' });
    library.commit();
    box.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.root, 'vendor/lib');
    assert.equal((await box.at('vendor/lib/src').call('close')).anchor, 'H-0003');
    assert.equal(box.at('vendor/lib').git('status', '--porcelain'), '');
    box.write('vendor/lib/HANDOFF.md', PLAN);
    assert.equal(rootFrom(box, 'vendor/lib/src'), join('vendor', 'lib'));
  });

  it('follows a session into a worktree, and not into a folder without a ledger', async () => {
    const box = new Sandbox({ 'api/HANDOFF.md': PLAN, '../elsewhere/a.txt': '' });
    box.commit();
    box.worktree('side', box.path('.claude/worktrees/side'));
    assert.equal(rootFrom(box, '.claude/worktrees/side', 'api'), join('.claude/worktrees/side/api'));
    assert.equal(rootFrom(box, '../elsewhere', 'api'), 'api');
  });

  it("gives each package of a monorepo its own inbox, and leaves them an earlier version's notes", async () => {
    const box = await committedLedger({ files: { 'api/HANDOFF.md': PLAN, 'web/HANDOFF.md': PLAN } });
    const [api, web] = [box.at('api'), box.at('web')];
    await api.call('inbox add', { slug: 'api', text: '# For api' });
    await box.call('inbox add', { slug: 'root', text: '# For the root' });
    assert.deepEqual(
      [await inbox(api), await inbox(web), await inbox(box)],
      [['For api'], [], ['For the root']],
    );
    assert.deepEqual(await inbox(box.worktree('side').at('api')), ['For api']);
    assert.doesNotMatch(await briefing(web), /For api/);

    const tag = `<!-- handoff-inbox ${JSON.stringify({ v: 1, project: box.root })} -->`;
    box.write(join(box.home, '.claude/handoffs/2026-01-01_old.md'), `${tag}\n# Earlier\n`);
    assert.deepEqual(await inbox(web), ['Earlier']);
  });
});

describe('a project that moves', () => {
  async function usedProject(box: Sandbox) {
    await box.call('inbox add', { slug: 'note', text: '# A note' });
    await refusal(box, 'Write', { file_path: box.path('HANDOFF.md') });
    await box.call('close', { next: 'Go on' });
    return box;
  }
  const stateOf = async (box: Sandbox) => [
    await inbox(box),
    (await box.call('overwritten list')).texts.length,
  ];
  const moves = {
    renamed: renameSync,
    'moved to another disk': (from, to) => (
      cpSync(from, to, { recursive: true }),
      renameSync(from, `${from}-gone`)
    ),
  };
  for (const [how, move] of Object.entries(moves)) {
    it(`keeps its inbox, state and safety copies when it is ${how}`, async () => {
      const box = await usedProject(await committedLedger());
      move(box.root, box.path('../moved'));
      const moved = box.at('../moved');
      assert.deepEqual(await stateOf(moved), [['A note'], 1]);
      moved.git('reset', '-q', '--hard');
      assert.deepEqual(await codes(moved), ['error close-missing']);
    });
  }

  it('takes them along without git too, and leaves none to a new project at its old path', async () => {
    const box = await usedProject(new Sandbox({ 'HANDOFF.md': PLAN }));
    renameSync(box.root, box.path('../moved'));
    const moved = box.at('../moved');
    await hook(moved, 'start');
    box.write('HANDOFF.md', PLAN);
    assert.deepEqual(await stateOf(box), [[], 0]);
    await box.call('inbox add', { slug: 'new', text: '# For the new one' });
    assert.deepEqual([await inbox(box), await stateOf(moved)], [['For the new one'], [['A note'], 1]]);
  });

  it('gives them to a new clone at its path, but not to another repository there', async () => {
    const box = await usedProject(await committedLedger());
    renameSync(box.root, box.path('../moved'));
    box.write('README.md', '# Another project\n');
    box.commit('Start another');
    assert.deepEqual([await stateOf(box), await codes(box)], [[[], 0], []]);
    box.remove('.');
    box.at('../moved').git('clone', '-q', '.', box.root);
    assert.deepEqual(await stateOf(box), [['A note'], 1]);
  });

  it('is named by an init that runs below it', async () => {
    const box = new Sandbox({ 'packages/web/index.js': '' });
    box.commit();
    const { project, isAbove } = await box.call('init', {}, { cwd: box.path('packages/web') });
    assert.deepEqual([project, isAbove], [box.root, true]);
  });

  it('shares nothing with a copy or a clone of it', async () => {
    const box = await usedProject(await committedLedger());
    cpSync(box.root, box.path('../copy'), { recursive: true });
    for (const other of [box.at('../copy'), box.clone()])
      assert.deepEqual([await stateOf(other), await codes(other)], [[[], 0], []]);
  });
});

describe('a ledger that git ignores', () => {
  const ignoring = (patterns: string, tracks = false) =>
    committedLedger({ tracks, files: { '.gitignore': patterns } });

  it('serves every worktree, and outlives it', async () => {
    const box = await ignoring('HANDOFF.md\nARCHIVE*.md\ntasks/\n');
    const side = box.worktree('side');
    assert.match(await briefing(side), /Calibrate the probe/);
    assert.equal((await side.call('close', { add: ['From the side'] })).anchor, 'H-0003');
    await side.call('lessons add', { title: 'Side', context: 'It broke.', rule: 'Rule of the side' });
    assert.match(await refusal(side, 'Write', { file_path: side.path('HANDOFF.md') }), /all worktrees share/);
    assert.deepEqual(
      [await codes(side), side.git('status', '--porcelain', '--ignored'), box.git('status', '--porcelain')],
      [[], '', ''],
    );
    box.git('worktree', 'remove', side.root);
    assert.match(await briefing(box), /From the side[^]*Rule of the side/);
  });

  it('is found through settings that git ignores too', async () => {
    const box = new Sandbox({ '.gitignore': '.handoff/\nnotes/\n' });
    await box.call('init', { dir: 'notes' });
    box.commit();
    await box.worktree('side').call('close', { next: 'From the side' });
    assert.equal((await box.call('status')).nextAction, 'From the side');
  });

  it("keeps a worktree's own ledger in use, if it has one", async () => {
    const box = await ignoring('HANDOFF.md\nARCHIVE*.md\n');
    const side = box.worktree('side');
    for (const name of ['HANDOFF.md', 'ARCHIVE.md', 'ARCHIVE_INDEX.md'])
      side.write(name, box.read(name).replace(/(?<=\[ \] )Order the glaze/, 'Its own'));
    assert.deepEqual(await openItems(side), ['Calibrate the probe', 'Its own']);
  });

  it('keeps its tracks in the main worktree, unseen by git', async () => {
    const box = await ignoring('HANDOFF.md\nARCHIVE*.md\n', true);
    const side = box.worktree('login');
    assert.match(await briefing(side), /Ship the kiln timer/);
    await work(side, 'login');
    await side.call('close', { next: 'Second' });
    assert.deepEqual(
      [box.git('status', '--porcelain'), side.git('status', '--porcelain'), await codes(side)],
      ['', '?? src/', []],
    );
    box.git('worktree', 'remove', '--force', side.root);
    box.git('branch', '-D', 'login');
    assert.deepEqual([await states(box), (await anchors(box)).length], [['login open'], 4]);
    await box.call('tracks finish', { name: 'login' });
    assert.deepEqual([await states(box), await codes(box)], [['login finished'], []]);
  });
});
