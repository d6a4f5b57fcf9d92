import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.newSession': {
      title: 'New Session…',
      icon: 'add',
      writes: true,
      menus: [inViewTitle('agents')],
    },
    'handoff.reviewPreparedSession': { title: 'Review Prepared Session', writes: true, palette: false },
    'handoff.openPreparedSession': {
      title: 'Open Prepared Session',
      icon: 'play',
      writes: true,
      palette: false,
      menus: [onItem('preparedSession', 'inline'), onItem('preparedSession')],
    },
    'handoff.retryMessage': {
      title: 'Retry Sending',
      icon: 'debug-restart',
      writes: true,
      palette: false,
      menus: [onItem('retryableMessage', 'inline'), onItem('retryableMessage')],
    },
    'handoff.cancelMessage': {
      title: 'Withdraw',
      icon: 'close',
      writes: true,
      palette: false,
      menus: [onItem('cancellableMessage', 'inline'), onItem('cancellableMessage')],
    },
    'handoff.dismissMessage': {
      title: 'Dismiss',
      icon: 'close',
      writes: true,
      palette: false,
      menus: [onItem('dismissibleMessage', 'inline'), onItem('dismissibleMessage')],
    },
  },
} satisfies Manifest;
