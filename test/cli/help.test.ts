import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { operations } from '../../src/operations';
import { CLI, Sandbox } from '../support/sandbox';

const HANDOFF = '# Handoff\n\nnext_action: Draw the chart\n';

/** The commands under each heading, in order. */
function groupsOf(help: string) {
  const blocks = help.split('\n\n').filter((block) => /^.*:\n/.test(block) && !block.startsWith('Options:'));
  return blocks.map((block) => ({ heading: block.split('\n')[0], names: block.match(/(?<=^ {2})[a-z]+/gm) }));
}

const examplesOf = (help: string) => help.match(/(?<=\$ )handoff .*/g);

describe('handoff --help', () => {
  let help: string;
  before(() => (help = new Sandbox().cli(['--help']).stdout));

  it('starts with the five daily commands, each with an example', () => {
    const daily = ['status', 'update', 'close', 'search', 'why'];
    assert.deepEqual(groupsOf(help)[0], { heading: 'Every day:', names: daily });
    const shown = new Set(examplesOf(help).map((example) => example.split(' ')[1]));
    assert.deepEqual([...shown].slice(0, 5), daily);
  });

  it('has every command in a group (else add it in src/cli/help.ts)', () => {
    const offered = operations.filter(({ cli }) => cli !== false).map(({ name }) => name.split(' ')[0]);
    const grouped = groupsOf(help).flatMap(({ heading, names }) => (heading === 'Commands:' ? [] : names));
    assert.deepEqual(grouped.sort(), [...new Set([...offered, 'mcp', 'help'])].sort());
  });

  it('has examples that run as they are shown, one after the other', () => {
    const project = new Sandbox({ 'package.json': '{}\n' });
    project.commit();
    const examples = examplesOf(help);
    const isStart = (example: string) => example.startsWith('handoff init');
    const outputs = [...examples.filter(isStart), ...examples].map((example) => {
      const script = `handoff() { '${project.node}' '${CLI}' "$@"; }; ${example}`;
      const run = spawnSync('sh', ['-c', script], { cwd: project.root, env: project.env, encoding: 'utf8' });
      assert.equal(run.status, 0, `${example}: ${run.stderr}`);
      return run.stdout;
    });
    assert.match(
      outputs[examples.findIndex((each) => each.startsWith('handoff search')) + 1],
      /Moved to pnpm/,
    );
    assert.equal(project.json(['status']).nextAction, 'Fix CI');
  });

  it("repeats a command's example in its own help", () => {
    for (const args of [
      ['close', '--help'],
      ['help', 'close'],
    ])
      assert.match(new Sandbox().cli(args).stdout, /^\$ handoff close --done/m);
  });
});

describe('handoff alone', () => {
  const project = new Sandbox({ 'HANDOFF.md': HANDOFF });

  it('shows the status, points to the help and writes nothing', () => {
    const before = project.snapshot();
    const { status, stdout } = project.cli([]);
    assert.equal(status, 0);
    assert.match(stdout, /Next action: Draw the chart\n[^]*\n\nRun `handoff --help` for the commands\.\n$/);
    assert.deepEqual(project.snapshot(), before);
  });

  it('keeps standard output to one object with --json', () => {
    const { stdout, stderr } = project.cli(['--json']);
    assert.deepEqual(JSON.parse(stdout), project.json(['status']));
    assert.match(stderr, /handoff --help/);
  });

  it('is not what a mistyped command or flag becomes', () => {
    for (const args of [['stauts'], ['--jsn'], ['inbox'], ['']]) {
      const { status, stdout } = project.cli(args);
      assert.deepEqual({ args, status, stdout }, { args, status: 2, stdout: '' });
    }
    assert.match(project.cli(['stauts']).stderr, /Did you mean status\?/);
    assert.deepEqual(Object.keys(JSON.parse(project.cli(['--json', 'stauts']).stdout)), ['error']);
  });
});

describe('a command for the whole machine', () => {
  const FAULTS = ['{ "ledgerDir": ', '{ "ledgerDir": 7 }', '[]'];
  for (const config of FAULTS) {
    it(`runs in a project whose config is ${config}`, () => {
      const project = new Sandbox({ 'HANDOFF.md': HANDOFF, '.handoff/config.json': config });
      project.commit();
      const before = project.snapshot();
      for (const args of [['status'], ['setup', 'claude', '--yes']])
        assert.equal(project.cli(args).status, 1);
      assert.equal(project.json(['setup', 'claude', '--user', '--yes']).applied, true);
      assert.ok(Array.isArray(project.json(['status', '--all']).projects));
      assert.deepEqual(project.snapshot(), before);
    });
  }
});
