import type { Manifest } from '../../platform/contributions';
import { LINKS } from './links';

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
            'agent',
            'Set Up an Agent',
            `Once, for every repository. Nothing is added to them, and you can take it out again.\n[Set Up an Agent](${LINKS.setUpAgent})`,
            onceTrue('handoff.agentReady'),
          ),
          step(
            'start',
            'Say Where the Work Stands',
            `A HANDOFF.md that you already have is used as it is. Otherwise start one, or let the agent write it when it finishes a task.\n[Start the Ledger](${LINKS.init})`,
            onceTrue('handoff.handoffWritten'),
          ),
          step(
            'search',
            'Find Earlier Work',
            `Search every earlier handoff, lesson and decision, in any language. The Board shows all your projects at once.\n[Search](${LINKS.search})\n[Open the Board](${LINKS.openBoard})`,
            ['onCommand:handoff.search', 'onCommand:handoff.openBoard'],
          ),
          step(
            'briefed',
            'Start a Briefed Agent',
            `Each new session begins with the briefing. This step ticks itself once a session has had it, at the latest with your first prompt.\n[Start an Agent](${LINKS.startAgent})\n[Preview Briefing](${LINKS.previewBriefing})`,
            onceTrue('handoff.agentBriefed'),
          ),
        ],
      },
    ],
  },
} satisfies Manifest;
