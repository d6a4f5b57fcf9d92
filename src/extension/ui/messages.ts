import * as vscode from 'vscode';
import { toHandoffError, type HandoffError } from '../../core/base/errors';
import type { Finding } from '../../core/base/finding';
import { ERROR_HEADLINES, FINDING_HEADLINES, withHeadline } from '../platform/headlines';
import type { Project } from '../platform/project';
import { openFile } from './files';
import { plain } from './text';

/** A notification's buttons: what each does, by its title. */
type Actions = Record<string, () => unknown>;

/** Nobody waits for a notification: it may stay unanswered for good. */
function show(
  display: (message: string, ...buttons: string[]) => Thenable<string | undefined>,
  message: string,
  actions: Actions,
): void {
  Promise.resolve(display(plain(message), ...Object.keys(actions)))
    .then((choice) => (choice === undefined ? undefined : actions[choice]?.()))
    .catch(showError);
}

export function notify(message: string, actions: Actions = {}): void {
  show(vscode.window.showInformationMessage, message, actions);
}

export function warn(message: string, actions: Actions = {}): void {
  show(vscode.window.showWarningMessage, message, actions);
}

/** What went wrong, without the core's advice: for where a button takes its place. */
export function describeCause({ code, message }: HandoffError): string {
  return withHeadline(vscode.env.language, ERROR_HEADLINES[code], message);
}

export function describeError(error: HandoffError): string {
  return error.next ? `${describeCause(error)} ${error.next}` : describeCause(error);
}

export function describeFinding({ code, message }: Pick<Finding, 'code' | 'message'>): string {
  return withHeadline(vscode.env.language, FINDING_HEADLINES[code], message);
}

/** The one place where an error becomes a message. */
export function showError(thrown: unknown, project?: Project): void {
  if (thrown instanceof vscode.CancellationError) return;
  const error = toHandoffError(thrown);
  const { code, location } = error;
  const actions: Actions = {};
  if (location && project) {
    actions[vscode.l10n.t('Go to Line')] = () => openFile(project.uri(location.path), location.line);
  }
  if (code === 'untrusted') {
    actions[vscode.l10n.t('Manage Workspace Trust')] = () =>
      vscode.commands.executeCommand('workbench.trust.manage');
  }
  if (code === 'internal') console.error(thrown);
  show(vscode.window.showErrorMessage, describeError(error), actions);
}

/** A modal question with one way to say yes. */
export async function confirm(question: string, yes: string, detail?: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(plain(question), { modal: true, detail }, yes)) === yes;
}

export const showProblems = (): Thenable<unknown> =>
  vscode.commands.executeCommand('workbench.actions.view.problems');
