import * as vscode from 'vscode';
import { HandoffError } from '../../core/base/errors';
import { say } from '../../core/base/phrase';

/** Opens a file or a read-only document, at a 1-based line. */
export function openCommand(uri: vscode.Uri, line?: number): vscode.Command {
  const index = Math.max(0, (line ?? 1) - 1);
  const options = line === undefined ? {} : { selection: new vscode.Range(index, 0, index, 0) };
  return { command: 'vscode.open', title: '', arguments: [uri, options] };
}

export async function runCommand({ command, arguments: args = [] }: vscode.Command): Promise<void> {
  await vscode.commands.executeCommand(command, ...(args as unknown[]));
}

export const openFile = (uri: vscode.Uri, line?: number): Promise<void> => runCommand(openCommand(uri, line));

export async function fileExists(uri: vscode.Uri): Promise<boolean> {
  const [{ status }] = await Promise.allSettled([vscode.workspace.fs.stat(uri)]);
  return status === 'fulfilled';
}

export const folderClosed = (): HandoffError =>
  new HandoffError('not-found', say('folder-closed', 'Its folder is no longer open.'));

/** For a command whose question was about a state that no longer holds. */
export const changedMeanwhile = (present: string): HandoffError =>
  new HandoffError(
    'conflict',
    say('changed-meanwhile', 'Meanwhile it has changed to "{present}". Nothing was written.', { present }),
  );

/** Operations read the disk, so unsaved edits of the files they touch are saved first. */
export async function saveIfDirty(...uris: vscode.Uri[]): Promise<void> {
  const paths = new Set(uris.map((uri) => uri.toString()));
  for (const document of vscode.workspace.textDocuments) {
    if (!document.isDirty || !paths.has(document.uri.toString()) || (await document.save())) continue;
    const path = vscode.workspace.asRelativePath(document.uri);
    throw new HandoffError(
      'conflict',
      say('unsaved-edits', '{path} has edits that could not be saved.', { path }),
      say('save-or-revert', 'Save or revert it, then try again.'),
    );
  }
}
