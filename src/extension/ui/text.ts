/** Keeps users' text from being read as markup. */
import * as vscode from 'vscode';
import { oneLine, printable, truncate } from '../../core/base/text';
import { DAY, HOUR, MINUTE } from '../../core/base/time';

const LONGEST_MESSAGE = 1000;

/** For notifications, quick picks, input boxes and the status bar, which render `$(icon)` and `[links](…)`. */
export function plain(text: string): string {
  return oneLine(truncate(text, LONGEST_MESSAGE)).replace(/([$\]])\(/g, '$1\u200b(');
}

/** A tooltip or hover: a bold title, then paragraphs, all as plain text. */
export function tooltip(title: string, ...paragraphs: (string | null | undefined)[]): vscode.MarkdownString {
  const escape = (text: string): string =>
    printable(truncate(text.trim(), LONGEST_MESSAGE))
      .replace(/[!-/:-@[-`{-~]/g, '\\$&')
      .replace(/\n\s*/g, '  \n');
  const body = paragraphs.flatMap((text) => (text ? escape(text) : []));
  return new vscode.MarkdownString([`**${escape(oneLine(title))}**`, ...body].join('\n\n'));
}

/** A title as the last segment of a document's path. */
export function tabName(title: string): string {
  return oneLine(title).replace(/[/\\]/g, '\u2215');
}

/** Making one takes far longer than using it, and a view may tell the age of every row. */
const relativeFormats: Partial<Record<string, Intl.RelativeTimeFormat>> = {};

/** `5 minutes ago`, in the editor's language. */
export function ago(time: string | number | Date, style: 'long' | 'narrow' = 'long'): string {
  const elapsed = Date.now() - new Date(time).getTime();
  if (Number.isNaN(elapsed)) return '';
  if (elapsed < MINUTE) return vscode.l10n.t('just now');
  const [unit, size] =
    elapsed >= 2 * DAY
      ? (['day', DAY] as const)
      : elapsed >= HOUR
        ? (['hour', HOUR] as const)
        : (['minute', MINUTE] as const);
  relativeFormats[style] ??= new Intl.RelativeTimeFormat(vscode.env.language, { style });
  return relativeFormats[style].format(-Math.floor(elapsed / size), unit);
}
