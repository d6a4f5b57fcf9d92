import assert from 'node:assert/strict';
import { anchors, lessonTitles, PRIVATE, seenByGit, withUserSetup } from '../support/private';
import type { Sandbox } from '../support/sandbox';
import { choices, codes, openItems, PLAN, states, work } from '../support/tracks';

const known = async (box: Sandbox) => ({
  next: (await box.call('status')).nextAction,
  anchors: await anchors(box),
  lessons: await lessonTitles(box),
  choices: await choices(box),
});

async function worked(files = {}) {
  const box = withUserSetup(files);
  await work(box, 'probe');
  box.commit();
  return box;
}

describe('sharing a private ledger', () => {
  it('only lists the files without --yes, and says when there is none', async () => {
    await assert.rejects(withUserSetup().call('share', { yes: true }), /has no private ledger/);
    const box = await worked();
    const before = box.snapshot(box.path(PRIVATE));
    const { files } = await box.call('share');
    assert.deepEqual(files, [
      '.handoff/config.json',
      'ARCHIVE.md',
      'ARCHIVE_INDEX.md',
      'DECISIONS.md',
      'HANDOFF.md',
      'tasks/lessons.md',
    ]);
    assert.deepEqual([box.snapshot(box.path(PRIVATE)), seenByGit(box)], [before, '']);
  });

  it('moves every file byte for byte, with its settings, so that a clone has it all', async () => {
    const box = await worked({ '.prettierrc': '{}' });
    await box.call('split');
    await box.call('team start');
    await box.call('init', { lang: 'zh' });
    await box.call('close', { text: PLAN, title: '计划' });
    const { '.handoff/config.json': config, ...files } = box.snapshot(box.path(PRIVATE));
    const before = await known(box);

    const { keptAt } = await box.at('src').call('share', { yes: true });
    const now = box.snapshot();
    for (const [name, bytes] of Object.entries(files)) assert.equal(now[name], bytes, name);
    assert.deepEqual(box.snapshot(keptAt), { '.handoff/config.json': config, ...files });
    assert.deepEqual(JSON.parse(now['.handoff/config.json']), {
      tracks: true,
      defaultBranch: 'main',
      language: 'zh',
    });
    assert.match(now['.gitattributes'] + now['.prettierignore'], /ARCHIVE.*-text[^]*ARCHIVE/);
    assert.doesNotMatch(Object.keys(box.snapshot(box.path('.git'))).join(), /session-handoff/);
    assert.equal((await box.call('status')).privateFolder, null);
    box.commit();
    const clone = box.clone();
    assert.deepEqual(await known(clone), before);
    assert.deepEqual(
      (await codes(clone)).filter((code) => !code.includes('plan-')),
      [],
    );
    assert.equal((await box.call('close', { title: 'Next' })).anchor, 'H-0003');
  });

  it("puts a track into its branch's worktree, and the rest on the default branch, from wherever it is run", async () => {
    const box = await worked();
    const [login, idle] = [box.worktree('login'), box.worktree('idle')];
    for (const [each, name] of [
      [login, 'login'],
      [idle, 'idle'],
    ] as const) {
      await work(each, name);
      each.commit();
    }
    box.git('worktree', 'remove', idle.root);
    assert.deepEqual((await login.call('share', { yes: true })).branches, ['idle']);
    assert.deepEqual(
      [box.exists('HANDOFF.md'), login.exists('HANDOFF.md'), box.exists('.handoff/tracks/login')],
      [true, false, false],
    );
    assert.equal((await login.call('close', { done: ['Reviewed'], next: 'Merge' })).anchor, 'login/H-0002');
    box.commit();
    login.commit();
    box.git('merge', '-q', '--no-edit', 'login');
    assert.deepEqual(await anchors(box), ['H-0001', 'idle/H-0001', 'login/H-0001', 'login/H-0002']);
    assert.deepEqual([await states(box), await codes(box)], [['idle open', 'login open'], []]);
  });

  it("leaves the repository's lessons and decisions as they are, and reads both", async () => {
    const theirs = {
      'tasks/lessons.md': '# Lessons\n\n- Never open a hot kiln\n',
      'DECISIONS.md': '# Decisions\n\n## [DECISION] Clay\n\n- Choice: Stoneware\n- Why: It lasts\n',
    };
    const box = await worked(theirs);
    const before = await known(box);
    assert.deepEqual((await box.call('share', { yes: true })).tracks, ['was-private']);
    for (const [name, text] of Object.entries(theirs)) assert.equal(box.read(name), text);
    box.commit();
    assert.deepEqual(await known(box.clone()), before);
  });

  it('becomes a track beside a ledger that the repository has come by', async () => {
    const box = await worked();
    const original = box.read(`${PRIVATE}/ARCHIVE.md`);
    box.write('HANDOFF.md', PLAN);
    await box.call('close', { title: 'Theirs' });
    await box.call('share', { yes: true });
    assert.equal(box.read('.handoff/tracks/was-private/ARCHIVE.md'), original);
    assert.deepEqual(await anchors(box), ['H-0002', 'was-private/H-0001']);
    assert.deepEqual(await states(box), ['was-private open']);
    assert.deepEqual(await codes(box), []);
  });

  describe('a track that went on privately on a branch from before the first sharing', () => {
    async function wentOn(meanwhile?: (box: Sandbox) => unknown) {
      const box = withUserSetup();
      box.git('switch', '-qc', 'login');
      await work(box, 'login');
      box.commit();
      box.git('switch', '-q', 'main');
      await box.call('share', { yes: true });
      meanwhile?.(box);
      box.commit();
      box.git('switch', '-q', 'login');
      await box.call('close', { done: ['Reviewed'], next: 'Merge', title: 'Later' });
      box.git('merge', '-q', '--no-edit', 'main');
      return { box, ...(await box.call('share', { yes: true })) };
    }

    it('is one track again, with all that it had open', async () => {
      const { box, tracks } = await wentOn();
      assert.deepEqual([tracks, await anchors(box)], [[], ['login/H-0001', 'login/H-0002']]);
      assert.deepEqual(
        [await openItems(box), await states(box), await codes(box)],
        [['Polish login'], ['login open'], []],
      );
    });

    it('goes beside a shared copy that has changed too', async () => {
      const path = '.handoff/tracks/login/HANDOFF.md';
      const { box, tracks } = await wentOn((box) => box.append(path, '\nEdited on main.\n'));
      assert.deepEqual(tracks, ['login-was-private']);
      assert.match(box.read(path), /Edited on main/);
      assert.match(box.read('.handoff/tracks/login-was-private/ARCHIVE.md'), /Later/);
    });
  });

  it('asks for a folder where ARCHIVE.md is some other file', async () => {
    const box = await worked({ 'ARCHIVE.md': '# Retired\n\nThis project has moved.\n' });
    const before = await known(box);
    await assert.rejects(box.call('share', { yes: true }), { code: 'foreign-file' });
    assert.equal(seenByGit(box), '');
    await box.call('share', { yes: true, dir: 'docs/handoff' });
    assert.ok(box.exists('docs/handoff/ARCHIVE.md'));
    assert.deepEqual(await known(box), before);
  });

  it('refuses a likely secret, and a file that it would replace, before it writes', async () => {
    const box = withUserSetup();
    await box.call('update', { next: `Use ghp_${'a1B2'.repeat(9)}`, allowSecrets: true });
    await assert.rejects(
      box.call('share', { yes: true }),
      /session-handoff\/HANDOFF\.md holds a likely secret on line/,
    );
    await box.call('team start');
    box.write('tasks/team.md', '# Ours\n');
    await assert.rejects(box.call('share', { yes: true, allowSecrets: true }), /team\.md is there already/);
    assert.equal(seenByGit(box), '?? tasks/team.md');
  });

  it('finishes what an interrupted run began, and two runs at once move it once', async () => {
    const box = await worked();
    const before = await known(box);
    for (const name of ['HANDOFF.md', 'DECISIONS.md']) box.write(name, box.bytes(`${PRIVATE}/${name}`));
    const runs = await Promise.all([1, 2].map(() => box.start(['share', '--yes'])));
    assert.deepEqual(runs.map(({ status }) => status).sort(), [0, 1]);
    assert.match(runs.map(({ stderr }) => stderr).join(), /has no private ledger/);
    assert.deepEqual([await known(box), await states(box)], [before, []]);
  });
});
