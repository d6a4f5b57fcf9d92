import * as vscode from 'vscode';
import type { Outline, OutlineEntry, OutlineMonth, OutlineVolume } from '../../../core/ledger/outline';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { timeOf, unpack } from './outline';

const { l10n } = vscode;

/** Only the path to the newest entry starts unfolded. An archive that was never split needs no volume row. */
export function archiveNodes({ volumes, foreign }: Outline, project: Project): TreeNode[] {
  const monthsOf = ({ months }: OutlineVolume): TreeNode[] =>
    months.map((month, position) => monthNode(month, position === 0, project));
  const warnings = foreign.map((path) => ({
    id: path,
    label: l10n.t('{0} is not part of a ledger', path),
    tooltip: l10n.t('It is never written to. Click to keep the ledger in another folder.'),
    icon: severityIcon('warning'),
    command: project.command('handoff.initElsewhere'),
  }));
  if (volumes.every(({ frozen }) => !frozen)) return [...warnings, ...volumes.flatMap(monthsOf)];
  return [
    ...warnings,
    ...volumes.map((volume, position) => ({
      id: volume.name,
      label: volume.name,
      description: String(volume.count),
      icon: volume.frozen ? 'lock' : 'book',
      expanded: position === 0,
      children: () => monthsOf(volume),
    })),
  ];
}

function monthNode({ month, count, pages }: OutlineMonth, expanded: boolean, project: Project): TreeNode {
  const children = (): TreeNode[] =>
    pages.flatMap((page, position) => {
      const entries = (): TreeNode[] => unpack(page).map((entry) => entryNode(entry, project));
      if (position === 0) return entries();
      return {
        id: `page ${position}`,
        label: `${page.newest} – ${page.oldest}`,
        icon: 'ellipsis',
        children: entries,
      };
    });
  return { id: month, label: monthName(month), description: String(count), expanded, children };
}

let monthFormat: Intl.DateTimeFormat | undefined;

function monthName(month: string): string {
  monthFormat ??= new Intl.DateTimeFormat(vscode.env.language, {
    year: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return month ? monthFormat.format(new Date(month)) : l10n.t('Undated');
}

function entryNode(entry: OutlineEntry, project: Project): TreeNode {
  const { anchor, title, keywords } = entry;
  return {
    id: anchor,
    label: anchor,
    description: title,
    tooltip: [title, timeOf(entry), keywords.join(', ')].filter(Boolean).join('\n'),
    kind: 'archiveEntry',
    value: anchor,
    command: project.command('handoff.openEntry', anchor),
  };
}
