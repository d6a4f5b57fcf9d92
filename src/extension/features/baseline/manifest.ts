import { onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.lockBaseline': {
      title: 'Lock Instruction Baseline',
      icon: 'lock',
      writes: true,
      menus: [onItem('baseline', 'inline@2')],
    },
    'handoff.verifyBaseline': {
      title: 'Run Compaction Check',
      icon: 'refresh',
      menus: [onItem('baseline', 'inline@1')],
    },
  },
} satisfies Manifest;
