/** Questions within a command. Dismissing one cancels the command, without a message. */
import * as vscode from 'vscode';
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
  Object.assign(box, { title: plain(title), prompt, value, placeholder: placeHolder, ignoreFocusOut: true });
  const willDo = (): boolean => (box.validationMessage = objectionTo(box.value, rules)) === undefined;
  const answer = await new Promise<string | undefined>((resolve) => {
    box.onDidChangeValue(willDo);
    box.onDidAccept(() => willDo() && resolve(box.value.trim()));
    box.onDidHide(() => resolve(undefined));
    box.show();
  });
  // A question that follows at once takes the box over. Closing it first would send early keys to the open file.
  setImmediate(() => box.dispose());
  return answered(answer);
}

function objectionTo(answer: string, { limit = Infinity, mayBeBlank }: Rules): string | undefined {
  if (answer.length > limit) return vscode.l10n.t('Write at most {0} characters.', limit);
  return mayBeBlank || answer.trim() ? undefined : vscode.l10n.t('This needs an answer.');
}

export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: Omit<vscode.QuickPickOptions, 'canPickMany'>,
): Promise<Item> {
  return answered(await vscode.window.showQuickPick(items, options));
}
