import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { click, diagnostic, freshProject, labels, row, run, treeView, until } from '../support/editor/host';
import { task, TEAM_FILES } from '../support/team';

const describes = (text: RegExp, ...path: string[]) =>
  until(async () => assert.match((await row('agents', 'Team', ...path)).node.description, text));

describe('the team in the Agents view', () => {
  it('starts a team and opens its plan', async () => {
    const project = await freshProject();
    await run('handoff.startTeam');
    assert.ok(project.exists('.claude/teams/TEAM-CONSTRAINTS.md'));
    assert.equal(vscode.window.activeTextEditor.document.getText(), project.read('tasks/team.md'));
    await row('agents', 'Team', 'Add tasks to the plan');
  });

  it("follows an agent's claim and failures, and lets the user release and reopen", async () => {
    const project = await freshProject(TEAM_FILES);
    assert.deepEqual(await labels('agents', 'Team'), ['Wave 1', 'Wave 2', 'Gate', 'Deploy']);
    const agent = { actor: { surface: 'cli', client: 'claude', sessionId: 's1' } };
    await project.call('team claim', { task: 'Docs', as: 'bob' }, agent);
    await describes(/^claimed by bob$/, 'Wave 1', 'Docs');
    await describes(/^no hook$/, 'Claims are not enforced');
    await run('handoff.releaseClaim', await row('agents', 'Team', 'Wave 1', 'Docs'));
    await describes(/^ready$/, 'Wave 1', 'Docs');

    for (const note of ['a', 'b', 'c']) await project.call('team fail', { task: 'Docs', note }, agent);
    await describes(/^\[STUCK\]/, 'Wave 1', 'Docs');
    assert.equal(treeView('agents').badge.value, 1);
    await run('handoff.reopenTask', await row('agents', 'Team', 'Wave 1', 'Docs'));
    await describes(/^ready$/, 'Wave 1', 'Docs');
  });

  it('runs the gate, opens the next wave, and dates the gate on a save', async () => {
    const project = await freshProject({
      ...TEAM_FILES,
      '.handoff/config.json': '{ "gateCommand": "exit 0" }',
    });
    for (const title of ['Schema', 'Docs']) await run('handoff.finishTask', title);
    await describes(/needs the gate/, 'Wave 1');
    await run('handoff.runGate');
    await describes(/^passed/, 'Gate');
    await describes(/^ready$/, 'Wave 2', 'API');
    for (const terminal of vscode.window.terminals) terminal.dispose();

    const editor = await vscode.window.showTextDocument(vscode.Uri.file(project.path('src/schema.ts')));
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '// changed\n'));
    await editor.document.save();
    await describes(/^out of date · the code has changed/, 'Gate');
  });

  it("puts a plan's problems at their lines", async () => {
    const plan = [
      task('A', ['src/*.ts']),
      task('B', ['src/b*']),
      task('C', ['c'], ['d']),
      task('D', ['d'], ['c']),
      '## Task: E',
    ];
    const project = await freshProject({ 'tasks/team.md': plan.join('') });
    const lineOf = async (code: string) =>
      (await diagnostic(project.path('tasks/team.md'), code)).range.start.line + 1;
    assert.deepEqual(
      [await lineOf('plan-write-conflict'), await lineOf('plan-cycle'), await lineOf('plan-no-criteria')],
      [10, 15, 27],
    );
    assert.deepEqual(await labels('agents', 'Team', 'Blocked by a cycle'), ['C', 'D']);
  });

  it('lists the standing decisions, and opens one at its line', async () => {
    const project = await freshProject();
    await project.call('decide', { topic: 'Database', choice: 'SQLite', why: 'small' });
    const { decision } = await project.call('decide', {
      topic: 'Database',
      choice: 'Postgres',
      why: 'joins',
      supersede: true,
    });
    await until(async () =>
      assert.equal((await row('agents', 'Decisions', 'Database')).node.description, 'Postgres'),
    );
    await click(await row('agents', 'Decisions', 'Database'));
    await until(() => assert.equal(vscode.window.activeTextEditor.selection.start.line + 1, decision.line));
  });
});
