import { displayPath } from '../core/base/paths';
import { say } from '../core/base/phrase';
import { oneLine } from '../core/base/text';
import { describeDecision, logPath, readDecisions, type Decision } from '../core/decisions/log';
import { withMaskedChoice } from '../core/decisions/masked';
import { decideOnce } from '../core/flows/decide-once';
import { refuseSecrets } from '../core/secrets/secrets';
import { flag, input, optional, track, words } from './fields';
import { operation } from './operation';

function remarkOn({ standing, accepted, dropped, withdrawn }: Decision): string {
  if (standing) return accepted ? '' : ' (not stated as accepted)';
  if (dropped) return ' (its track was dropped)';
  return withdrawn ? ' (proposed, rejected or superseded)' : ' (superseded)';
}

export const decisionsOperations = [
  operation({
    name: 'decide',
    tier: 'everything',
    summary: 'Log a decision.',
    effect: 'write',
    input: input({
      topic: words('the question'),
      choice: words('the answer'),
      why: words('the reason'),
      as: optional(words('your name')),
      supersede: flag('replace a settled choice'),
      ifChoice: optional(words('with --supersede, replace only this choice')),
      allowSecrets: flag('log it even if it seems to hold a secret'),
      track,
    }),
    mcp: { tool: 'decisions', action: 'log', fields: ['topic', 'choice', 'why', 'supersede', 'track'] },
    async run(context, { as, track, ...request }) {
      if (!request.allowSecrets)
        refuseSecrets(oneLine(`${request.topic}: ${request.choice}`), say('the-decision', 'The decision'));
      const decided = await decideOnce(context, { ...request, author: as }, track);
      return { ...decided, decision: withMaskedChoice(decided.decision) };
    },
    render: ({ decision, logged }) =>
      `${logged ? 'Logged' : 'Already settled'} at ${decision.path}:${decision.line}: ${describeDecision(decision)}`,
  }),
  operation({
    name: 'decisions',
    tier: 'everything',
    summary: 'List standing decisions.',
    effect: 'read',
    input: input({ all: flag('include superseded and dropped ones'), track }),
    mcp: { tool: 'decisions', action: 'list', fields: [] },
    run(context, { all }) {
      const decisions = readDecisions(context)
        .filter(({ standing }) => all || standing)
        .map(withMaskedChoice);
      const found = new Set(decisions.flatMap(({ found, folder, path }) => (found ? (folder ?? path) : [])));
      return { decisions, file: displayPath(context.root, logPath(context)), found: [...found] };
    },
    render({ decisions, found }) {
      const lines = [
        ...decisions.map((each) => `- ${describeDecision(each)}${remarkOn(each)}`),
        ...found.map((path) => `${path} was found by its name, and is read-only.`),
      ];
      return lines.join('\n') || 'No decisions are logged.';
    },
  }),
] as const;
