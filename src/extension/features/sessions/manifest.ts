import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

const HAS_SESSIONS = 'handoff.hasSessions';

export const manifest = {
  commands: {
    'handoff.showSession': {
      title: 'Show Last Events of a Session',
      icon: 'history',
      palette: HAS_SESSIONS,
      menus: [onItem('session')],
    },
    'handoff.searchSessions': {
      title: 'Search Session Transcripts…',
      icon: 'search',
      palette: HAS_SESSIONS,
      menus: [inViewTitle('agents', 'navigation@2', HAS_SESSIONS)],
    },
    'handoff.sendToSession': {
      title: 'Hand Off to a Session',
      icon: 'send',
      palette: HAS_SESSIONS,
      writes: true,
      menus: [onItem('attendedSession', 'inline'), onItem('attendedSession')],
    },
    'handoff.resumeSession': {
      title: 'Resume Session in a Terminal',
      icon: 'terminal',
      palette: HAS_SESSIONS,
      writes: true,
      menus: [onItem('closedSession', 'inline'), onItem('closedSession')],
    },
    'handoff.continueSession': {
      title: 'Continue Session in Another Client',
      icon: 'debug-continue',
      palette: HAS_SESSIONS,
      writes: true,
      menus: [onItem('session', 'inline'), onItem('session')],
    },
    'handoff.rescueSession': {
      title: 'Draft a Handoff from a Session',
      icon: 'edit',
      palette: HAS_SESSIONS,
      menus: [onItem('session')],
    },
  },
  welcome: [
    {
      view: 'agents',
      contents:
        'Sessions of your coding agents appear here, with the messages between them.\n[New Session](command:handoff.newSession)',
    },
  ],
  settings: {
    'handoff.suggestHandoffs': {
      type: 'boolean',
      default: true,
      description:
        'Offer a handoff when a context is nearly full, work lies in another project, or sessions overlap.',
    },
  },
} satisfies Manifest;
