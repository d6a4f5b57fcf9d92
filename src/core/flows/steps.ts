/** The steps that agents are taught. The instructions, the stop reminder and the briefing's footer all give these. */
import { includesTier, type Tier } from '../base/tiers';

export interface Step {
  when: string;
  /** Each without the program's name. Words in capitals are the agent's to fill in. */
  commands: [string, ...string[]];
  remark?: string;
  /** That of its operations, whose records a hook cannot afford to load. */
  tier?: Tier;
}

export const STEPS = {
  update: { when: 'As you go', commands: ['update --add "ITEM" --next "ACTION"'] },
  close: { when: 'When a task ends', commands: ['close --done "WORK" --next "ACTION" --title "TITLE"'] },
  search: {
    when: 'For earlier work',
    commands: ['search "QUESTION"', 'show ANCHOR'],
    remark: 'Never read the archive whole.',
  },
  why: { when: 'Before you change a file that you do not know', commands: ['why PATH'] },
  lesson: {
    when: 'After a mistake or a correction',
    commands: ['lessons add --title "TITLE" --context "EVENT" --rule "RULE"'],
    tier: 'memory',
  },
  decision: {
    when: 'After a lasting choice',
    commands: ['decide --topic "TOPIC" --choice "CHOICE" --why "REASON"'],
    tier: 'everything',
  },
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;
const STEP_NAMES = Object.keys(STEPS) as StepName[];

export const stepsOf = (tier: Tier): StepName[] =>
  STEP_NAMES.filter((name) => includesTier(tier, (STEPS[name] as Step).tier));

/** A line for each step. `command` is how the agent's shell spells the program, quotes included. */
export function stepsText(command: string, names: readonly StepName[] = STEP_NAMES): string {
  return names
    .map((name) => {
      const { when, commands, remark }: Step = STEPS[name];
      const calls = commands.map((each) => `\`${command} ${each}\``).join(', then ');
      return `- ${when}: ${calls}.${remark ? ` ${remark}` : ''}`;
    })
    .join('\n');
}
