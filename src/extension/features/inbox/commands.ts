import * as vscode from 'vscode';
import type { GroupName } from '../../../core/inbox/groups';
import type { InboxItem } from '../../../core/inbox/items';
import { documentUri } from '../../platform/documents';
import type { Project } from '../../platform/project';
import { openFile, saveIfDirty } from '../../ui/files';
import { confirm, describePhrase, describeFinding, notify, warn } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { choose } from '../../ui/questions';
import { plain } from '../../ui/text';
import { overview } from './view';

/** For the palette, where no row says which handoff is meant. */
async function pickItem(project: Project, groups: GroupName[], whenNone: string): Promise<InboxItem> {
  const pages = (await project.load(overview)).groups;
  const choices = groups
    .flatMap((group) => pages[group].items)
    .map((item) => ({
      label: plain(item.title),
      description: item.created ?? '',
      detail: plain(item.summary),
      item,
    }));
  if (choices.length === 0) {
    notify(whenNone);
    throw new vscode.CancellationError();
  }
  return (await choose(choices, { placeHolder: vscode.l10n.t('Choose a handoff'), matchOnDetail: true }))
    .item;
}

/** Returns the new paths of the handoffs that moved, and says why any did not. */
async function mark(project: Project, paths: string[], consumed: boolean): Promise<string[]> {
  await saveIfDirty(...paths.map((path) => project.uri(path)));
  const { moved, failures } = await project.call('inbox mark', { paths, consumed });
  const [first] = failures.map(describePhrase);
  if (first)
    warn(
      failures.length > 1 ? vscode.l10n.t('{0} handoffs were not moved. {1}', failures.length, first) : first,
    );
  return moved.map(({ path }) => path);
}

async function consumeWithUndo(
  project: Project,
  paths: string[],
  describe: (count: number) => string,
): Promise<void> {
  const moved = await mark(project, paths, true);
  if (moved.length > 0)
    report(describe(moved.length), { [vscode.l10n.t('Undo')]: () => mark(project, moved, false) });
}

export async function preview(project: Project, given?: InboxItem): Promise<void> {
  const item =
    given ??
    (await pickItem(project, ['pending', 'untagged', 'consumed'], vscode.l10n.t('No handoff is waiting.')));
  await openFile(documentUri(project, 'inbox', item.path, item.name));
}

export async function consume(project: Project, given?: InboxItem): Promise<void> {
  const item =
    given ?? (await pickItem(project, ['pending', 'untagged'], vscode.l10n.t('No handoff is waiting.')));
  const question = vscode.l10n.t('This handoff is for {0}. Consume it here anyway?', item.project ?? '');
  if (item.scope === 'other' && !(await confirm(question, vscode.l10n.t('Consume')))) return;
  await consumeWithUndo(project, [item.path], () => vscode.l10n.t('Consumed "{0}".', item.title));
}

/** Takes what the view shows, not what has arrived since. */
export async function consumeAll(project: Project): Promise<void> {
  const { consumable } = project.snapshot.get(overview) ?? (await project.load(overview));
  if (consumable.length === 0) notify(vscode.l10n.t('No handoff is waiting.'));
  else await consumeWithUndo(project, consumable, (count) => vscode.l10n.t('Handoffs consumed: {0}.', count));
}

export async function restore(project: Project, given?: InboxItem): Promise<void> {
  const item =
    given ?? (await pickItem(project, ['consumed'], vscode.l10n.t('No handoff has been consumed.')));
  await mark(project, [item.path], false);
}

export async function importSingleFile(project: Project, { path }: InboxItem): Promise<void> {
  await saveIfDirty(project.uri(path));
  const { items } = await project.call('inbox import', { file: path });
  report(vscode.l10n.t('Moved into the inbox as {0}.', items.map(({ name }) => name).join(', ')));
}

export async function copy(project: Project, { path }: InboxItem): Promise<void> {
  const { source, text } = await project.call('inbox show', { name: path });
  await vscode.env.clipboard.writeText(`${source}\n\n${text}`);
  notify(vscode.l10n.t('Copied. Copying does not consume a handoff.'));
}

export async function clean(project: Project): Promise<void> {
  const { cleaned, kept, findings } = await project.call('inbox clean', {});
  const summary = vscode.l10n.t(
    'Moved into the searchable history: {0}. Consumed handoffs kept for now: {1}.',
    cleaned.length,
    kept,
  );
  if (findings[0]) warn(`${summary} ${describeFinding(findings[0])}`);
  else report(summary);
}
