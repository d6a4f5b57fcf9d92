import { SESSION_CLIENT_IDS } from '../agents/clients';
import { plural } from '../core/base/text';
import { acknowledge, isUnsettled, settle } from '../core/delivery/acknowledge';
import { deliver } from '../core/delivery/deliver';
import { futureSession, noteStarted, openPrepared } from '../core/delivery/new-session';
import { observe } from '../core/delivery/observe';
import { callerOf, receiverOf } from '../core/delivery/parties';
import { withdraw } from '../core/delivery/withdraw';
import { acceptText, storeMessage } from '../core/messages/compose';
import { listMessages, readMessage } from '../core/messages/store';
import { renderMessage, viewOf, type MessageView } from '../core/messages/view';
import { projectMembership } from '../core/sessions/membership';
import { choice, count, flag, input, optional, text, words } from './fields';
import { operation } from './operation';

const TOOL = 'message';
const LISTED_FOR_AGENTS = 10;
const id = words('Message id');
const allowSecrets = flag('Send it although it seems to hold a secret');
const outgoing = {
  text: text('The message: goal, status, key paths, decisions, next steps'),
  reply: optional(choice(['ack', 'none'], 'Whether the receiver answers')),
  sender: optional(words('Your session id, if you were told it')),
  allowSecrets,
};

const expects = (reply?: string): boolean | undefined => (reply === undefined ? undefined : reply === 'ack');
const failure = ({ state }: MessageView): 0 | 1 => (state === 'failed' ? 1 : 0);

const send = operation({
  name: 'send',
  tier: 'everything',
  summary: 'Hand work to another session.',
  effect: 'write',
  input: input({
    to: words('Session id, title or folder'),
    ...outgoing,
    again: flag('Send a new copy of a message that was just sent'),
    allowUnattended: flag('Send to a one-shot or background session too'),
  }),
  cli: { files: { text: 'from' } },
  mcp: { tool: TOOL, action: 'send', fields: ['to', 'text', 'reply', 'sender'] },
  async run(context, { to: reference, text: raw, reply, sender, again, allowUnattended }) {
    const from = callerOf(context, sender);
    const to = receiverOf(context, from, reference, allowUnattended);
    const text = acceptText(raw);
    const { message, isRepeat } = storeMessage(context, {
      from,
      to,
      text,
      expectsReply: expects(reply),
      again,
    });
    return { ...viewOf(context, await deliver(context, message.id)), repeated: isRepeat };
  },
  render: (view) =>
    renderMessage(view) +
    (view.repeated ? '\n  This repeats an earlier call; the message is delivered once.' : ''),
  exitCode: (view) => failure(view),
});

const prepare = operation({
  name: 'sessions new',
  tier: 'everything',
  summary: 'Prepare a new session with a self-contained brief; the user opens it.',
  effect: 'write',
  input: input({
    client: choice([...SESSION_CLIENT_IDS, 'chat'], 'What to open'),
    folder: optional(words('Where; default this project')),
    ...outgoing,
  }),
  cli: { files: { text: 'from' } },
  mcp: { tool: TOOL, action: 'new_session', fields: ['client', 'folder', 'text', 'sender'] },
  run(context, { client, folder, text: raw, reply, sender }) {
    const [from, to] = [callerOf(context, sender), futureSession(context, client, folder)];
    const text = acceptText(raw);
    // A person who opens a session is about to watch it, and needs no acknowledgement.
    const expectsReply = expects(reply) ?? (from.id === null ? false : undefined);
    return viewOf(context, storeMessage(context, { from, to, text, expectsReply, newSession: true }).message);
  },
  render: renderMessage,
});

