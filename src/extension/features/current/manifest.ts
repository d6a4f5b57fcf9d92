import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

const IS_HANDOFF = 'resourceScheme != handoff && resourceFilename =~ /^handoff\\.md$/i';

export const manifest = {
  commands: {
    'handoff.init': {
      title: 'Start the Ledger',
      writes: true,
      palette: '!handoff.hasLedger || workspaceFolderCount > 1',
    },
    'handoff.initElsewhere': { title: 'Use Another Folder…', writes: true, palette: false },
    'handoff.share': {
      title: 'Share the Private Ledger…',
      icon: 'unlock',
      writes: true,
      palette: 'handoff.hasPrivateLedger',
      menus: [onItem('privateLedger', 'inline')],
    },
    'handoff.closeTask': {
      title: 'Close Task',
      icon: 'pass',
      writes: true,
      menus: [
        inViewTitle('current', 'navigation@1', 'handoff.hasHandoff'),
        { menu: 'editor/title', when: IS_HANDOFF, group: 'navigation@1' },
      ],
      keybinding: { key: 'ctrl+alt+h', mac: 'ctrl+cmd+h' },
    },
    'handoff.openHandoff': {
      title: 'Open HANDOFF.md',
      icon: 'go-to-file',
      palette: 'handoff.hasHandoff',
      menus: [inViewTitle('current', 'navigation@2', 'handoff.hasHandoff')],
    },
    'handoff.addItem': {
      title: 'Add Open Item…',
      icon: 'add',
      writes: true,
      palette: 'handoff.hasHandoff',
      menus: [inViewTitle('current', 'navigation@0', 'handoff.hasHandoff')],
    },
    'handoff.setNextAction': {
      title: 'Set Next Action…',
      icon: 'edit',
      writes: true,
      palette: 'handoff.hasHandoff',
      menus: [onItem('nextAction', 'inline')],
    },
    'handoff.confirmGuess': {
      title: 'Confirm This Guess',
      icon: 'check',
      writes: true,
      palette: false,
      menus: [onItem('guess', 'inline')],
    },
    'handoff.setDate': { title: 'Set Date…', writes: true, palette: false },
    'handoff.adoptFile': {
      title: 'Adopt This File',
      icon: 'check',
      writes: true,
      palette: false,
      menus: [onItem('found', 'inline')],
    },
    'handoff.chooseFile': { title: 'Choose the File to Use…', writes: true, palette: false },
    'handoff.markCurrent': {
      title: 'Mark Handoff as Still Right',
      writes: true,
      palette: 'handoff.hasHandoff',
      menus: [inViewTitle('current', 'ledger@1', 'handoff.hasHandoff')],
    },
    'handoff.resolveStale': { title: 'Update a Stale Handoff', palette: false },
    'handoff.openKeyPath': { title: 'Open Key Path', palette: false },
    'handoff.openSettings': { title: 'Open Project Settings', menus: [inViewTitle('current', 'z@1')] },
    'handoff.refresh': { title: 'Refresh', icon: 'refresh', menus: [inViewTitle('current', 'z@2')] },
  },
  welcome: [
    {
      view: 'current',
      order: 10,
      when: 'workspaceFolderCount == 0',
      contents: 'Open a project to see where its work stands.\n[Open Folder](command:vscode.openFolder)',
    },
    {
      view: 'current',
      order: 10,
      when: 'workspaceFolderCount > 0 && isWorkspaceTrusted',
      contents:
        'HANDOFF.md tells the next session where the work stands. The ledger keeps each earlier state.\n[Set Up an Agent…](command:handoff.setUpAgent)\n[Start the Ledger](command:handoff.init)\nNew here? Take the [tour](command:handoff.openWalkthrough).',
    },
    {
      view: 'current',
      order: 10,
      when: 'workspaceFolderCount > 0 && !isWorkspaceTrusted',
      contents:
        'This project has no HANDOFF.md, and is read-only until you trust it.\n[Manage Workspace Trust](command:workbench.trust.manage)',
    },
  ],
} satisfies Manifest;
