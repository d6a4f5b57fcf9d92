import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.previewBriefing': {
      title: 'Preview Briefing',
      icon: 'preview',
      menus: [inViewTitle('current', 'agents@2'), onItem('agentSetup', 'inline@1')],
    },
    'handoff.showStartCost': { title: 'Show the Cost of a Session Start', palette: false },
  },
} satisfies Manifest;
