/** What the pages of all webviews are made of. */
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Language } from '../../core/base/config';
import type { Locale } from '../../protocol/page';

function editorLanguage(): Language {
  const { language } = vscode.env;
  return language === 'zh-cn' ? 'zh' : language === 'ko' ? 'ko' : 'en';
}

export const pageLocale = (): Locale => ({
  language: editorLanguage(),
  translations: vscode.l10n.bundle ?? {},
});

/** The page holds no data: that comes by message. It can run one script, and reach nothing outside the extension. */
export function showPage(view: vscode.WebviewPanel, extension: vscode.Uri, page: 'composer' | 'board'): void {
  const { webview } = view;
  const icon = (theme: string): vscode.Uri => vscode.Uri.joinPath(extension, `media/${page}-${theme}.svg`);
  view.iconPath = { light: icon('light'), dark: icon('dark') };
  const assets = vscode.Uri.joinPath(extension, 'dist');
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
  webview.html = `<!DOCTYPE html>
<html lang="${editorLanguage()}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${asset(`${page}.css`)}">
  </head>
  <body><script nonce="${nonce}" src="${asset(`${page}.js`)}"></script></body>
</html>`;
}
