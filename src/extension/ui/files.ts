import * as vscode from 'vscode';
import { HandoffError } from '../../core/base/errors';
import { say } from '../../core/base/phrase';

/** Opens a file or a read-only document, at a 1-based line. */
export function openCommand(uri: vscode.Uri, line?: number): vscode.Command {
  const index = Math.max(0, (line ?? 1) - 1);
  const options = line === undefined ? {} : { selection: new vscode.Range(index, 0, index, 0) };
  return { command: 'vscode.open', title: '', arguments: [uri, options] };
}

export async function openFile(uri: vscode.Uri, line?: number): Promise<void> {
  const { command, arguments: args = [] } = openCommand(uri, line);
  await vscode.commands.executeCommand(command, ...(args as unknown[]));
}

export async function fileExists(uri: vscode.Uri): Promise<boolean> {
  const [{ status }] = await Promise.allSettled([vscode.workspace.fs.stat(uri)]);
  return status === 'fulfilled';
}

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
