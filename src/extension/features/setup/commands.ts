import * as vscode from 'vscode';
import type { ClientId } from '../../../agents/clients';
import type { Tier } from '../../../core/base/tiers';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { notify, showProblems, warn } from '../../ui/messages';
import { confirmChanges } from '../../ui/preview';
import { askForTracks } from '../tracks/offer';
import { setupSlice } from './status';

const { l10n } = vscode;

async function pickClient(project: Project, onlySetUp: boolean): Promise<ClientId | undefined> {
  const { clients } = await project.load(setupSlice);
  const items = clients
    .filter(({ hasHooks, hasServer }) => !onlySetUp || hasHooks || hasServer)
    .map(({ id, label, hasHooks }) => ({ id, label, description: hasHooks ? l10n.t('set up') : '' }));
  return (await vscode.window.showQuickPick(items, { placeHolder: l10n.t('Which agent?') }))?.id;
}

async function pickTier(): Promise<Tier | undefined> {
  const items: (vscode.QuickPickItem & { tier: Tier })[] = [
    {
      tier: 'everything',
      label: l10n.t('Everything'),
      detail: l10n.t('Also messages between sessions, decisions and teams.'),
    },
    {
      tier: 'memory',
      label: l10n.t('Handoffs, memory and lessons'),
      detail: l10n.t('The agent also records what it learns.'),
    },
    {
      tier: 'handoffs',
      label: l10n.t('Handoffs only'),
      detail: l10n.t('Briefing, close, search, inbox and checkpoints.'),
    },
  ];
  return (await vscode.window.showQuickPick(items, { placeHolder: l10n.t('How much should it use?') }))?.tier;
}

/** Shows what the call would change, and makes the change if the user agrees. */
async function previewThenApply(
  project: Project,
  request: { client: ClientId; tier?: Tier; tracks?: boolean; remove?: boolean },
): Promise<{ label: string; trust: string; warnings: string[] } | undefined> {
  const saved = await project.call('setup', request);
  await saveIfDirty(...saved.changes.map(({ path }) => project.uri(path)));
  const { label, changes, ledger } = await project.call('setup', request);
  const title = request.remove ? l10n.t('Remove the set-up of {0}', label) : l10n.t('Set up {0}', label);
  const diffs = changes.map(({ path, before, after }) => ({
    path,
    before: before ?? '',
    after: after ?? '',
  }));
  const paths = [...changes.map(({ path }) => path), ...ledger];
  const agreed =
    paths.length === 0 ||
    (await confirmChanges(title, diffs, l10n.t('Apply These Changes'), paths.join(', ')));
  return agreed ? project.call('setup', { ...request, yes: true }) : undefined;
}

/** `named` skips the first question, as a quick fix does. */
export async function setUpAgent(project: Project, named?: ClientId): Promise<void> {
  const client = named ?? (await pickClient(project, false));
  const tier = client && (await pickTier());
  const tracks = tier && (await askForTracks(project, l10n.t('Set Up an Agent…')));
  const done = tier && (await previewThenApply(project, { client, tier, tracks }));
  if (!done) return;
  notify(`${l10n.t('{0} is set up.', done.label)} ${l10n.t(done.trust)}`, {
    [l10n.t('Preview Briefing')]: () => project.run('handoff.previewBriefing', client),
  });
  for (const warning of done.warnings)
    warn(warning, {
      [l10n.t('Show Problems')]: showProblems,
    });
}

export async function removeAgentSetup(project: Project): Promise<void> {
  const client = await pickClient(project, true);
  const done = client && (await previewThenApply(project, { client, remove: true }));
  if (done) notify(l10n.t('Removed the set-up of {0}. Your handoffs stay.', done.label));
}
