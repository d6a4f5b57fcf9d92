import assert from 'node:assert/strict';
import { cpSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { noteUserSetup } from '../../src/core/project/user-setup';
import { hook, refusal } from '../support/hooks';
import { anchors, lessonTitles, PRIVATE, seenByGit, withUserSetup } from '../support/private';
import { Sandbox } from '../support/sandbox';
import { briefing, choices, codes, openItems, PLAN, states, work } from '../support/tracks';

const started = async (box: Sandbox, client = 'claude') =>
  (await hook(box, 'start', { source: 'startup', session_id: `a-session-of-${client}` }, client))
    .hookSpecificOutput.additionalContext as string;
const next = async (box: Sandbox) => (await box.call('status')).nextAction;

/** Notes but no code, so that anything git sees is the product's. */
async function note(box: Sandbox, name: string) {
  await work(box, name);
  box.remove(`src/${name}.ts`);
}

describe('a private ledger', () => {
  const firstWrites = {
    update: { next: 'Fire it' },
    close: { text: PLAN },
    'lessons add': { title: 'Dry first', context: 'It cracked.', rule: 'Dry it for a day' },
    decide: { topic: 'Clay', choice: 'Stoneware', why: 'It lasts.' },
    'team start': {},
    'team configure': { gateCommand: 'true' },
    'config ensure': {},
  };
  for (const [name, input] of Object.entries(firstWrites)) {
    it(`is started by "${name}", of which git sees nothing`, async () => {
      const box = withUserSetup({ 'package.json': '{"devDependencies":{"prettier":"3"}}' });
      await box.call(name, input);
      assert.notDeepEqual(box.snapshot(box.path(PRIVATE)), {});
      assert.equal(seenByGit(box), '');
    });
  }

  it('is not started by reading, nor without the set-up', async () => {
    const box = withUserSetup();
    for (const name of ['status', 'log', 'resume', 'check', 'tracks', 'decisions']) await box.call(name);
    await started(box);
    assert.equal(box.exists(PRIVATE), false);
    noteUserSetup(box.context(), 'claude', false);
    await box.call('update', { next: 'Fire it' });
    assert.deepEqual([box.exists(PRIVATE), box.exists('HANDOFF.md')], [false, true]);
  });

  it('serves the whole day, from a subfolder too, and says where it lies', async () => {
    const box = withUserSetup({ 'docs/HANDOFF.md': '# Our HTTP handoff protocol\n\nA page.\n' });
    await note(box.at('src'), 'probe');
    await box.call('close', { done: ['Fired it'], next: 'Glaze it' });
    await box.call('restore', { anchor: 'H-0001' });
    await box.call('touch');
    await box.call('lessons pin', { lesson: 'Lesson probe' });
    await box.call('split');
    await box.call('init', { lang: 'ko' });
    await box.call('check', { fix: true });
    assert.deepEqual(await anchors(box.at('docs')), ['H-0001', 'H-0002', 'H-0003']);
    assert.deepEqual(await codes(box), []);
    const { hits } = await box.call('search', { query: 'probe' });
    assert.deepEqual([...new Set(hits.map(({ kind }) => kind))].sort(), [
      'archive',
      'decisions',
      'handoff',
      'lessons',
    ]);
    const text = await started(box);
    for (const words of ['Review probe', 'Rule of probe', 'Choice probe', `private: it lies in ${PRIVATE},`])
      assert.ok(text.includes(words), words);
    assert.equal((await box.call('status')).privateFolder, PRIVATE);
    for (const args of [['status'], ['log'], ['update', '--add', 'Sweep'], ['search', 'probe'], ['check']]) {
      const { stdout, stderr } = box.cli(args);
      assert.equal((stdout + stderr).split(`private: it lies in ${PRIVATE},`).length, 2, args[0]);
    }
    assert.doesNotMatch(box.cli(['show', 'H-0001', '--raw']).stdout, /private/);
    assert.equal(seenByGit(box), '');
  });

  it('survives a clean, a move, a copy to a new home, and the end of the set-up', async () => {
    const box = withUserSetup();
    await note(box, 'probe');
    box.git('clean', '-fdx');
    renameSync(box.root, join(box.base, 'moved'));
    const moved = box.at('../moved');
    noteUserSetup(moved.context(), 'claude', false);
    const other = new Sandbox();
    cpSync(moved.root, other.root, { recursive: true });
    for (const each of [moved, other]) {
      assert.equal((await each.call('close', { done: ['Reviewed'], next: 'Ship' })).anchor, 'H-0002');
      assert.deepEqual([await lessonTitles(each), seenByGit(each)], [['Lesson probe'], '']);
    }
  });

  describe('in a new clone at the same place', () => {
    async function clonedAgain(before: (box: Sandbox) => Promise<unknown>) {
      const origin = withUserSetup();
      origin.git('branch', 'login');
      const box = origin.clone();
      await before(box);
      box.remove('.');
      return origin.clone();
    }

    it('is said to be gone, and a repair brings back each part to where it was', async () => {
      const box = await clonedAgain(async (first) => {
        await note(first, 'probe');
        await first.call('close', { done: ['Tried it'], next: 'Weigh it', track: 'spike' });
        first.git('switch', '-q', 'login');
        await note(first, 'login');
      });
      for (const text of [await started(box), box.cli(['status']).stdout])
        assert.match(text, /private ledger is gone/);
      assert.ok((await codes(box)).includes('warning private-ledger-lost'));
      assert.deepEqual(await codes(box, { fix: true }), []);
      assert.deepEqual(await anchors(box), ['H-0001', 'login/H-0001', 'spike/H-0001']);
      assert.deepEqual(
        [await next(box), await openItems(box), seenByGit(box)],
        ['Review probe', ['Polish probe'], ''],
      );
      assert.deepEqual(await choices(box), ['Choice login', 'Choice probe']);
      box.git('switch', '-q', 'login');
      assert.equal(await next(box), 'Review login');
    });

    it('loses nothing to a write that comes before the repair, nor what was never closed', async () => {
      const lesson = (title: string) => ({ title, context: 'It cracked.', rule: `Rule ${title}` });
      const box = await clonedAgain(async (first) => {
        await first.call('lessons add', lesson('Old'));
        await first.call('update', { add: ['On main'] });
        first.git('switch', '-q', 'login');
        await first.call('update', { add: ['On login'] });
      });
      await box.call('lessons add', lesson('New'));
      assert.deepEqual([await lessonTitles(box), await openItems(box)], [['New', 'Old'], ['On main']]);
      box.git('switch', '-q', 'login');
      await box.call('update', { add: ['More'] });
      assert.deepEqual(await openItems(box), ['On login', 'More']);
    });

    it('comes back private without the set-up, and not at all once its copy is deleted', async () => {
      const box = await clonedAgain((first) => first.call('update', { next: 'Fire it' }));
      const { lostPrivateCopy } = await box.call('status');
      noteUserSetup(box.context(), 'claude', false);
      await box.call('check', { fix: true });
      assert.deepEqual([await next(box), seenByGit(box)], ['Fire it', '']);
      for (const folder of [PRIVATE, lostPrivateCopy]) box.remove(folder);
      await box.call('check', { fix: true });
      assert.equal(await next(box), null);
    });
  });

  it("keeps the default branch's handoff with that branch, whatever is renamed or added", async () => {
    const box = withUserSetup();
    box.git('branch', '-m', 'develop');
    await box.call('update', { next: 'Fire it' });
    box.git('branch', 'main');
    assert.equal(await next(box), 'Fire it');
    box.git('branch', '-m', 'firing');
    assert.equal(await next(box), 'Fire it');
  });

  it('keeps a track with its branch when git writes the reflog anew', async () => {
    const box = withUserSetup();
    box.git('switch', '-qc', 'login');
    // In the very second in which the branch was made, as a script does it.
    const made = Number(/> (\d+) /.exec(box.read('.git/logs/refs/heads/login'))[1]) * 1000;
    const birth = statSync(box.path('.git/logs/refs/heads/login')).birthtimeMs;
    await box.call('update', { next: 'Fire it' }, { now: () => new Date(Math.max(made, Math.ceil(birth))) });
    await pause(Math.max(0, made + 1100 - Date.now()));
    box.git('gc', '-q');
    assert.equal(await next(box), 'Fire it');
  });

  it('is not replaced in a worktree whose repository has moved away', async () => {
    const box = withUserSetup();
    const login = box.worktree('login');
    await login.call('update', { next: 'Fire it' });
    renameSync(box.root, join(box.base, 'moved'));
    assert.match(login.cli(['close', '--done', 'Fired']).stderr, /git worktree repair/);
    assert.match(await started(login), /git worktree repair/);
    box.at('../moved').git('worktree', 'repair');
    assert.deepEqual([await next(login), seenByGit(login)], ['Fire it', '']);
  });

  it('has a track for each worktree, which outlives that worktree', async () => {
    const box = withUserSetup();
    const [login, search] = [box.worktree('login'), box.worktree('search')];
    await Promise.all([note(login, 'login'), note(search, 'search')]);
    assert.deepEqual([await next(box), await next(login)], [null, 'Review login']);
    assert.deepEqual(await anchors(search), ['login/H-0001', 'search/H-0001']);
    await assert.rejects(
      search.call('decide', { topic: 'Topic login', choice: 'Other', why: 'No.' }),
      /Choice login/,
    );
    for (const each of [box, login, search]) assert.equal(seenByGit(each), '');
    assert.deepEqual([await codes(box), await codes(login)], [[], []]);

    box.git('worktree', 'remove', login.root);
    box.git('branch', '-D', 'login');
    assert.match(await started(box), /login \(its branch is gone.*\n {2}- \[ \] Polish login/);
    assert.deepEqual(await lessonTitles(box), ['Lesson login', 'Lesson search']);
    await box.call('tracks finish', { name: 'login', move: true });
    assert.deepEqual(await states(box), ['login finished', 'search open']);
    assert.deepEqual([await next(box), seenByGit(box)], ['Review login', '']);
  });

  it('calls a track merged once the default branch has its commits, and never "not merged"', async () => {
    const box = withUserSetup();
    const merged = async () => (await box.call('tracks')).tracks[0].merged;
    box.git('switch', '-qc', 'login');
    await work(box, 'login');
    assert.equal(await merged(), false);
    box.commit();
    assert.equal((await box.call('why', { path: 'src/login.ts' })).items[0].anchor, 'login/H-0001');
    box.git('switch', '-q', 'main');
    assert.equal(await merged(), false);
    assert.doesNotMatch(await briefing(box), /not merged/);
    box.git('merge', '-q', 'login');
    assert.equal(await merged(), true);
  });

  it("serves a bare repository's worktrees", async () => {
    const origin = withUserSetup();
    origin.git('clone', '-q', '--bare', '.', '../bare.git');
    const [first, second] = ['one', 'two'].map((name) => origin.at('../bare.git').worktree(name));
    await note(first, 'probe');
    assert.deepEqual([await anchors(second), seenByGit(first)], [['one/H-0001'], '']);
  });

  it('serves a submodule, unless that had one first', async () => {
    const box = withUserSetup();
    for (const name of ['early', 'late'])
      box.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', box.root, name);
    await box.at('early').call('update', { next: 'Inner' });
    await box.call('update', { next: 'Outer' });
    assert.deepEqual([await next(box.at('early')), await next(box.at('late'))], ['Inner', 'Outer']);
  });

  it('stays the one in use for a session that wanders off, or into its folder', async () => {
    const box = withUserSetup();
    await box.call('update', { next: 'Fire it' });
    assert.equal(box.at(PRIVATE).context().root, box.root);
    const reply = await hook(box, 'start', { source: 'compact', cwd: box.home });
    assert.match(reply.hookSpecificOutput.additionalContext, /Fire it/);
  });

  it("reads the repository's notes, on a branch too, and writes none of them", async () => {
    const box = withUserSetup({
      'docs/HANDOFF.md': PLAN,
      'tasks/lessons.md': '# Lessons\n\n- Never open a hot kiln\n',
      'DECISIONS.md': '# Decisions\n\n## [DECISION] Clay\n\n- Choice: Stoneware\n- Why: It lasts\n',
    });
    await note(box.worktree('other'), 'other');
    box.git('switch', '-qc', 'login');
    assert.equal(await next(box), 'Calibrate the probe');
    await box.call('update', { add: ['Buy cones'] });
    assert.equal(await next(box), 'Calibrate the probe');
    box.git('switch', '-q', 'main');
    await note(box, 'probe');
    assert.deepEqual(await lessonTitles(box), ['Lesson other', 'Lesson probe', 'Never open a hot kiln']);
    assert.deepEqual(await choices(box), ['Choice other', 'Choice probe', 'Stoneware']);
    await assert.rejects(
      box.call('init', { lessons: 'tasks/lessons.md' }),
      /writes no file of the repository/,
    );
    assert.equal(seenByGit(box), '');
  });

  it('keeps a team out of the repository, and its claims hold', async () => {
    const box = withUserSetup({
      'tasks/team.md': '# Plan\n\n## Task: Probe\n\n- Writes: src/kiln.ts\n- Done when: it reads\n',
    });
    const [[task]] = (await box.call('team waves')).waves;
    await box.call(
      'team claim',
      { task, as: 'ada' },
      { actor: { surface: 'cli', client: 'claude', sessionId: 'another' } },
    );
    assert.match(await refusal(box, 'Write', { file_path: box.path('src/kiln.ts') }), /owned by ada/);
    assert.equal(seenByGit(box), '');
  });

  it('is guarded, and an agent that would write HANDOFF.md at the root is told where it is', async () => {
    const box = withUserSetup();
    await note(box, 'probe');
    assert.match(
      await refusal(box, 'Write', { file_path: box.path('HANDOFF.md') }),
      /private, in \.git\/session-handoff\/HANDOFF\.md/,
    );
    assert.match(
      await refusal(box, 'Write', { file_path: box.path(`${PRIVATE}/ARCHIVE.md`) }),
      /never rewritten/,
    );
  });

  it('names its own config when that is faulty', async () => {
    const box = withUserSetup();
    box.write(`${PRIVATE}/.handoff/config.json`, '{"staleAfterHours": "soon"}');
    assert.match(
      box.cli(['status']).stderr,
      /^handoff: \.git\/session-handoff\/\.handoff\/config\.json: "staleAfterHours"/,
    );
  });
});

describe("a repository's own ledger, with a set-up for the user", () => {
  it('is used, also from a worktree whose branch lacks it', async () => {
    const box = withUserSetup();
    const old = box.worktree('old');
    box.write('HANDOFF.md', PLAN);
    await box.call('close', { title: 'Plan' });
    assert.deepEqual([box.exists('ARCHIVE.md'), box.exists(PRIVATE)], [true, false]);
    assert.equal((await old.call('status')).privateFolder, null);
  });

  it('is what a plain init starts, and init --private needs no set-up', async () => {
    const box = withUserSetup();
    await box.call('init');
    assert.deepEqual(
      [box.exists('HANDOFF.md'), box.exists(PRIVATE), box.exists('.handoff')],
      [true, false, false],
    );
    await assert.rejects(box.call('init', { private: true }), /has a ledger of its own/);

    const other = new Sandbox();
    await assert.rejects(other.call('init', { private: true }), /not the top of a git repository/);
    other.commit();
    await other.call('init', { private: true, tracks: true });
    assert.deepEqual([await anchors(other), seenByGit(other)], [['H-0001'], '']);
  });

  it('says everywhere that it has put a private one out of use', async () => {
    const box = withUserSetup();
    await note(box, 'probe');
    box.write('HANDOFF.md', PLAN);
    assert.equal(await next(box), 'Calibrate the probe');
    await box.call('init');
    // A repair must not copy its closes into the repository.
    assert.deepEqual(await codes(box, { fix: true }), ['warning private-ledger-hidden']);
    assert.deepEqual(await anchors(box), []);
    for (const text of [box.cli(['status']).stdout, await started(box)])
      assert.match(text, /private ledger in \.git\/session-handoff is no longer read/);
  });
});

describe('a session in a folder with nothing to say', () => {
  it('gets one line, on any branch and outside a repository', async () => {
    const box = withUserSetup();
    box.write(join(box.home, '.claude/handoffs/2026-01-02-note.md'), '# A note for no project\n');
    box.write('../plain/notes.txt', '');
    for (const each of [box, box.worktree('login'), box.at('../plain'), box.at(box.home)]) {
      for (const client of ['claude', 'gemini'])
        assert.match(await started(each, client), /^Session Handoff has no notes[^\n]{0,300}$/);
    }
  });

  it('gets a whole briefing as soon as there is a lesson', async () => {
    const box = withUserSetup({ 'tasks/lessons.md': '# Lessons\n\n- Never open a hot kiln\n' });
    assert.match(await started(box), /Never open a hot kiln/);
  });

  it('is reminded to hand off in a repository, and not in any other folder', async () => {
    const box = withUserSetup();
    box.write('../plain/notes.txt', '');
    const reminders = [];
    for (const each of [box, box.at('../plain')]) {
      const session = { session_id: each.root === box.root ? 'one' : 'two' };
      await hook(each, 'start', session, 'qwen');
      await hook(each, 'tool', {
        ...session,
        tool_name: 'Write',
        tool_input: { file_path: each.path('a.txt') },
      });
      each.write('a.txt', 'a');
      const replies = [];
      for (let turn = 0; turn < 8; turn++)
        replies.push(await hook(each, 'stop', session), await hook(each, 'prompt', session));
      reminders.push(JSON.stringify(replies).includes('changed since the last handoff'));
    }
    assert.deepEqual(reminders, [true, false]);
  });
});
