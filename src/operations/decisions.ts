import { displayPath } from '../core/base/paths';
import { describeDecision, logPath, readDecisions } from '../core/decisions/log';
import { decideOnce } from '../core/flows/decide-once';
import { flag, input, optional, track, words } from './fields';
import { operation } from './operation';

export const decisionsOperations = [
  operation({
    name: 'decide',
    summary: 'Log a decision.',
    effect: 'write',
    input: input({
      topic: words('the question'),
      choice: words('the answer'),
      why: words('the reason'),
      as: optional(words('your name')),
      supersede: flag('replace a settled choice'),
      allowSecrets: flag('log it even if it seems to hold a secret'),
      track,
    }),
    mcp: { tool: 'decisions', action: 'log', fields: ['topic', 'choice', 'why', 'supersede', 'track'] },
    run: (context, { as, track, ...request }) => decideOnce(context, { ...request, author: as }, track),
    render: ({ decision, logged }) =>
      `${logged ? 'Logged' : 'Already settled'} at ${decision.path}:${decision.line}: ${describeDecision(decision)}`,
  }),
  operation({
    name: 'decisions',
    summary: 'List standing decisions.',
    effect: 'read',
    input: input({ all: flag('include superseded and dropped ones'), track }),
    mcp: { tool: 'decisions', action: 'list', fields: [] },
    run: (context, { all }) => ({
      decisions: readDecisions(context).filter(({ standing }) => all || standing),
      file: displayPath(context.root, logPath(context)),
    }),
    render: ({ decisions }) =>
      decisions
        .map(
          (each) =>
            `- ${describeDecision(each)}${each.standing ? '' : each.dropped ? ' (its track was dropped)' : ' (superseded)'}`,
        )
        .join('\n') || 'No decisions are logged.',
  }),
] as const;
