import { inViewTitle, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.routeTask': {
      title: 'Route Task…',
      icon: 'type-hierarchy-sub',
      menus: [inViewTitle('agents', 'team')],
    },
  },
} satisfies Manifest;
