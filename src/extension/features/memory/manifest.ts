import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.splitMemory': {
      title: 'Split Memory…',
      palette: 'handoff.hasMemory',
      icon: 'split-vertical',
      writes: true,
      menus: [onItem('memoryIndex', 'inline@1'), inViewTitle('knowledge', 'more', 'handoff.hasMemory')],
    },
    'handoff.openMemory': {
      title: 'Open Memory Index',
      palette: 'handoff.hasMemory',
      icon: 'go-to-file',
      menus: [onItem('memoryIndex', 'inline@2')],
    },
    'handoff.linkTopic': {
      title: 'Link from the Index',
      icon: 'link',
      writes: true,
      palette: false,
      menus: [onItem('orphanTopic', 'inline')],
    },
  },
} satisfies Manifest;
