import { CLIENTS } from '../agents/clients';
import { CLIENT_IDS } from '../agents/clients/client';
import { composeBriefing, SMALLEST_CAP } from '../core/flows/briefing';
import { listOverwritten, overwrittenFolder, readOverwritten } from '../core/ledger/overwritten';
import { choice, input, optional, track, words } from './fields';
import { operation } from './operation';

const resume = operation({
  name: 'resume',
  summary: 'The start-of-session briefing: next action, handoff, inbox, decisions, lessons.',
  input: input({ client: optional(choice(CLIENT_IDS, "Fit it to this client's limit")), track }),
  effect: 'read',
  mcp: { tool: 'resume', fields: ['track'] },
  run(context, { client }) {
    const id = client ?? CLIENT_IDS.find((each) => each === context.actor.client);
    return composeBriefing(context, id ? CLIENTS[id].contextCap : SMALLEST_CAP);
  },
  render: ({ text }) => text,
});

const list = operation({
  name: 'overwritten list',
  summary: "List the texts that HANDOFF.md had before an agent's tool changed it directly.",
  input: input({}),
  effect: 'read',
  run: (context) => ({ texts: listOverwritten(context), folder: overwrittenFolder(context) }),
  render: ({ texts }) =>
    texts.map(({ revision, keptAt, path }) => `${revision}  ${keptAt}  ${path}`).join('\n') ||
    'No agent has overwritten HANDOFF.md.',
});

const show = operation({
  name: 'overwritten show',
  summary: 'Print one of those texts. Pipe it into "handoff close --from -" to make it current again.',
  input: input({ revision: words('As the list gives it') }),
  effect: 'read',
  cli: { positional: ['revision'] },
  run: (context, { revision }) => ({ revision, text: readOverwritten(context, revision).text }),
  render: ({ text }) => text,
});

export const resumeOperations = [resume, list, show] as const;
