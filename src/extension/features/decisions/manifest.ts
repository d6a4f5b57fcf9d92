import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.logDecision': {
      title: 'Log Decision…',
      icon: 'add',
      writes: true,
      menus: [inViewTitle('agents', 'team'), onItem('decisions', 'inline')],
    },
    'handoff.supersedeDecision': {
      title: 'Supersede Decision…',
      icon: 'replace',
      writes: true,
      palette: false,
      menus: [onItem('decision', 'inline'), onItem('decision')],
    },
  },
} satisfies Manifest;
