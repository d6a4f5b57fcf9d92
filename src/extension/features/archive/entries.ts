/** What can be done with one archive entry. */
import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import { truncate } from '../../../core/base/text';
import { readVersionAnchor } from '../../../core/ledger/anchor';
import type { OutlineEntry } from '../../../core/ledger/outline';
import type { Restored } from '../../../core/ledger/restore';
import { documentAddress, documentUri } from '../../platform/documents';
import type { CommandHandler } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { openFile, saveIfDirty } from '../../ui/files';
import { notify } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { plain } from '../../ui/text';
import { archiving, offeringRemedies } from '../current/remedies';
import { statusSlice } from '../current/status';
import { entriesAt, newestEntries, newestVersions, outlineSlice, timeOf } from './outline';

const { l10n } = vscode;
const PAGES_TO_PICK_FROM = 20;

export function entryUri(
  project: Project,
  { anchor, title }: Pick<OutlineEntry, 'anchor' | 'title'>,
): vscode.Uri {
  return documentUri(project, 'entry', anchor, `${anchor} ${truncate(title, 40)}.md`);
}

/** A command on the entry that a row, a link or an open entry names. From the palette, it asks for one. */
export function onEntry(act: (project: Project, entry: OutlineEntry) => unknown): CommandHandler {
  return async (project, target?: string | vscode.Uri) => {
    const anchor = target instanceof vscode.Uri ? documentAddress(target).key : target;
    const candidates = await entriesFor(project, anchor);
    if (anchor && candidates.length === 0) {
      throw new HandoffError(
        'not-found',
        say('entry-not-listed', 'The archive has no entry {anchor}.', { anchor }),
      );
    }
    const entry = anchor && candidates.length === 1 ? candidates[0] : await pickEntry(candidates);
    if (entry) await act(project, entry);
  };
}

async function entriesFor(project: Project, anchor: string | undefined): Promise<OutlineEntry[]> {
  if (anchor && readVersionAnchor(anchor)) return [await project.call('show', { anchor })];
  const outline = await project.load(outlineSlice);
  return anchor
    ? entriesAt(outline, anchor)
    : [...newestEntries(outline, PAGES_TO_PICK_FROM), ...newestVersions(project, PAGES_TO_PICK_FROM)];
}

/** What the archive's first entry followed, if git holds that. */
function versionBefore(project: Project, { anchor, time }: OutlineEntry): string | undefined {
  if (readVersionAnchor(anchor) || anchor.includes('/')) return undefined;
  return newestVersions(project, Infinity).find((each) => Date.parse(each.time) <= Date.parse(time))?.anchor;
}

async function pickEntry(entries: readonly OutlineEntry[]): Promise<OutlineEntry | undefined> {
  const items = entries.map((entry) => ({
    label: `${entry.anchor} ${plain(entry.title)}`,
    description: plain(timeOf(entry)),
    entry,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: l10n.t('Which entry?') }))?.entry;
}

export const openEntry = (project: Project, entry: OutlineEntry): Promise<void> =>
  openFile(entryUri(project, entry));

export async function compareWithPrevious(project: Project, entry: OutlineEntry): Promise<void> {
  const { anchor, previous = versionBefore(project, entry) } = entry;
  if (!previous) {
    notify(l10n.t('{0} is the first entry.', anchor));
    return;
  }
  const before = entryUri(project, { anchor: previous, title: '' });
  await vscode.commands.executeCommand(
    'vscode.diff',
    before,
    entryUri(project, entry),
    `${previous} ↔ ${anchor}`,
  );
}

export async function compareWithCurrent(project: Project, entry: OutlineEntry): Promise<void> {
  const { path } = await project.load(statusSlice);
  await vscode.commands.executeCommand(
    'vscode.diff',
    entryUri(project, entry),
    project.uri(path),
    `${entry.anchor} ↔ ${path}`,
  );
}

export async function copyAnchor(_project: Project, { anchor }: OutlineEntry): Promise<void> {
  await vscode.env.clipboard.writeText(anchor);
  vscode.window.setStatusBarMessage(l10n.t('Copied {0}', anchor), 3000);
}

export async function restoreEntry(project: Project, { anchor }: OutlineEntry): Promise<void> {
  const { path, exists } = await project.load(statusSlice);
  const yes = {
    label: l10n.t('Restore {0}', anchor),
    detail: exists ? l10n.t('The current state is archived first, so nothing is lost.') : undefined,
  };
  if ((await vscode.window.showQuickPick([yes, { label: l10n.t('Cancel') }])) !== yes) return;
  const handoff = project.uri(path);
  const write = async (allowSecrets: boolean): Promise<void> => {
    await saveIfDirty(handoff);
    const restored = await project.call('restore', { anchor, allowSecrets });
    await openFile(handoff);
    report(describeRestore(anchor, restored));
  };
  await offeringRemedies(project, write, archiving());
}

export function describeRestore(name: string, { replaced, anchor }: Restored): string {
  return {
    state: l10n.t('Restored {0}. The state before it is archived as {1}.', name, anchor ?? ''),
    nothing: l10n.t('Restored {0}. There was no state to archive.', name),
  }[replaced];
}
