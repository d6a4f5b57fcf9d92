import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { makeEntries, makeProject } from '../../bench/corpus';
import { DAY, HOUR } from '../../src/core/base/time';
import { ago, folderBeside, projectBeside } from '../support/board';
import { withUserSetup } from '../support/private';
import { Sandbox } from '../support/sandbox';
import { listAsRunning } from '../support/sessions';
import { committedLedger, withTracks, work } from '../support/tracks';

const timeline = (box: Sandbox, query = {}) =>
  folderBeside(box, 'elsewhere').call('board timeline', {
    root: box.root,
    columns: 30,
    lanes: 12,
    events: 40,
    ...query,
  });
const sizeOf = ({ counts }) => counts.close + counts.decision + counts.merge;
/** Git, as if it were run in so many hours. */
function later(box: Sandbox, hours: number, ...args: string[]) {
  const time = Math.floor((Date.now() + hours * HOUR) / 1000) * 1000;
  const env = { ...box.env, GIT_COMMITTER_DATE: new Date(time).toISOString() };
  Object.assign(box.at('.'), { env }).git(...args);
  return time;
}
const merges = async (box: Sandbox) =>
  Object.fromEntries(
    (await timeline(box)).events.filter(({ kind }) => kind === 'merge').map(({ lane, time }) => [lane, time]),
  );

