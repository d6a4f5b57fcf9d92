import { onItem, type Manifest } from '../../platform/contributions';

export const manifest = {
  commands: {
    'handoff.useTracks': {
      title: 'Give Each Branch Its Own Ledger',
      writes: true,
      palette: 'handoff.hasHandoff && !handoff.hasTracks',
    },
    'handoff.moveTrackItems': {
      title: 'Move Open Items Here and Finish',
      icon: 'arrow-up',
      writes: true,
      palette: false,
      menus: [onItem('movableTrack', 'inline@1'), onItem('movableTrack', 'track@1')],
    },
    'handoff.finishTrack': {
      title: 'Finish Track',
      icon: 'check',
      writes: true,
      palette: false,
      menus: [onItem('finishableTrack', 'inline@2'), onItem('finishableTrack', 'track@2')],
    },
  },
} satisfies Manifest;
