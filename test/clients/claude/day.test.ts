import assert from 'node:assert/strict';
import { Claude } from '../../support/clients/claude';
import { MockModel } from '../../support/clients/mock-model';
import type { Sandbox } from '../../support/sandbox';
import { choices, committedLedger, openItems, PLAN, states, withTracks } from '../../support/tracks';

const ALLOWED = { args: ['--allowedTools', 'Write,Bash,EnterWorktree,mcp__handoff'] };

describe('Claude Code on several branches', () => {
  let box: Sandbox, model: MockModel, claude: Claude;

  async function start(project: Sandbox) {
    box = project;
    box.json(['setup', 'claude', '--yes']);
    box.commit();
    model = await MockModel.start();
    claude = new Claude(box, model);
  }
  afterEach(async () => {
    await claude.stop();
    model.stop();
  });

  /** Scripts a task that ends in `close`, and returns the prompt that starts it. */
  function task(place: Sandbox, name: string, close: [tool: string, input: object]) {
    const prompt = `Please take on ${name}.`;
    model.callTool(prompt, 'Write', { file_path: place.path(`src/${name}.ts`), content: `// ${name}\n` });
    model.callTool(prompt, 'mcp__handoff__lessons', {
      action: 'add',
      title: `Lesson ${name}`,
      context: 'It broke.',
      rule: `Rule of ${name}`,
    });
    model.callTool(prompt, 'mcp__handoff__decisions', {
      action: 'log',
      topic: `Topic ${name}`,
      choice: `Choice ${name}`,
      why: 'It fits.',
    });
    model.callTool(prompt, ...close);
    return prompt;
  }

  it('works a day in six sessions, whose merged work all reaches a fresh clone', async function () {
    this.timeout(300_000);
    await start(await withTracks());
    const branches = { login: 'feat/login', search: '搜索', billing: 'billing', spike: 'spike' };
    const trees = Object.entries(branches).map(([name, branch]) => ({
      name,
      branch,
      place: box.worktree(branch),
    }));
    // Both are briefed before either closes.
    const pair = [await claude.open(ALLOWED), await claude.open(ALLOWED)];
    for (const session of pair) await session.say('Good morning');

    await Promise.all([
      ...trees.map(({ name, place }, at) => {
        const command = `~/.session-handoff/bin/handoff close --done "Built ${name}" --add "Polish ${name}" --next "Review ${name}" --title "Work on ${name}"`;
        const items = {
          done: [`Built ${name}`],
          add: [`Polish ${name}`],
          next: `Review ${name}`,
          title: `Work on ${name}`,
        };
        const prompt = task(place, name, at % 2 ? ['Bash', { command }] : ['mcp__handoff__close', items]);
        return claude.prompt(prompt, { ...ALLOWED, cwd: place.root });
      }),
      ...['docs', 'tests'].map((name, at) => {
        const text = PLAN.replace(': Calibrate the probe', `: Review ${name}`).replace(
          'glaze\n',
          `$&- [ ] Polish ${name}\n`,
        );
        return pair[at].say(task(box, name, ['mcp__handoff__close', { text }]));
      }),
    ]);
    const replies = ['docs', 'tests'].map((name) => model.lastWith(`take on ${name}.`).text);
    assert.equal(replies.filter((text) => text.includes('Carried over, since another session')).length, 1);
    for (const session of pair) await session.close();
    assert.doesNotMatch(box.git('status', '--porcelain', '-uall'), /tracks|login|search|billing|spike/);

    for (const place of [box, ...trees.map((tree) => tree.place)]) place.commit();
    for (const branch of [branches.login, branches.search]) box.git('merge', '-q', '--no-edit', branch);
    box.git('merge', '-q', '--squash', branches.billing);
    box.commit();
    box.git('worktree', 'remove', trees[3].place.root);
    box.git('branch', '-D', branches.spike);
    assert.deepEqual(await states(box), ['billing open', 'feat/login open', 'spike dropped', '搜索 open']);

    const clone = box.clone();
    await claude.prompt('What is open?', { cwd: clone.root });
    const { text } = model.lastWith('What is open?');
    const merged = ['billing', 'docs', 'login', 'search', 'tests'];
    for (const name of merged)
      for (const said of ['Review', 'Polish', 'Rule of', 'Choice'])
        assert.ok(text.includes(`${said} ${name}`), `${said} ${name}`);
    assert.match(text, /Calibrate the probe[^]*Order the glaze/);
    assert.doesNotMatch(text, /(?:Polish|Choice|Rule of) spike/);
    for (const place of [box, clone]) {
      assert.deepEqual(place.json(['check']).findings, []);
      assert.deepEqual(
        await choices(place),
        merged.map((name) => `Choice ${name}`),
      );
    }
  });

  for (const settings of ['present', 'earlier']) {
    it(`writes the ledger of the worktree that it has entered, with the ${settings} set-up's settings`, async () => {
      await start(await committedLedger());
      if (settings === 'earlier') {
        box.write(
          '.claude/settings.json',
          box
            .read('.claude/settings.json')
            .replace('mcp__handoff__.*', 'mcp__handoff__close|mcp__handoff__inbox'),
        );
        box.commit();
      }
      const before = box.read('HANDOFF.md');
      model.callTool('Go aside', 'EnterWorktree', { name: 'side' });
      model.callTool('Go aside', 'mcp__handoff__update', { add: ['Order the heron glaze'] });
      model.callTool('Go aside', 'mcp__handoff__close', { done: ['Calibrate the probe'] });
      await claude.prompt('Go aside', ALLOWED);
      assert.equal(box.read('HANDOFF.md'), before);
      assert.deepEqual(await openItems(box.at('.claude/worktrees/side')), [
        'Order the glaze',
        'Order the heron glaze',
      ]);
    });
  }
});
