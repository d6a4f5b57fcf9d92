import { inViewTitle, type Manifest } from '../../platform/contributions';

const IS_FILE = 'resourceScheme =~ /^(file|vscode-remote)$/';
const IS_MARKDOWN = `${IS_FILE} && resourceExtname =~ /^\\.(md|markdown)$/i`;

export const manifest = {
  commands: {
    'handoff.compose': {
      title: 'Write a Brief',
      icon: 'edit',
      menus: [inViewTitle('agents', 'navigation@0'), inViewTitle('current', 'compose@1')],
    },
    'handoff.composeFrom': { title: 'Start a Brief From…', menus: [inViewTitle('inbox', 'compose@1')] },
    'handoff.openDraft': { title: 'Open a Draft…', menus: [inViewTitle('inbox', 'compose@2')] },
    'handoff.editBrief': {
      title: 'Open in Brief Composer',
      menus: [
        { menu: 'explorer/context', when: IS_MARKDOWN, group: 'handoff@2' },
        { menu: 'editor/title/context', when: IS_MARKDOWN, group: 'handoff@2' },
      ],
    },
    'handoff.addToBrief': {
      title: 'Add to Brief as Key File',
      palette: `editorIsOpen && ${IS_FILE}`,
      menus: [
        { menu: 'explorer/context', when: IS_FILE, group: 'handoff@1' },
        { menu: 'editor/title/context', when: IS_FILE, group: 'handoff@1' },
      ],
    },
  },
} satisfies Manifest;
