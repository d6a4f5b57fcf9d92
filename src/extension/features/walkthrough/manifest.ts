import type { Manifest } from '../../platform/contributions';

export const TOUR_OPENED = 'handoff.tourOpened';

/** The editor notices only a condition that turns true, so the second one covers what was done before the tour. */
const onceTrue = (key: string): string[] => [`onContext:${key}`, `onContext:${key} && ${TOUR_OPENED}`];

function step(id: string, title: string, description: string, completedBy: string[]): object {
  return {
    id,
    title,
    description,
    media: { svg: `media/walkthrough/${id}.svg`, altText: title },
    completionEvents: completedBy,
  };
}

export const manifest = {
  commands: { 'handoff.openWalkthrough': { title: 'Take the Tour' } },
  other: {
    walkthroughs: [
      {
        id: 'tour',
        title: 'Get Started with Session Handoff',
        description: 'Let each coding-agent session begin where the last one stopped.',
        steps: [
          step(
            'start',
            'Start the Ledger',
            'HANDOFF.md holds the present state, and the archive holds every earlier one. A HANDOFF.md that you already have is kept as it is.\n[Start the Ledger](command:handoff.init)',
            onceTrue('handoff.hasLedger'),
          ),
          step(
            'close',
            'Close a Task',
            'Tick what is done, then close the task. The whole state is archived under an anchor, and the open items carry over.\n[Close Task](command:handoff.closeTask)',
            onceTrue('handoff.hasClosedTask'),
          ),
          step(
            'agent',
            'Set Up an Agent',
            'Each new or compacted session then starts with a briefing, and closes its own tasks. You see every change before it is made.\n[Set Up an Agent](command:handoff.setUpAgent)',
            onceTrue('handoff.agentReady'),
          ),
          step(
            'compose',
            'Hand Work Over',
            'Write a brief that stands on its own. Copy it, put it in the inbox, or send it to a running session.\n[Write a Brief](command:handoff.compose)',
            ['onCommand:handoff.compose', 'onCommand:handoff.composeFrom', 'onCommand:handoff.newHandoff'],
          ),
          step(
            'search',
            'Find It Again',
            'Search the archive, the inbox, lessons, memory and decisions as you type, in any language.\n[Search](command:handoff.search)',
            ['onCommand:handoff.search'],
          ),
        ],
      },
    ],
  },
} satisfies Manifest;
