import { inViewTitle, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.search': { title: 'Search', icon: 'search', menus: [inViewTitle('archive', 'navigation@1')] },
  },
} satisfies Manifest;
