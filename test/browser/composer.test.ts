import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editor, eventually } from '../support/editor/browser';
import { BRIEF, composerIn, PROJECT } from '../support/editor/composer';
import { installStandIn } from '../support/editor/stand-in';
import { fakeClaudeSession } from '../support/sessions';

const { page, field, click, status, holds, command, startFrom, editFile } = composerIn(() => editor);

describe('the composer', () => {
  it('refuses a blank section, then puts the brief in the inbox, where it is consumed and restored', async () => {
    const project = await editor.freshProject(PROJECT);
    const inbox = () =>
      readdirSync(join(project.home, '.claude/handoffs')).filter((name) => name.endsWith('.md'));
    await editor.showViews('Inbox');
    await startFrom('HANDOFF.md');
    await holds('Next Steps', '1. Draw the weekly chart\n2. Print it on A4');
    await field('Topic').fill('Weekly chart');

    await click('Put in Inbox');
    await status(/^Not finished. Fill in: Workflow Hooks$/);
    assert.deepEqual((await project.call('inbox list')).items, []);
    // The blank section has the focus.
    await editor.page.keyboard.type('Run npm test.');
    await click('Put in Inbox');
    await status('In the inbox as');
    assert.match(inbox()[0], /_weekly-chart\.md$/);
    const text = readFileSync(join(project.home, '.claude/handoffs', inbox()[0]), 'utf8');
    assert.match(text, /## Workflow Hooks\n\nRun npm test\.\n$/);
    assert.deepEqual((await project.call('brief check', { text })).findings, []);

    await editor.inlineAction('Weekly chart', 'Consume', () => inbox()[0].endsWith('_done.md'));
    await editor.notification('Consumed').getByRole('button', { name: 'Undo' }).click();
    await eventually(() => inbox()[0].endsWith('_weekly-chart.md'));
  });

  it("starts the Inbox's New Handoff with the branch, the commit and the uncommitted files", async () => {
    const project = await editor.freshProject({ 'src/chart.ts': '' });
    project.commit();
    project.write('src/chart.ts', 'changed');
    await editor.showViews('Inbox');
    await editor.viewAction('Inbox', 'New Handoff');
    const commit = project.git('rev-parse', '--short=12', 'HEAD');
    await holds(
      'Current State',
      `- Branch: main\n- Commit: ${commit}\n- Uncommitted files:\n  - \`src/chart.ts\``,
    );
  });

  it('starts a brief from the row of an archive entry', async () => {
    const project = await editor.freshProject(PROJECT);
    await project.call('close', { title: 'Gauge feed' });
    project.write('HANDOFF.md', '# Something else\n');
    await editor.showViews('Archive');
    await editor.contextAction('Gauge feed', 'Start a Brief from This Entry', editor.tab());
    await holds('Next Steps', '1. Draw the weekly chart\n2. Print it on A4');
  });

  it('keeps a draft through another prefill, a closed tab and a reload', async () => {
    await editor.freshProject(PROJECT);
    await startFrom('HANDOFF.md');
    await field('Topic').fill('Neap tides');
    await field('A decision').fill('Half a thought');

    await click('Start From…');
    await editor.pick('A blank form');
    await holds('Context', '');
    await editor.tab('Neap tides').click({ button: 'middle' });
    await editor.tab('Neap tides').waitFor({ state: 'detached' });
    await command('Handoff: Write a Brief');
    await holds('Topic', 'Neap tides');

    await field('Workflow Hooks').fill('Typed just before the reload');
    const reloaded = editor.page.waitForEvent('load');
    await command('Developer: Reload Window');
    await reloaded;
    await field('Topic').waitFor({ timeout: 100_000 });
    await holds('Workflow Hooks', 'Typed just before the reload');
    await holds('A decision', 'Half a thought');

    await click('Drafts…');
    const listed = editor.quickInput.locator('.monaco-list-row').filter({ hasText: 'Neap tides' });
    await listed.hover();
    await listed.getByRole('button', { name: 'Discard Draft' }).click();
    await editor.dialog.getByRole('button', { name: 'Discard Draft' }).click();
    await editor.tab('Neap tides').waitFor({ state: 'detached' });
  });

  it('works by keyboard alone, and leaves Enter to an input method', async () => {
    await editor.freshProject(PROJECT);
    const { keyboard } = editor.page;
    const cdp = await editor.page.context().newCDPSession(editor.page);
    const compose = async (...steps: string[]) => {
      for (const text of steps) {
        await cdp.send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
      }
    };
    const tabTo = async (...texts: string[]) => {
      for (const text of texts) await keyboard.press('Tab').then(() => keyboard.insertText(text));
    };
    await startFrom('A blank form');
    await page().locator('#title:focus').waitFor();
    await compose('ㅈ', '조');
    await keyboard.insertText('조');
    await compose('ㅅ', '수');
    // The host answers each change; that must not end the composition.
    await editor.tab('조수').waitFor();
    await compose('숲');
    await keyboard.insertText('수표');
    await holds('Topic', '조수표');

    await tabTo('潮汐表', '解析完成', '用米', '因为');
    await compose('hai', 'haitu');
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', code: 'Enter' });
    await keyboard.insertText('海图');
    await holds('Its reason', '因为海图');
    await keyboard.press('Enter');
    await holds('What We Accomplished', '解析完成\n- **Decision:** 用米 — **Why:** 因为海图');

    for (let count = 0; count < 2; count++) await keyboard.press('Tab');
    await tabTo('src/feed.ts');
    for (let count = 0; count < 3; count++) await keyboard.press('Tab');
    await tabTo('无', '画图', '없음');
    await status('Ready to hand off');
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
    await status('Copied to the clipboard');
    await cdp.detach();
  });

  it('shows hostile text as text, and flags a secret and a file that does not exist', async () => {
    const project = await editor.freshProject(PROJECT);
    const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
    await startFrom('HANDOFF.md');
    await field('Topic').fill(markup);
    await field('Context').fill(
      `${markup} [run](command:workbench.action.quit) ![x](x.png)\n## Workflow Hooks\nfake\n\`\`\``,
    );
    await status(/^Still to fill in: Workflow Hooks$/);
    const preview = page().getByRole('region', { name: 'Preview' });
    assert.ok((await preview.locator('h1').textContent()).endsWith(markup));
    assert.equal(await preview.locator('img, script, a').count(), 0);
    assert.equal(await preview.locator('h2').count(), 6);

    await field('Key Files').fill('- `src/gone.ts`');
    await click('Add Files…');
    await editor.pick('src/chart.ts');
    await editor.quickInput.getByRole('button', { name: 'OK' }).click();
    await holds('Key Files', '- `src/gone.ts`\n- `src/chart.ts`');
    await field('Workflow Hooks').fill(`Use ghp_${'a1B2c3D4e'.repeat(4)}`);
    await page().getByText('Likely secret:').waitFor();
    assert.deepEqual(await page().getByText('does not exist').allTextContents(), [
      'src/gone.ts does not exist',
    ]);
    await click('Put in Inbox');
    await editor.dialog.filter({ hasText: 'likely secret' }).getByRole('button', { name: 'Cancel' }).click();
    await page().locator('.actions[aria-busy=false]').waitFor();
    assert.deepEqual((await project.call('inbox list')).items, []);
  });

  it("edits a brief from the Explorer, keeps what it does not know, and asks before overwriting another's change", async () => {
    const project = await editor.freshProject({
      ...PROJECT,
      'night.md': BRIEF.replaceAll('\n', '\r\n'),
      'notes.txt': '',
    });
    project.commit();
    project.write('src/chart.ts', 'changed');
    await editFile('night.md');
    await editor.treeItem('HANDOFF.md').dblclick();
    await editor.tab('Agent brief').click();
    await holds('Glossary', 'ebb: going out');
    await editor.contextAction(
      'notes.txt',
      'Add to Brief as Key File',
      async () => (await field('Key Files').inputValue()) === '- `src/feed.ts`\n- `notes.txt`',
    );
    await click('Open Editors');
    await click('Changed Files');
    const files = '- `src/feed.ts`\n- `notes.txt`\n- `HANDOFF.md`\n- `src/chart.ts`';
    await holds('Key Files', files);
    await field('Key Files').press('Control+S');
    await status('Saved as night.md');
    const saved = BRIEF.replace('- `src/feed.ts`', files).replaceAll('\n', '\r\n');
    assert.equal(project.read('night.md'), saved);

    project.append('night.md', 'From someone else');
    await click('Save');
    await editor.dialog.filter({ hasText: 'has changed' }).getByRole('button', { name: 'Cancel' }).click();
    await page().locator('.actions[aria-busy=false]').waitFor();
    assert.equal(project.read('night.md'), `${saved}From someone else`);
  });

  it('sends a message to a chosen session, and follows it until it is acknowledged', async () => {
    const project = await editor.freshProject(PROJECT);
    const receiver = await fakeClaudeSession(project, { title: 'Chart drawer' });
    const delivery = (state: string) =>
      page()
        .getByRole('listitem')
        .filter({ hasText: `${state} · Chart drawer` })
        .waitFor();
    try {
      await startFrom('HANDOFF.md');
      await field('Context').fill('Finish the chart');
      await page().getByRole('radio', { name: 'Message' }).check();
      await click('Send to a Session');
      await page().getByRole('combobox', { name: 'Receiving session' }).selectOption(receiver.id);
      await click('Send');
      await delivery('Queued');
      await click('Send');
      await status('sent already');
      await eventually(() => receiver.received[0]?.includes('Goal: Finish the chart'));
      receiver.arrive();
      await delivery('Arrived');
      receiver.say(`ACK ${(await project.call('messages')).messages[0].id}`);
      await delivery('Acknowledged');
      assert.equal(receiver.received.length, 1);
    } finally {
      receiver.close();
    }
  });

  it("opens an executor's brief as it is, and starts a new session with it", async () => {
    const plan =
      '## Task: Draw the chart\n**files_to_write:**\n- src/chart.ts\n**Acceptance criteria:**\n- [ ] It prints\n';
    const project = await editor.freshProject({ ...PROJECT, 'tasks/team.md': plan });
    const started = installStandIn(project, editor.profile.env);
    const { text } = await project.call('team brief', { task: 'Draw the chart' });
    await editor.showViews('Agents');
    await editor.inlineAction('Draw the chart', 'Brief an Executor…', editor.tab());
    await holds('Text', text);

    await click('New Session…');
    await editor.pick('Claude Code');
    await editor.pick(project.root);
    const [, prompt] = await started();
    const [, file] = /@"(.+)"$/.exec(prompt);
    assert.ok(project.read(file).includes(text.trim()));
    // The stand-in exits without taking the message.
    await page().getByRole('listitem').filter({ hasText: 'Failed ·' }).waitFor();
  });
});
