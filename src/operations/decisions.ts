import { displayPath } from '../core/base/paths';
import { decide } from '../core/decisions/decide';
import { describeDecision, logPath, readDecisions } from '../core/decisions/log';
import { flag, input, optional, words } from './fields';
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
    }),
    mcp: { tool: 'decisions', action: 'log', fields: ['topic', 'choice', 'why', 'supersede'] },
    run: (context, { as, ...request }) => decide(context, { ...request, author: as }),
    render: ({ decision, logged }) =>
      `${logged ? 'Logged' : 'Already settled'} at ${decision.path}:${decision.line}: ${describeDecision(decision)}`,
  }),
  operation({
    name: 'decisions',
    summary: 'List standing decisions.',
    effect: 'read',
    input: input({ all: flag('include superseded ones') }),
    mcp: { tool: 'decisions', action: 'list', fields: [] },
    run: (context, { all }) => ({
      decisions: readDecisions(context).filter(({ standing }) => all || standing),
      file: displayPath(context.root, logPath(context)),
    }),
    render: ({ decisions }) =>
      decisions
        .map((each) => `- ${describeDecision(each)}${each.standing ? '' : ' (superseded)'}`)
        .join('\n') || 'No decisions are logged.',
  }),
] as const;
