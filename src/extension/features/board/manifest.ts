import { inViewTitle, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.openBoard': {
      title: 'Open Board',
      icon: 'project',
      menus: [inViewTitle('current', 'navigation@3')],
    },
  },
} satisfies Manifest;
