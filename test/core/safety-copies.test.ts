import assert from 'node:assert/strict';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { keptNames, MAX_KEPT_CLOSES } from '../../src/core/ledger/kept-closes';
import { sharedStatePath } from '../../src/core/project/state';
import { hook, refusal } from '../support/hooks';
import { anchors, archivedTexts, edit, raw } from '../support/ledger';
import { REPO, Sandbox } from '../support/sandbox';
import {
  briefing,
  codes,
  committedLedger,
  openItems,
  PLAN,
  states,
  withTracks,
  work,
} from '../support/tracks';

async function closeTwice(box: Sandbox) {
  await box.call('close', { done: ['First work'], add: ['First open'], title: 'First' });
  return box.call('close', { done: ['Second work'], add: ['Second open'], title: 'Second' });
}

describe('closes that git throws away', () => {
  const discards = {
    'reset --hard': (box) => box.git('reset', '-q', '--hard'),
    'checkout -- .': (box) => box.git('checkout', '--', '.'),
    'a reset past their commit': (box) => (box.commit(), box.git('reset', '-q', '--hard', 'HEAD~')),
  };
  for (const [name, discard] of Object.entries(discards)) {
    it(`are reported after ${name}, and come back byte for byte`, async () => {
      const box = await committedLedger();
      await closeTwice(box);
      await box.call('update', { add: ['Added after the close'] });
      const before = box.snapshot();
      discard(box);
      const [{ severity, code, message }] = (await box.call('check')).findings;
      assert.deepEqual([severity, code], ['error', 'close-missing']);
      assert.match(message, /H-0003, H-0004/);
      assert.match(await briefing(box), /A later close, H-0004, was made here/);
      assert.deepEqual(await codes(box, { fix: true }), []);
      assert.deepEqual(box.snapshot(), before);
      assert.deepEqual((await box.call('check', { fix: true })).fixed, []);
      assert.doesNotMatch(await briefing(box), /A later close/);
    });
  }

  it('come back after clean -fdx took a ledger that was never committed, or is ignored', async () => {
    for (const files of [{}, { '.gitignore': 'HANDOFF.md\nARCHIVE*.md\n' }]) {
      const box = new Sandbox(files);
      box.commit();
      await box.call('init');
      await closeTwice(box);
      const before = box.snapshot();
      box.git('clean', '-qfdx');
      assert.deepEqual(await codes(box), ['error close-missing']);
      await box.call('check', { fix: true });
      assert.deepEqual(box.snapshot(), before);
    }
  });

  it('come back from the frozen version 1 copies', async () => {
    const box = new Sandbox();
    box.commit();
    cpSync(join(REPO, 'test/fixtures/frozen/v1/closes'), sharedStatePath(box.context(), 'closes'), {
      recursive: true,
    });
    assert.deepEqual(await codes(box, { fix: true }), []);
    assert.match((await box.call('show', { anchor: 'H-0002' })).text, /- \[x\] Fired the kiln/);
    assert.deepEqual(await openItems(box), ['Order 釉料']);
  });

  it('come back with the lessons and decisions of their track', async () => {
    const side = (await withTracks()).worktree('login');
    await work(side, 'login');
    const before = side.snapshot(side.path('.handoff'));
    side.git('clean', '-qfdx');
    assert.deepEqual(await codes(side), ['error close-missing']);
    assert.deepEqual(await codes(side, { fix: true }), []);
    assert.deepEqual(side.snapshot(side.path('.handoff')), before);
  });

  it('bring back the handoff where only that was reverted', async () => {
    const box = await committedLedger();
    await closeTwice(box);
    const before = box.snapshot();
    box.git('checkout', '--', 'HANDOFF.md');
    assert.deepEqual(await codes(box), ['warning close-missing']);
    await box.call('check', { fix: true });
    assert.deepEqual(box.snapshot(), before);
  });

  it('keep their ids, and take nothing from the work that went on without them', async () => {
    const box = await committedLedger();
    await closeTwice(box);
    box.git('reset', '-q', '--hard');
    assert.equal((await box.call('close', { add: ['Later open'] })).anchor, 'H-0005');
    assert.deepEqual(await codes(box, { fix: true }), []);
    assert.deepEqual(await anchors(box), ['H-0001', 'H-0002', 'H-0003', 'H-0004', 'H-0005', 'H-0006']);
    assert.deepEqual((await openItems(box)).slice(2), ['Later open', 'First open', 'Second open']);
  });

  it('can be let go, and their ids stay used', async () => {
    const box = await committedLedger();
    await closeTwice(box);
    box.git('reset', '-q', '--hard');
    await box.call('accept', { subject: 'H-0003' });
    assert.match((await box.call('check')).findings[0].message, /1 close: H-0004\./);
    await box.call('accept', { subject: 'missing' });
    assert.deepEqual([await codes(box), box.git('status', '--porcelain')], [[], '']);
    assert.doesNotMatch(JSON.stringify(box.snapshot(box.home)), /Second work/);
    assert.equal((await box.call('close')).anchor, 'H-0005');
  });

  it('are found from the main checkout after their worktree is removed', async () => {
    const box = await committedLedger();
    const side = box.worktree('login');
    await closeTwice(side);
    assert.deepEqual(await codes(box), []);
    box.git('worktree', 'remove', '--force', side.root);
    assert.deepEqual(await codes(box), ['warning close-missing']);
    assert.deepEqual(await codes(box, { fix: true }), []);
    assert.match(String(await raw(box, 'H-0004')), /Second work/);
    assert.deepEqual((await openItems(box)).slice(2), ['First open', 'Second open']);
  });

  it("are restored beside a live branch's track, never into it from elsewhere", async () => {
    const box = await withTracks();
    const side = box.worktree('login');
    await work(side, 'login');
    side.commit();
    await closeTwice(side);
    box.git('worktree', 'remove', '--force', side.root);
    assert.deepEqual([await codes(box), await states(box)], [['warning close-missing'], ['login open']]);
    assert.match((await box.call('show', { anchor: 'login/H-0003' })).text, /Second work/);
    assert.deepEqual(await codes(box, { fix: true }), []);
    assert.match((await archivedTexts(box)).join(), /Second work/);
    assert.ok(!box.exists('.handoff/tracks/login'));
    box.commit();

    box.git('worktree', 'add', '-q', side.root, 'login');
    assert.deepEqual([await codes(side), await codes(side, { fix: true })], [['error close-missing'], []]);
    assert.deepEqual(await openItems(side), ['Polish login', 'First open', 'Second open']);
    side.commit();
    box.git('merge', '-q', '--no-edit', 'login');
    assert.deepEqual(await codes(box), []);
  });

  const squashEnds = {
    'before its commit': () => undefined,
    'with a message of its own': (box) => box.commit('Add the login'),
    'whose branch is deleted': (box) => (box.commit(), box.git('branch', '-D', 'login')),
  };
  for (const [name, end] of Object.entries(squashEnds)) {
    it(`are found after a squash that dropped their side, ${name}`, async () => {
      const box = await committedLedger();
      box.git('checkout', '-q', '-b', 'login');
      box.write('login.ts', 'login');
      await closeTwice(box);
      box.commit();
      box.git('checkout', '-q', 'main');
      await box.call('close', { add: ['Ours'] });
      box.commit();
      assert.deepEqual(await codes(box), []);
      assert.throws(() => box.git('merge', '--squash', 'login'));
      box.git('checkout', 'HEAD', '--', 'HANDOFF.md', 'ARCHIVE.md', 'ARCHIVE_INDEX.md');
      end(box);
      assert.deepEqual(await codes(box), ['warning close-missing']);
      assert.deepEqual(await codes(box, { fix: true }), ['warning duplicate-id']);
      assert.deepEqual((await openItems(box)).slice(2), ['Ours', 'First open', 'Second open']);
    });
  }

  for (const tracks of [false, true]) {
    it(`are not taken for lost on an older commit, another branch or in a stash, ${tracks ? 'with' : 'without'} tracks`, async () => {
      const box = await committedLedger({ tracks });
      const assertNoLoss = async () => {
        const before = box.snapshot();
        assert.deepEqual(await box.call('check', { fix: true }), { findings: [], fixed: [] });
        assert.deepEqual(box.snapshot(), before);
      };
      await closeTwice(box);
      box.commit();
      box.git('checkout', '-q', 'HEAD~');
      await assertNoLoss();
      box.git('checkout', '-q', '-b', 'old');
      await assertNoLoss();
      assert.equal((await box.call('close', { next: 'Old' })).anchor, tracks ? 'old/H-0001' : 'H-0003');
      box.git('stash', '-q', '-u');
      await assertNoLoss();
      box.git('stash', 'pop', '-q');
      box.commit();
      await assertNoLoss();
      box.git('checkout', '-q', 'main');
      await assertNoLoss();
    });
  }

  it(`are kept up to ${MAX_KEPT_CLOSES} for a ledger`, async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    for (let count = 0; count < MAX_KEPT_CLOSES + 2; count++) await box.call('close');
    const numbers = keptNames(box.context()).map(({ number }) => number);
    assert.deepEqual([numbers.length, numbers[0]], [MAX_KEPT_CLOSES, 3]);
  });

  it('are still made where no copy can be kept, with a warning', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN, '../home/.session-handoff': 'a file' });
    const { anchor, warnings } = await box.call('close', { next: 'Go on' });
    assert.equal(anchor, 'H-0001');
    assert.match(warnings.join(), /No safety copy/);
  });
});

