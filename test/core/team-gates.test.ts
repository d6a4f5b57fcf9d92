import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { operations } from '../../src/operations';
import { REPO, Sandbox } from '../support/sandbox';
import { PLAN, task, teamProject } from '../support/team';

const finish = async (box: Sandbox, ...tasks: string[]) => {
  for (const task of tasks) await box.call('team done', { task });
};
const gateState = async (box: Sandbox) => (await box.call('team status')).gate.state;

describe('gates', () => {
  it('opens a wave only once the one before is done and has passed the gate', async () => {
    const box = teamProject({ 'tasks/team.md': PLAN + task('UI', ['ui.ts'], ['src/schema.ts']) });
    box.commit();
    const claim = (task = 'API') => box.call('team claim', { task, as: task });
    await finish(box, 'Schema');
    await box.call('team gate');
    await assert.rejects(claim(), /wave 1 is not verified: "Docs" is not done/);
    await assert.rejects(finish(box, 'API'), { code: 'refused' });
    await finish(box, 'Docs');
    await assert.rejects(claim(), /out of date/);

    box.write('exit-code', '7');
    const { state, exitCode, commit } = box.json(['team', 'gate'], { status: 1 });
    assert.deepEqual([state, exitCode, commit], ['failed', 7, box.git('rev-parse', 'HEAD')]);
    await assert.rejects(claim(), /exit code 7/);

    box.write('exit-code', '0');
    await box.call('team gate');
    box.write('src/schema.ts', 'unchecked');
    await assert.rejects(claim(), /out of date/);
    await box.call('team gate');
    await claim();
    // The wave's own work does not shut out its other tasks.
    box.write('src/api/x.ts', 'work');
    await claim('UI');
    assert.equal(await gateState(box), 'outdated');
  });

  for (const withGit of [true, false]) {
    it(`goes out of date when code changes, and not when notes do, ${withGit ? 'with' : 'without'} git`, async () => {
      const box = teamProject();
      if (withGit) box.commit();
      box.write('src/new.ts', '1');
      await box.call('team gate');
      await box.call('decide', { topic: 'a', choice: 'b', why: 'c' });
      box.write('HANDOFF.md', '# Handoff');
      box.append('tasks/team.md', '\nA remark.\n');
      if (withGit) box.commit();
      assert.equal(await gateState(box), 'passed');
      box.write('src/new.ts', '22');
      assert.equal(await gateState(box), 'outdated');
    });
  }

  it("allows a check its own output, but not a change to the plan's files while it runs", async () => {
    const box = teamProject();
    assert.equal((await box.call('team gate', { command: 'echo ran>> build.log' })).state, 'passed');
    assert.equal(await gateState(box), 'passed');
    await box.call('team gate', { command: 'echo x>> src/schema.ts' });
    assert.equal(await gateState(box), 'outdated');
  });

  it('never runs the command from a hook, MCP or an untrusted workspace', async () => {
    const box = teamProject({ '.handoff/config.json': '{ "gateCommand": "echo ran> ran.txt" }' });
    for (const surface of ['hook', 'mcp']) {
      await assert.rejects(box.call('team gate', {}, { actor: { surface } }), { code: 'refused' });
    }
    await assert.rejects(box.call('team gate', {}, { trusted: false }), { code: 'untrusted' });
    assert.equal(operations.find(({ name }) => name === 'team gate').mcp, undefined);
    assert.equal(box.exists('ran.txt'), false);
    await assert.rejects(new Sandbox().call('team gate'), /No gate command/);
  });

  it('is ready to deploy only with every task done, a passing gate and the sign-off on that code', async () => {
    const box = teamProject({ 'tasks/team.md': `Lead: Mina\n\n${task('Schema', ['src/schema.ts'])}` });
    const missing = async () => (await box.call('team ready')).blockers.map(({ code }) => code);
    assert.deepEqual(await missing(), ['tasks', 'gate', 'sign-off']);
    await finish(box, 'Schema');
    await assert.rejects(box.call('team signoff', { as: 'Mina' }), /no gate has run/);
    await box.call('team gate');
    assert.equal(box.cli(['team', 'ready']).status, 1);
    await assert.rejects(box.call('team signoff', { as: 'bob' }), /names Mina as the lead/);
    await box.call('team signoff', { as: 'mina' });
    assert.equal(box.cli(['team', 'ready']).status, 0);
    box.write('src/schema.ts', 'changed');
    assert.deepEqual(await missing(), ['gate', 'sign-off']);
    await box.call('team gate');
    assert.deepEqual(await missing(), ['sign-off']);
    await box.call('team reset');
    assert.deepEqual(await missing(), ['tasks', 'gate', 'sign-off']);
  });

  it("opens a wave on another worktree's gate, but deploys only the code that it checked", async () => {
    const box = teamProject();
    box.commit();
    const root = join(box.base, 'second');
    box.git('worktree', 'add', '-q', root);
    box.write('src/schema.ts', 'merged work');
    await finish(box, 'Schema', 'Docs');
    await box.call('team gate');
    await box.call('team claim', { task: 'API', as: 'carol' }, { root });
    await finish(box, 'API');
    await box.call('team gate');
    await assert.rejects(box.call('team signoff', {}, { root }), /other code/);
  });
});

