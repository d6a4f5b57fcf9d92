import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { GroupName, Overview, Page } from '../../../core/inbox/groups';
import type { InboxItem } from '../../../core/inbox/items';
import { section, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { findingRows, moreNode } from '../../ui/long-lists';
import { tooltip } from '../../ui/text';

export const overview = slice({
  load: (call) => call('inbox overview', {}),
  watch: ({ homes }, data?: Overview) => data?.sources ?? [homes.inbox],
  contextKeys: ({ consumable, groups }) => ({
    'handoff.hasInboxItems': Object.values(groups).some(({ total }) => total > 0),
    'handoff.hasPendingHandoffs': consumable.length > 0,
    'handoff.hasConsumedHandoffs': groups.consumed.total > 0,
  }),
});

function kindsOf({ consumed, place, readOnly }: InboxItem): string {
  if (readOnly) return 'inboxItem';
  return `inboxItem ${consumed ? 'consumedHandoff' : 'pendingHandoff'}${place === 'single' ? ' singleHandoff' : ''}`;
}

function itemNode(item: InboxItem, project: Project): TreeNode {
  const { path, title, summary, createdAt, consumed, scope, place, readOnly } = item;
  const owner = scope === 'other' ? item.project : null;
  return {
    id: path,
    label: title,
    description: [owner && basename(owner), summary].filter(Boolean).join(' · '),
    tooltip: tooltip(
      title,
      summary,
      createdAt && vscode.l10n.t('Written {0}', createdAt.replace('T', ' ')),
      owner && vscode.l10n.t('For {0}', owner),
      place === 'single'
        ? vscode.l10n.t(
            'The next session that writes this file will overwrite it. Move it into the inbox to keep it.',
          )
        : null,
      readOnly ? vscode.l10n.t('Its folder is outside the project, so it is only read.') : null,
      path,
    ),
    icon: place === 'single' ? 'file' : item.checkpoint ? 'save' : consumed ? 'mail-read' : 'mail',
    kind: kindsOf(item),
    value: item,
    command: project.command('handoff.previewHandoff', item),
  };
}

function pageNodes(group: GroupName, { items, total, next }: Page, project: Project): TreeNode[] {
  const rows = items.map((item) => itemNode(item, project));
  if (next === null) return rows;
  const rest = async (): Promise<TreeNode[]> =>
    pageNodes(group, await project.call('inbox page', { group, offset: next }), project);
  return [...rows, moreNode(total - next, rest)];
}

function nodes({ groups, findings }: Overview, project: Project): TreeNode[] {
  const folded = (group: GroupName, label: string, icon: string, expanded = false): TreeNode[] => {
    const page = groups[group];
    const children = (): TreeNode[] => pageNodes(group, page, project);
    return page.total > 0
      ? [{ id: group, label, description: String(page.total), icon, expanded, children }]
      : [];
  };
  return [
    ...findingRows(findings, project),
    ...pageNodes('pending', groups.pending, project),
    // Handoffs written by hand name no project, and are all that a new user has.
    ...folded('untagged', vscode.l10n.t('No Project Named'), 'question', groups.pending.total === 0),
    ...folded('other', vscode.l10n.t('Other Projects'), 'folder-library'),
    ...folded('consumed', vscode.l10n.t('Consumed'), 'history'),
  ];
}

export const inboxSection = section({
  view: 'inbox',
  order: 10,
  slice: overview,
  nodes,
  badge: ({ groups: { pending } }) => ({
    value: pending.total,
    tooltip: vscode.l10n.t('Pending handoffs: {0}', pending.total),
  }),
});