describe('a track whose folder was cleaned away', () => {
  const read = (box: Sandbox, name: string) => box.read(`.handoff/tracks/login/${name}`);

  it('gets its handoff back at the next write, when it was never closed', async () => {
    const side = (await withTracks()).worktree('login');
    await side.call('update', { add: ['Before the clean'] });
    side.git('clean', '-qfdx');
    await side.call('update', { add: ['After the clean'] });
    assert.deepEqual(await openItems(side), ['Before the clean', 'After the clean']);
  });

  it('keeps its lessons and decisions through new ones, and its close for the repair', async () => {
    const side = (await withTracks()).worktree('login');
    await work(side, 'login');
    side.git('clean', '-qfdx');
    await side.call('decide', { topic: 'Port', choice: 'Use 8080', why: 'It is free.' });
    await side.call('lessons add', { title: 'Ports', context: 'It clashed.', rule: 'Ask for a free port' });
    assert.match(read(side, 'DECISIONS.md'), /Choice login[^]*Use 8080/);
    for (const rule of ['Rule of login', 'Ask for a free port'])
      assert.ok(read(side, 'lessons.md').includes(rule), rule);
    assert.deepEqual([await codes(side), await codes(side, { fix: true })], [['error close-missing'], []]);
    assert.deepEqual(await openItems(side), ['Polish login']);
  });

  it('is said to be gone, and not new, until a repair brings it back', async () => {
    const side = (await withTracks()).worktree('login');
    assert.match(side.cli(['status']).stdout, /The track login is new/);
    await side.call('update', { add: ['Before the clean'] });
    await side.call('decide', { topic: 'Port', choice: 'Use 8080', why: 'It is free.' });
    side.git('clean', '-qfdx');
    for (const text of [side.cli(['status']).stdout, await briefing(side)]) {
      assert.match(text, /The folder of the track login is gone.*check --fix/);
      assert.doesNotMatch(text, /is new/);
    }
    assert.deepEqual(await codes(side), ['warning track-folder-missing']);
    const { fixed, findings } = await side.call('check', { fix: true });
    assert.deepEqual([fixed, findings], [['Restored login/HANDOFF.md.', 'Restored login/DECISIONS.md.'], []]);
    assert.deepEqual(
      [await openItems(side), (await side.call('status')).lostTrackCopy],
      [['Before the clean'], null],
    );
  });

  it('is said to be gone after a close too, and is new once that is let go', async () => {
    const side = (await withTracks()).worktree('login');
    await side.call('close', { done: ['Built it'] });
    side.git('clean', '-qfdx');
    assert.match(side.cli(['status']).stdout, /is gone/);
    assert.deepEqual(await codes(side), ['error close-missing']);
    await side.call('accept', { subject: 'missing' });
    assert.match(side.cli(['status']).stdout, /is new/);
    assert.deepEqual(await codes(side), []);
  });

  it('keeps what was added after its ledger was started, with no other close', async () => {
    const side = (await withTracks()).worktree('login');
    await side.call('init');
    await side.call('update', { add: ['Before the clean'] });
    side.git('clean', '-qfdx');
    await side.call('update', { add: ['After the clean'] });
    assert.deepEqual([await codes(side), await codes(side, { fix: true })], [['error close-missing'], []]);
    assert.deepEqual((await openItems(side)).sort(), ['After the clean', 'Before the clean']);
  });

  for (const name of ['HANDOFF.md', 'DECISIONS.md']) {
    it(`refuses a write while the copy of its ${name} cannot be read, and names that file`, async () => {
      const side = (await withTracks()).worktree('login');
      await side.call('update', { add: ['Before the clean'] });
      await side.call('decide', { topic: 'Port', choice: 'Use 8080', why: 'It is free.' });
      side.git('clean', '-qfdx');
      const copy = sharedStatePath(side.context(), `tracks/login/${name}`);
      const kept = side.read(copy);
      // Permissions do not stop root.
      side.remove(copy);
      mkdirSync(copy);
      const { status, stderr } = side.cli(['update', '--add', 'After the clean']);
      assert.deepEqual([status, stderr.includes(copy)], [1, true], stderr);
      assert.doesNotMatch(JSON.stringify(side.snapshot()), /After the clean/);

      side.remove(copy);
      side.write(copy, kept);
      await side.call('update', { add: ['After the clean'] });
      assert.deepEqual(await openItems(side), ['Before the clean', 'After the clean']);
      assert.match(read(side, 'DECISIONS.md'), /Use 8080/);
    });
  }

  it('does not get back one file that was deleted on purpose', async () => {
    const side = (await withTracks()).worktree('login');
    await work(side, 'login');
    rmSync(side.path('.handoff/tracks/login/DECISIONS.md'));
    await side.call('update', { add: ['Later'] });
    assert.ok(!side.exists('.handoff/tracks/login/DECISIONS.md'));
  });
});

