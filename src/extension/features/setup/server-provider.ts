import * as vscode from 'vscode';
import { VERSION } from '../../../core/base/version';
import type { Projects } from '../../platform/projects';
import { SERVER_PROVIDER } from './manifest';
import { setupSlice } from './status';

/**
 * One server for each folder, so that the editor's own agent needs no config. A set-up for every repository gives it
 * only its tier, since not every version of the editor reads that set-up's file.
 */
export function provideServers(projects: Projects, context: vscode.ExtensionContext): vscode.Disposable[] {
  // Some editors built on VS Code lack this API.
  if (!(vscode.lm as Partial<typeof vscode.lm> | undefined)?.registerMcpServerDefinitionProvider) return [];
  const changes = new vscode.EventEmitter<void>();
  const definitions = (): vscode.McpStdioServerDefinition[] =>
    projects.all
      // A folder whose .vscode/mcp.json names the server would get each tool twice.
      .filter(({ snapshot }) => !snapshot.get(setupSlice)?.clients.some(({ servesEditor }) => servesEditor))
      .map(({ folder, snapshot }) => {
        const label = projects.all.length > 1 ? `handoff (${folder.name})` : 'handoff';
        const tier =
          snapshot.get(setupSlice)?.clients.find(({ editorTier }) => editorTier)?.editorTier ?? 'everything';
        const args = [context.asAbsolutePath('dist/mcp.js'), '--project', folder.uri.fsPath, '--tier', tier];
        return new vscode.McpStdioServerDefinition(
          label,
          process.execPath,
          args,
          { ELECTRON_RUN_AS_NODE: '1' },
          VERSION,
        );
      });
  return [
    new vscode.Disposable(() => changes.dispose()),
    projects.onDidChange([setupSlice], () => changes.fire()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => changes.fire()),
    vscode.lm.registerMcpServerDefinitionProvider(SERVER_PROVIDER, {
      onDidChangeMcpServerDefinitions: changes.event,
      provideMcpServerDefinitions: () => (vscode.workspace.isTrusted ? definitions() : []),
    }),
  ];
}
