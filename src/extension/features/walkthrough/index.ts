import * as vscode from 'vscode';
import type { Feature } from '../../platform/feature';

export const walkthrough: Feature = {
  // Registered directly, since the tour needs no open project.
  activate: (_projects, { extension }) => [
    vscode.commands.registerCommand('handoff.openWalkthrough', () =>
      vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#tour`),
    ),
  ],
};
