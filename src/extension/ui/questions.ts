/** Questions within a command. Dismissing one cancels the command, without a message. */
import * as vscode from 'vscode';
import { plain } from './text';

interface Question {
  title: string;
  prompt: string;
  value?: string;
  placeHolder?: string;
  /** In characters. */
  limit?: number;
  mayBeBlank?: boolean;
}

function answered<Answer>(answer: Answer | undefined): Answer {
  if (answer === undefined) throw new vscode.CancellationError();
  return answer;
}

/** The box stays open while the user looks something up, and until its answer will do. */
export async function ask({ title, limit = Infinity, mayBeBlank, ...box }: Question): Promise<string> {
  const validateInput = (value: string): string | undefined => {
    if (value.length > limit) return vscode.l10n.t('Write at most {0} characters.', limit);
    return mayBeBlank || value.trim() ? undefined : vscode.l10n.t('This needs an answer.');
  };
  const options = { ...box, title: plain(title), ignoreFocusOut: true, validateInput };
  return answered(await vscode.window.showInputBox(options)).trim();
}

export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: Omit<vscode.QuickPickOptions, 'canPickMany'>,
): Promise<Item> {
  return answered(await vscode.window.showQuickPick(items, options));
}
