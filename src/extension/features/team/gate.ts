import { join } from 'node:path';
import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { Project } from '../../platform/project';
import { ask } from '../../ui/questions';
import { teamSlice } from './slice';

const { t } = vscode.l10n;

export async function setGateCommand(project: Project): Promise<void> {
  const gateCommand = await ask({
    title: t('Gate'),
    prompt: t('The shell command that verifies a wave'),
    placeHolder: 'npm test',
    value: project.snapshot.get(teamSlice)?.board?.gateCommand,
  });
  await project.call('team configure', { gateCommand });
}

/** Runs the CLI as a task, so that the check's output can be watched and the run can be stopped. */
export async function runGate(project: Project): Promise<void> {
  if (!vscode.workspace.isTrusted) {
    throw new HandoffError(
      'untrusted',
      say('gate-needs-trust', 'The gate runs a command of this project, so it needs a trusted workspace.'),
    );
  }
  const { board } = await project.load(teamSlice);
  if (!board?.gateCommand) await setGateCommand(project);
  await vscode.workspace.saveAll();
  const execution = new vscode.ProcessExecution(
    process.execPath,
    [join(__dirname, 'cli.js'), 'team', 'gate'],
    {
      cwd: project.uri('.').fsPath,
      env: { ELECTRON_RUN_AS_NODE: '1' },
    },
  );
  const task = new vscode.Task({ type: 'process' }, project.folder, t('Gate'), 'Handoff', execution, []);
  task.presentationOptions = { clear: true, echo: false };
  await vscode.tasks.executeTask(task);
}
