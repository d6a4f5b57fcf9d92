/** A file that was found by its name is read-only until the user adopts it, or picks another. */
import * as vscode from 'vscode';
import { NOTE_FOLDERS, NOTE_NAMES } from '../../core/base/note-names';
import type { Adoption } from '../../core/flows/adopt';
import type { TreeNode } from '../platform/feature';
import type { Project } from '../platform/project';
import type { WatchTarget } from '../worker/protocol';
import { openFile } from './files';
import { warn } from './messages';
import { choose } from './questions';
import { plain } from './text';

const { l10n } = vscode;

export interface Found {
  role: keyof Adoption;
  /** The one that is shown comes first. */
  paths: string[];
}

/** What to watch, for a file that may appear in one of the usual places. */
export const usualTargets = (): WatchTarget[] =>
  ['.', ...NOTE_FOLDERS].map((folder) => ({ folder, names: NOTE_NAMES }));

export function foundRow(found: Found, project: Project): TreeNode[] {
  return found.paths.slice(0, 1).map((path) => ({
    id: `found ${path}`,
    label: path,
    description: l10n.t('found, read-only'),
    tooltip: l10n.t('{0} was found by its name. Adopt it, or pick another file.', path),
    icon: 'search',
    kind: 'found',
    value: found,
    command: project.command('handoff.chooseFile', found),
  }));
}

export async function adopt(project: Project, { role, paths: [path] }: Found): Promise<void> {
  const { hidden } = await project.call('init', { [role]: path });
  for (const file of hidden) {
    warn(l10n.t('{0} is no longer read. Move over what it holds that you still need.', file), {
      [file]: () => openFile(project.uri(file)),
    });
  }
}

export async function chooseFile(project: Project, { role, paths }: Found): Promise<void> {
  const startsNew = {
    label: `$(add) ${l10n.t('Start a New HANDOFF.md')}`,
    run: () => project.run('handoff.init'),
  };
  const { run } = await choose(
    [
      ...paths.map((path) => ({
        label: `$(check) ${plain(path)}`,
        run: () => adopt(project, { role, paths: [path] }),
      })),
      { label: `$(folder-opened) ${l10n.t('Another File…')}`, run: () => browse(project, role) },
      ...(role === 'handoff' ? [startsNew] : []),
    ],
    {
      title: l10n.t('Choose the File to Use…'),
      placeHolder: l10n.t('The file that you choose will be written to'),
    },
  );
  await run();
}

async function browse(project: Project, role: Found['role']): Promise<void> {
  const [file] =
    (await vscode.window.showOpenDialog({
      defaultUri: project.folder.uri,
      filters: { Markdown: ['md', 'txt'] },
    })) ?? [];
  if (!file) throw new vscode.CancellationError();
  await adopt(project, { role, paths: [file.fsPath] });
}