describe('executors', () => {
  it('marks a task [STUCK] at its third failed attempt, until it is reopened', async () => {
    const box = teamProject();
    const request = { task: 'Schema', as: 'alice' };
    await box.call('team claim', request);
    const stuck = [];
    for (const note of ['one', 'two', 'three'])
      stuck.push((await box.call('team fail', { ...request, note })).stuck);
    assert.deepEqual(stuck, [false, false, true]);
    assert.match(box.cli(['team', 'status']).stdout, /Schema: \[STUCK\]/);
    assert.match(box.read('.handoff/team/log.md'), /^\| \[STUCK\] .*Schema/m);
    await assert.rejects(box.call('team claim', { task: 'Schema', as: 'bob' }), /\[STUCK\]/);
    await box.call('team reopen', { task: 'Schema' });
    await box.call('team claim', { task: 'Schema', as: 'bob' });
  });

  it('briefs in order: rules, locked decisions, references, the task and its bounds', async () => {
    const box = teamProject({ '.claude/teams/TEAM-CONSTRAINTS.md': '# Ours\n\nNo new packages.\n```\nopen' });
    box.append('tasks/team.md', '\nKeep handlers thin.\n');
    await box.call('decide', { topic: 'Database', choice: 'SQLite', why: 'small' });
    await box.call('decide', { topic: 'Database', choice: 'Postgres', why: 'joins', supersede: true });
    await box.call('team note', { note: 'login leaks a handle' });
    const { text } = await box.call('team brief', { task: 'API', as: 'carol' });
    const order = [
      'No new packages.\n```\nopen\n```',
      'Database: Postgres — joins',
      '`src/schema.ts` — needed',
      '## Task: API',
      'Keep handlers thin.',
      '- [ ] It works',
      '`src/api/`',
      '[PRE-EXISTING] login leaks a handle',
      'handoff team claim API --as carol',
    ];
    assert.deepEqual(
      order.filter((part) => text.includes(part)).sort((a, b) => text.indexOf(a) - text.indexOf(b)),
      order,
    );
    assert.doesNotMatch(text, /SQLite/);
  });

  for (const language of ['en', 'zh', 'ko']) {
    it(`starts a team in ${language} with a skeleton that can be filled in, and overwrites nothing`, async () => {
      const box = new Sandbox({ '.handoff/config.json': JSON.stringify({ language }) });
      await box.call('team start');
      assert.equal(box.read('.claude/teams/TEAM-CONSTRAINTS.md').match(/^\d\. /gm).length, 9);
      assert.deepEqual(
        (await box.call('team waves')).findings.map(({ code }) => code),
        ['plan-placeholder'],
      );
      const filled = box
        .read('tasks/team.md')
        .replace(/<!--[^-]+(- src.*) -->/g, '$1')
        .replace(/<(?!!).*>/g, 'X');
      box.write('tasks/team.md', filled);
      await box.call('team start');
      assert.deepEqual((await box.call('team claim', { task: 'X', as: 'alice' })).files, [
        'src/api/orders/**',
      ]);
    });
  }

  it('opens the frozen version 1 files, even after a torn last row', async () => {
    const box = new Sandbox();
    const frozen = join(REPO, 'test/fixtures/frozen/v1/team');
    cpSync(join(frozen, 'team.md'), box.path('tasks/team.md'));
    for (const name of ['claims.md', 'log.md']) cpSync(join(frozen, name), box.path(`.handoff/team/${name}`));
    const then = { now: () => new Date('2026-03-14T09:40:00Z') };
    box.append('.handoff/team/log.md', '| [DONE] | 2026-03-14T09:39:00+00:00 | API | car');
    await box.call('team note', { note: 'later' }, then);
    const { waves, claims, gate, preExisting } = await box.call('team status', {}, then);
    assert.deepEqual(
      waves.map(({ state, tasks }) => [
        state,
        ...tasks.map((each) => `${each.title} ${each.state} ${each.owner}`),
      ]),
      [
        ['verified', 'Schema done alice', 'Docs done user'],
        ['open', 'API claimed carol'],
      ],
    );
    assert.deepEqual(
      [claims[0].files, claims[0].subagents, gate.command],
      [['src/api/'], ['a1'], 'node gate.cjs'],
    );
    assert.deepEqual(
      preExisting.map(({ note }) => note),
      ['a | b', 'later'],
    );
  });
});
