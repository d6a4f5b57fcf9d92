import { inViewTitle, onItem, type Manifest, type MenuItem } from '../../platform/contributions';

const ENTRY = 'archiveEntry';
const HAS_ENTRIES = 'handoff.hasEntries';
const HAS_PAST = 'handoff.hasPast';
const HAS_STATES = `(${HAS_ENTRIES} || ${HAS_PAST})`;

function inEntryTitle(group: string): MenuItem {
  return {
    menu: 'editor/title',
    when: 'resourceScheme == handoff && resourceFilename =~ /(^|\u2215)H-\\d|^git-[0-9a-f]{7}/ && !isInDiffEditor',
    group,
  };
}

export const manifest = {
  commands: {
    'handoff.openEntry': { title: 'Open Archive Entry', palette: HAS_STATES },
    'handoff.compareWithPrevious': {
      title: 'Compare with Previous State',
      icon: 'diff',
      palette: HAS_STATES,
      menus: [onItem(ENTRY, 'inline@1'), onItem(ENTRY, '1_compare@1'), inEntryTitle('navigation@1')],
    },
    'handoff.compareWithCurrent': {
      title: 'Compare with Current State',
      icon: 'git-compare',
      palette: HAS_STATES,
      menus: [onItem(ENTRY, '1_compare@2'), inEntryTitle('navigation@2')],
    },
    'handoff.copyAnchor': {
      title: 'Copy Anchor',
      icon: 'copy',
      palette: HAS_STATES,
      menus: [onItem(ENTRY, 'inline@2'), onItem(ENTRY, '2_copy@1')],
    },
    'handoff.briefFromEntry': {
      title: 'Start a Brief from This Entry',
      palette: false,
      menus: [onItem(ENTRY, '2_copy@2'), inEntryTitle('handoff')],
    },
    'handoff.restoreEntry': {
      title: 'Restore Archived State…',
      icon: 'discard',
      writes: true,
      palette: HAS_STATES,
      menus: [onItem(ENTRY, '3_restore'), inEntryTitle('navigation@3')],
    },
    'handoff.importPast': {
      title: 'Import Earlier Versions from Git…',
      writes: true,
      palette: HAS_PAST,
      menus: [inViewTitle('archive', 'ledger@2', HAS_PAST)],
    },
    'handoff.splitArchive': {
      title: 'Split Archive…',
      writes: true,
      palette: HAS_ENTRIES,
      menus: [inViewTitle('archive', 'ledger@1', HAS_ENTRIES)],
    },
  },
  welcome: [
    {
      view: 'archive',
      contents: 'Each task that you close is kept here, word for word, under an anchor such as H-0042.',
    },
    {
      view: 'archive',
      when: '!isWorkspaceTrusted',
      contents: 'Earlier versions that git holds are listed once you trust this workspace.',
    },
    { view: 'archive', when: 'handoff.hasHandoff', contents: '[Close Task](command:handoff.closeTask)' },
  ],
} satisfies Manifest;
