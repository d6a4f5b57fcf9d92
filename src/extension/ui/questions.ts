/** Questions within a command. Dismissing one cancels the command, without a message. A refusal offers the answers again. */
import * as vscode from 'vscode';
import { HandoffError, toHandoffError } from '../../core/base/errors';
import { quoted, stepsIn } from '../../core/base/phrase';
import type { Project } from '../platform/project';
import { currentErrand, inFolder } from './errand';
import { showError, type Ways } from './messages';
import { plain } from './text';

interface Rules {
  /** In characters. */
  limit?: number;
  mayBeBlank?: boolean;
}

interface Question extends Rules {
  title: string;
  prompt: string;
  value?: string;
  placeHolder?: string;
}

function answered<Answer>(answer: Answer | undefined): Answer {
  if (answer === undefined) throw new vscode.CancellationError();
  return answer;
}

/** The box stays open while the user looks something up, and until its answer will do. */
export async function ask({ title, prompt, value = '', placeHolder, ...rules }: Question): Promise<string> {
  const box = vscode.window.createInputBox();
  const answers = currentErrand()?.answers;
  Object.assign(box, {
    title: plain(inFolder(title)),
    prompt,
    value: answers?.get(prompt) ?? value,
    placeholder: placeHolder,
    ignoreFocusOut: true,
  });
  const willDo = (): boolean => (box.validationMessage = objectionTo(box.value, rules)) === undefined;
  const answer = await new Promise<string | undefined>((resolve) => {
    box.onDidChangeValue(willDo);
    box.onDidAccept(() => willDo() && resolve(box.value.trim()));
    box.onDidHide(() => resolve(undefined));
    box.show();
  });
  // A question that follows at once takes the box over. Closing it first would send early keys to the open file.
  setImmediate(() => box.dispose());
  answers?.set(prompt, answered(answer));
  return answered(answer);
}

/** For what stands in for an answer, such as a selection, and may be gone when the command is repeated. */
export function remembered(name: string, read: () => string): string {
  const answers = currentErrand()?.answers;
  const value = answers?.get(name) ?? read();
  answers?.set(name, value);
  return value;
}

/** `showError`, and a button that asks the command's questions again, each filled in with its answer. */
export function showRefusal(thrown: unknown, project: Project, ways: Ways = {}): void {
  const errand = currentErrand();
  if (!errand?.answers.size || thrown instanceof vscode.CancellationError) {
    showError(thrown, project, ways);
    return;
  }
  const again = { [vscode.l10n.t('Edit Answers…')]: () => errand.repeat(errand.answers) };
  const { location, remedy, code } = toHandoffError(thrown);
  // Any button closes its notification, so the answers get their own beside one that leads elsewhere.
  const leadsAway =
    location !== undefined ||
    code === 'untrusted' ||
    stepsIn(remedy).some(({ step }) => !step.startsWith('--'));
  showError(thrown, project, leadsAway ? ways : { ...ways, more: { ...again, ...ways.more } });
  // Only an error stays on the screen while the user mends the cause.
  if (leadsAway)
    showError(
      new HandoffError('refused', quoted(inFolder(vscode.l10n.t('What you typed is kept.')))),
      project,
      { more: again },
    );
}

function objectionTo(answer: string, { limit = Infinity, mayBeBlank }: Rules): string | undefined {
  if (answer.length > limit) return vscode.l10n.t('Write at most {0} characters.', limit);
  return mayBeBlank || answer.trim() ? undefined : vscode.l10n.t('This needs an answer.');
}

export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: Omit<vscode.QuickPickOptions, 'canPickMany'>,
): Promise<Item> {
  const title = plain(inFolder(options.title ?? '')) || undefined;
  return answered(await vscode.window.showQuickPick(items, { ...options, title }));
}
