import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../../src/core/base/time';
import { renderOverview } from '../../src/operations/board-text';
import { ago, folderBeside, projectBeside } from '../support/board';
import { hook, nextTick, refusal, SESSION } from '../support/hooks';
import { withUserSetup } from '../support/private';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript, listAsRunning } from '../support/sessions';
import { committedLedger, PLAN, withTracks, work } from '../support/tracks';

const all = async (box: Sandbox) =>
  (await folderBeside(box, 'elsewhere').call('status', { all: true })).projects;
const names = async (box: Sandbox) => (await all(box)).map(({ name, gone }) => name + (gone ? ' gone' : ''));
const NOTE = '# Glaze test\n\n## Next Steps\n\n- Fire it\n';

describe('status --all', () => {
  it('takes no word for "none" as a blocker', async () => {
    for (const none of ['None', '暂无', '없음', 'なし', '（無し）']) {
      const box = new Sandbox({
        'HANDOFF.md': `# Handoff\n\nnext_action: Fire it\n\n## Blockers\n\n- ${none}\n`,
      });
      assert.deepEqual((await box.call('status', { all: true })).projects[0].blockers, [], none);
    }
  });

  it('lists a repository once, with what status says in each of its worktrees', async () => {
    const box = await withTracks();
    const login = box.worktree('feat/login');
    await work(login, 'login');
    login.commit();
    login.write('src/later.ts', '');
    login.commit();

    const [project, ...others] = await all(box);
    assert.deepEqual(others, []);
    const said = ({ nextAction, stale, reasons }) => ({ nextAction, stale, reasons });
    assert.deepEqual([project.root, project.branch, project.private], [box.root, 'main', false]);
    assert.deepEqual(said(project), { nextAction: 'Calibrate the probe', stale: false, reasons: [] });
    assert.deepEqual(project.blockers, ['The supplier is closed on Mondays']);
    const [track] = project.tracks;
    assert.deepEqual([track.name, track.state, track.checkout], ['feat/login', 'open', login.root]);
    assert.deepEqual(said(track), said(await login.call('status')));
    assert.deepEqual([track.nextAction, track.needs], ['Review login', ['stale']]);

    box.git('worktree', 'remove', login.root);
    const [after, ...more] = await all(box);
    assert.deepEqual([more, after.tracks[0].checkout, said(after.tracks[0])], [[], null, said(track)]);
  });

  it("gives the default branch's state while the only checkout is on a track", async () => {
    const box = await withTracks();
    box.git('checkout', '-q', '-b', 'login');
    await work(box, 'login');
    const [{ nextAction, checkout, branch, stale, tracks }] = await all(box);
    assert.deepEqual([nextAction, checkout, branch, stale], ['Calibrate the probe', null, 'main', false]);
    assert.deepEqual([tracks[0].nextAction, tracks[0].checkout], ['Review login', box.root]);
  });

  it('finds a ledger that only a linked worktree has, also of a bare repository', async () => {
    const box = new Sandbox();
    box.commit();
    const bare = join(box.base, 'kiln.git');
    box.git('clone', '-q', '--bare', '.', bare);
    for (const each of [box.worktree('a'), box.at(bare).worktree('b'), box.at(bare).worktree('c')]) {
      each.write('HANDOFF.md', PLAN);
      await each.call('status');
    }
    const listed = (await all(box)).map(({ name, nextAction }) => `${name}: ${nextAction}`).sort();
    assert.deepEqual(listed, ['b: Calibrate the probe', 'project: Calibrate the probe']);
  });

  it('says that a ledger is private', async () => {
    const box = withUserSetup();
    await box.worktree('login').call('update', { next: 'Add the form' });
    const [project, ...others] = await all(box);
    assert.deepEqual([others, project.root, project.private], [[], box.root, true]);
    assert.equal(project.tracks[0].nextAction, 'Add the form');
    assert.match(
      renderOverview([project]),
      /^Quiet:\n- project on login \(.*, private, .*\)\n.*Add the form$/,
    );
  });

  it('counts the commits on a private track that no worktree has', async () => {
    const box = withUserSetup();
    box.git('checkout', '-q', '-b', 'login');
    await box.call('update', { next: 'Add the form' });
    box.git('checkout', '-q', 'main');
    assert.deepEqual((await all(box))[0].tracks[0].reasons, []);
    box.git('checkout', '-q', 'login');
    box.write('src/form.ts', '');
    box.env.GIT_COMMITTER_DATE = new Date(Date.now() + 5000).toISOString();
    box.commit();
    box.git('checkout', '-q', 'main');
    assert.deepEqual((await all(box))[0].tracks[0].reasons, ['1 commit since it was written']);
  });

  it('meets a project that is only read, but not an untrusted one, nor a folder with nothing to say', async () => {
    const box = withUserSetup();
    await hook(box, 'start', { source: 'startup' });
    listAsRunning(box, SESSION);
    const [read, found, untrusted] = ['read', 'found', 'untrusted'].map((name) => folderBeside(box, name));
    for (const each of [read, untrusted]) each.write('HANDOFF.md', PLAN);
    found.write('.claude/HANDOFF.md', PLAN);
    for (const each of [box, found]) await each.call('status');
    await read.call('log');
    await untrusted.call('status', {}, { trusted: false });
    assert.deepEqual((await names(box)).sort(), ['found', 'read']);
    fs.rmSync(box.root, { recursive: true });
    assert.deepEqual((await names(box)).sort(), ['found', 'read']);
  });

  it('lists a moved project once, at its new place', async () => {
    const box = await withTracks();
    await work(box.worktree('login'), 'login');
    const moved = box.at(join(box.base, '窑'));
    fs.renameSync(box.root, moved.root);
    assert.deepEqual(await names(box), ['project gone']);
    await moved.call('status');
    assert.deepEqual(await names(box), ['窑']);
  });

  it('names what is wrong with a project, and hides no other', async () => {
    const box = await committedLedger();
    const [config, unreadable, gone, track] = [
      await projectBeside(box, 'config'),
      await projectBeside(box, 'unreadable'),
      await projectBeside(box, 'gone'),
      (await projectBeside(box, 'track')).worktree('huge'),
    ];
    config.write('.handoff/config.json', '{ "tracks": tru');
    unreadable.remove('HANDOFF.md');
    fs.mkdirSync(unreadable.path('HANDOFF.md'));
    fs.rmSync(gone.root, { recursive: true });
    await track.call('update', { next: 'Grow' });
    fs.truncateSync(track.path('.handoff/tracks/huge/HANDOFF.md'), 9_000_000);
    track.remove(join(box.home, '.session-handoff/projects', stateOf(box, 'track-'), 'tracks'));
    box.write(join(box.home, '.session-handoff/projects/torn-0/project.json'), '{"v":1,"pa');

    const found = Object.fromEntries((await all(box)).map((project) => [project.name, project]));
    assert.deepEqual(Object.keys(found).slice(3), ['project', 'gone']);
    assert.match(found.config.problem.message, /config\.json.*not valid JSON/);
    assert.equal(found.config.nextAction, 'Work on config');
    assert.match(found.unreadable.problem.message, /HANDOFF\.md: it is not a regular file/);
    assert.deepEqual([found.track.problem, found.track.tracks[0].problem.code], [null, 'too-large']);
  });

  it('puts what needs the user first, and says why', async () => {
    const box = new Sandbox();
    await projectBeside(box, 'quiet');
    const busy = await projectBeside(box, 'busy', 'Keep going', ago(9 * DAY));
    const session = claudeTranscript(busy, { title: 'Going' });
    session.ask('Go');
    listAsRunning(busy, session.id);
    await projectBeside(box, 'old', 'Dust it', ago(9 * DAY));
    const merged = await projectBeside(box, 'merged');
    const login = merged.worktree('login');
    await login.call('update', { next: 'Polish' });
    login.commit();
    merged.git('merge', '-q', 'login');
    await (await projectBeside(box, 'mail')).call('inbox add', { slug: 'glaze', text: NOTE });
    const blocked = await projectBeside(box, 'blocked');
    await blocked.call('update', {
      blocker: ['No API key', 'Decision: metres', '决定：用米', '결정: 미터', 'Decided: UTC'],
    });

    const text = renderOverview(await all(box)).replace(/ \(\/.*\)$/gm, '');
    assert.equal(
      text.replace(/^- (merged|quiet) on main\n.*\n?/gm, ''),
      `Needs you:
- blocked on main
    Blocker: No API key
    Next action: Work on blocked
- mail on main
    1 in the inbox: Glaze test
    Next action: Work on mail
- merged on login
    Merged with work still open: handoff tracks finish login --move
    Next action: Polish
- old on main
    Stale: written 9 days ago
    Next action: Dust it

At work:
- busy on main
    Stale: written 9 days ago
    At work: claude-${session.id.slice(-8)}
    Next action: Keep going

Quiet:
`,
    );
    assert.deepEqual(await names(box), ['blocked', 'mail', 'merged', 'old', 'busy', 'quiet']);
  });

  it("counts each project's own pending handoffs, as its inbox does", async () => {
    const box = await withTracks();
    const other = await projectBeside(box, 'other');
    await box.worktree('login').call('inbox add', { slug: 'one', text: NOTE });
    box.write('.claude/handoffs/2026-01-02_two.md', NOTE);
    const { name } = await other.call('inbox add', { slug: 'three', text: NOTE });
    box.write(join(box.home, '.claude/handoffs/2026-01-03_nobodys.md'), NOTE);
    const counts = async () => (await all(box)).map(({ name, inbox }) => `${name} ${inbox}`);
    assert.deepEqual(await counts(), ['project 2', 'other 1']);
    await other.call('inbox consume', { name });
    assert.deepEqual(await counts(), ['project 2', 'other 0']);
  });

  it("puts a checkpoint on its branch's card, until its work is committed", async () => {
    const box = await withTracks({ files: { 'form.ts': '' } });
    const login = box.worktree('login');
    await login.call('update', { next: 'Add the form' });
    await nextTick();
    const session = claudeTranscript(login);
    const payload = { session_id: session.id, transcript_path: session.path };
    await hook(login, 'start', payload);
    session.ask('Fix a typo');
    await refusal(login, 'Write', { file_path: 'form.ts' }, payload);
    login.write('form.ts', '// fixed');
    session.say('Fixed');
    await hook(login, 'end', payload);
    const waiting = async () => (await all(box)).flatMap(({ inbox, tracks }) => [inbox, tracks[0].inbox]);
    assert.deepEqual(await waiting(), [0, 1]);
    login.commit();
    assert.deepEqual(await waiting(), [0, 0]);
  });

  it('shows each live session once, on the track that it works on', async () => {
    const box = await withTracks();
    const [login, nested] = [box.worktree('login'), box.worktree('nested', box.path('.claude/worktrees/n'))];
    for (const each of [login, nested]) await each.call('update', { next: 'Go' });
    await hook(login, 'start', { source: 'startup' });
    listAsRunning(box, SESSION, { name: 'Told' });
    listAsRunning(nested, 'by-folder', { name: 'Nested' });
    listAsRunning(box, 'on-main', { name: 'Main' });
    claudeTranscript(box, { title: 'Ended' }).ask('Bye');
    const [project] = await all(box);
    const at = ({ branch, sessions }) => `${branch}: ${sessions.map(({ title }) => title)}`;
    assert.deepEqual([project, ...project.tracks].map(at).sort(), [
      'login: Told',
      'main: Main',
      'nested: Nested',
    ]);
  });

  it('refuses --track beside it', () =>
    assert.rejects(new Sandbox().call('status', { all: true, track: 'login' }), { code: 'usage' }));
});

