import * as vscode from 'vscode';
import type { HandoffError } from '../../core/base/errors';
import { oneLine, printable, truncate } from '../../core/base/text';
import { openCommand } from '../ui/files';
import { describeCause, describeError } from '../ui/messages';
import type { TreeNode } from './feature';
import type { Project } from './project';

const LONGEST_LABEL = 300;
const LONGEST_TOOLTIP = 2000;

/** A node in its place in a tree. VS Code passes it to the commands of the row's menus. */
export class Row {
  constructor(
    readonly id: string,
    readonly node: TreeNode,
    readonly project: Project,
  ) {}
}

/** Users' files repeat themselves, and VS Code rejects a whole tree for one repeated id. */
export function toRows(nodes: readonly TreeNode[], parentId: string, project: Project): Row[] {
  const seen = new Map<string, number>();
  return nodes.map((node) => {
    const repeats = seen.get(node.id) ?? 0;
    seen.set(node.id, repeats + 1);
    return new Row(`${parentId}/${node.id}#${repeats}`, node, project);
  });
}

const short = (text: string): string => oneLine(truncate(text, LONGEST_LABEL));

export function toTreeItem({ id, node }: Row): vscode.TreeItem {
  const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const { Checked, Unchecked } = vscode.TreeItemCheckboxState;
  const tooltip = node.tooltip ?? [node.label, node.description].filter(Boolean).join('\n');
  const folding = node.children ? (node.expanded ? Expanded : Collapsed) : None;
  const [label, description] = [short(node.label), node.description && short(node.description)];
  return Object.assign(new vscode.TreeItem(label, folding), {
    id,
    description,
    // Without this, the editor gives a screen reader the tooltip instead.
    accessibilityInformation: { label: [label, description].filter(Boolean).join(', ') },
    tooltip: typeof tooltip === 'string' ? printable(truncate(tooltip, LONGEST_TOOLTIP)) : tooltip,
    iconPath: typeof node.icon === 'string' ? new vscode.ThemeIcon(node.icon) : node.icon,
    resourceUri: node.resource,
    contextValue: node.kind,
    command: node.command,
    checkboxState: node.checkbox && (node.checkbox.checked ? Checked : Unchecked),
  });
}

export function severityIcon(severity: 'error' | 'warning' | 'info'): vscode.ThemeIcon {
  const color = { error: 'problemsErrorIcon', warning: 'problemsWarningIcon', info: 'problemsInfoIcon' }[
    severity
  ];
  return new vscode.ThemeIcon(severity, new vscode.ThemeColor(`${color}.foreground`));
}

export function problemNode(error: HandoffError, project: Project): TreeNode {
  const { location } = error;
  return {
    id: 'problem',
    label: describeCause(error),
    tooltip: describeError(error),
    icon: severityIcon('error'),
    command: location && openCommand(project.uri(location.path), location.line),
  };
}
