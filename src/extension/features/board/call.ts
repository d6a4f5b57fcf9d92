import { homedir } from 'node:os';
import { parse } from 'node:path';
import * as vscode from 'vscode';
import type { InputOf, OperationName, OutputOf } from '../../../operations';
import type { Thread } from '../../platform/thread';

/** Runs an operation from the top of the file system, so that no project's faults can stop it. */
export async function callOutside<Name extends OperationName>(
  thread: Thread,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const [{ root }, trusted] = [parse(homedir()), vscode.workspace.isTrusted];
  return (await thread.request({ type: 'call', root, trusted, name, input })).output as OutputOf<Name>;
}
