import { inViewTitle, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.check': { title: 'Check for Problems', menus: [inViewTitle('archive', 'ledger@2')] },
    'handoff.repair': {
      title: 'Repair What Can Be Repaired',
      writes: true,
      menus: [inViewTitle('archive', 'ledger@3')],
    },
    'handoff.recover': { title: 'Recover the Intact Copy', writes: true, palette: false },
    'handoff.accept': { title: 'Accept as It Is', writes: true, palette: false },
  },
} satisfies Manifest;
