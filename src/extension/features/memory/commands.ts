import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { Split } from '../../../core/memory/split';
import type { Project } from '../../platform/project';
import { openFile, saveIfDirty } from '../../ui/files';
import { notify } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { confirmChanges } from '../../ui/preview';
import { choose } from '../../ui/questions';
import { plain } from '../../ui/text';
import { memories } from './view';

async function pickIndex(project: Project): Promise<string> {
  const choices = (await project.load(memories)).indexes.map(({ path }) => ({ label: plain(path), path }));
  if (choices.length === 0)
    throw new HandoffError('not-found', say('project-without-memory', 'This project has no MEMORY.md.'));
  const [only, ...others] = choices;
  return (
    only && others.length === 0
      ? only
      : await choose(choices, { placeHolder: vscode.l10n.t('Which memory index?') })
  ).path;
}

export async function openMemory(project: Project, path?: string): Promise<void> {
  await openFile(project.uri(path ?? (await pickIndex(project))));
}

export async function linkTopic(project: Project, link: { index: string; topic: string }): Promise<void> {
  await saveIfDirty(project.uri(link.index));
  await project.call('memory link', link);
}

/** The lines of the sections to move, or undefined for the suggested ones. */
async function pickSections({ sections }: Split): Promise<string[] | undefined> {
  const choices = sections.map(({ title, line, lines, chosen }) => ({
    label: plain(title),
    description: vscode.l10n.t('lines {0}–{1}', line, line + lines - 1),
    picked: chosen,
    line,
  }));
  const picked = await vscode.window.showQuickPick(choices, {
    canPickMany: true,
    title: vscode.l10n.t('Split Memory'),
    placeHolder: vscode.l10n.t('Choose the sections to move into topic files'),
  });
  if (!picked?.length) throw new vscode.CancellationError();
  const isSuggestion = choices.every((choice) => choice.picked === picked.includes(choice));
  return isSuggestion ? undefined : picked.map(({ line }) => String(line));
}

export async function splitMemory(project: Project, given?: string): Promise<void> {
  const path = given ?? (await pickIndex(project));
  const uri = project.uri(path);
  await saveIfDirty(uri);
  const file = uri.fsPath;
  const suggested = await project.call('memory split', { file, dryRun: true });
  if (suggested.sections.length === 0) {
    notify(vscode.l10n.t('The index has nothing to move.'));
    return;
  }
  const request = { file, sections: await pickSections(suggested), ifRevision: suggested.revision };
  const { moves, index, totalLines, fits } = await project.call('memory split', { ...request, dryRun: true });
  const changes = [
    { path, before: (await vscode.workspace.openTextDocument(uri)).getText(), after: index },
    ...moves.map((move) => ({ path: move.file, before: '', after: move.text })),
  ];
  const outcome = fits
    ? vscode.l10n.t('The index then has {0} lines and loads whole.', totalLines)
    : vscode.l10n.t('The index then has {0} lines and is still past a limit.', totalLines);
  if (
    !(await confirmChanges(
      vscode.l10n.t('Split Memory'),
      changes,
      vscode.l10n.t('Move into topic files'),
      outcome,
    ))
  )
    return;
  await saveIfDirty(uri);
  await project.call('memory split', request);
  report(vscode.l10n.t('Moved into {0}.', moves.map((move) => move.file).join(', ')));
}
