import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { trackId } from '../../src/core/tracks/names';
import { Sandbox } from '../support/sandbox';
import { briefing, choices, codes, openItems, states, withTracks, work } from '../support/tracks';

const close = async (box: Sandbox, next: string) => (await box.call('close', { next })).anchor;

describe('the track of a branch', () => {
  it('has a folder of its own for any name, also where case is ignored', async () => {
    const names = [
      'feat/login',
      'feat-login',
      'feat--login',
      'Fix',
      'fix',
      '修复/登录',
      '기능/로그인',
      'con',
      `long-${'x'.repeat(150)}`,
    ];
    const box = await withTracks();
    const anchors = [];
    for (const [at, name] of names.entries()) {
      // Each in a clone, so that none can see which folders the others took.
      const clone = box.clone(`clone-${at}`);
      clone.git('checkout', '-q', '-b', name);
      anchors.push(await close(clone, `Next ${at}`));
      clone.commit();
    }
    for (const at of names.keys()) box.git('pull', '-q', '--no-rebase', '--no-edit', `../clone-${at}`);
    assert.deepEqual(
      [anchors[0], anchors[4], anchors[5]],
      ['feat--login/H-0001', 'fix/H-0001', '修复--登录/H-0001'],
    );
    assert.equal(
      new Set(readdirSync(box.path('.handoff/tracks')).map((id) => id.toLowerCase())).size,
      names.length,
    );
    assert.deepEqual(await states(box), names.map((name) => `${name} open`).sort());
    for (const [at, name] of names.entries()) {
      for (const anchor of [anchors[at], ...(name.includes('/') ? [`${name}/H-0001`] : [])])
        assert.match((await box.call('show', { anchor })).text, new RegExp(`Next ${at}`));
    }
    assert.deepEqual(await codes(box), []);
  });

  it('gets an id that is safe as a folder and in an anchor, whatever it is called', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string()), (name) => {
        const id = trackId(name);
        assert.match(id, /^[\p{L}\p{N}\p{M}][\p{L}\p{N}\p{M}._-]*$/u);
        assert.ok(Buffer.byteLength(id) < 220 && id === id.toLowerCase());
      }),
    );
  });

  it('follows a rename with its anchors, and leaves the old name free', async () => {
    const box = await withTracks();
    const side = box.worktree('draft');
    await work(side, 'draft');
    side.commit();
    side.git('branch', '-m', 'login');
    assert.deepEqual([await states(box), await choices(box)], [['login open'], ['Choice draft']]);
    assert.equal((await side.call('status')).staleness.filter(({ code }) => code === 'branch').length, 0);
    assert.equal(await close(side, 'Go on'), 'draft/H-0002');
    side.commit();

    const again = box.worktree('draft', box.path('../again'));
    assert.deepEqual(await openItems(again), []);
    assert.match(await close(again, 'Other work'), /^draft-\w{6}\/H-0001$/);
    again.commit();
    for (const name of ['login', 'draft']) box.git('merge', '-q', '--no-edit', name);
    assert.deepEqual(await states(box.clone()), ['draft open', 'login open']);
  });

  for (const ending of ['merged', 'squashed', 'dropped']) {
    it(`is new when the name of a ${ending} branch is used again`, async () => {
      const box = await withTracks();
      box.git('checkout', '-q', '-b', 'fix');
      await work(box, 'first');
      box.commit();
      box.git('checkout', '-q', 'main');
      if (ending !== 'dropped') box.git('merge', '-q', ending === 'merged' ? '--no-edit' : '--squash', 'fix');
      box.commit();
      box.git('branch', '-D', 'fix');
      box.git('checkout', '-q', '-b', 'fix');

      assert.deepEqual([await openItems(box), await codes(box)], [[], []]);
      assert.match(await close(box, 'Second'), /^fix-\w{6}\/H-0001$/);
      assert.match(await close(box, 'Third'), /^fix-\w{6}\/H-0002$/);
      assert.match((await box.call('show', { anchor: 'fix/H-0001' })).text, /Built first/);
      assert.deepEqual(
        await states(box),
        ending === 'dropped' ? ['fix dropped', 'fix open'] : ['fix open', 'fix open'],
      );
      assert.deepEqual(await choices(box), ending === 'dropped' ? [] : ['Choice first']);
    });
  }

  it('goes on after a merge, and in a clone that checks the branch out', async () => {
    const box = await withTracks();
    const side = box.worktree('develop');
    await close(side, 'One');
    side.commit();
    box.git('merge', '-q', 'develop');
    const clone = box.clone();
    clone.git('checkout', '-q', 'develop');
    assert.deepEqual(
      [await close(side, 'Two'), await close(clone, 'Two')],
      ['develop/H-0002', 'develop/H-0002'],
    );
  });

  it('is not inherited by a branch that starts from it', async () => {
    const side = (await withTracks()).worktree('base');
    await work(side, 'base');
    side.commit();
    side.git('checkout', '-q', '-b', 'stacked');
    assert.equal(await close(side, 'On top'), 'stacked/H-0001');
    await assert.rejects(side.call('update', { track: 'base', add: ['x'] }), {
      code: 'refused',
      next: /Check out base/,
    });
  });

  it('stays the same during a rebase', async () => {
    const box = await withTracks();
    const side = box.worktree('login');
    await work(side, 'login');
    side.commit();
    for (const place of [side, box]) {
      place.write('clash.txt', place.root);
      place.commit();
    }
    assert.throws(() => side.git('rebase', 'main'));
    assert.deepEqual([await states(box), await codes(side)], [['login open'], []]);
    assert.equal(await close(side, 'Finish the rebase'), 'login/H-0002');
  });

  it('exists for each detached head, and passes to the branch that is made from it', async () => {
    const box = await withTracks();
    const sides = ['a', 'b'].map(
      (name) => (box.git('worktree', 'add', '-q', '--detach', `../${name}`), box.at(`../${name}`)),
    );
    assert.match(await briefing(sides[0]), /Ship the kiln timer/);
    const first = [await close(sides[0], 'On a'), await close(sides[1], 'On b')];
    assert.match(first.join(' '), /^detached-(\w{6})\/H-0001 detached-(?!\1)\w{6}\/H-0001$/);
    for (const side of sides) side.commit();
    assert.equal(await close(sides[1], 'Still b'), first[1].replace('0001', '0002'));
    sides[0].git('switch', '-q', '-c', 'named');
    assert.equal(await close(sides[0], 'Now named'), first[0].replace('0001', '0002'));
    assert.equal((await states(box))[1], 'named open');
    for (const side of sides) {
      side.commit();
      box.git('merge', '-q', '--no-edit', side.git('rev-parse', 'HEAD'));
    }
    assert.deepEqual(await codes(box), []);
  });

  for (const branch of ['master', 'trunk', '主线']) {
    it(`is not needed on a default branch named ${branch}, also after that is renamed`, async () => {
      const box = await withTracks({ branch });
      assert.equal(await close(box, 'On the default'), 'H-0003');
      assert.equal(await close(box.worktree('main'), 'On a branch'), 'main/H-0001');
      box.git('branch', '-m', 'stable');
      assert.equal(await close(box, 'Renamed'), 'H-0004');
    });
  }

  it('does not take the place of the default branch in a clone of itself alone', async () => {
    const box = await withTracks();
    await close(box.worktree('login'), 'One');
    box.at('../login').commit();
    box.git('clone', '-q', '--single-branch', '-b', 'login', '.', '../single');
    assert.equal(await close(box.at('../single'), 'Two'), 'login/H-0002');
  });

  it('does not exist without git, until there is git and a second branch', async () => {
    const box = new Sandbox();
    await box.call('init', { tracks: true });
    assert.equal(await close(box, 'No git'), 'H-0002');
    box.git('init', '-q', '-b', 'work');
    assert.equal(await close(box, 'No commit'), 'H-0003');
    box.commit();
    assert.equal(await close(box.worktree('a-side'), 'Side'), 'a-side/H-0001');
  });

  it('is read, and not written, in an untrusted workspace', async () => {
    const box = await withTracks();
    const side = box.worktree('login');
    await work(side, 'login');
    assert.equal((await side.call('status', {}, { trusted: false })).nextAction, 'Review login');
    assert.equal((await box.call('tracks', {}, { trusted: false })).tracks[0].name, 'login');
    await assert.rejects(side.call('update', { add: ['x'] }, { trusted: false }), { code: 'untrusted' });
  });
});