const ack = operation({
  name: 'ack',
  tier: 'everything',
  summary: 'Confirm a message that you received; text is your reply.',
  effect: 'write',
  input: input({
    id,
    reply: optional(text('A short reply for the sender')),
    text: optional(text('A reply for the sender')),
    allowSecrets,
  }),
  cli: { positional: ['id'], files: { text: 'from' } },
  mcp: { tool: TOOL, action: 'ack', fields: ['id', 'text'] },
  async run(context, { id, ...given }) {
    const text = [given.reply, given.text].filter(Boolean).join('\n\n');
    const reply = text.trim() ? acceptText(text).trim() : undefined;
    const message = await acknowledge(context, id, callerOf(context), reply);
    const answer =
      message.replyId === null
        ? null
        : viewOf(context, observe(context, readMessage(context, message.replyId)));
    return { ...viewOf(context, message), answer };
  },
  render: (view) =>
    `${renderMessage(view)}\n${view.answer ? `Back to the sender: ${renderMessage(view.answer)}` : 'Nothing was sent back.'}`,
});

const listing = operation({
  name: 'messages',
  tier: 'everything',
  summary: 'List messages with their states.',
  effect: 'read',
  input: input({ project: flag('Only those from or to this project') }),
  mcp: { tool: TOOL, action: 'list', fields: [] },
  run(context, { project }) {
    const { messages, problems } = listMessages(context);
    const inProject = projectMembership(context.root);
    const isAgent = context.actor.surface === 'mcp';
    const pairs = messages
      .filter(({ from, to }) => !(project || isAgent) || inProject(from.cwd) || inProject(to.cwd))
      .slice(0, isAgent ? LISTED_FOR_AGENTS : undefined)
      .map((stored) => [stored, observe(context, stored)] as const);
    return {
      messages: pairs.map(([, observed]) => viewOf(context, observed)),
      unsettled: pairs.some((pair) => isUnsettled(...pair)),
      problems,
    };
  },
  render: ({ messages, problems }) =>
    [...messages.map(renderMessage), ...problems.map(({ message }) => message)].join('\n') || 'No messages.',
});

const show = operation({
  name: 'messages show',
  tier: 'everything',
  summary: "Show a message's state and text.",
  effect: 'read',
  input: input({ id }),
  cli: { positional: ['id'] },
  isVerbatim: () => true,
  run(context, { id }) {
    const message = observe(context, readMessage(context, id));
    return { ...viewOf(context, message), text: message.text };
  },
  render: (view) => `${renderMessage(view)}\n\n${view.text}`,
});

const retry = operation({
  name: 'messages retry',
  tier: 'everything',
  summary: 'Send a message that failed or still waits. One that has left is never sent twice.',
  effect: 'write',
  input: input({ id }),
  cli: { positional: ['id'] },
  run: async (context, { id }) => viewOf(context, await deliver(context, id)),
  render: renderMessage,
  exitCode: (view) => failure(view),
});

const cancel = operation({
  name: 'messages cancel',
  tier: 'everything',
  summary: 'Withdraw a message that has not left or a prepared session, or dismiss an overdue message.',
  effect: 'write',
  input: input({ id }),
  cli: { positional: ['id'] },
  run: async (context, { id }) => viewOf(context, await withdraw(context, id)),
  render: renderMessage,
});

const sync = operation({
  name: 'messages sync',
  tier: 'everything',
  summary: 'Record arrivals, and pass on acknowledgements that a receiver only wrote in its answer.',
  effect: 'write',
  input: input({}),
  run: async (context) => ({ messages: (await settle(context)).map((message) => viewOf(context, message)) }),
  render: ({ messages }) =>
    [`${plural(messages.length, 'message')} changed.`, ...messages.map(renderMessage)].join('\n'),
});

const open = operation({
  name: 'messages open',
  tier: 'everything',
  summary: 'Open a prepared session.',
  effect: 'write',
  input: input({ id }),
  cli: false,
  isVerbatim: () => true,
  run: (context, { id }) => openPrepared(context, id),
});

const started = operation({
  name: 'messages started',
  tier: 'everything',
  summary: 'Note the process of a session that was opened.',
  effect: 'write',
  input: input({ id, pid: optional(count('Left out if the client did not start')) }),
  cli: false,
  run: async (context, { id, pid = 0 }) => viewOf(context, await noteStarted(context, id, pid)),
});

export const messagesOperations = [
  send,
  prepare,
  ack,
  listing,
  show,
  retry,
  cancel,
  sync,
  open,
  started,
] as const;
