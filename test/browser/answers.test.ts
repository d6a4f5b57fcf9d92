import assert from 'node:assert/strict';
import { editor, until } from '../support/editor/browser';
import { commitAt, textWith, withHistory } from '../support/past';
import { PLAN } from '../support/tracks';

const TOKEN = `ghp_${'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'}`;
const HANDOFF = '# Handoff\n\nnext_action: Draw the chart\n\n## Open / next\n\n- [ ] Draw the chart\n';

const press = (message: string, name: string) =>
  editor.notification(message).getByRole('button', { name }).click();

/** Waits for a question that is filled in with `shown`, and answers it. */
async function confirmAnswer(prompt: string, shown: string, text?: string) {
  await editor.quickInput.getByText(prompt).first().waitFor();
  assert.equal(await editor.quickInput.getByRole('textbox').inputValue(), shown);
  await editor.answer(prompt, text);
}

async function logDecision(topic: string, choice: string, why: string) {
  await editor.command('Handoff: Log Decision…');
  await editor.answer('What is the topic', topic);
  await editor.answer('What was chosen?', choice);
  await editor.answer('Why?', why);
}

describe('answers after a refusal', () => {
  it('stops a long topic at its question, and offers a decision again after a likely secret', async () => {
    const project = await editor.freshProject();
    await editor.command('Handoff: Log Decision…');
    await editor.answer('What is the topic', 'x'.repeat(201));
    await editor.answer('Write at most 200 characters.', 'Login');
    await editor.answer('What was chosen?', 'Tokens');
    await editor.answer('Why?', `It takes ${TOKEN}`);
    await press('likely secret', 'Edit Answers');
    await confirmAnswer('What is the topic', 'Login');
    await confirmAnswer('What was chosen?', 'Tokens');
    await confirmAnswer('Why?', `It takes ${TOKEN}`, 'They expire');
    await until(() =>
      assert.match(project.read('DECISIONS.md'), /Login\n\n- Choice: Tokens\n- Why: They expire/),
    );
  });

  it('keeps a lesson and its selection while the user goes to an unclosed fence', async () => {
    const project = await editor.freshProject({
      'tasks/lessons.md': '# Lessons\n\n```\nopen\n',
      'HANDOFF.md': HANDOFF,
    });
    await editor.command('Handoff: Open HANDOFF.md');
    await editor.editorText(/next_action/).click({ clickCount: 3 });
    await editor.command('Handoff: Add Lesson from Selection…');
    await editor.answer('The lesson in a few words', 'Charts');
    await editor.answer('The rule', 'Label the axes');
    await press('never closed', 'Go to Line');
    await editor.tab('lessons.md').waitFor();
    project.append('tasks/lessons.md', '```\n');
    await press('What you typed is kept.', 'Edit Answers');
    await confirmAnswer('The lesson in a few words', 'Charts');
    await confirmAnswer('The rule', 'Label the axes');
    await editor.notification('Added the lesson').waitFor();
    assert.match(project.read('tasks/lessons.md'), /Charts[^]*next_action: Draw the chart[^]*Label the axes/);
  });

  it('keeps the title and keywords of a close when the handoff changes meanwhile', async () => {
    const project = await editor.freshProject({ 'HANDOFF.md': HANDOFF });
    await editor.command('Handoff: Close Task');
    await editor.answer('Title of the state', 'Chart drawn');
    project.append('HANDOFF.md', '- [ ] Print it\n');
    await editor.answer('Keywords', 'chart, 图表');
    await editor.page.getByRole('button', { name: 'Edit Answers' }).click();
    await confirmAnswer('Title of the state', 'Chart drawn');
    await confirmAnswer('Keywords', 'chart, 图表');
    await editor.notification('Task closed as H-0001.').waitFor();
    assert.match(project.read('ARCHIVE_INDEX.md'), /Chart drawn.*图表/);
  });

  it('keeps a note for the team', async () => {
    await (await editor.freshProject()).call('team start');
    await editor.command('Handoff: Note a Pre-existing Bug…');
    const note = 'It leaks. '.repeat(201).trim();
    await editor.answer('What is wrong', note);
    await editor.page.getByRole('button', { name: 'Edit Answers' }).click();
    await confirmAnswer('What is wrong', note);
  });
});

