import assert from 'node:assert/strict';
import { editor, until } from '../support/editor/browser';
import { fakeClaudeSession } from '../support/sessions';

describe('a suggested handoff', () => {
  let session;
  afterEach(() => session?.close());

  it('is offered once, and leads to a draft without sending anything', async () => {
    const project = await editor.freshProject();
    await editor.showViews('Agents');
    session = await fakeClaudeSession(project, { title: 'Invoices $(bug)' });
    session.ask('Round the invoices to cents');
    session.say('Half done', 180_000);
    await editor.command('Handoff: Refresh');
    await editor.treeItem('~90% · Claude Code').waitFor();

    await editor.notification('is 90% full').getByRole('button', { name: 'Write the Handoff' }).click();
    await until(async () =>
      assert.match(
        await editor.webview.locator('textarea').nth(1).inputValue(),
        /Round the invoices to cents/,
      ),
    );
    assert.deepEqual((await project.call('sessions overview')).suggestions, []);
    assert.deepEqual((await project.call('messages')).messages, []);
  });
});
