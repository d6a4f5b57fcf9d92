import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const SERVER_PROVIDER = 'handoff.server';

export const manifest = {
  commands: {
    'handoff.setUpAgent': {
      title: 'Set Up an Agent…',
      icon: 'plug',
      writes: true,
      menus: [inViewTitle('current', 'agents@1'), onItem('agentSetup', 'inline@2')],
    },
    'handoff.startAgent': {
      title: 'Start an Agent',
      icon: 'play',
      writes: true,
      palette: 'handoff.agentReady',
      menus: [onItem('agentSetup', 'inline@0')],
    },
    'handoff.removeAgentSetup': {
      title: "Remove an Agent's Set-up…",
      writes: true,
      palette: 'handoff.agentReady',
      menus: [onItem('agentSetup')],
    },
    'handoff.restoreOverwritten': {
      title: 'Restore This Text',
      icon: 'discard',
      writes: true,
      palette: false,
      menus: [onItem('overwritten', 'inline')],
    },
  },
  other: { mcpServerDefinitionProviders: [{ id: SERVER_PROVIDER, label: 'Session Handoff' }] },
} satisfies Manifest;
