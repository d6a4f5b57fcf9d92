/** What is known about a file or folder, as a list whose items open where they were written. */
import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { WhyItem, WhyKind } from '../../../core/flows/why';
import type { Feature } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { openFile } from '../../ui/files';
import { describeFinding, notify } from '../../ui/messages';
import { plain } from '../../ui/text';
import { entryUri } from '../archive/entries';
import type { manifest } from './manifest';

const { l10n } = vscode;
const MOST_OF_A_KIND = 100;

interface Pick extends vscode.QuickPickItem {
  open?(): Promise<void>;
}

function toPick(item: WhyItem, icon: string, project: Project): Pick {
  const { text, path, line, anchor, title = '', entryLine, lastAnchor, date, state, changed } = item;
  const remarks = [
    anchor ?? `${path}:${line}`,
    date,
    state === 'retired' && l10n.t('retired'),
    state === 'not standing' && l10n.t('not standing'),
    changed && l10n.t('closed with it changed'),
    lastAnchor && l10n.t('still in {0}', lastAnchor),
    title !== text && title,
  ];
  return {
    label: plain(text),
    detail: plain(remarks.filter(Boolean).join(' · ')),
    iconPath: new vscode.ThemeIcon(icon),
    open: () =>
      anchor ? openFile(entryUri(project, { anchor, title }), entryLine) : openFile(project.uri(path), line),
  };
}

/** Of any kind of editor: an image's has no text. */
function openResource(): vscode.Uri | undefined {
  const { input } = vscode.window.tabGroups.activeTabGroup.activeTab ?? {};
  return input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputNotebook
    ? input.uri
    : vscode.window.activeTextEditor?.document.uri;
}

async function showWhy(project: Project, resource = openResource()): Promise<void> {
  if (resource?.scheme !== project.folder.uri.scheme)
    throw new HandoffError(
      'usage',
      say('open-a-project-file', 'Open a file of the project, or right-click one in the Explorer.'),
    );
  const { path, items, omitted, problems } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: l10n.t('Looking through the history…') },
    () => project.call('why', { path: resource.fsPath, limit: MOST_OF_A_KIND }),
  );
  const groups: [WhyKind, string, string][] = [
    ['lesson', 'lightbulb', l10n.t('Lessons')],
    ['decision', 'law', l10n.t('Decisions')],
    ['dead-end', 'circle-slash', l10n.t('Dead ends')],
    ['archive', 'history', l10n.t('Archived states')],
  ];
  const picks = groups.flatMap(([kind, icon, label]): Pick[] => {
    const own = items.filter((item) => item.kind === kind).map((item) => toPick(item, icon, project));
    const more = omitted[kind] ? [{ label: l10n.t('… and {0} more', omitted[kind]) }] : [];
    return own.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...own, ...more] : [];
  });
  for (const problem of problems)
    picks.push({ label: plain(describeFinding(problem)), iconPath: new vscode.ThemeIcon('error') });
  if (picks.length === 0) {
    notify(l10n.t('Nothing is recorded about {0}.', path));
    return;
  }
  const placeHolder = l10n.t('What is known about {0}', plain(path));
  await (await vscode.window.showQuickPick(picks, { placeHolder, matchOnDetail: true }))?.open?.();
}

export const why: Feature<typeof manifest> = { commands: { 'handoff.why': showWhy } };
