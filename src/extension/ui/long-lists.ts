import * as vscode from 'vscode';
import type { Finding } from '../../core/base/finding';
import type { TreeNode } from '../platform/feature';
import type { Project } from '../platform/project';
import { severityIcon } from '../platform/rows';
import { openCommand } from './files';
import { describeFinding } from './messages';

const ROWS_AT_ONCE = 100;

/** A folded row that stands for the rest of a list. */
export function moreNode(remaining: number, children: NonNullable<TreeNode['children']>): TreeNode {
  return { id: 'more', label: vscode.l10n.t('{0} more', remaining), icon: 'ellipsis', children };
}

/** The first rows of `items`; the rest are made only when they are unfolded. */
export function firstRows<Item>(items: readonly Item[], toNode: (item: Item) => TreeNode): TreeNode[] {
  const rest = items.slice(ROWS_AT_ONCE);
  const rows = items.slice(0, ROWS_AT_ONCE).map(toNode);
  return rest.length > 0 ? [...rows, moreNode(rest.length, () => firstRows(rest, toNode))] : rows;
}

export function findingRows(findings: readonly Finding[], project: Project): TreeNode[] {
  return firstRows(findings, (finding) => ({
    id: `${finding.code} ${finding.path} ${finding.line}`,
    label: describeFinding(finding),
    icon: severityIcon(finding.severity),
    command: openCommand(project.uri(finding.path), finding.line),
  }));
}
