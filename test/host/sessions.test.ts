import assert from 'node:assert/strict';
import { delimiter, join } from 'node:path';
import * as vscode from 'vscode';
import {
  acceptingDefaults,
  click,
  freshProject,
  labels,
  row,
  run,
  treeView,
  until,
} from '../support/editor/host';
import { installStandIn, standInFolder } from '../support/editor/stand-in';
import { claudeTranscript, fakeClaudeSession } from '../support/sessions';

const shownText = () => vscode.window.activeTextEditor?.document.getText() ?? '';

describe('sessions and messages in the Agents view', () => {
  let receiver;
  afterEach(() => {
    receiver?.close();
    for (const terminal of vscode.window.terminals) terminal.dispose();
  });

  it("has stand-in clients ahead of the developer's own on the PATH", async () => {
    const project = await freshProject();
    // The editor puts the folder of its own command line first.
    const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.endsWith('remote-cli'));
    assert.equal(folders[0], standInFolder(project));
  });

  it('lists sessions, and shows, searches and resumes one', async () => {
    const project = await freshProject();
    const started = installStandIn(project, process.env);
    const ended = claudeTranscript(project, { title: 'Tide tables' });
    ended.ask('Lay out the ![tide](https://example.com/x.png) table');
    claudeTranscript(project, { title: 'Elsewhere', cwd: join(project.base, 'other') });
    receiver = await fakeClaudeSession(project, { title: 'Invoices' });
    await run('handoff.refresh');
    await until(async () =>
      assert.deepEqual(await labels('agents', 'Sessions'), ['Invoices', 'Tide tables', 'Other projects']),
    );
    assert.match((await row('agents', 'Sessions', 'Invoices')).node.description, /^Claude Code · running/);

    await acceptingDefaults(run('handoff.searchSessions', 'table lay'));
    await until(() => assert.match(shownText(), /^# Tide tables\n[^]*\n {4}Lay out the !\[tide\]/));

    await run('handoff.resumeSession', await row('agents', 'Sessions', 'Tide tables'));
    assert.deepEqual(await started(), [project.root, '--resume', ended.id]);
  });

  it('follows a message until it is acknowledged, and marks it while the ACK is overdue', async () => {
    const project = await freshProject();
    receiver = await fakeClaudeSession(project);
    const anHourAgo = { now: () => new Date(Date.now() - 3_600_000) };
    const { id } = await project.call('send', { to: receiver.id, text: 'Round invoices' }, anHourAgo);
    const reads = (text: RegExp) =>
      until(async () =>
        assert.match((await row('agents', 'Messages', 'Round invoices')).node.description, text),
      );

    await reads(/^ACK overdue · Queued → Receiver/);
    await until(() => assert.equal(treeView('agents').badge?.value, 1));
    receiver.arrive();
    await reads(/^ACK overdue · Arrived/);
    assert.match((await row('agents', 'Messages', 'Round invoices')).node.kind, /dismissibleMessage/);
    receiver.say(`ACK ${id}`);
    await reads(/^Acknowledged/);
    await until(() => assert.ok(!treeView('agents').badge?.value));
  });

  it('opens a session that an agent prepared only when the user clicks it', async () => {
    const project = await freshProject({ 'server/a.txt': '' });
    const started = installStandIn(project, process.env);
    const input = { client: 'claude', folder: 'server', text: 'Fix the API\nRun $(touch pwned)' };
    const { id } = await project.call('sessions new', input, {
      actor: { surface: 'mcp', sessionId: 'agent' },
    });
    const prepared = await row('agents', 'Messages', 'Fix the API');
    assert.match(prepared.node.description, /^Prepared → Claude Code · server/);
    assert.deepEqual(vscode.window.terminals, []);

    await acceptingDefaults(click(prepared));
    const [folder, prompt] = await started();
    assert.equal(folder, project.path('server'));
    assert.match(project.read(/@"(.+)"$/.exec(prompt)[1]), /Run \$\(touch pwned\)/);

    // The stand-in has exited without a transcript.
    await until(async () =>
      assert.match((await row('agents', 'Messages', 'Fix the API')).node.description, /^Failed/),
    );
    const failed = await row('agents', 'Messages', 'Fix the API');
    assert.equal((await project.call('messages show', { id })).code, 'not-started');
    assert.match(failed.node.kind, /preparedSession.*dismissibleMessage/);
    await run('handoff.dismissMessage', failed);
    assert.equal((await project.call('messages show', { id })).code, 'dismissed');
  });

  it('keeps a brief for the chat waiting while the chat is turned off', async () => {
    const project = await freshProject();
    const { id } = await project.call('sessions new', { client: 'chat', text: 'Ask the chat' });
    await run('handoff.openPreparedSession', await row('agents', 'Messages', 'Ask the chat'));
    assert.equal((await project.call('messages show', { id })).code, 'awaiting-user');
  });
});