const stateOf = (box: Sandbox, start: string) =>
  fs.readdirSync(join(box.home, '.session-handoff/projects')).find((name) => name.startsWith(start));

describe('forget', () => {
  it('takes a project that is gone off the list, and keeps its safety copies for its return', async () => {
    const box = await withTracks();
    const login = box.worktree('login');
    await work(login, 'login');
    box.git('worktree', 'remove', '--force', login.root);
    box.git('branch', '-D', 'login');
    const outside = box.at(box.base);
    await assert.rejects(outside.call('forget', { folder: 'project' }), { code: 'refused' });
    await assert.rejects(outside.call('forget', { folder: 'typo' }), { code: 'not-found' });

    const away = join(box.base, 'away');
    fs.renameSync(box.root, away);
    const state = join(box.home, '.session-handoff/projects', stateOf(box, 'project-'));
    const copies = () =>
      Object.entries(box.snapshot(state)).filter(([name]) => !/^cache\/|^project\.json/.test(name));
    const before = copies();
    assert.deepEqual(await outside.call('forget', { folder: 'project/' }), { root: box.root, kept: [state] });
    assert.deepEqual([await names(box), copies()], [[], before]);

    const back = box.at(away);
    await back.call('status');
    assert.deepEqual(await names(box), ['away']);
    assert.match((await back.call('show', { anchor: 'login/H-0001' })).text, /Built login/);
  });

  it('knows a gone project from the record of an earlier version', async () => {
    const box = await committedLedger();
    const record = join(box.home, '.session-handoff/projects', stateOf(box, 'project-'), 'project.json');
    box.write(record, JSON.stringify({ ...JSON.parse(box.read(record)), listed: undefined }));
    fs.rmSync(box.root, { recursive: true });
    assert.deepEqual(await names(box), ['project gone']);
  });
});
