import { HandoffError } from '../core/base/errors';
import { say } from '../core/base/phrase';
import { answersFromPlan } from '../core/flows/plan-answers';
import { PATTERN_NAMES, QUESTIONS, route, type Answers } from '../core/routing/route';
import { readPlan, requirePlan } from '../core/team/plan';
import { choice, count, flag, input, optional } from './fields';
import { operation } from './operation';

export const routingOperations = [
  operation({
    name: 'route',
    tier: 'everything',
    summary: 'Choose A one session, B subagents or C a team.',
    effect: 'read',
    input: input({
      files: optional(count('files to write')),
      concerns: optional(choice(['related', 'pattern', 'distinct'], 'how files relate')),
      handover: optional(choice(['chain', 'none', 'fanout'], 'how results pass on')),
      review: optional(choice(['self', 'none', 'cross'], 'who reviews')),
      gate: optional(choice(['none', 'self', 'other'], 'who writes checks')),
      coordination: flag('agents talk, share tasks, hold roles or run 15+ min'),
      plan: flag('take missing answers from the team plan'),
    }),
    mcp: { tool: 'route', fields: [...QUESTIONS, 'coordination'] },
    run: (context, given) => {
      const inferred = given.plan ? answersFromPlan(requirePlan(context)) : {};
      // A plan says nothing of reviews or of who writes the gate.
      const fallback: Partial<Answers> = given.plan ? { review: 'none', gate: 'none', ...inferred } : {};
      const missing = QUESTIONS.filter((question) => (given[question] ?? fallback[question]) === undefined);
      if (missing.length > 0) {
        const flags = missing.map((question) => `--${question}`).join(', ');
        const next = given.plan
          ? say('plan-does-not-tell', 'The plan does not tell.')
          : say('flags-answer-or-plan', 'Answer all five questions, or pass --plan.');
        throw new HandoffError('usage', say('route-unanswered', 'route: missing {flags}.', { flags }), next);
      }
      const answers = {
        ...Object.fromEntries(QUESTIONS.map((question) => [question, given[question] ?? fallback[question]])),
        coordination: given.coordination || inferred.coordination === true,
      } as Answers;
      return { ...route(answers), answers };
    },
    render: ({ pattern, why, votes, answers, warnings, next }) =>
      [
        `${pattern}: ${PATTERN_NAMES[pattern]}. ${why}`,
        ...QUESTIONS.map(
          (each) => `  ${each.padEnd(9)} ${String(answers[each]).padEnd(9)} ${votes[each] ?? 'no vote'}`,
        ),
        ...warnings.map(({ message }) => `Warning: ${message}`),
        `Next: ${next}`,
      ].join('\n'),
  }),
  operation({
    name: 'route prefill',
    tier: 'everything',
    summary: 'The routing answers that the team plan gives, if there is one.',
    effect: 'read',
    input: input({}),
    cli: false,
    run: (context) => {
      const plan = readPlan(context);
      return plan ? answersFromPlan(plan) : {};
    },
  }),
] as const;
