import { ALL_CLIENTS, SESSION_CLIENT_IDS, SESSION_CLIENTS } from '../agents/clients';
import { HandoffError } from '../core/base/errors';
import { say } from '../core/base/phrase';
import { describeDuration, localTimestamp } from '../core/base/time';
import type { HostContext } from '../core/clients/client';
import { requireSessionClient, sessionClientNames } from '../core/clients/lookup';
import { clientInvocation } from '../core/clients/program';
import { continueIn, latestSession } from '../core/delivery/continue';
import { existingFolder } from '../core/delivery/new-session';
import { resolveSession } from '../core/delivery/parties';
import { asBrief } from '../core/sessions/draft';
import { claimOffer, wasOffered } from '../core/sessions/notes';
import { mostRelevant, type Session } from '../core/sessions/session';
import { explainSuggestion } from '../core/sessions/suggestions';
import { quietly } from '../core/store/kept';
import { listSessions } from '../core/transcripts/catalog';
import { draftSession } from '../core/transcripts/drafter';
import { lastEvents, searchSessions, type ShownEvent } from '../core/transcripts/history';
import { saveDraft, withCheckpointLock } from '../core/transcripts/save-draft';
import { suggestHandoffs } from '../core/transcripts/suggest';
import { choice, count, flag, input, list, optional, withDefault, words } from './fields';
import { operation } from './operation';

const TOOL = 'sessions';
/** An agent pays for every line that it reads. */
const LISTED_FOR_AGENTS = 20;
const LISTED_IN_EDITOR = 100;
const session = words('Session id, title or folder');
const project = flag('Only this project and its worktrees');

function renderSession({
  id,
  client,
  title,
  cwd,
  branch,
  lastActive,
  running,
  unattended,
  context,
}: Session): string {
  const facts = [
    running ? 'running' : 'not running',
    unattended && 'unattended',
    `active ${describeDuration(Date.now() - Date.parse(lastActive))} ago`,
    context && `context ${context.estimated ? '~' : ''}${context.percent}%`,
    branch ? `${cwd} (${branch})` : cwd,
  ];
  return `${id}  ${client}  ${title}\n  ${facts.filter(Boolean).join(', ')}`;
}

function renderEvent({ kind, time, text }: ShownEvent): string {
  const when = time ? `${localTimestamp(new Date(time), 'minutes')} ` : '';
  return `  ${when}${kind}: ${text.replaceAll('\n', '\n      ')}`;
}

const listing = operation({
  name: 'sessions list',
  tier: 'everything',
  summary: "List agent sessions, this project's first.",
  effect: 'read',
  input: input({
    project,
    running: flag('Only running sessions'),
    client: optional(choice(SESSION_CLIENT_IDS, 'Only this client')),
    limit: optional(count('At most this many')),
  }),
  mcp: { tool: TOOL, action: 'list', fields: [] },
  run(context, { project, running, client, limit }) {
    const all = listSessions(context, { client }).filter(
      (each) => (each.inProject || !project) && (each.running || !running),
    );
    const sessions =
      context.actor.surface === 'mcp' ? mostRelevant(all, LISTED_FOR_AGENTS) : all.slice(0, limit);
    const notes = context.clients
      .filter(({ id }) => id === (client ?? id))
      .flatMap(({ label, sessions: source }) => {
        const cause = source?.trouble?.(context);
        return cause ? `The sessions of ${label} cannot be read: ${cause}.` : [];
      });
    return { sessions, total: all.length, self: context.actor.sessionId ?? null, notes };
  },
  render({ sessions, total, self, notes }) {
    const lines = sessions.map((each) => renderSession(each) + (each.id === self ? ', this session' : ''));
    if (total > sessions.length) lines.push(`… and ${total - sessions.length} more.`);
    return (
      [...lines, ...notes].join('\n') ||
      `No sessions of ${sessionClientNames({ clients: ALL_CLIENTS })} were found.`
    );
  },
});

const show = operation({
  name: 'sessions show',
  tier: 'everything',
  summary: "Show a session's last events.",
  effect: 'read',
  input: input({ id: session, limit: withDefault(count('How many events'), 20) }),
  cli: { positional: ['id'] },
  mcp: { tool: TOOL, action: 'show', fields: ['id'] },
  run(context, { id, limit }) {
    const found = resolveSession(context, id);
    return { ...found, sessions: [found], events: lastEvents(context, found, limit) };
  },
  render: (found) => [renderSession(found), '', ...found.events.map(renderEvent)].join('\n'),
});

const search = operation({
  name: 'sessions search',
  tier: 'everything',
  summary: 'Search transcripts.',
  effect: 'read',
  input: input({
    query: words('Words to find'),
    project,
    limit: withDefault(count('At most this many sessions'), 20),
  }),
  cli: { positional: ['query'] },
  mcp: { tool: TOOL, action: 'search', fields: ['query'] },
  run(context, { query, project, limit }) {
    const sessions = listSessions(context).filter(({ inProject }) => inProject || !project);
    return { sessions: searchSessions(context, sessions, query, limit) };
  },
  render: ({ sessions }) =>
    sessions.map((each) => [renderSession(each), ...each.matches.map(renderEvent)].join('\n')).join('\n\n') ||
    'No transcript matches.',
});

