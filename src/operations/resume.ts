import { ALL_CLIENTS, CLIENT_IDS, CLIENTS, FIRST_CLIENT } from '../agents/clients';
import { hasHooks, hasUserSetup } from '../agents/setup/installed';
import { commandSpelling, stepsFor } from '../agents/setup/teaching';
import { startCost, type StartCost } from '../agents/start-cost';
import { oneLine } from '../core/base/text';
import { findClient } from '../core/clients/lookup';
import { composeBriefing, SMALLEST_CAP } from '../core/flows/briefing';
import { restoreAsSession } from '../core/flows/write-handoff';
import { listOverwritten, overwrittenFolder, readOverwritten } from '../core/ledger/overwritten';
import { quietly } from '../core/store/kept';
import { allowSecrets } from './close';
import { choice, flag, input, optional, track, words } from './fields';
import { operation } from './operation';

const KINDS = {
  briefing: 'Briefing',
  instructions: 'Instructions',
  skill: 'Skill description',
  memory: 'Memory index',
  tools: 'MCP tools, at most',
};

function costText({ client, tokens, parts }: StartCost): string {
  const { label } = findClient({ clients: ALL_CLIENTS }, client) ?? { label: client };
  const row = (count: number, name: string): string => `${String(count).padStart(7)}  ${name}`;
  return [
    `Estimated tokens of a session start in ${label}:`,
    ...parts.map(({ kind, name, tokens }) => row(tokens, `${KINDS[kind]}: ${oneLine(name)}`)),
    row(tokens, 'In all'),
  ].join('\n');
}

const resume = operation({
  name: 'resume',
  summary: 'The start-of-session briefing: next action, handoff, inbox, decisions, lessons.',
  input: input({
    client: optional(choice(CLIENT_IDS, "Fit it to this client's limit")),
    cost: flag('Show the estimated tokens of a session start instead, by part'),
    track,
  }),
  effect: 'read',
  mcp: { tool: 'resume', fields: ['track'] },
  async run(context, { client }) {
    const id = client ?? CLIENT_IDS.find((each) => each === context.actor.client);
    const named = id && CLIENTS[id];
    const { text, omitted, pieces } = await composeBriefing(context, {
      cap: named?.hooks.contextCap ?? SMALLEST_CAP,
      command: commandSpelling({ ...context, actor: { ...context.actor, client: id } }),
      steps: stepsFor(context, named),
    });
    const payer =
      named ??
      ALL_CLIENTS.find((each) => quietly(() => hasHooks(context.root, each) || hasUserSetup(context, each)));
    return { text, omitted, cost: startCost(context, payer ?? FIRST_CLIENT, pieces) };
  },
  render: ({ text, cost }, input) => (input.cost ? costText(cost) : text),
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

const restore = operation({
  name: 'overwritten restore',
  summary: 'Make one of those texts the current state, archiving the current one first.',
  input: input({ revision: words('As the list gives it'), allowSecrets }),
  effect: 'write',
  cli: false,
  run(context, { revision, allowSecrets }) {
    const file = readOverwritten(context, revision);
    return restoreAsSession(context, {
      text: file.text,
      format: file,
      modified: file.modified,
      allowSecrets,
    });
  },
});

export const resumeOperations = [resume, list, show, restore] as const;
