import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  click,
  eventually,
  extension,
  freshProject,
  labels,
  quickFixes,
  row,
  run,
  until,
} from '../support/editor/host';
import { hook } from '../support/hooks';
import { PRIVATE } from '../support/private';
import { PLAN, work } from '../support/tracks';

async function project(tracks = true) {
  const box = await freshProject({ 'HANDOFF.md': PLAN });
  box.commit();
  await box.call('init', { tracks });
  await box.call('close', { title: 'Plan' });
  box.commit();
  await extension().exports.projects.all[0].refresh();
  return box;
}

async function hover(path: string, text: string) {
  const document = await vscode.workspace.openTextDocument(path);
  const position = document.positionAt(document.getText().indexOf(text) + text.length - 2);
  const hovers = (await run('vscode.executeHoverProvider', document.uri, position)) as vscode.Hover[];
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join();
}

describe('tracks in the editor', () => {
  it('say that a cleaned folder is gone, and restore it on a click', async () => {
    const box = await project();
    box.git('checkout', '-qb', 'cleaned');
    await box.call('update', { next: 'Before the clean' });
    box.git('clean', '-qfdx');
    await run('handoff.refresh');
    await until(async () =>
      assert.equal((await row('current', 'cleaned')).node.description, 'its folder is gone'),
    );
    await click(await row('current', 'cleaned'));
    await row('current', 'Before the clean');
  });

  it('follow a checkout, and a sibling worktree with its session', async () => {
    const box = await project();
    const side = box.worktree('host-side');
    await work(side, 'side');
    await row('current', 'Open tracks', 'host-side', 'Review side');
    await hook(side, 'start', { session_id: 'session-12345678' });
    await until(async () =>
      assert.match((await row('current', 'Open tracks', 'host-side')).node.description, /claude-12345678/),
    );
    await click(await row('archive', 'host-side', 'H-0001'));
    await until(() => assert.match(vscode.window.activeTextEditor.document.getText(), /Built side/));

    box.git('checkout', '-q', '-b', 'other');
    await until(async () =>
      assert.deepEqual((await labels('current')).slice(0, 3), [
        'other',
        'No next action yet',
        'Other open tracks',
      ]),
    );
    await run('handoff.openHandoff');
    await until(() =>
      assert.match(
        vscode.window.activeTextEditor.document.getText(),
        /^# HANDOFF — other[^]*Ship the kiln timer/,
      ),
    );
    box.append('.handoff/tracks/other/HANDOFF.md', '\n## Also open\n\n- [ ] Typed by hand\n');
    await row('current', 'Open items', 'Typed by hand');
  });

  it('link an anchor to the entry of its own track', async () => {
    const box = await project();
    await box.call('close', { track: '文档', done: ['Wrote it'], title: 'In the track' });
    await row('archive', '文档');
    box.write('linked.md', 'See 文档/H-0001 and docs/H-0001.\n');
    assert.match(await hover(box.path('linked.md'), '文档/H-0001'), /In the track/);
    assert.match(await hover(box.path('linked.md'), 'docs/H-0001'), /Plan/);
    assert.match(await hover(box.path('.handoff/tracks/文档/ARCHIVE_INDEX.md'), 'H-0001'), /In the track/);
  });

  it('link the anchors of a private ledger, which lies outside a linked worktree', async () => {
    const box = await freshProject();
    box.write('../private-main/kiln.ts', '// kiln\n');
    const main = box.at(box.path('../private-main'));
    main.commit();
    await main.call('init', { private: true });
    main.git('worktree', 'add', '-q', '-b', 'login', box.root);
    await box.call('close', { done: ['Built it'], title: 'In private' });
    await extension().exports.projects.all[0].refresh();
    const index = main.path(`${PRIVATE}/.handoff/tracks/login/ARCHIVE_INDEX.md`);
    assert.match(await hover(index, 'H-0001'), /In private/);
  });

  it('offer lost closes back in Problems', async () => {
    const box = await project();
    await box.call('close', { add: ['Nearly lost'] });
    box.git('reset', '-q', '--hard');
    const [{ command }] = await quickFixes(box.path('ARCHIVE.md'), 'close-missing');
    await run(command.command, ...command.arguments);
    await eventually(() => box.read('HANDOFF.md').includes('Nearly lost'));
  });
});
