// Helpers for test/host, which runs inside the extension host. The whole suite shares one editor and one folder.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import type { Internals } from '../../../src/extension/main';
import type { ViewName } from '../../../src/extension/platform/contributions';
import type { Row } from '../../../src/extension/platform/rows';
import { Sandbox } from '../sandbox';
import { eventually, refill, type Files } from './shared';

export { eventually, until } from './shared';

export const extension = () => vscode.extensions.getExtension<Internals>('session-handoff.session-handoff');
export const run = (command: string, ...args: unknown[]) => vscode.commands.executeCommand(command, ...args);

/** The open folder and the editor's scratch home, emptied and then given `files`. All editors are closed. */
export async function freshProject(files: Files = {}) {
  const { projects } = await extension().activate();
  await run('workbench.action.closeQuickOpen');
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await run('workbench.action.revertAndCloseActiveEditor');
  }
  await run('workbench.action.closeAllEditors');

  const sandbox = new Sandbox();
  const root = vscode.workspace.workspaceFolders[0].uri.fsPath;
  const home = process.env.HOME;
  assert.equal(
    dirname(home).toLowerCase(),
    dirname(root).toLowerCase(),
    'The editor must have a scratch home.',
  );
  Object.assign(sandbox, { base: dirname(root), root, home });
  Object.assign(sandbox.env, { HOME: home, USERPROFILE: home, ELECTRON_RUN_AS_NODE: '1' });
  refill(sandbox, files);
  await projects.all[0].refresh();
  return sandbox;
}

type Label = string | RegExp;
const matches = (label: Label) => (row: Row) =>
  typeof label === 'string' ? row.node.label === label : label.test(row.node.label);

/** What a view shows at its top, or below the row that `path` leads to. */
export async function rows(view: ViewName, ...path: Label[]) {
  const tree = extension().exports.trees.get(view);
  let level = await tree.getChildren();
  for (const label of path) {
    const parent = level.find(matches(label));
    assert.ok(parent, `No row ${label} among: ${level.map(({ node }) => node.label).join(' | ')}`);
    level = await tree.getChildren(parent);
  }
  return level;
}

export const labels = async (view: ViewName, ...path: Label[]) =>
  (await rows(view, ...path)).map(({ node }) => node.label);

/** Waits for a row. Pass it to `run` as its menu would; `row.node` has its fields. */
export function row(view: ViewName, ...path: Label[]) {
  return eventually(async () => {
    const level = await rows(view, ...path.slice(0, -1));
    const found = level.find(matches(path.at(-1)));
    assert.ok(found, `No row ${path.at(-1)} among: ${level.map(({ node }) => node.label).join(' | ')}`);
    return found;
  });
}

/** Runs what a click on the row runs. */
export const click = ({ node: { command } }: Row) => run(command.command, ...(command.arguments ?? []));

/** For its `badge` and `message`. */
export const treeView = (view: ViewName) => extension().exports.trees.get(view).view;

/** Presses Enter in every input box and quick pick until `command` has ended. */
export async function acceptingDefaults<Result>(command: Thenable<Result>) {
  let ended = false;
  const result = Promise.resolve(command).finally(() => (ended = true));
  await eventually(async () => ended || void (await run('workbench.action.acceptSelectedQuickOpenItem')));
  return result;
}

/** Waits for a finding in Problems. */
export function diagnostic(path: string, code: string) {
  return eventually(() =>
    vscode.languages.getDiagnostics(vscode.Uri.file(path)).find((each) => each.code === code),
  );
}

/** Waits for a finding, and returns its quick fixes. */
export async function quickFixes(path: string, code: string) {
  const { range } = await diagnostic(path, code);
  const { uri } = await vscode.workspace.openTextDocument(path);
  return eventually(async () => {
    const all = (await run(
      'vscode.executeCodeActionProvider',
      uri,
      range,
      'quickfix',
    )) as vscode.CodeAction[];
    const ours = all.filter(({ command }) => command?.command.startsWith('handoff.'));
    return ours.length > 0 && ours;
  });
}
