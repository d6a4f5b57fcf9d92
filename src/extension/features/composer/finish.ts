/** The ways in which a finished draft leaves the composer. */
import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { slugify } from '../../../core/base/text';
import { renderDraft } from '../../../core/handoff/briefs/render';
import type { MessageView } from '../../../core/messages/view';
import type { Destination, Outcome } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { confirm } from '../../ui/messages';
import { subjectOf } from './names';
import type { StoredDraft } from './stored';

interface Finishing {
  project: Project;
  stored: StoredDraft;
  text: string;
  allowSecrets: boolean;
}

/** Undefined when the user cancelled. */
type Finished = { outcome: Outcome; changes?: Partial<StoredDraft> } | undefined;

const done = (text: string): Outcome => ({ tone: 'done', text });
const slugOf = ({ form: { draft } }: StoredDraft): string => slugify(subjectOf(draft), 40) || draft.kind;

async function write(
  { project, text, allowSecrets }: Finishing,
  target: { path: string; ifRevision?: string; overwrite?: boolean },
): Promise<Finished> {
  await saveIfDirty(project.uri(target.path));
  const file = await project.call('brief save', { ...target, text, allowSecrets });
  return { outcome: done(vscode.l10n.t('Saved as {0}', file.path)), changes: { file } };
}

async function saveAs(finishing: Finishing): Promise<Finished> {
  const { project, stored } = finishing;
  const uri = await vscode.window.showSaveDialog({
    defaultUri: project.uri(stored.file?.path ?? `${slugOf(stored)}.brief.md`),
    filters: { Markdown: ['md'] },
  });
  // The dialog has asked before replacing a file.
  return uri && write(finishing, { path: uri.fsPath, overwrite: true });
}

async function save(finishing: Finishing): Promise<Finished> {
  const { file } = finishing.stored;
  if (!file) return saveAs(finishing);
  try {
    return await write(finishing, { path: file.path, ifRevision: file.revision });
  } catch (error) {
    if (!(error instanceof HandoffError) || error.code !== 'conflict') throw error;
    const overwrite = await confirm(
      vscode.l10n.t('{0} has changed since you opened it.', file.path),
      vscode.l10n.t('Overwrite It'),
      vscode.l10n.t('Overwriting loses those changes. To keep both, cancel and use Save As.'),
    );
    return overwrite ? write(finishing, { path: file.path, overwrite }) : undefined;
  }
}

function followed(
  { sent }: StoredDraft,
  { id, state, repeated }: MessageView & { repeated?: boolean },
): Finished {
  const changes = { sent: [...new Set([...sent, id])] };
  if (state === 'failed')
    return { outcome: { tone: 'error', text: vscode.l10n.t('It was not delivered.') }, changes };
  const said = repeated
    ? vscode.l10n.t('This text was sent already, and is delivered only once.')
    : vscode.l10n.t('The message is stored. Its delivery shows below.');
  return { outcome: done(said), changes };
}

const DESTINATIONS: Record<Destination, (finishing: Finishing) => Promise<Finished>> = {
  file: save,
  newFile: saveAs,
  async clipboard({ text }) {
    await vscode.env.clipboard.writeText(text);
    return { outcome: done(vscode.l10n.t('Copied to the clipboard')) };
  },
  async inbox({ project, stored, text, allowSecrets }) {
    const { name } = await project.call('inbox add', { slug: slugOf(stored), text, allowSecrets });
    return { outcome: done(vscode.l10n.t('In the inbox as {0}', name)) };
  },
  async session({ project, stored, text, allowSecrets }) {
    const { to, wantsReply } = stored.form;
    return followed(
      stored,
      await project.call('send', { to, text, reply: wantsReply ? 'ack' : 'none', allowSecrets }),
    );
  },
  async newSession({ project, stored, text, allowSecrets }) {
    const message = (await project.run('handoff.newSession', { text, allowSecrets })) as
      MessageView | undefined;
    return message && followed(stored, message);
  },
};

/** The page has refused a draft with blank sections. Length and likely secrets are for the user to judge. */
export async function finish(
  project: Project,
  stored: StoredDraft,
  destination: Destination,
): Promise<Finished> {
  const text = renderDraft(stored.form.draft);
  const { lines, maxLines, secrets } = await project.call('brief check', {
    text,
    kind: stored.form.draft.kind,
  });
  const doubts = secrets
    .slice(0, 10)
    .map(({ line, kind }) => vscode.l10n.t('Line {0} holds a likely secret: {1}.', line, kind));
  if (maxLines !== null && lines > maxLines)
    doubts.push(vscode.l10n.t('It has {0} lines; the limit is {1}.', lines, maxLines));
  const isAccepted =
    doubts.length === 0 ||
    (await confirm(
      vscode.l10n.t('Hand it off as it is?'),
      vscode.l10n.t('Hand Off Anyway'),
      doubts.join('\n'),
    ));
  return isAccepted
    ? DESTINATIONS[destination]({ project, stored, text, allowSecrets: secrets.length > 0 })
    : undefined;
}
