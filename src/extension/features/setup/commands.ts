import * as vscode from 'vscode';
import type { ClientId } from '../../../agents/clients';
import type { InputOf, OutputOf } from '../../../operations';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { describeFinding, notify, showProblems, warn } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { confirmChanges } from '../../ui/preview';
import { openClient } from '../sessions/terminal';
import { askForTracks } from '../tracks/offer';
import { pickAgent, pickSetUp, pickTier, pickWay, type Way } from './questions';
import { setupSlice, type Agent } from './status';

const { l10n } = vscode;

/** With `asksFirst`, it shows what the call would change, and makes the change only if the user agrees. */
async function apply(
  project: Project,
  request: InputOf<'setup'>,
  asksFirst: boolean,
): Promise<OutputOf<'setup'>> {
  const saved = await project.call('setup', request);
  await saveIfDirty(...saved.changes.map(({ path }) => project.uri(path)));
  if (asksFirst && !(await agrees(await project.call('setup', request))))
    throw new vscode.CancellationError();
  return project.call('setup', { ...request, yes: true });
}

async function agrees({ label, user, tier, changes, ledger }: OutputOf<'setup'>): Promise<boolean> {
  const title = tier ? l10n.t('Set up {0}', label) : l10n.t('Remove the set-up of {0}', label);
  const diffs = changes.map(({ path, before, after }) => ({
    path,
    before: before ?? '',
    after: after ?? '',
  }));
  const paths = [...changes.map(({ path }) => path), ...ledger];
  const partOnly = l10n.t('Shown is only the part of Session Handoff. The rest of each file stays as it is.');
  const changesFiles = changes.some(({ before }) => before !== null);
  const detail = user ? partOnly : `${paths.join(', ')}${changesFiles ? ` · ${partOnly}` : ''}`;
  return paths.length === 0 || confirmChanges(title, diffs, l10n.t('Apply These Changes'), detail);
}

/** `named` skips the first question, as a quick fix does, and sets it up again where it is. */
export async function setUpAgent(project: Project, named?: ClientId): Promise<void> {
  const { clients } = await project.load(setupSlice);
  const again = clients.find(({ id }) => id === named);
  const way: Way = again
    ? { agent: again, user: !again.inProject, isStepByStep: true }
    : await pickWay(clients);
  const { user, isStepByStep } = way;
  const agent =
    way.agent ?? (await pickAgent(clients, (each) => (user ? each.userTier !== null : each.inProject)));
  const tier = isStepByStep ? await pickTier() : (agent.userTier ?? undefined);
  const tracks = !user && (await askForTracks(project, l10n.t('Set Up an Agent…')));
  const { label, trust, cautions } = await apply(
    project,
    { client: agent.id, user, tier, tracks },
    isStepByStep,
  );

  const done = user ? l10n.t('{0} is set up for every repository.', label) : l10n.t('{0} is set up.', label);
  report(`${done} ${l10n.t(trust)}`, {
    ...(agent.canStart && { [l10n.t('Start {0}', label)]: () => start(project, agent) }),
    [l10n.t('Preview Briefing')]: () => project.run('handoff.previewBriefing', agent.id),
  });
  for (const caution of cautions) warn(describeFinding(caution), { [l10n.t('Show Problems')]: showProblems });
}

export async function removeAgentSetup(project: Project): Promise<void> {
  const { agent, user } = await pickSetUp((await project.load(setupSlice)).clients);
  await apply(project, { client: agent.id, user, remove: true }, true);
  report(l10n.t('Removed the set-up of {0}. Your handoffs stay.', agent.label));
}

async function start(project: Project, { id, label, canStart }: Agent): Promise<void> {
  if (canStart) openClient(label, await project.call('setup start', { client: id }));
  else
    notify(
      l10n.t(
        'Start a new session of {0} in this folder, as you usually do. It begins with the briefing.',
        label,
      ),
    );
}

export async function startAgent(project: Project): Promise<void> {
  const [first, ...others] = (await project.load(setupSlice)).clients.filter(({ hasHooks }) => hasHooks);
  if (!first) return setUpAgent(project);
  return start(project, others.length > 0 ? await pickAgent([first, ...others], () => false) : first);
}