async function draftOf(
  caller: HostContext,
  reference: string,
  saves: boolean,
): Promise<{ id: string; name: string; project: string; path: string | null; text: string }> {
  const drafted = await draftSession(caller, resolveSession(caller, reference));
  const { context, session: found, name } = drafted;
  const path = saves ? await withCheckpointLock(context, () => saveDraft(drafted, 'request')) : null;
  return {
    id: found.id,
    name,
    project: context.root,
    path,
    text: asBrief(drafted, context.config.language),
  };
}

const draft = operation({
  name: 'sessions draft',
  tier: 'everything',
  summary: "Draft a handoff from a transcript, and leave it in the inbox of that session's project.",
  effect: 'write',
  onlyReads: ({ dryRun }) => dryRun,
  input: input({ id: session, dryRun: flag('Only print it') }),
  cli: { positional: ['id'] },
  run: (context, { id, dryRun }) => draftOf(context, id, !dryRun),
  render: ({ text }) => text,
});

/** An agent's `sessions` tool only reads, so that its client need not ask the user before each call. */
const draftForAgent = operation({
  name: 'sessions preview',
  tier: 'everything',
  summary: 'Draft a handoff from a transcript.',
  effect: 'read',
  input: input({ id: session }),
  cli: false,
  mcp: { tool: TOOL, action: 'draft' },
  run: (context, { id }) => draftOf(context, id, false),
  render: ({ text }) => text,
});

const carryOn = operation({
  name: 'continue',
  summary: "Draft a session's state, and start a client in this terminal with that as its first prompt.",
  effect: 'write',
  input: input({
    in: choice(SESSION_CLIENT_IDS, 'The client to start'),
    id: optional(words("Session id, title or folder; by default the project's latest")),
  }),
  cli: { positional: ['id'] },
  run: (context, { id, in: client }) =>
    continueIn(
      context,
      id === undefined ? latestSession(context) : resolveSession(context, id),
      requireSessionClient(context, client),
    ),
  launch: ({ program, args, cwd }) => ({ program, args, cwd }),
  render: ({ id, name, client, path }) =>
    `Drafted "${name}" into ${path}\nThere is no terminal here, so ${client} was not started. In a terminal, run:\nhandoff continue --in ${client} ${id}`,
});

const clients = operation({
  name: 'sessions clients',
  tier: 'everything',
  summary: 'The clients that are installed.',
  effect: 'read',
  input: input({}),
  cli: false,
  run: (context) => ({
    clients: SESSION_CLIENTS.filter((client) => quietly(() => clientInvocation(context, client, []))).map(
      ({ id }) => id,
    ),
  }),
});

const resume = operation({
  name: 'sessions resume',
  tier: 'everything',
  summary: 'Say how to reopen a session: the folder and the command.',
  // It changes nothing itself, but leads to running a program, which an untrusted workspace must not.
  effect: 'write',
  input: input({ id: session }),
  cli: { positional: ['id'] },
  run(context, { id }) {
    const found = resolveSession(context, id);
    const client = requireSessionClient(context, found.client);
    if (!found.transcript)
      throw new HandoffError(
        'not-found',
        say('nothing-to-resume', '"{title}" has had no turn yet, so there is nothing to resume.', {
          title: found.title,
        }),
      );
    return {
      ...clientInvocation(context, client, client.sessions.resumeArguments(found.id)),
      cwd: existingFolder(context, found.cwd),
    };
  },
  render: ({ program, args, cwd }) => `In ${cwd}, run:\n${[program, ...args].join(' ')}`,
});

const suggest = operation({
  name: 'sessions suggest',
  tier: 'everything',
  summary: 'List handoffs worth offering; ask the user before sending.',
  effect: 'read',
  input: input({}),
  mcp: { tool: TOOL, action: 'suggest' },
  run: (context) => ({
    suggestions: suggestHandoffs(context, listSessions(context)).map((each) => ({
      ...each,
      text: explainSuggestion(each),
      offered: wasOffered(context, each.key),
    })),
  }),
  render: ({ suggestions }) =>
    suggestions
      .map(
        ({ text, to, offered }) =>
          `${text}${to ? ` Receiver: ${to.id}.` : ''}${offered ? ' (Already offered.)' : ''}`,
      )
      .join('\n') || 'Nothing to suggest.',
});

const overview = operation({
  name: 'sessions overview',
  tier: 'everything',
  summary: 'What the Agents view shows, from one pass over the transcripts.',
  effect: 'read',
  input: input({}),
  cli: false,
  run(context) {
    const all = listSessions(context);
    const suggestions = suggestHandoffs(context, all).filter(({ key }) => !wasOffered(context, key));
    return { sessions: mostRelevant(all, LISTED_IN_EDITOR), total: all.length, suggestions };
  },
});

const offer = operation({
  name: 'sessions offer',
  tier: 'everything',
  summary: 'Claim suggestions, so that each is offered once.',
  effect: 'write',
  input: input({ keys: list('Keys of suggestions') }),
  cli: false,
  run: (context, { keys }) => ({ claimed: keys.filter((key) => claimOffer(context, key)) }),
});

export const sessionsOperations = [
  listing,
  show,
  search,
  draft,
  draftForAgent,
  carryOn,
  clients,
  resume,
  suggest,
  overview,
  offer,
] as const;
