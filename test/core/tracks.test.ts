import assert from 'node:assert/strict';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { hook, refusal } from '../support/hooks';
import { anchors } from '../support/ledger';
import { REPO, Sandbox } from '../support/sandbox';
import {
  briefing,
  choices,
  codes,
  committedLedger,
  openItems,
  states,
  withTracks,
  work,
} from '../support/tracks';

const found = async (box: Sandbox, query: string) =>
  (await box.call('search', { query })).hits.map(({ kind, anchor }) => anchor ?? kind).sort();

describe('a track', () => {
  it('starts from the goal alone, and writes nothing until its first change', async () => {
    const side = (await withTracks()).worktree('login');
    await hook(side, 'start');
    const text = await briefing(side);
    assert.match(text, /track login[^]*Ship the kiln timer/);
    assert.doesNotMatch(text, /Calibrate|glaze/);
    for (const name of ['status', 'log', 'check', 'tracks', 'lessons list', 'decisions'])
      await side.call(name);
    await side.call('init', { tracks: true });
    await assert.rejects(side.call('update', { add: [' '] }), { code: 'usage' });
    assert.ok(!side.exists('.handoff/tracks/login'));
    assert.equal(side.git('status', '--porcelain'), '');

    await side.call('update', { add: ['Draw the form'] });
    assert.match(side.read('.handoff/tracks/login/HANDOFF.md'), /## Goal\n\nShip the kiln timer\./);
    assert.deepEqual(await openItems(side), ['Draw the form']);
  });

  it('changes only its own folder, in its own checkout', async () => {
    const box = await withTracks();
    const side = box.worktree('login');
    assert.equal((await work(side, 'login')).anchor, 'login/H-0001');
    assert.equal(box.git('status', '--porcelain', '--ignored'), '');
    assert.deepEqual(side.git('status', '--porcelain').split('\n'), ['?? .handoff/tracks/', '?? src/']);
    assert.match(side.read('.handoff/tracks/login/HANDOFF.md'), /archive_anchor: login\/H-0001/);
    assert.deepEqual(await codes(side), []);
    assert.equal((await side.call('status')).stale, false);
  });

  const joins = {
    merged: (box, name) => box.git('merge', '-q', '--no-edit', name),
    squashed: (box, name) => (box.git('merge', '-q', '--squash', name), box.commit()),
    rebased: (box, name) => (
      box.git('rebase', '-q', 'main', name),
      box.git('checkout', '-q', 'main'),
      box.git('merge', '-q', '--ff-only', name)
    ),
  };
  for (const [how, join] of Object.entries(joins)) {
    it(`is ${how} without a conflict, and a clone is briefed with its open work`, async () => {
      const box = await withTracks();
      for (const name of ['one', 'two', 'three']) {
        box.git('checkout', '-q', '-b', name, 'main');
        await work(box, name);
        box.commit();
      }
      box.git('checkout', '-q', 'main');
      await work(box, 'main');
      box.commit();
      for (const name of ['one', 'two', 'three']) join(box, name);

      const clone = box.clone();
      const text = await briefing(clone);
      for (const name of ['one', 'two', 'three', 'main'])
        for (const said of ['Review', 'Polish', 'Rule of', 'Choice'])
          assert.ok(text.includes(`${said} ${name}`), `${said} ${name}`);
      assert.match(text, /one \(merged, 0 minutes ago\): Review one/);
      assert.deepEqual((await anchors(clone)).sort(), [
        'H-0001',
        'H-0002',
        'H-0003',
        'one/H-0001',
        'three/H-0001',
        'two/H-0001',
      ]);
      assert.equal((await clone.call('lessons list')).total, 4);
      assert.deepEqual([await codes(clone), await codes(box)], [[], []]);
    });
  }

  it('is listed, shown and found from every checkout before it is committed', async () => {
    const box = await withTracks();
    const [one, two] = [box.worktree('one'), box.worktree('two')];
    await work(one, 'one');
    await work(box, 'main');
    await hook(one, 'start', { session_id: 'session-at-work' });
    for (const place of [box, two]) {
      assert.deepEqual((await anchors(place)).sort(), ['H-0001', 'H-0002', 'H-0003', 'one/H-0001']);
      assert.match((await place.call('show', { anchor: 'one/H-0001' })).text, /Built one/);
      assert.match((await place.call('show', { anchor: 'H-0003' })).text, /Built main/);
      assert.deepEqual(
        [await found(place, '"Built one"'), await found(place, '"Built main"')],
        [['one/H-0001'], ['H-0003']],
      );
      assert.match(
        await briefing(place),
        /- one \(not merged, 0 minutes ago, at work: claude--at-work\): Review one\n(?! {2}-)/,
      );
    }
    await hook(one, 'end', { session_id: 'session-at-work' });
    assert.deepEqual((await box.call('tracks')).tracks[0].sessions, []);
    assert.deepEqual(
      (await box.call('log', { track: 'one' })).entries.map(({ anchor }) => anchor),
      ['one/H-0001'],
    );
  });

  it('is read from git while no worktree has its branch, whatever happens to the cache', async () => {
    const origin = await withTracks();
    origin.git('checkout', '-q', '-b', 'login');
    await work(origin, 'login');
    origin.commit();
    origin.git('checkout', '-q', 'main');
    await work(origin, 'main');
    origin.commit();
    const box = origin.clone();
    box.git('branch', 'login', 'origin/login');
    box.git('checkout', '-q', '-b', 'other', 'main~');
    const known = async () => [await states(box), await choices(box), await found(box, 'Built')];
    const expected = [['login open'], ['Choice login', 'Choice main'], ['H-0003', 'login/H-0001']];
    assert.deepEqual(await known(), expected);

    const home = join(box.home, '.session-handoff/projects');
    const cached = Object.keys(box.snapshot(home)).filter((name) => /^clone.*\/cache\//.test(name));
    assert.ok(cached.length > 5);
    for (const name of cached.filter((each) => !each.endsWith('.files.json'))) {
      box.remove(join(home, name));
      box.write(join(home, name), 'damaged');
    }
    assert.deepEqual(await known(), expected);
  });

  it('stays open after its merge until one action finishes it, or moves its items', async () => {
    const box = await withTracks();
    const sides = [box.worktree('one'), box.worktree('two')];
    for (const [at, name] of ['one', 'two'].entries()) {
      await work(sides[at], name);
      await sides[at].call('update', {
        blocker: [`Waiting for ${name}`],
        add: at ? [] : ['Move `__init__.py` and `*.md*`'],
      });
      await assert.rejects(box.call('tracks finish', { name }), {
        code: 'refused',
        next: new RegExp(sides[at].root),
      });
      sides[at].commit();
      box.git('merge', '-q', '--no-edit', name);
    }
    assert.deepEqual(await states(box), ['one open', 'two open']);

    assert.deepEqual((await box.call('tracks finish', { name: 'one' })).items, [
      'Review one',
      'Polish one',
      'Move __init__.py and *.md*',
    ]);
    await box.call('tracks finish', { name: 'two', move: true });
    assert.deepEqual(await states(box), ['one finished', 'two finished']);
    assert.deepEqual(await openItems(box), [
      'Calibrate the probe',
      'Order the glaze',
      'Review two',
      'Polish two',
    ]);
    assert.match(box.read('HANDOFF.md'), /Mondays\n- Waiting for two\n/);
    assert.doesNotMatch(await briefing(box), /Polish one|Open tracks/);
    box.commit();

    // The branch goes on, and is merged again.
    await sides[0].call('close', { add: ['Translate one'] });
    assert.deepEqual(
      (await box.call('tracks')).tracks.map(({ items }) => items),
      [['Translate one']],
    );
    sides[0].commit();
    box.git('merge', '-q', '--no-edit', 'one');
    assert.deepEqual((await box.call('tracks finish', { name: 'one', move: true })).moved, ['Translate one']);
  });

  it('ends by itself when it is merged with nothing open', async () => {
    const box = await withTracks();
    const side = box.worktree('one');
    await side.call('close', { done: ['All of it'] });
    assert.deepEqual(await states(box), ['one open']);
    side.commit();
    box.git('merge', '-q', 'one');
    assert.deepEqual(await states(box), ['one finished']);
  });

  const deletions = {
    'with its worktree': async (box) => {
      const side = box.worktree('spike');
      await work(side, 'spike');
      return () => box.git('worktree', 'remove', '--force', side.root);
    },
    'after its commit': async (box) => {
      box.git('checkout', '-q', '-b', 'spike');
      await work(box, 'spike');
      box.commit();
      box.git('checkout', '-q', 'main');
      return () => undefined;
    },
    'before any commit': async (box) => {
      box.git('checkout', '-q', '-b', 'spike');
      await work(box, 'spike');
      box.git('checkout', '-q', 'main');
      return () => undefined;
    },
  };
  for (const [when, prepare] of Object.entries(deletions)) {
    it(`is dropped when its branch is deleted ${when}`, async () => {
      const box = await withTracks();
      const leave = await prepare(box);
      const rival = { topic: 'Topic spike', choice: 'Another', why: 'Why not' };
      await assert.rejects(box.call('decide', rival), { code: 'conflict', message: /in the track spike/ });
      leave();
      box.git('branch', '-D', 'spike');

      assert.deepEqual(await states(box), ['spike dropped']);
      assert.deepEqual(await found(box, 'spike'), ['decisions', 'handoff', 'lessons', 'spike/H-0001']);
      assert.match((await box.call('show', { anchor: 'spike/H-0001' })).text, /Built spike/);
      assert.doesNotMatch(await briefing(box), / spike/);
      assert.equal((await box.call('decide', rival)).logged, true);
      assert.deepEqual([await choices(box), await codes(box)], [['Another'], []]);
      assert.deepEqual((await box.call('tracks finish', { name: 'spike', move: true })).moved, [
        'Review spike',
        'Polish spike',
      ]);
    });
  }

  it('lets one of two simultaneous rival decisions win, and a later one supersede it from any track', async () => {
    const box = await withTracks();
    const sides = [box.worktree('one'), box.worktree('two')];
    const decide = (place, choice, supersede = false) =>
      place.call('decide', { topic: 'Database', choice, why: 'So', supersede });
    const results = await Promise.allSettled(sides.map((side, at) => decide(side, `Choice ${at}`)));
    assert.deepEqual(results.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
    for (const [at, place] of [box, ...sides, box].entries()) {
      await decide(place, `Later ${at}`, true);
      assert.deepEqual(await choices(sides[1]), [`Later ${at}`]);
    }
    assert.deepEqual(await codes(box), []);
  });

  it('can be named, with or without git, and is then written only where it lies', async () => {
    const box = new Sandbox();
    await box.call('init');
    assert.equal(
      (await box.call('close', { track: 'Docs 文档', next: 'Write it' })).anchor.split('/')[1],
      'H-0001',
    );
    assert.equal((await box.call('status', { track: 'Docs 文档' })).nextAction, 'Write it');
    assert.equal((await box.call('status')).nextAction, null);
    assert.deepEqual(await states(box), ['Docs 文档 open']);

    const repository = await withTracks();
    const side = repository.worktree('one');
    await work(side, 'one');
    assert.equal((await repository.call('status', { track: 'one' })).nextAction, 'Review one');
    await assert.rejects(repository.call('update', { track: 'one', add: ['x'] }), { code: 'refused' });
    await side.call('update', { track: 'notes', add: ['Only here'] });
    await assert.rejects(repository.call('update', { track: 'notes', add: ['x'] }), { code: 'refused' });
    assert.equal(repository.git('status', '--porcelain'), '');
    assert.equal((await side.call('status', { track: 'main' })).nextAction, 'Calibrate the probe');
  });

  it('points an agent that writes the root HANDOFF.md to its own, and guards its archive', async () => {
    const side = (await withTracks()).worktree('login');
    const folder = '.handoff/tracks/login';
    assert.match(
      await refusal(side, 'Write', { file_path: side.path('HANDOFF.md') }),
      new RegExp(`${folder}/HANDOFF.md`),
    );
    assert.match(await refusal(side, 'Bash', { command: 'echo x >> HANDOFF.md' }), /its own handoff/);
    assert.equal(await refusal(side, 'Read', { file_path: side.path('HANDOFF.md') }), undefined);
    assert.equal(await refusal(side, 'Write', { file_path: side.path(`${folder}/HANDOFF.md`) }), undefined);
    side.write(`${folder}/HANDOFF.md`, '# By hand\n\nnext_action: Written by hand\n');
    assert.equal((await side.at(folder).call('status')).nextAction, 'Written by hand');
    assert.equal((await side.call('close')).anchor, 'login/H-0001');
    assert.match(
      await refusal(side, 'Write', { file_path: side.path(`${folder}/ARCHIVE.md`) }),
      /never rewritten/,
    );

    side.append('HANDOFF.md', '- [ ] By a script\n');
    assert.deepEqual(await codes(side), ['warning handoff-misplaced']);
    side.commit();
    assert.deepEqual(await codes(side), ['warning handoff-misplaced']);
  });

  it('follows no link out of the project, and hides no other track when it cannot be read', async () => {
    const box = await withTracks({ files: { '../private/HANDOFF.md': 'next_action: DECOY\n' } });
    await box.call('update', { track: 'good', next: 'Go on' });
    box.write('.handoff/tracks/huge/HANDOFF.md', Buffer.alloc(9 * 1024 * 1024, 'x'));
    box.write('.handoff/tracks/file/TRACK.md', '');
    symlinkSync(box.path('../private'), box.path('.handoff/tracks/folder'), 'junction');
    for (const name of ['HANDOFF.md', 'lessons.md', 'DECISIONS.md'])
      symlinkSync(box.path('../private/HANDOFF.md'), box.path(`.handoff/tracks/file/${name}`));
    const text = await briefing(box);
    assert.match(text, /good .*Go on/);
    assert.doesNotMatch(text, /DECOY/);
    assert.deepEqual(await found(box, 'DECOY'), []);
    // The large file, and each of the four links.
    assert.deepEqual(await codes(box), Array(5).fill('warning file-unreadable'));
  });

  it('opens as format version 1 stored it', async () => {
    const box = new Sandbox();
    cpSync(join(REPO, 'test/fixtures/frozen/v1/tracks'), box.path('.handoff/tracks'), { recursive: true });
    assert.deepEqual(await states(box), ['Fix/登录 open', 'done finished']);
    assert.deepEqual(await openItems(box, { track: 'Fix/登录' }), ['Polish login']);
    assert.deepEqual([await choices(box), (await anchors(box)).length], [['Choice login'], 1]);
  });
});

describe('a project without tracks', () => {
  it('closes a branch into the root ledger, and is offered tracks at the conflict', async () => {
    const box = await committedLedger();
    const side = box.worktree('login');
    for (const [place, title] of [
      [side, 'theirs'],
      [box, 'ours'],
    ]) {
      assert.equal((await place.call('close', { title })).anchor, 'H-0003');
      place.commit();
    }
    assert.deepEqual(readdirSync(side.root).sort(), [
      '.git',
      '.gitattributes',
      'ARCHIVE.md',
      'ARCHIVE_INDEX.md',
      'HANDOFF.md',
    ]);
    assert.throws(() => box.git('merge', 'login'));
    assert.match((await box.call('check')).findings[0].message, /init --tracks/);
  });

  it('opts in through set-up, whose preview shows it, also for a worktree that was there before', async () => {
    const box = await committedLedger();
    const side = box.worktree('login');
    const { changes } = await box.call('setup', { client: 'claude', tracks: true });
    assert.deepEqual(JSON.parse(changes.find(({ path }) => path === '.handoff/config.json').after), {
      tracks: true,
      defaultBranch: 'main',
    });
    assert.ok(!box.exists('.handoff'));
    await box.call('setup', { client: 'claude', tracks: true, yes: true });
    assert.equal((await side.call('close', { next: 'Go on' })).anchor, 'login/H-0001');
  });
});
