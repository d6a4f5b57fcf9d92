import * as vscode from 'vscode';
import { isInside } from '../../../core/base/paths';
import type { FileSource } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { notify } from '../../ui/messages';
import { plain } from '../../ui/text';

const MOST_OFFERED = 20_000;
/** Past this many, the user chooses among them rather than getting them all. */
const MOST_ADDED_UNASKED = 20;

function openEditors(project: Project): string[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => {
      if (input instanceof vscode.TabInputTextDiff) return input.modified;
      const isFile =
        input instanceof vscode.TabInputText ||
        input instanceof vscode.TabInputNotebook ||
        input instanceof vscode.TabInputCustom;
      return isFile ? input.uri : [];
    })
    .filter(({ scheme, fsPath }) => scheme === 'file' && isInside(project.uri('.').fsPath, fsPath))
    .map((uri) => project.pathOf(uri));
}

const changedFiles = async (project: Project): Promise<string[]> =>
  (await project.call('brief changes', {})).paths;

/** Open and changed files first. */
async function everyFile(project: Project): Promise<string[]> {
  const [changed, found] = await Promise.all([
    changedFiles(project),
    vscode.workspace.findFiles(
      new vscode.RelativePattern(project.folder, '**'),
      '**/{.git,node_modules,.venv}/**',
      MOST_OFFERED,
    ),
  ]);
  return [
    ...new Set([...openEditors(project), ...changed, ...found.map((uri) => project.pathOf(uri)).sort()]),
  ];
}

async function choose(paths: Promise<string[]>): Promise<string[]> {
  const items = paths.then((all) => all.map((path) => ({ label: plain(path), path })));
  const chosen = await vscode.window.showQuickPick(items, {
    canPickMany: true,
    placeHolder: vscode.l10n.t('Choose the files that the reader should open'),
  });
  return chosen?.map(({ path }) => path) ?? [];
}

export async function gatherFiles(project: Project, source: FileSource): Promise<string[]> {
  if (source === 'picker') return choose(everyFile(project));
  const paths = source === 'editors' ? openEditors(project) : await changedFiles(project);
  if (paths.length === 0) {
    notify(
      source === 'editors'
        ? vscode.l10n.t('No file of this project is open.')
        : vscode.l10n.t('Git lists no changed files.'),
    );
  }
  return paths.length > MOST_ADDED_UNASKED ? choose(Promise.resolve(paths)) : paths;
}
