import * as vscode from 'vscode';
import type { ClientStatus } from '../../../agents/setup/status';
import type { Tier } from '../../../core/base/tiers';
import { choose } from '../../ui/questions';
import type { Agent } from './status';

const { l10n } = vscode;

/** Those that can be started come first, then those that have settings here. */
function installedFirst(agents: readonly Agent[]): Agent[] {
  const rank = ({ canStart, isInstalled }: ClientStatus): number => Number(canStart) + Number(isInstalled);
  return agents.toSorted((one, other) => rank(other) - rank(one));
}

function agentItem(agent: Agent, isSetUp: boolean): vscode.QuickPickItem & { agent: Agent } {
  const description = isSetUp ? l10n.t('set up') : agent.isInstalled ? l10n.t('installed') : '';
  return { label: agent.label, description, agent };
}

export async function pickAgent(
  agents: readonly Agent[],
  isSetUp: (agent: Agent) => boolean,
): Promise<Agent> {
  const items = installedFirst(agents).map((agent) => agentItem(agent, isSetUp(agent)));
  return (await choose(items, { placeHolder: l10n.t('Which agent?') })).agent;
}

/** Without `agent`, it is still to be asked. */
export interface Way {
  agent?: Agent;
  user: boolean;
  /** Asks for the tier, and shows the changes before it makes them. */
  isStepByStep: boolean;
}

/** One Enter sets up the first installed agent for every repository. */
export async function pickWay(agents: readonly Agent[]): Promise<Way> {
  const kind = vscode.QuickPickItemKind.Separator;
  const items: (vscode.QuickPickItem & Partial<Way>)[] = [
    { kind, label: l10n.t('Every repository; nothing is added to them (recommended)') },
    ...installedFirst(agents).map((agent) => ({ ...agentItem(agent, agent.userTier !== null), user: true })),
    { kind, label: l10n.t('Step by step') },
    {
      label: l10n.t('Every Repository, with a Preview…'),
      detail: l10n.t('Choose how much it uses, and see the changes first.'),
      user: true,
      isStepByStep: true,
    },
    {
      label: l10n.t('Only This Repository…'),
      detail: l10n.t('Adds settings and a ledger that you can commit for your team.'),
      isStepByStep: true,
    },
  ];
  const {
    agent,
    user = false,
    isStepByStep = false,
  } = await choose(items, {
    title: l10n.t('Set Up an Agent'),
    placeHolder: l10n.t('Choose an agent to add hooks, tools and instructions to its own settings'),
  });
  return { agent, user, isStepByStep };
}

type SetUpItem = vscode.QuickPickItem & { agent: Agent; user: boolean };

export function pickSetUp(agents: readonly Agent[]): Promise<SetUpItem> {
  const itemsOf = (user: boolean, description: string, isSetUp: (agent: Agent) => boolean): SetUpItem[] =>
    agents.filter(isSetUp).map((agent) => ({ label: agent.label, description, agent, user }));
  const items = [
    ...itemsOf(true, l10n.t('every repository'), ({ userTier }) => userTier !== null),
    ...itemsOf(false, l10n.t('this repository'), ({ inProject, hasServer }) => inProject || hasServer),
  ];
  return choose(items, { placeHolder: l10n.t('Which agent?') });
}

export async function pickTier(): Promise<Tier> {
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
  return (await choose(items, { placeHolder: l10n.t('How much should it use?') })).tier;
}
