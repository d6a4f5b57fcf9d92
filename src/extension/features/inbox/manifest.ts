import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.newHandoff': {
      title: 'New Handoff',
      icon: 'add',
      writes: true,
      menus: [inViewTitle('inbox', 'navigation@1')],
    },
    'handoff.consumeAll': {
      title: 'Consume All',
      palette: 'handoff.hasPendingHandoffs',
      icon: 'check-all',
      writes: true,
      menus: [inViewTitle('inbox', 'navigation@2', 'handoff.hasPendingHandoffs')],
    },
    'handoff.cleanInbox': {
      title: 'Clean Inbox',
      writes: true,
      palette: 'handoff.hasInboxItems',
      menus: [inViewTitle('inbox', 'more')],
    },
    'handoff.previewHandoff': { title: 'Preview Handoff', palette: 'handoff.hasInboxItems' },
    'handoff.consume': {
      title: 'Consume',
      palette: 'handoff.hasInboxItems',
      icon: 'check',
      writes: true,
      menus: [onItem('pendingHandoff', 'inline@3'), onItem('pendingHandoff', 'actions@1')],
    },
    'handoff.restoreHandoff': {
      title: 'Restore to Inbox',
      palette: 'handoff.hasConsumedHandoffs',
      icon: 'discard',
      writes: true,
      menus: [onItem('consumedHandoff', 'inline@3'), onItem('consumedHandoff', 'actions@1')],
    },
    'handoff.importHandoff': {
      title: 'Move into the Inbox',
      icon: 'inbox',
      writes: true,
      palette: false,
      menus: [onItem('singleHandoff', 'inline@1'), onItem('singleHandoff', 'actions@2')],
    },
    'handoff.copyHandoff': {
      title: 'Copy Handoff',
      icon: 'copy',
      palette: false,
      menus: [onItem('inboxItem', 'inline@2'), onItem('inboxItem', 'use@1')],
    },
    'handoff.briefFromHandoff': {
      title: 'Start a Brief from This Handoff',
      palette: false,
      menus: [onItem('inboxItem', 'use@2')],
    },
    'handoff.editHandoffFile': {
      title: 'Edit the File',
      palette: false,
      menus: [onItem('inboxItem', 'use@3')],
    },
  },
  welcome: [
    {
      view: 'inbox',
      contents:
        'No handoff is waiting. Leave one for the next session, and it stays here until someone consumes it.\n[New Handoff](command:handoff.newHandoff)',
    },
  ],
} satisfies Manifest;
