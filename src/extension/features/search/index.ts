/** Search as you type, over everything that the `search` operation covers. */
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import type { OutputOf } from '../../../operations';
import type { Feature } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { Reloader } from '../../platform/reloader';
import { openFile } from '../../ui/files';
import { describeError } from '../../ui/messages';
import { plain } from '../../ui/text';
import { entryUri } from '../archive/entries';
import { newestEntries, newestVersions, outlineSlice, timeOf } from '../archive/outline';
import type { manifest } from './manifest';

const { l10n } = vscode;
const MOST_HITS = 50;
const ICONS: Partial<Record<string, string>> = {
  handoff: 'target',
  archive: 'history',
  git: 'git-commit',
  inbox: 'inbox',
  lessons: 'lightbulb',
  memory: 'book',
  decisions: 'law',
};

interface Result extends vscode.QuickPickItem {
  open?(): Promise<void>;
}

function toResult(hit: OutputOf<'search'>['results'][number], project: Project): Result {
  const { kind, anchor, title, time, path, line, entryLine, snippet, lastAnchor, choice, state } = hit;
  const remarks = [
    anchor ? timeOf({ time: time ?? '' }) : `${basename(path)}:${line}`,
    lastAnchor && l10n.t('last in {0}', lastAnchor),
    state && l10n.t('not standing'),
    choice,
  ];
  return {
    label: plain(anchor ? `${anchor} ${title}` : title || basename(path)),
    description: plain(remarks.filter(Boolean).join(' · ')),
    detail: snippet === title ? undefined : plain(snippet),
    iconPath: new vscode.ThemeIcon(ICONS[kind] ?? 'file'),
    open: () =>
      anchor ? openFile(entryUri(project, { anchor, title }), entryLine) : openFile(project.uri(path), line),
  };
}

function recentEntries(project: Project): Result[] {
  const outline = project.snapshot.get(outlineSlice);
  const entries = outline ? newestEntries(outline) : [];
  const isPast = entries.length === 0;
  return (isPast ? newestVersions(project, MOST_HITS) : entries).slice(0, MOST_HITS).map((entry) => ({
    label: plain(`${entry.anchor} ${entry.title}`),
    description: plain(timeOf(entry)),
    iconPath: new vscode.ThemeIcon(isPast ? 'git-commit' : 'history'),
    open: () => openFile(entryUri(project, entry)),
  }));
}

async function resultsFor(query: string, project: Project): Promise<Result[]> {
  if (!query.trim()) return recentEntries(project);
  try {
    const { results } = await project.call('search as typed', { query, limit: MOST_HITS });
    return results.length > 0
      ? results.map((hit) => toResult(hit, project))
      : [{ label: l10n.t('Nothing found') }];
  } catch (error) {
    return [{ label: plain(describeError(toHandoffError(error))), iconPath: new vscode.ThemeIcon('error') }];
  }
}

async function searchAsYouType(project: Project): Promise<void> {
  // The editor would otherwise move labels that match its own fuzzy filter above better hits.
  const picker = Object.assign(vscode.window.createQuickPick<Result>(), { sortByLabel: false });
  picker.placeholder = l10n.t('Search handoffs, lessons and decisions by words, an anchor or a question');
  picker.items = recentEntries(project);

  // The files are read while the first key is still on its way. A failure shows with the first query.
  project.call('search prepare', {}).catch(() => undefined);

  // One search at a time: keys typed meanwhile cost one more, not one each.
  const searcher = new Reloader(async () => {
    picker.busy = true;
    const results = await resultsFor(picker.value, project);
    picker.items = results.map((result) => ({ ...result, alwaysShow: true }));
    picker.busy = false;
  });
  picker.onDidChangeValue(() => void searcher.request());

  const chosen = await new Promise<Result | undefined>((done) => {
    picker.onDidAccept(() => {
      if (picker.selectedItems[0]?.open) done(picker.selectedItems[0]);
    });
    picker.onDidHide(() => done(undefined));
    picker.show();
  });
  picker.dispose();
  await chosen?.open?.();
}

export const search: Feature<typeof manifest> = { commands: { 'handoff.search': searchAsYouType } };
