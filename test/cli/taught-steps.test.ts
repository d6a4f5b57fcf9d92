import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CLIENTS } from '../../src/agents/clients';
import { commandSpelling, stepsFor } from '../../src/agents/setup/teaching';
import { nextTick } from '../support/hooks';
import { REPO, Sandbox } from '../support/sandbox';

const LAUNCHER = '~/.session-handoff/bin/handoff';
const stepLines = (text: string) => text.split('\n').filter((line) => /^- [^`]*: `/.test(line));
const sh = (box: Sandbox, line: string, input = '') =>
  spawnSync('sh', ['-c', line], { cwd: box.root, env: box.env, input, encoding: 'utf8' });

/** Set up for Codex, in a home folder whose name needs quoting, with no `handoff` on the PATH. */
function project(tier = 'everything') {
  const box = new Sandbox({ 'gate.ts': '1' });
  box.env.HOME = box.env.USERPROFILE = join(box.base, "O'Neil $x 家");
  mkdirSync(box.env.HOME);
  box.write(join(box.env.HOME, '.gitconfig'), box.read(join(box.home, '.gitconfig')));
  box.write('.handoff/config.json', '{ "remindAfterTurns": 1 }');
  box.json(['setup', 'codex', '--yes', '--tier', tier]);
  box.commit();
  assert.notEqual(sh(box, 'command -v handoff').status, 0);
  return box;
}

async function reminderIn(box: Sandbox, program = `${LAUNCHER} hook`): Promise<string> {
  const hook = (event) =>
    sh(box, `${program} codex ${event}`, JSON.stringify({ session_id: 's', cwd: box.root })).stdout;
  await nextTick();
  hook('start');
  await nextTick();
  box.write('gate.ts', '2');
  return JSON.parse(hook('stop')).reason;
}

describe('the steps that agents are taught', () => {
  it('are the same in the instructions, the reminder and the briefing, and follow the tier', async () => {
    for (const [tier, more] of Object.entries({
      handoffs: [],
      memory: ['lessons'],
      everything: ['lessons', 'decide'],
    })) {
      const box = project(tier);
      const steps = stepLines(box.read('AGENTS.md'));
      assert.deepEqual(stepLines(await reminderIn(box)), steps);
      assert.deepEqual(stepLines(box.json(['resume', '--client', 'codex']).text), steps);
      assert.deepEqual(
        steps.map((line) => /handoff (\w+)/.exec(line)[1]),
        ['update', 'close', 'search', 'why', ...more],
      );
    }
  });

  it('run as they are written', () => {
    const box = project();
    const commands = stepLines(box.read('AGENTS.md')).flatMap((line) => line.match(/(?<=`)~[^`]+/g));
    assert.equal(commands.length, 7);
    for (const command of commands) {
      const filled = command
        .replace('QUESTION', 'WORK')
        .replace('ANCHOR', 'H-0001')
        .replace('PATH', 'gate.ts');
      const { status, stderr } = sh(box, filled);
      assert.equal(status, 0, `${filled}: ${stderr}`);
    }
    assert.match(box.read('HANDOFF.md'), /ITEM/);
    assert.equal(box.json(['lessons', 'list']).lessons[0].rule, 'RULE');
    assert.equal(box.json(['decisions']).decisions[0].choice, 'CHOICE');
  });

  it('follow the tier of each client', async () => {
    for (const client of Object.values(CLIENTS)) {
      const box = new Sandbox();
      await box.call('setup', { client: client.id, tier: 'memory', yes: true });
      assert.deepEqual(
        stepsFor(box.context(), client).split('\n'),
        stepLines(box.read(client.instructions.file)),
      );
    }
  });

  it('replace those of a released version at the next set-up, and until then cause no finding', async () => {
    const released = JSON.parse(
      readFileSync(join(REPO, 'test/fixtures/frozen/v1/agents/project.json'), 'utf8'),
    );
    const box = new Sandbox({ 'AGENTS.md': `# Ours\n\n${released['AGENTS.md']}\nBe brief.\n` });
    const { findings } = await box.call('check');
    assert.deepEqual(
      findings.filter(({ path }) => path === 'AGENTS.md'),
      [],
    );
    await box.call('setup', { client: 'codex', yes: true });
    const text = box.read('AGENTS.md');
    assert.match(text, /^# Ours\n\n<!-- session-handoff:begin[^]*lessons add[^]*:end -->\n[^]*Be brief.\n$/);
    assert.equal(text.match(/## Session handoffs/g).length, 1);
  });
});

describe('the spelling of the command', () => {
  const spelling = (box: Sandbox, client: string, folder?: string, platform?: NodeJS.Platform) =>
    commandSpelling(
      box.context({
        actor: { surface: 'hook', client },
        env: { PATH: [folder, box.env.PATH].join(delimiter) },
      }),
      platform,
    );

  it('is the bare name only where the agent’s shell will find it', () => {
    const box = project();
    const [bin, npx, plain] = ['bin', 'node_modules/.bin', 'plain'].map((name) => join(box.base, name));
    box.writeProgram(join(bin, 'handoff'), '#!/bin/sh\n');
    box.write(join(plain, 'handoff'), 'Not a program.');
    mkdirSync(npx, { recursive: true });
    symlinkSync(join(bin, 'handoff'), join(npx, 'handoff'));
    assert.deepEqual(
      [bin, undefined, npx, plain].map((folder) => spelling(box, 'claude', folder)),
      ['handoff', LAUNCHER, LAUNCHER, LAUNCHER],
    );
    assert.equal(spelling(box, 'codex', bin), LAUNCHER);
  });

  it('suits Git Bash and PowerShell on Windows', () => {
    const box = project();
    assert.deepEqual(
      ['claude', 'gemini'].map((client) => spelling(box, client, undefined, 'win32')),
      [LAUNCHER, '& "$HOME/.session-handoff/bin/handoff.cmd"'],
    );
  });

  it('names this build where nothing is installed', async () => {
    const box = new Sandbox({ 'gate.ts': '1', '.handoff/config.json': '{ "remindAfterTurns": 1 }' });
    box.json(['init']);
    box.commit();
    const build = join(box.base, "O'Neil's build");
    cpSync(join(REPO, 'dist'), build, { recursive: true });
    const [command] = /(?<=`).*(?= update --add)/.exec(await reminderIn(box, `node "${build}/hook.js"`));
    assert.equal(sh(box, `${command} update --add Paint`).status, 0);
    assert.match(box.read('HANDOFF.md'), /Paint/);
  });
});