describe('an entry that was never committed', () => {
  it('is recovered from its safety copy', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    await closeTwice(box);
    const before = box.read('ARCHIVE.md');
    edit(box, 'ARCHIVE.md', '[x] First work', '[x] Other work');
    assert.equal((await box.call('recover', { subject: 'H-0001' })).commit, null);
    assert.equal(box.read('ARCHIVE.md'), before);
  });
});

describe('a secret that is cut out of an entry', () => {
  for (const secret of [`ghp_${'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'}`, 'correcthorsebattery']) {
    for (const tracks of [false, true]) {
      it(`leaves every copy once the entry is accepted (${secret.slice(0, 4)}, ${tracks ? 'a track' : 'no tracks'})`, async () => {
        const main = await committedLedger({ tracks });
        const box = tracks ? main.worktree('login') : main;
        await box.call('close', { text: `${PLAN}\nLog in with ${secret} today.\n`, allowSecrets: true });
        const { path } = await box.call('status');
        await hook(box, 'start');
        await refusal(box, 'Write', { file_path: box.path(path) });
        await box.call('close', { text: PLAN, title: 'Clean', allowSecrets: true });
        const holders = () =>
          Object.entries(box.snapshot(box.base)).flatMap(([name, text]) =>
            text.includes(secret) ? name : [],
          );
        assert.ok(holders().length >= 5, String(holders()));

        edit(box, join(path, '../ARCHIVE.md'), new RegExp(secret, 'g'), 'REMOVED');
        for (const { subject } of (await box.call('check')).findings) await box.call('accept', { subject });
        assert.deepEqual(holders(), []);
        assert.deepEqual([await codes(box, { fix: true }), holders()], [[], []]);
      });
    }
  }
});

describe('a handoff whose anchor is in no archive', () => {
  it('is a finding, with or without an archive', async () => {
    const box = await committedLedger();
    edit(box, 'HANDOFF.md', 'H-0002', 'H-0042');
    assert.deepEqual(await codes(box), ['warning handoff-anchor-unknown']);
    assert.deepEqual(await codes(new Sandbox({ 'HANDOFF.md': box.read('HANDOFF.md') })), [
      'warning handoff-anchor-unknown',
    ]);
  });
});