describe("a project's timeline", () => {
  it('puts each close and decision on its lane, with what it takes to open it', async () => {
    const box = await withTracks();
    const login = box.worktree('feat/login');
    await work(login, 'login');
    await login.call('close', { title: 'Second' });
    await box.call('decide', { topic: 'Units', choice: 'Celsius', why: 'The probe' });

    const { lanes, events } = await timeline(box);
    assert.deepEqual(
      lanes.map(({ id, name }) => [id, name]),
      [
        ['', 'main'],
        ['feat--login', 'feat/login'],
      ],
    );
    const closes = events.filter(({ kind }) => kind === 'close');
    assert.deepEqual(closes.map(({ lane, anchor, previous }) => `${lane}: ${previous} → ${anchor}`).sort(), [
      ': H-0001 → H-0002',
      ': null → H-0001',
      'feat--login: feat--login/H-0001 → feat--login/H-0002',
      'feat--login: null → feat--login/H-0001',
    ]);
    const decisions = events.filter(({ kind }) => kind === 'decision');
    assert.deepEqual(
      decisions
        .map(({ lane, title, path, line }) => [lane, title, box.read(path).split('\n')[line - 1]])
        .sort(),
      [
        ['', 'Units: Celsius', '## [DECISION] Units'],
        ['feat--login', 'Topic login: Choice login', '## [DECISION] Topic login'],
      ],
    );
    box.write('.handoff/config.json', '{ "tracks": true,, }');
    const entry = await folderBeside(box, 'elsewhere').call('board entry', {
      root: box.root,
      anchor: 'feat--login/H-0001',
    });
    assert.match(entry.text, /Built login/);
  });

  it('dates a merge, a squash and a fast-forward, also in a clone', async () => {
    const box = await withTracks();
    for (const name of ['forward', 'merged', 'squashed', 'open']) {
      const tree = box.worktree(name);
      await work(tree, name);
      tree.commit();
    }
    const forward = later(box, 1, 'merge', '-q', 'forward');
    const merged = later(box, 2, 'merge', '-q', '--no-ff', '-m', 'Take it', 'merged');
    box.git('merge', '-q', '--squash', 'squashed');
    const squashed = later(box, 3, 'commit', '-q', '-m', 'Squash');
    assert.deepEqual(await merges(box), { forward, merged, squashed });

    // No reflog tells it there, so a fast-forward lies with the track's last commit.
    const cloned = await merges(box.clone());
    assert.deepEqual(
      { ...cloned, forward: cloned.forward <= Date.now() },
      { forward: true, merged, squashed },
    );
  });

  it('dates the merge of a private track whose branch is deleted', async () => {
    const box = withUserSetup();
    const login = box.worktree('login');
    await work(login, 'login');
    login.commit();
    const time = later(box, 1, 'merge', '-q', 'login');
    box.git('worktree', 'remove', login.root);
    box.git('branch', '-d', 'login');
    assert.deepEqual(await merges(box), { login: time });
  });

  it('counts every entry of a long archive in a few columns, and lists one page', async () => {
    const box = makeProject(makeEntries(1500));
    const whole = await timeline(box);
    const { cells } = whole.lanes[0];
    assert.ok(whole.columns <= 30 && cells.every(({ column }) => column >= 0 && column < whole.columns));
    assert.deepEqual([cells.reduce((sum, cell) => sum + sizeOf(cell), 0), whole.moreEvents], [1500, 1460]);
    assert.ok(JSON.stringify(whole).length < 30_000);

    const [, cell] = cells;
    const picked = await timeline(box, { cell: { lane: '', time: cell.latest.time }, events: 2000 });
    assert.deepEqual([picked.events.length, picked.events[0].id], [sizeOf(cell), cell.latest.id]);
  });

  it('shows the last month of a long history, and any span on request', async () => {
    const box = await projectBeside(new Sandbox(), 'kiln', 'Go', ago(90 * DAY));
    for (const days of [60, 20, 3, 0.5]) await box.call('close', { title: `${days} days` }, ago(days * DAY));
    const titles = async (span?: string) =>
      (await timeline(box, { span })).events.map(({ title }) => parseFloat(title)).filter(Boolean);
    assert.deepEqual(await titles(), [0.5, 3, 20]);
    assert.deepEqual(
      [await titles('day'), await titles('week'), await titles('all')],
      [[0.5], [0.5, 3], [0.5, 3, 20, 60]],
    );
  });

  it('gives the open tracks their lanes first, and counts the rest', async () => {
    const box = await withTracks();
    for (const track of ['open', 'one', 'two']) await box.call('close', { track, next: 'Go', title: track });
    for (const name of ['one', 'two']) await box.call('tracks finish', { name });
    const { lanes, moreLanes } = await timeline(box, { lanes: 2 });
    assert.deepEqual([lanes.map(({ name }) => name), moreLanes], [['main', 'open'], 2]);
  });

  it('says what has no date, and goes on without a log that it cannot read', async () => {
    const box = await committedLedger({ files: { 'DECISIONS.md': '## Units\n\nDecision: Celsius\n' } });
    assert.deepEqual([(await timeline(box)).undated, (await timeline(box)).total], [1, 2]);
    box.write('DECISIONS.md', Buffer.alloc(9_000_000, 'x'));
    const { total, problems } = await timeline(box);
    assert.deepEqual([total, problems.map(({ code }) => code)], [2, ['too-large']]);
  });
});

describe("the Board's readings", () => {
  it('are reused until one of their files changes, or the user asks afresh', async () => {
    const box = await withTracks();
    const outside = folderBeside(box, 'elsewhere');
    const read = async (afresh = false) => {
      // A file that has only just changed is never taken as settled.
      await pause(120);
      return (await outside.call('board', { afresh })).projects[0];
    };
    await read();
    box.write('src/work.ts', '');
    assert.equal((await read()).stale, false);
    assert.equal((await read(true)).stale, true);

    box.write('HANDOFF.md', '# Kiln\n\nnext_action: By hand\n');
    assert.equal((await read()).nextAction, 'By hand');
    const login = box.worktree('feat/login');
    await read();
    await login.call('update', { next: 'Start' });
    assert.equal((await read()).tracks[0].nextAction, 'Start');
    await login.call('touch');
    await read();
    login.write('src/login.ts', '');
    login.commit();
    assert.deepEqual((await read()).tracks[0].reasons, ['1 commit since it was written']);
    listAsRunning(box, 'started-now');
    assert.equal((await read()).sessions.length, 1);
  });
});