describe('a button or a question that is answered late', () => {
  it('supersedes only the decision that it named', async () => {
    const project = await editor.freshProject({
      'DECISIONS.md': '[DECISION] Auth (web): Cookies — simple\n',
    });
    await logDecision('auth web', 'Tokens', 'No state');
    await editor.notification('settled as "Cookies"').waitFor();
    await project.call('decide', { topic: 'Auth web', choice: 'Passkeys', why: 'Safer', supersede: true });
    const before = project.read('DECISIONS.md');
    await press('settled as "Cookies"', 'Supersede It');
    await editor.notification('settled as "Passkeys"').waitFor();
    assert.equal(project.read('DECISIONS.md'), before);
    await editor.screenshot('supersede late');
    await press('settled as "Passkeys"', 'Supersede It');
    await until(() => assert.match(project.read('DECISIONS.md'), /Choice: Tokens[^]*Supersedes: Passkeys/));
  });

  it('does not replace a next action that an agent has set meanwhile', async () => {
    const project = await editor.freshProject({ 'HANDOFF.md': HANDOFF });
    await editor.command('Handoff: Set Next Action…');
    await editor.quickInput.getByText('Say what the next reader').waitFor();
    await project.call('update', { next: 'Mend the axis' });
    await editor.answer('Say what the next reader', 'Print it');
    await editor.notification('changed to "Mend the axis"').waitFor();
    assert.match(project.read('HANDOFF.md'), /next_action: Mend the axis/);
    await press('changed to "Mend the axis"', 'Edit Answers');
    await confirmAnswer('Say what the next reader', 'Print it');
    await until(() => assert.match(project.read('HANDOFF.md'), /next_action: Print it/));
  });

  it('archives only the secret that it named', async () => {
    const project = await editor.freshProject({ 'HANDOFF.md': HANDOFF });
    await project.call('close');
    project.append('HANDOFF.md', `\n${TOKEN}\n`);
    await editor.command('Handoff: Restore Archived State…');
    await editor.pick('H-0001');
    await editor.pick('Restore H-0001');
    await editor.notification('likely secret').waitFor();
    project.append('HANDOFF.md', `\n${TOKEN.replace('wWPw', 'zZQz')}\n`);
    await press('likely secret', 'Archive Anyway');
    await editor.notification(/line \d+ .*, line \d+/).waitFor();
    assert.ok(!project.read('ARCHIVE.md').includes('ghp_'));
  });

  it('imports only the versions that it named', async () => {
    const { box } = withHistory(await editor.freshProject());
    const commit = (day: number, note: string) =>
      commitAt(box, `2025-04-0${day}T10:00:00Z`, 'Work', { 'HANDOFF.md': textWith([note]) });
    commit(6, `Use ${TOKEN}`);
    commit(7, 'Now');
    await editor.command('Handoff: Import Earlier Versions from Git…');
    await editor.dialog.getByRole('button', { name: 'Import' }).click();
    await editor.notification('likely secret: 1').waitFor();
    commit(8, `Then use ${TOKEN}`);
    commit(9, 'Later');
    await press('likely secret: 1', 'Archive Anyway');
    await editor.notification('likely secret: 2').waitFor();
    assert.ok(!box.read('ARCHIVE.md').includes('ghp_'));
  });

  it("does not write one branch's item into another's ledger", async () => {
    const project = await editor.freshProject({ 'HANDOFF.md': PLAN });
    project.commit();
    await project.call('init', { tracks: true });
    project.commit();
    await editor.command('Handoff: Add Open Item…');
    await editor.answer('What is still to do?', `Revoke ${TOKEN}`);
    await editor.notification('likely secret').waitFor();
    project.git('checkout', '-q', '-b', 'other');
    await press('likely secret', 'Keep It Anyway');
    await editor.notification('Another branch or ledger is in use now').waitFor();
    assert.equal(project.git('status', '--porcelain'), '');
  });

  it('does not finish a track that has gone on since', async () => {
    const project = await editor.freshProject({ 'HANDOFF.md': PLAN });
    project.commit();
    await project.call('init', { tracks: true });
    await project.call('update', { track: 'docs', add: ['Write the guide'] });
    await editor.showViews('Current');
    await editor.contextAction('docs', /^Finish Track/, editor.notification('Finished docs'));
    await project.call('update', { track: 'docs', add: ['Write the index'] });
    await press('Finished docs', 'Move Them Here');
    await editor.notification('docs is open again').waitFor();
    assert.doesNotMatch(project.read('HANDOFF.md'), /Write the/);
  });
});
