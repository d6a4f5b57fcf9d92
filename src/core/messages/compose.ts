import { stripVTControlCharacters } from 'node:util';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { fold, oneLine, printable, truncate } from '../base/text';
import { HOUR } from '../base/time';
import { sectionText, topicOf } from '../handoff/briefs/draft';
import { parseDraft } from '../handoff/briefs/parse';
import { isProse } from '../markdown/blocks';
import { plainText } from '../markdown/inline';
import { linesOf } from '../markdown/parse';
import { tooLarge } from '../store/read';
import { stateOf, type Message, type Party } from './message';
import { createMessage, findMessage } from './store';

const MAX_MESSAGE_BYTES = 256 * 1024;
const MAX_TITLE_LENGTH = 80;
/** For this long, the same words between the same two parties are a retry. */
const RETRY_PERIOD = HOUR;
const NO_REPLY =
  'no (?:reply|ack|response) (?:is )?(?:needed|required|necessary)|(?:회신|답장) ?불필요|(?:无需|無需|不用|不必)回[复覆]';

export interface Outgoing {
  from: Party;
  to: Party;
  text: string;
  /** By default, what the text's own Reply line says. */
  expectsReply?: boolean;
  newSession?: boolean;
  inReplyTo?: string;
  /** A new message, although the same one was just sent. */
  again?: boolean;
}

/** The text as it is stored and sent: LF, and nothing that could drive the receiver's terminal. */
export function acceptText(raw: string): string {
  if (Buffer.byteLength(raw) > MAX_MESSAGE_BYTES)
    throw tooLarge(say('the-message-text', 'The message'), MAX_MESSAGE_BYTES);
  const text = printable(stripVTControlCharacters(raw).replace(/\r\n?/g, '\n'));
  if (text.trim() === '')
    throw new HandoffError(
      'invalid',
      say('message-empty', 'The message is empty.'),
      say('nothing-sent', 'Nothing was sent.'),
    );
  return text;
}

function describeText(text: string): { title: string; asksForReply: boolean } {
  const { draft } = parseDraft(text);
  const lines = linesOf(text).filter((line) => isProse(line) && line.text !== '');
  const words = (markdown: string): string =>
    oneLine(plainText(markdown.trim().split('\n', 1)[0]?.slice(0, 400) ?? ''));
  const names = [topicOf(draft), sectionText(draft, 'context'), draft.title];
  const answer = fold(words(sectionText(parseDraft(text, 'message').draft, 'reply')));
  const declines = new RegExp(`^\\(?(?:${NO_REPLY})[.。)]{0,2}$`);
  return {
    title: truncate([...names, lines[0]?.text ?? text].map(words).find(Boolean) ?? '', MAX_TITLE_LENGTH),
    asksForReply:
      !new RegExp(
        `^(?:(?:none|not needed|not required)\\b|no\\.?$|无|無|不需要|없음|불필요|${NO_REPLY})`,
      ).test(answer) &&
      !lines.some((line) => !line.quoted && line.text.length < 60 && declines.test(fold(words(line.text)))),
  };
}

function isSameAttempt(earlier: Message, now: Date): boolean {
  if (earlier.newSession) return earlier.code === 'awaiting-user';
  return (
    stateOf(earlier) === 'queued' ||
    now.getTime() - Date.parse(earlier.sent ?? earlier.created) < RETRY_PERIOD
  );
}

/**
 * Stores the message, unless this call repeats an earlier one. The id comes from the parties and the text,
 * so retries and concurrent senders all arrive at the same file.
 */
export function storeMessage(context: Context, outgoing: Outgoing): { message: Message; isRepeat: boolean } {
  const { from, to, text, newSession = false, inReplyTo = null } = outgoing;
  const key = sha256(JSON.stringify([from.id, to.client, to.id ?? to.cwd, text.trim()]));
  const idAt = (repetition: number): string => `m-${sha256(`${key}${repetition}`).slice(0, 10)}`;
  let [repetition, latest] = [0, undefined as Message | undefined];
  for (let found; (found = findMessage(context, idAt(repetition))); repetition++) latest = found;
  if (latest && !outgoing.again && isSameAttempt(latest, context.now()))
    return { message: latest, isRepeat: true };

  const { title, asksForReply } = describeText(text);
  const message: Message = {
    id: idAt(repetition),
    created: context.now().toISOString(),
    title,
    from,
    to,
    expectsReply: outgoing.expectsReply ?? asksForReply,
    newSession,
    inReplyTo,
    code: newSession ? 'awaiting-user' : 'stored',
    cause: null,
    sent: null,
    handover: null,
    reply: null,
    replyId: null,
    text,
  };
  return { message, isRepeat: !createMessage(context, message) };
}
