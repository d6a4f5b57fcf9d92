import assert from 'node:assert/strict';
import { chmodSync, symlinkSync } from 'node:fs';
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

  for (const [from, to] of [
    ['Works at 5 C', 'Works at -5 C'],
    ['Gives a + b', 'Gives a - b'],
    ['支持 +5 度', '支持 -5 度'],
    ['It must pass', 'It ~~must pass~~'],
    ['> 5 rows', '5 rows'],
    ['Reads a[x]', 'Reads a[]'],
    ['Removes /tmp/x', 'Removes / tmp/x'],
    ['Sets updated_at: now', 'Sets updated_at: never'],
    ['[ ] It is fast', '[-] It is fast'],
  ]) {
    it(`is not a plan in which "${from}" has become "${to}"`, async () => {
      const box = await approve(project({ [PLAN_FILE]: SCHEMA.replace('works', `works\n- ${from}`) }));
      rewrite(box, from, to);
      assert.deepEqual(await missing(box), ['tasks: plan', 'gate: plan', 'sign-off: plan']);
    });
  }

  it('is not a plan with a struck title, another remark on a file, or another sign in its code', async () => {
    const plan = `${SCHEMA.replace('schema.ts', 'schema.ts - keep it')}\n\`\`\`diff\n+ id\n\`\`\`\n`;
    const box = await approve(project({ [PLAN_FILE]: plan }));
    for (const [from, to, ...expected] of [
      ['Schema', '~~Schema~~', 'tasks: plan', 'gate: plan', 'sign-off: plan'],
      ['keep it', 'empty it', 'tasks: plan', 'gate: plan', 'sign-off: plan'],
      ['+ id', '- id', 'tasks: plan', 'sign-off: plan'],
    ]) {
      box.write(PLAN_FILE, plan.replace(from, to));
      assert.deepEqual(await missing(box), expected, to);
    }
  });

  it('is the same plan as a formatter leaves it', async () => {
    const box = await approve(project({ [PLAN_FILE]: `${SCHEMA}\n支持5度\n\n|a|b|\n|-|-|\n|1|2|\n` }));
    const spaced = SCHEMA.replace('small ', 'small\n').replace('- [ ] It ', '\n1.  [x] It  ');
    box.write(PLAN_FILE, `${spaced}\n\n支持 5 度\n\n| a   | b   |\n| --- | --- |\n| 1   | 2   |\n`);
    assert.deepEqual(await missing(box), []);
  });

  const OTHER_CODE = ['gate: code', 'sign-off: code'];
  for (const withGit of [true, false]) {
    const how = withGit ? 'with git' : 'without git';
    for (const script of ['.handoff/check.sh', '.claude/hooks/check.sh']) {
      it(`is not another ${script}, ${how}`, async () => {
        const box = project({ [script]: 'exit 0\n' });
        if (withGit) box.commit();
        await approve(box);
        for (const note of ['.handoff/accepted.md', '.claude/handoffs/a.md', '.claude/settings.local.json'])
          box.write(note, '{}\n');
        assert.deepEqual(await missing(box), []);
        box.write(script, 'exit 1 # broken\n');
        assert.deepEqual(await missing(box), OTHER_CODE);
      });
    }
  }

  // Windows has no such bit, and needs a privilege for a link.
  if (process.platform !== 'win32') {
    it('is not a script that can no longer be run, committed or not', async () => {
      const box = project({ 'a.sh': '' });
      chmodSync(box.path('a.sh'), 0o755);
      await approve(box);
      chmodSync(box.path('a.sh'), 0o644);
      assert.deepEqual(await missing(box), OTHER_CODE);

      box.commit();
      chmodSync(box.path('a.sh'), 0o755);
      await approve(box);
      box.commit();
      assert.deepEqual(await missing(box), []);
      chmodSync(box.path('a.sh'), 0o644);
      assert.deepEqual(await missing(box), OTHER_CODE);
      box.commit();
      assert.deepEqual(await missing(box), OTHER_CODE);
    });

    it('is a new link once it is committed, and not once it leads elsewhere', async () => {
      const box = project({ 'copy.md': 'Read me\n' });
      box.commit();
      symlinkSync('README.md', box.path('link'));
      await approve(box);
      box.commit();
      assert.deepEqual(await missing(box), []);
      box.remove('link');
      symlinkSync('copy.md', box.path('link'));
      assert.deepEqual(await missing(box), OTHER_CODE);
    });
  }

  it("goes by git's own modes where it does not trust those on disk", async () => {
    const box = project({ 'a.sh': '' });
    box.commit();
    box.git('config', 'core.fileMode', 'false');
    box.git('update-index', '--chmod=+x', 'a.sh');
    box.write('a.sh', 'exit 0\n');
    box.write('new.sh', '');
    chmodSync(box.path('new.sh'), 0o755);
    await approve(box);
    box.commit();
    assert.deepEqual(await missing(box), []);
    box.git('update-index', '--chmod=-x', 'a.sh');
    assert.deepEqual(await missing(box), OTHER_CODE);
  });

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

  it('keeps the marks of a log whose digests left signs out, and asks to confirm them', async () => {
    const box = await approve(project());
    const log = '.handoff/team/log.md';
    const seen = { DONE: '65d7bf0c3c59.05934410', GATE: '08319a7d3c25', 'SIGN-OFF': '08319a7d3c25.6a05bca0' };
    const rows = box
      .read(log)
      .replace(
        /^(\| \[(\S+)\] .*\|)[^|]*((?:\|[^|\n]*){2}\|)$/gm,
        (_, a, kind, b) => `${a} ${seen[kind]} ${b}`,
      );
    box.write(log, rows.replace(/\d{4}-\d\d-\d\dT\S+/g, new Date(Date.now() - 60_000).toISOString()));
    assert.deepEqual(await missing(box), ['tasks: unrecorded', 'gate: unrecorded', 'sign-off: unrecorded']);
    rewrite(box, 'It works', 'It is fast');
    assert.equal((await missing(box))[0], 'tasks: plan');
    await approve(box);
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
