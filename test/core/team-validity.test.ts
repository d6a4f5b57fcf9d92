import assert from 'node:assert/strict';
import { Sandbox } from '../support/sandbox';
import { task, teamProject } from '../support/team';

const PLAN_FILE = 'tasks/team.md';
const SCHEMA = `# Orders\n\n${task('Schema', ['src/schema.ts'])}\nUse small tables.\n`;

const project = (files = {}) => teamProject({ [PLAN_FILE]: SCHEMA, 'README.md': 'Read me\n', ...files });
const rewrite = (box: Sandbox, from: string | RegExp, to: string) =>
  box.write(PLAN_FILE, box.read(PLAN_FILE).replace(from, to));
const missing = async (box: Sandbox) =>
  (await box.call('team ready')).blockers.map(({ code, reason }) => (reason ? `${code}: ${reason}` : code));

async function approve(box: Sandbox) {
  await box.call('team done', { task: 'Schema' });
  await box.call('team gate');
  await box.call('team signoff');
  assert.deepEqual(await missing(box), []);
  return box;
}

describe('what a done mark, a gate and a sign-off hold for', () => {
  const changes: Record<string, [string, string, string[]]> = {
    files: ['src/schema.ts', 'src/billing.ts', ['tasks: plan', 'gate: plan', 'sign-off: plan']],
    criteria: ['It works', 'It is fast', ['tasks: plan', 'gate: plan', 'sign-off: plan']],
    description: ['small tables', 'one table', ['tasks: plan', 'sign-off: plan']],
    'words outside the tasks': ['# Orders', '# Billing', ['sign-off: plan']],
  };
  for (const [what, [from, to, expected]] of Object.entries(changes)) {
    it(`is not a plan with the same titles and other ${what}`, async () => {
      const box = await approve(project());
      rewrite(box, from, to);
      assert.deepEqual(await missing(box), expected);
      await approve(box);
    });
  }

  it('says which tasks have changed, and offers them to be claimed again', async () => {
    const box = await approve(project());
    rewrite(box, 'It works', 'It is fast');
    const { status, stdout } = box.cli(['team', 'ready']);
    assert.equal(status, 1);
    assert.match(stdout, /the plan has changed since "Schema" got a done mark/);
    assert.match(box.cli(['team', 'status']).stdout, /Schema: ready, changed since it was marked done/);
    await box.call('team claim', { task: 'Schema', as: 'alice' });
  });

  it('is the same plan with ticked boxes, other bullets, CRLF and a BOM', async () => {
    const box = await approve(project());
    box.write(
      PLAN_FILE,
      `\ufeff${SCHEMA.replace('[ ]', '[x]').replace(/^- /gm, '* ').replaceAll('\n', '\r\n')}`,
    );
    assert.deepEqual(await missing(box), []);
  });

  it("keeps a task's failures through a new hint, and not for other work under its title", async () => {
    const box = project();
    for (const note of ['a', 'b', 'c']) await box.call('team fail', { task: 'Schema', note });
    const state = async () => (await box.call('team status')).waves[0].tasks[0].state;
    rewrite(box, 'small tables', 'small tables, as in the example');
    assert.equal(await state(), 'stuck');
    rewrite(box, 'src/schema.ts', 'src/billing.ts');
    assert.equal(await state(), 'ready');
  });

  it('is not another gate command, even one that passes on the same code', async () => {
    const box = await approve(project());
    await box.call('team configure', { gateCommand: 'node gate.cjs --strict | sort' });
    assert.deepEqual(await missing(box), ['gate: command', 'sign-off: command']);
    assert.match(box.cli(['team', 'ready']).stdout, /the gate command has changed/);
    await box.call('team gate');
    assert.deepEqual(await missing(box), ['sign-off: command']);
    await approve(box);
  });

  for (const withGit of [true, false]) {
    const edits = {
      'README.md': "fs.appendFileSync('README.md', 'more')",
      'src/new.ts': "fs.writeFileSync('src/new.ts', '')",
      'gate.cjs': "fs.rmSync('gate.cjs')",
    };
    for (const [path, edit] of Object.entries(edits)) {
      it(`is nothing once ${path} changed during the gate, ${withGit ? 'with' : 'without'} git`, async () => {
        const box = project({ 'gate.cjs': `const fs = require('fs');\n${edit}` });
        if (withGit) box.commit();
        await box.call('team done', { task: 'Schema' });
        const { state, reason, changed } = await box.call('team gate');
        assert.deepEqual([state, reason, changed], ['outdated', 'edit', [path]]);
        await assert.rejects(box.call('team signoff'), {
          message: new RegExp(`changed while it ran: ${path}`),
        });
        if (!withGit) return;
        box.git('reset', '-q', '--hard');
        box.git('clean', '-qfd', 'src');
        assert.deepEqual(await missing(box), ['gate: edit', 'sign-off']);
      });
    }
  }

  it("tells a check's output from a tracked file in the same folder", async () => {
    const box = project({ 'build/make.js': '' });
    box.commit();
    const gate = async (file: string) =>
      (await box.call('team gate', { command: `echo x>> build/${file}` })).state;
    assert.deepEqual([await gate('app.js'), await gate('app.js')], ['passed', 'passed']);
    assert.equal(await gate('make.js'), 'outdated');
  });

  it('is the plan at the start of the gate', async () => {
    const box = project({ 'other.md': task('Billing', ['src/billing.ts']) });
    box.write('gate.cjs', `require('fs').copyFileSync('other.md', '${PLAN_FILE}')`);
    const { state, reason } = await box.call('team gate');
    assert.deepEqual([state, reason], ['outdated', 'plan']);
  });

  describe('in a log whose rows do not name the plan', () => {
    /** As the first format had them: without the last three columns. */
    async function approvedBefore(time: Date) {
      const box = await approve(project());
      const log = '.handoff/team/log.md';
      const rows = box.read(log).replace(/(?:[^|\n]*\|){3}$/gm, '');
      box.write(log, rows.replace(/\d{4}-\d\d-\d\dT\S+/g, time.toISOString()));
      return box;
    }

    it('is a plan that has not been touched since, after a new gate and sign-off', async () => {
      const box = await approvedBefore(new Date(Date.now() + 60_000));
      assert.deepEqual(await missing(box), ['gate: unrecorded', 'sign-off: unrecorded']);
      await box.call('team gate');
      assert.deepEqual(await missing(box), ['sign-off: unrecorded']);
      await box.call('team signoff');
      assert.deepEqual(await missing(box), []);
    });

    it('is no plan that was written later, until its tasks are confirmed', async () => {
      const box = await approvedBefore(new Date(Date.now() - 60_000));
      assert.match(box.cli(['team', 'status']).stdout, /Schema: done by user, not confirmed for this plan/);
      await box.call('team gate');
      await assert.rejects(box.call('team signoff'), /"Schema" is for, so mark each done again/);
      await approve(box);
    });
  });
});
