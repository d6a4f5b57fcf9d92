import * as vscode from 'vscode';
import type { Resource } from '../../platform/feature';
import type { Projects } from '../../platform/projects';
import { cutOf, memories } from './view';

/** Draws a line where loading stops in each visible memory index, and dims what lies below it. */
export function markLoadLimit(projects: Projects): Resource[] {
  const color = new vscode.ThemeColor('editorWarning.foreground');
  const border = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    borderColor: color,
    borderStyle: 'dashed',
    borderWidth: '1px 0 0 0',
    overviewRulerColor: color,
    after: {
      contentText: vscode.l10n.t('Not loaded from here on'),
      color,
      fontStyle: 'italic',
      margin: '0 0 0 2em',
    },
  });
  const dimmed = vscode.window.createTextEditorDecorationType({ opacity: '0.6' });

  const draw = (): void => {
    const cuts = new Map(
      projects.all.flatMap((project) =>
        (project.snapshot.get(memories)?.indexes ?? []).map(
          (index) => [project.uri(index.path).fsPath, cutOf(index)] as const,
        ),
      ),
    );
    for (const editor of vscode.window.visibleTextEditors) {
      const { uri, lineCount } = editor.document;
      const cut = cuts.get(uri.fsPath);
      editor.setDecorations(border, cut === undefined ? [] : [new vscode.Range(cut - 1, 0, cut - 1, 0)]);
      editor.setDecorations(dimmed, cut === undefined ? [] : [new vscode.Range(cut - 1, 0, lineCount, 0)]);
    }
  };
  return [
    border,
    dimmed,
    projects.onDidChange([memories], draw),
    vscode.window.onDidChangeVisibleTextEditors(draw),
  ];
}
