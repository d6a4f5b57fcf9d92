/** Writes a draft to a file, and never over a text that the user has not been asked about. */
import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import type { Project } from '../../platform/project';
import { fileExists, saveIfDirty } from '../../ui/files';
import { confirm } from '../../ui/messages';
import { plain } from '../../ui/text';
import { slugOf } from './names';
import { fileOf, type BoundFile, type StoredDraft } from './stored';

export interface Outgoing {
  project: Project;
  stored: StoredDraft;
  text: string;
  allowSecrets: boolean;
}

/** Undefined when the user cancelled. */
type Saved = Promise<BoundFile | undefined>;

/** An editor that still shows a file that has gone must not bring it back. */
async function saveEditorOf(uri: vscode.Uri): Promise<void> {
  if (await fileExists(uri)) await saveIfDirty(uri);
}

async function saveUnder({ project, stored, text, allowSecrets }: Outgoing, suggested?: string): Saved {
  const { draft } = stored.form;
  const uri = await vscode.window.showSaveDialog({
    defaultUri: project.uri(suggested ?? `${slugOf(draft)}.${draft.kind}.md`),
    filters: { Markdown: ['md'] },
  });
  if (!uri) return undefined;
  await saveEditorOf(uri);
  // The dialog has asked before replacing a file.
  return project.call('brief save', { path: uri.fsPath, overwrite: true, text, allowSecrets });
}

async function askAboutGone(outgoing: Outgoing, path: string): Saved {
  const isWanted = await confirm(
    vscode.l10n.t('The file {0} is no longer there.', path),
    vscode.l10n.t('Save As…'),
    vscode.l10n.t(
      'It was consumed, renamed or deleted, and is not created again. Your text is still in the draft.',
    ),
  );
  return isWanted ? saveUnder(outgoing) : undefined;
}

/** The answer holds only for what the file held when the question was put. */
async function askAboutChanged(outgoing: Outgoing, { path, revision }: BoundFile): Saved {
  const { file } = await outgoing.project.call('brief open', { path, kind: 'text' });
  const [keepBoth, overwrite] = [vscode.l10n.t('Save As…'), vscode.l10n.t('Overwrite It')];
  const question = revision
    ? vscode.l10n.t('{0} has changed since you opened it.', path)
    : vscode.l10n.t('{0} may hold a text that this draft did not write.', path);
  const detail = vscode.l10n.t('Overwriting loses what it holds now. Save As keeps both texts.');
  const answer = await vscode.window.showWarningMessage(
    plain(question),
    { modal: true, detail },
    keepBoth,
    overwrite,
  );
  if (answer === overwrite) return replace(outgoing, file);
  return answer === keepBoth ? saveUnder(outgoing) : undefined;
}

async function replace(outgoing: Outgoing, file: BoundFile): Saved {
  const { project, text, allowSecrets } = outgoing;
  const { path, revision } = file;
  await saveEditorOf(project.uri(path));
  try {
    return await project.call('brief save', { path, ifRevision: revision ?? 'unknown', text, allowSecrets });
  } catch (error) {
    const code = error instanceof HandoffError && error.code;
    if (code === 'not-found') return askAboutGone(outgoing, path);
    if (code === 'conflict') return askAboutChanged(outgoing, file);
    throw error;
  }
}

export async function saveAs(outgoing: Outgoing): Saved {
  const file = fileOf(outgoing.stored);
  const isThere = file && (await fileExists(outgoing.project.uri(file.path)));
  return saveUnder(outgoing, isThere ? file.path : undefined);
}

export function save(outgoing: Outgoing): Saved {
  const file = fileOf(outgoing.stored);
  return file ? replace(outgoing, file) : saveUnder(outgoing);
}
