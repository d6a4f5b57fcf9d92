import assert from 'node:assert/strict';
import { editor, until } from '../support/editor/browser';
import { task, TEAM_FILES } from '../support/team';

describe('teams', () => {
  it('claims a task from its row, and badges its file in the Explorer until it is released', async () => {
    const project = await editor.freshProject({
      'tasks/team.md': task('Schema', ['schema.*']),
      'schema.ts': '',
      'free.ts': '',
    });
    await editor.showViews('Agents');
    await editor.contextAction(
      'Schema',
      'Claim Team Task',
      editor.quickInput.getByText('Who takes this task?'),
    );
    await editor.answer('Who takes this task?', 'alice');
    await editor.treeItem('claimed by alice').waitFor();
    await editor
      .notification('No hook enforces claims')
      .getByRole('button', { name: 'Set Up an Agent' })
      .waitFor();
    await editor.treeItem('Claims are not enforced').waitFor();
    await editor.screenshot('claim-unenforced');

    await editor.command('View: Show Explorer');
    const badged = editor.page.locator('.explorer-item[aria-label*="Owned by alice"]');
    await until(async () => assert.deepEqual(await badged.allTextContents(), ['schema.ts']));
    await project.call('team release', { task: 'Schema' });
    await badged.waitFor({ state: 'detached' });
    await editor.command('View: Show Handoff');
  });

  it("opens an executor's brief in the composer", async () => {
    await editor.freshProject(TEAM_FILES);
    await editor.showViews('Agents');
    await editor.inlineAction('Schema', 'Brief an Executor', editor.tab());
    await until(async () =>
      assert.match(await editor.webview.locator('textarea').first().inputValue(), /## Task: Schema/),
    );
  });

  it('routes the work in a plan, and changes its answer with a vote', async () => {
    const project = await editor.freshProject(TEAM_FILES);
    await editor.command('Handoff: Route Task…');
    for (const answer of ['The work in the team plan', 'The agents review each other', 'Another agent'])
      await editor.pick(answer);
    await editor.quickInput.getByText('5 of the five questions').waitFor();
    await editor.pick('C · Files');
    await editor.pick('1 or 2');
    await editor.quickInput.getByText('A team costs more than it saves').waitFor();
    await editor.pick('Start a Team');
    await editor.tab('team.md').waitFor();
    assert.ok(project.exists('.claude/teams/TEAM-CONSTRAINTS.md'));
  });

  it('shows the earlier decision when a new one contradicts it, and supersedes on request', async () => {
    const project = await editor.freshProject({ 'DECISIONS.md': '[DECISION] Database: SQLite — small\n' });
    await editor.command('Handoff: Log Decision…');
    await editor.answer('What is the topic', 'Database');
    await editor.answer('What was chosen?');
    await editor.answer('This needs an answer.', 'Postgres');
    await editor.answer('Why?', 'joins');
    await editor
      .notification('already settled as "SQLite"')
      .getByRole('button', { name: 'Supersede It' })
      .click();
    await until(() => assert.match(project.read('DECISIONS.md'), /Choice: Postgres[^]*Supersedes: SQLite/));
  });
});
