/** A message file: one comment with its state, then its text as the sender wrote it. */
import { HandoffError } from '../base/errors';
import { commentSafeJson, isRecord, parseRecord } from '../base/json';
import { say, type Phrase } from '../base/phrase';
import { STATUSES, type Message } from './message';

const VERSION = 1;
const [OPEN, CLOSE] = ['<!-- handoff-message ', ' -->'];

export function formatMessage({ text, ...header }: Message): string {
  return `${OPEN}${commentSafeJson({ v: VERSION, ...header })}${CLOSE}\n${text}`;
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isTextOrNull = (value: unknown): boolean => value === null || isText(value);
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isParty = (value: unknown): boolean =>
  isRecord(value) && [value.client, value.id].every(isTextOrNull) && [value.title, value.cwd].every(isText);

const FIELDS: Record<Exclude<keyof Message, 'text'>, (value: unknown) => boolean> = {
  id: isText,
  created: isText,
  title: isText,
  from: isParty,
  to: isParty,
  expectsReply: isFlag,
  newSession: isFlag,
  inReplyTo: isTextOrNull,
  code: (value) => typeof value === 'string' && Object.hasOwn(STATUSES, value),
  cause: isTextOrNull,
  sent: isTextOrNull,
  handover: (value) =>
    value === null || (isRecord(value) && isText(value.at) && Number.isInteger(value.offset)),
  waitsFor: (value) => value === undefined || isText(value),
  reply: isTextOrNull,
  replyId: isTextOrNull,
};

export function parseMessage(content: string, path: string): Message {
  const refuse = (cause: Phrase): HandoffError =>
    new HandoffError('invalid', cause, say('text-still-there', 'Its text is still there to read.'), {
      path,
      line: 1,
    });
  const end = content.includes('\n') ? content.indexOf('\n') : content.length;
  const line = content.slice(0, end).trim();
  const stored = line.startsWith(OPEN) ? parseRecord(line.slice(OPEN.length, -CLOSE.length)) : undefined;
  if (!stored)
    throw refuse(
      say('message-without-header', '{path} does not start with the header of a message.', { path }),
    );
  const { v: version, ...header } = stored;
  if (version !== VERSION)
    throw refuse(
      say('message-of-other-version', '{path} was written by another version of Session Handoff.', { path }),
    );
  const [damaged] = Object.entries(FIELDS).find(([name, isValid]) => !isValid(header[name])) ?? [];
  if (damaged)
    throw refuse(
      say('message-header-damaged', '{path} has a damaged "{field}" in its header.', {
        path,
        field: damaged,
      }),
    );
  return { ...header, text: content.slice(end + 1) } as Message;
}
