import * as vscode from 'vscode';
import { toHandoffError, wordError, type HandoffError } from '../../core/base/errors';
import { wordTold, type Told } from '../../core/base/finding';
import { word, type Phrase, type StepName } from '../../core/base/phrase';
import type { Project } from '../platform/project';
import { openFile } from './files';
import { editorVoice, remedyButtons, type Actions, type Offers } from './remedies';
import { plain } from './text';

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

export const describePhrase = (phrase: Phrase): string => word(phrase, editorVoice());

/** What went wrong, without the remedy: for where there is no room for it. */
export const describeCause = ({ reason }: HandoffError): string => describePhrase(reason);

export const describeError = (error: HandoffError): string => wordError(error, editorVoice()).join(' ');

export const describeFinding = (finding: Told): string => wordTold(finding, editorVoice());

export interface Ways {
  offers?: Offers;
  /** Better words for the buttons of some steps. */
  titles?: Partial<Record<StepName, string>>;
  /** Buttons that the remedy does not name. */
  more?: Actions;
}

/** The one place where an error becomes a message. Each step of its remedy is a button. */
export function showError(thrown: unknown, project?: Project, { offers, titles, more }: Ways = {}): void {
  if (thrown instanceof vscode.CancellationError) return;
  const error = toHandoffError(thrown);
  const { code, location } = error;
  const actions: Actions = { ...more };
  if (location && project) {
    actions[vscode.l10n.t('Go to Line')] = () => openFile(project.uri(location.path), location.line);
  }
  if (code === 'untrusted') {
    actions[vscode.l10n.t('Manage Workspace Trust')] = () =>
      vscode.commands.executeCommand('workbench.trust.manage');
  }
  if (code === 'internal') console.error(thrown);
  show(vscode.window.showErrorMessage, wordError(error, editorVoice(titles)).join(' '), {
    ...actions,
    ...remedyButtons(error.remedy, project, offers, titles),
  });
}

/** A modal question with one way to say yes. */
export async function confirm(question: string, yes: string, detail?: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(plain(question), { modal: true, detail }, yes)) === yes;
}

export const showProblems = (): Thenable<unknown> =>
  vscode.commands.executeCommand('workbench.actions.view.problems');