describe('a track whose branch git has rearranged', () => {
  it('shows its latest state during a rebase, and waits for that to be replayed', async () => {
    const box = await withTracks();
    const side = box.worktree('login');
    for (const place of [side, box]) {
      place.write('clash.txt', place.root);
      place.commit();
    }
    await work(side, 'login');
    side.commit();
    // As on a machine where the notes were not written.
    rmSync(join(box.home, '.session-handoff'), { recursive: true });
    assert.throws(() => side.git('rebase', 'main'));
    assert.deepEqual(await openItems(side), ['Polish login']);
    assert.match(await briefing(box), /Review login/);
    await assert.rejects(side.call('update', { add: ['Too soon'] }), /rebase has not yet replayed/);
    side.git('add', '-A');
    side.git('-c', 'core.editor=true', 'rebase', '--continue');
    await side.call('update', { add: ['Now'] });
    assert.deepEqual(await openItems(side), ['Polish login', 'Now']);
  });

  it('stays open while the remote has the branch', async () => {
    const box = await withTracks();
    box.git('init', '-q', '--bare', '../remote.git');
    box.git('remote', 'add', 'origin', box.path('../remote.git'));
    box.git('checkout', '-q', '-b', 'login');
    await work(box, 'login');
    box.commit();
    box.git('push', '-q', 'origin', 'login');
    box.git('checkout', '-q', 'main');
    box.git('branch', '-D', 'login');
    assert.deepEqual(await states(box), ['login open']);
    box.git('pack-refs', '--all');
    assert.deepEqual(await choices(box), ['Choice login']);
    box.git('push', '-q', 'origin', '--delete', 'login');
    assert.deepEqual(await states(box), ['login dropped']);
  });

  it('comes back after another branch has committed its folder by mistake', async () => {
    const box = await withTracks();
    box.git('checkout', '-q', '-b', 'login');
    await work(box, 'login');
    box.git('checkout', '-q', '-b', 'search', 'main');
    box.commit();
    box.git('checkout', '-q', 'login');
    assert.match(await briefing(box), /A later close, login\/H-0001, was made here/);
    assert.deepEqual(await codes(box), ['error close-missing']);
    await box.call('check', { fix: true });
    assert.deepEqual(await openItems(box), ['Polish login']);
  });

  for (const isMergedBack of [false, true]) {
    it(`is mended to its later state after a squash and more work, on ${isMergedBack ? 'its own' : 'the default'} branch`, async () => {
      const box = await withTracks();
      const side = box.worktree('login');
      await work(side, 'login');
      side.commit();
      box.git('merge', '-q', '--squash', 'login');
      box.commit('Squashed');
      await side.call('close', { done: ['Polish login'], add: ['Ship it'], next: 'Tag it' });
      side.commit();
      const place = isMergedBack ? side : box;
      assert.throws(() => place.git('merge', ...(isMergedBack ? ['main'] : ['--squash', 'login'])));
      assert.deepEqual(await codes(place, { fix: true }), []);
      place.commit();
      const { nextAction } = await place.call('status', { track: 'login' });
      assert.equal(nextAction, 'Tag it');
      assert.deepEqual(await openItems(place, { track: 'login' }), ['Ship it', 'Review login']);
    });
  }
});
