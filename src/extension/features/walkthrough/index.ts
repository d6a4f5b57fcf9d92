import * as vscode from 'vscode';
import type { Feature } from '../../platform/feature';
import { TOUR_OPENED } from './manifest';

export const walkthrough: Feature = {
  // Registered directly, since the tour needs no open project.
  activate: (_projects, { extension }) => [
    vscode.commands.registerCommand('handoff.openWalkthrough', async () => {
      // The editor learns of extensions' walkthroughs only once its welcome page has been opened.
      await vscode.commands.executeCommand('workbench.action.openWalkthrough');
      await vscode.commands.executeCommand('workbench.action.closeActiveEditor');
      await vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#tour`);
      await vscode.commands.executeCommand('workbench.action.keepEditor');
      await vscode.commands.executeCommand('setContext', TOUR_OPENED, true);
    }),
  ],
};
