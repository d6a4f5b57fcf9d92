import { inViewTitle, onItem, type Manifest } from '../../platform/contributions';

const HAS_PLAN = 'handoff.hasPlan';

export const manifest = {
  commands: {
    'handoff.startTeam': {
      title: 'Start a Team',
      icon: 'organization',
      writes: true,
      menus: [inViewTitle('agents', 'team')],
    },
    'handoff.briefExecutor': {
      title: 'Brief an Executor…',
      icon: 'send',
      palette: HAS_PLAN,
      menus: [onItem('readyTask', 'inline'), onItem('teamTask', 'actions@1')],
    },
    'handoff.claimTask': {
      title: 'Claim Team Task…',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('readyTask', 'actions@2')],
    },
    'handoff.finishTask': {
      title: 'Mark Team Task as Done',
      icon: 'check',
      writes: true,
      palette: HAS_PLAN,
      menus: [
        onItem('claimedTask', 'inline@1'),
        onItem('claimedTask', 'actions@3'),
        onItem('readyTask', 'actions@3'),
        onItem('unconfirmedTask', 'inline@1'),
        onItem('unconfirmedTask', 'actions@3'),
      ],
    },
    'handoff.releaseClaim': {
      title: 'Release Claim',
      icon: 'unlock',
      writes: true,
      palette: 'handoff.hasClaims',
      menus: [onItem('claim', 'inline@2'), onItem('claim', 'actions@4')],
    },
    'handoff.failAttempt': {
      title: 'Record a Failed Attempt…',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('claimedTask', 'actions@5')],
    },
    'handoff.reopenTask': {
      title: 'Reopen Team Task',
      icon: 'issue-reopened',
      writes: true,
      palette: HAS_PLAN,
      menus: [
        onItem('stuckTask', 'inline'),
        onItem('stuckTask', 'actions@6'),
        onItem('doneTask', 'actions@6'),
      ],
    },
    'handoff.notePreExisting': {
      title: 'Note a Pre-existing Bug…',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('team'), onItem('teamTask', 'notes')],
    },
    'handoff.runGate': {
      title: 'Run Gate',
      icon: 'play',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('gate', 'inline'), onItem('gate'), onItem('unverifiedWave', 'inline')],
    },
    'handoff.setGateCommand': {
      title: 'Set Gate Command…',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('gate')],
    },
    'handoff.signOff': {
      title: 'Sign Off for Deploy…',
      icon: 'verified',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('awaitsSignOff', 'inline'), onItem('awaitsSignOff')],
    },
    'handoff.resetTeam': {
      title: 'Reset Team Progress…',
      writes: true,
      palette: HAS_PLAN,
      menus: [onItem('team', 'reset')],
    },
  },
  welcome: [
    {
      view: 'agents',
      order: 60,
      contents:
        'Planning work for several agents? [Route the task](command:handoff.routeTask) first, or [start a team](command:handoff.startTeam).',
    },
  ],
} satisfies Manifest;
