/** The inbox in pages, for a view that must stay quick with thousands of files. */
import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { inboxFolders, singleFileOf } from './folders';
import { surveyAll, toItem, type InboxItem, type Retired } from './items';
import { eachReadable, type Surveyed } from './survey';

export const GROUPS = ['pending', 'untagged', 'other', 'consumed'] as const;
export type GroupName = (typeof GROUPS)[number];

const PAGE_SIZE = 50;

export interface Page {
  items: InboxItem[];
  total: number;
  /** The offset of the next page, if there is one. */
  next: number | null;
}

export interface Overview {
  groups: Record<GroupName, Page>;
  /** The paths of all of this project's pending handoffs that can be consumed. */
  consumable: string[];
  /** The files and folders that it was read from, existing or not. */
  sources: string[];
  findings: Finding[];
}

function groupOf({ scope, consumed }: Surveyed): GroupName {
  if (scope === 'other') return 'other';
  return consumed ? 'consumed' : scope === 'project' ? 'pending' : 'untagged';
}

function pageOf(context: Context, all: readonly Surveyed[], group: GroupName, offset: number): Page {
  const members = all.filter((entry) => groupOf(entry) === group);
  // What was consumed last is what someone looks for in order to restore it.
  if (group === 'consumed') members.sort((a, b) => b.modified - a.modified);
  else members.sort((a, b) => Number(a.consumed) - Number(b.consumed));
  const end = offset + PAGE_SIZE;
  return {
    items: eachReadable(context, members.slice(offset, end), [], (entry) => toItem(context, entry)),
    total: members.length,
    next: end < members.length ? end : null,
  };
}

export function inboxPage(context: Context, group: GroupName, offset: number, retired: Retired): Page {
  return pageOf(context, surveyAll(context, [], retired), group, offset);
}

export function inboxOverview(context: Context, retired: Retired): Overview {
  const findings: Finding[] = [];
  const all = surveyAll(context, findings, retired);
  const first = (group: GroupName): Page => pageOf(context, all, group, 0);
  return {
    groups: {
      pending: first('pending'),
      untagged: first('untagged'),
      other: first('other'),
      consumed: first('consumed'),
    },
    consumable: all
      .filter((entry) => groupOf(entry) === 'pending' && entry.folder.kind !== 'outside')
      .map(({ path }) => displayPath(context.root, path)),
    sources: inboxFolders(context).flatMap((folder) =>
      [folder.path, singleFileOf(context, folder) ?? []].flat(),
    ),
    findings,
  };
}
