import type { Manifest } from '../../platform/contributions';

const IS_FILE = 'resourceScheme =~ /^(file|vscode-remote)$/';

export const manifest = {
  commands: {
    'handoff.why': {
      title: 'Why: What Is Known About This Path',
      menus: ['explorer/context', 'editor/context', 'editor/title', 'editor/title/context'].map((menu) => ({
        menu,
        when: IS_FILE,
        group: 'handoff',
      })),
    },
  },
} satisfies Manifest;
