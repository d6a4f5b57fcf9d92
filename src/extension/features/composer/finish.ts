/** The ways in which a draft leaves the composer. */
import * as vscode from 'vscode';
import { renderDraft } from '../../../core/handoff/briefs/render';
import type { MessageView } from '../../../core/messages/view';
import { isSaving, type Destination, type Outcome } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { confirm } from '../../ui/messages';
import { slugOf } from './names';
import { save, saveAs, type Outgoing } from './save';
import type { BoundFile, Records, StoredDraft } from './stored';

/** Undefined when the user cancelled. */
type Finished = { outcome: Outcome; changes?: Partial<Records> } | undefined;

const done = (text: string): Outcome => ({ tone: 'done', text });

/** A file holds one template, so another that was saved there before has lost it. */
function saved({ files, form }: StoredDraft, file: BoundFile | undefined): Finished {
  if (!file) return undefined;
  const others = Object.entries(files).filter(([, { path }]) => path !== file.path);
  return {
    outcome: done(vscode.l10n.t('Saved as {0}', file.path)),
    changes: { files: { ...Object.fromEntries(others), [form.draft.kind]: file } },
  };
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

const DESTINATIONS: Record<Destination, (outgoing: Outgoing) => Promise<Finished>> = {
  file: async (outgoing) => saved(outgoing.stored, await save(outgoing)),
  newFile: async (outgoing) => saved(outgoing.stored, await saveAs(outgoing)),
  async clipboard({ text }) {
    await vscode.env.clipboard.writeText(text);
    return { outcome: done(vscode.l10n.t('Copied to the clipboard')) };
  },
  async inbox({ project, stored, text, allowSecrets }) {
    const slug = slugOf(stored.form.draft);
    const { name, repeated } = await project.call('inbox add', { slug, text, allowSecrets, once: true });
    const said = repeated
      ? vscode.l10n.t('Already in the inbox as {0}', name)
      : vscode.l10n.t('In the inbox as {0}', name);
    return { outcome: done(said) };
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

/** The page has refused to deliver a draft with blank sections. Length and likely secrets are for the user to judge. */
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
  if (!isSaving(destination) && maxLines !== null && lines > maxLines)
    doubts.push(vscode.l10n.t('It has {0} lines; the limit is {1}.', lines, maxLines));
  const [question, yes] = isSaving(destination)
    ? [vscode.l10n.t('Save it as it is?'), vscode.l10n.t('Save Anyway')]
    : [vscode.l10n.t('Hand it off as it is?'), vscode.l10n.t('Hand Off Anyway')];
  const isAccepted = doubts.length === 0 || (await confirm(question, yes, doubts.join('\n')));
  return isAccepted
    ? DESTINATIONS[destination]({ project, stored, text, allowSecrets: secrets.length > 0 })
    : undefined;
}
