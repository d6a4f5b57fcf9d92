import * as vscode from 'vscode';
import { groupBy } from '../../../core/base/collections';
import type { Outline } from '../../../core/flows/outline';
import { readVersionAnchor } from '../../../core/ledger/anchor';
import type { OutlineEntry, OutlineMonth, OutlineVolume } from '../../../core/ledger/outline';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { firstRows } from '../../ui/long-lists';
import { timeOf, unpack } from './outline';

const { l10n } = vscode;

export function archiveNodes({ volumes, foreign, defaultBranch }: Outline, project: Project): TreeNode[] {
  const warnings = foreign.map((path) => ({
    id: path,
    label: l10n.t('{0} is not part of a ledger', path),
    tooltip: l10n.t('It is never written to. Click to keep the ledger in another folder.'),
    icon: severityIcon('warning'),
    command: project.command('handoff.initElsewhere'),
  }));
  const ledgers = [...groupBy(volumes, ({ track }) => track?.id).values()];
  if (volumes.every(({ track }) => !track)) return [...warnings, ...ledgerNodes(volumes, project)];
  const ledgerNode = (own: Outline['volumes']): TreeNode => {
    const track = own[0]?.track;
    const count = String(own.reduce((sum, volume) => sum + volume.count, 0));
    const months = own.flatMap((volume) => volume.months);
    return {
      id: `ledger ${track?.id ?? ''}`,
      label: track?.name ?? defaultBranch ?? l10n.t('Project'),
      description: track?.state === 'dropped' ? `${count} · ${l10n.t('dropped')}` : count,
      icon: !track ? 'repo' : track.state === 'dropped' ? 'circle-slash' : 'git-branch',
      expanded: own === ledgers[0],
      // Most tracks last less than a month, and then need no row for it.
      children: () =>
        months.length === 1 && months[0] ? pageNodes(months[0], project) : ledgerNodes(own, project),
    };
  };
  return [...warnings, ...firstRows(ledgers, ledgerNode)];
}

/** Only the path to the newest entry starts unfolded. An archive that was never split needs no volume row. */
function ledgerNodes(volumes: readonly OutlineVolume[], project: Project): TreeNode[] {
  const monthsOf = ({ months }: OutlineVolume): TreeNode[] => monthNodes(months, project);
  if (volumes.every(({ frozen }) => !frozen)) return volumes.flatMap(monthsOf);
  return volumes.map((volume, position) => ({
    id: volume.name,
    label: volume.name,
    description: String(volume.count),
    icon: volume.frozen ? 'lock' : 'book',
    expanded: position === 0,
    children: () => monthsOf(volume),
  }));
}

export const monthNodes = (months: readonly OutlineMonth[], project: Project): TreeNode[] =>
  months.map((month, position) => monthNode(month, position === 0, project));

function monthNode(outline: OutlineMonth, expanded: boolean, project: Project): TreeNode {
  const { month, count } = outline;
  return {
    id: month,
    label: monthName(month),
    description: String(count),
    expanded,
    children: () => pageNodes(outline, project),
  };
}

function pageNodes({ pages }: OutlineMonth, project: Project): TreeNode[] {
  return pages.flatMap((page, position) => {
    const entries = (): TreeNode[] => unpack(page).map((entry) => entryNode(entry, project));
    if (position === 0) return entries();
    return {
      id: `page ${position}`,
      label: `${page.newest} – ${page.oldest}`,
      icon: 'ellipsis',
      children: entries,
    };
  });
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
  // The row above names the track.
  const id = anchor.slice(anchor.indexOf('/') + 1);
  // A hash tells a reader nothing, and would push the title out of a narrow view.
  const isVersion = readVersionAnchor(anchor) !== undefined;
  return {
    id: anchor,
    label: isVersion ? title : id,
    description: isVersion ? anchor : title,
    tooltip: [(isVersion || id !== anchor) && anchor, title, timeOf(entry), keywords.join(', ')]
      .filter(Boolean)
      .join('\n'),
    kind: 'archiveEntry',
    value: anchor,
    command: project.command('handoff.openEntry', anchor),
  };
}
