import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { unreadable, type Finding } from '../base/finding';
import { say, step } from '../base/phrase';
import { pickedFrom } from '../project/crowded';
import { confine, type WritablePath } from '../store/confine';
import { lockFor } from '../store/edit';
import { withLock } from '../store/lock';
import { listFolder, readText, statOf } from '../store/read';
import { createFile, makeFolder, removeFile, replaceFile } from '../store/write';
import { formatMessage, parseMessage } from './format';
import { isWaiting, type Message } from './message';
import { MESSAGES_FOLDER, waitingMarker } from './waiting';

const PRIVATE_FILE = { mode: 0o600 };
const PRIVATE_FOLDER = { mode: 0o700 };
const MESSAGE_ID = /^m-[0-9a-f]{10}$/;
const MAX_LISTED = 200;

export const messagePath = ({ homes }: Context, id: string): string =>
  join(homes.product, MESSAGES_FOLDER, `${id}.md`);

function writable(context: Context, path: string): WritablePath {
  makeFolder(confine(context.homes.product, MESSAGES_FOLDER), PRIVATE_FOLDER);
  return confine(context.homes.product, path);
}

export function findMessage(context: Context, id: string): Message | undefined {
  const file = MESSAGE_ID.test(id) ? readText(messagePath(context, id)) : undefined;
  return file && { ...parseMessage(file.text, file.path), id };
}

export function readMessage(context: Context, id: string): Message {
  const message = findMessage(context, id.trim().toLowerCase());
  if (message) return message;
  throw new HandoffError(
    'not-found',
    say('no-such-message', 'No message has the id {id}.', { id }),
    say('list-messages', 'List them with {messages}.', { messages: step('messages') }),
  );
}

interface Listing {
  /** Newest first. */
  messages: Message[];
  problems: Finding[];
}

/** The messages that changed last. */
export function listMessages(context: Context, changedSince = 0): Listing {
  const folder = join(context.homes.product, MESSAGES_FOLDER);
  const changeOf = (id: string): number => statOf(join(folder, `${id}.md`))?.mtimeMs ?? 0;
  const latest = pickedFrom(context, 'messages', [folder], () => {
    const all = listFolder(folder)
      .map(({ name }) => name.replace(/\.md$/, ''))
      .filter((id) => MESSAGE_ID.test(id))
      .map((id) => ({ id, changed: changeOf(id) }))
      .sort((a, b) => b.changed - a.changed);
    return all.slice(0, MAX_LISTED).map(({ id }) => id);
  });
  return readMessages(
    context,
    latest.filter((id) => changeOf(id) >= changedSince),
  );
}

/** A damaged file is reported and hides no other. */
export function readMessages(context: Context, ids: readonly string[]): Listing {
  const problems: Finding[] = [];
  const messages = ids.flatMap((id) => {
    try {
      return findMessage(context, id) ?? [];
    } catch (error) {
      problems.push(unreadable(messagePath(context, id), error));
      return [];
    }
  });
  return { messages: messages.sort((a, b) => Date.parse(b.created) - Date.parse(a.created)), problems };
}

/** False when a message with that id exists. */
export function createMessage(context: Context, message: Message): boolean {
  return createFile(
    writable(context, messagePath(context, message.id)),
    formatMessage(message),
    PRIVATE_FILE,
  );
}

export type Save = (changes: Partial<Message>) => Message;

/** Runs `work` as the message's only writer. Each `save` is on disk when it returns. */
export async function withMessage<Result>(
  context: Context,
  wanted: string,
  work: (message: Message, save: Save) => Result | Promise<Result>,
): Promise<Result> {
  const { id } = readMessage(context, wanted);
  const path = writable(context, messagePath(context, id));
  return withLock(lockFor(path), () => {
    let message = readMessage(context, id);
    return work(message, (changes) => {
      const before = formatMessage(message);
      message = { ...message, ...changes };
      const marker = confine(context.homes.product, waitingMarker(message.to.id ?? '', id));
      // In this order a kill can leave a marker too many, never one too few.
      if (isWaiting(message)) createFile(marker, '', PRIVATE_FILE);
      if (formatMessage(message) !== before) replaceFile(path, formatMessage(message), PRIVATE_FILE);
      if (!isWaiting(message)) removeFile(marker);
      return message;
    });
  });
}

/** In a folder apart, which a new session can be given access to without seeing other messages. */
export function writeFirstMessage(context: Context, id: string, text: string): string {
  const path = writable(context, join(MESSAGES_FOLDER, 'first', `${id}.md`));
  replaceFile(path, text, PRIVATE_FILE);
  return path;
}
