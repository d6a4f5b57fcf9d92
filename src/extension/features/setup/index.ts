/** Connects agents: set-up with a preview, the launcher, and the MCP server for the editor's own agent. */
import * as vscode from 'vscode';
import { section, type Feature, type QuickFix } from '../../platform/feature';
import { removeAgentSetup, setUpAgent, startAgent } from './commands';
import { provideLauncher } from './launcher';
import type { manifest } from './manifest';
import { overwrittenSection, overwrittenText, restoreOverwritten } from './overwritten';
import { provideServers } from './server-provider';
import { setupSlice } from './status';

const { l10n } = vscode;

const agentsSection = section({
  view: 'current',
  order: 70,
  slice: setupSlice,
  nodes({ clients, hasHandoff, isPrivate }, project) {
    if (!hasHandoff && !isPrivate) return [];
    const ready = clients.filter(({ hasHooks }) => hasHooks);
    if (ready.length === 0) {
      const tooltip = l10n.t('Let each new agent session start from this handoff.');
      const command = project.command('handoff.setUpAgent');
      return vscode.workspace.isTrusted
        ? [{ id: 'set-up', label: l10n.t('Set Up an Agent…'), icon: 'plug', tooltip, command }]
        : [];
    }
    return [
      {
        id: 'set-up',
        label: l10n.t('Briefing'),
        description: ready.map(({ label }) => label).join(', '),
        tooltip: l10n.t('What each new or compacted session of these agents is told.'),
        icon: 'hubot',
        kind: 'agentSetup',
        command: project.command('handoff.previewBriefing'),
      },
    ];
  },
});

const setUpAgain: QuickFix = ({ subject }, project) => [
  project.command('handoff.setUpAgent', subject, l10n.t('Run the Set-up Again…')),
];

export const setup: Feature<typeof manifest> = {
  sections: [agentsSection, overwrittenSection],
  commands: {
    'handoff.setUpAgent': setUpAgent,
    'handoff.startAgent': startAgent,
    'handoff.removeAgentSetup': removeAgentSetup,
    'handoff.restoreOverwritten': restoreOverwritten,
  },
  quickFixes: {
    'hook-failed': setUpAgain,
    'launcher-missing': setUpAgain,
    'launcher-broken': setUpAgain,
    'server-for-other-platform': setUpAgain,
  },
  documents: { overwritten: { read: overwrittenText } },
  activate: (projects, context) => [
    ...provideLauncher(projects, context),
    ...provideServers(projects, context),
  ],
};
