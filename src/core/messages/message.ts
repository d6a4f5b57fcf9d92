import { MINUTE } from '../base/time';

export type MessageState = 'prepared' | 'queued' | 'arrived' | 'acknowledged' | 'failed';

/** Where a message stands. Each code belongs to one state, so the two cannot disagree. */
export const STATUSES = {
  stored: ['prepared', 'Stored, but not sent yet.'],
  'awaiting-user': ['prepared', 'The session opens when the user clicks it in the Agents view.'],
  unconfirmed: [
    'prepared',
    'Sending began, but its end was not confirmed. It is not sent again, in case it got through.',
  ],
  'in-chat': ['prepared', "Filled into the editor's chat, for the user to submit."],
  'handed-over': ['queued', 'Handed to the session: an idle one wakes, a busy one reads it when it can.'],
  held: ['queued', 'The receiver holds incoming messages until its user lets them through.'],
  'next-turn': ['queued', 'The session cannot be woken, so the message waits for its next turn.'],
  'on-resume': [
    'queued',
    'The session is not running, so the message waits for its next turn after it is resumed.',
  ],
  'needs-hooks': [
    'queued',
    'The session cannot be woken, so the message waits for its next turn. That takes hooks, and none has run there: set up its client in that folder.',
  ],
  launched: ['queued', 'The new session is being opened.'],
  arrived: ['arrived', "It is in the receiver's transcript."],
  acknowledged: ['acknowledged', 'The receiver confirmed it.'],
  refused: ['failed', 'The receiver refuses messages from other sessions.'],
  unreachable: ['failed', 'The session could not be reached.'],
  'session-ended': ['failed', 'The session ended before it read the message.'],
  'not-started': ['failed', 'The new session ended or never started, and no transcript shows the brief.'],
  'receiver-gone': ['failed', "The receiver's transcript no longer exists, and no arrival was seen."],
  dismissed: [
    'failed',
    'Dismissed before it was seen to arrive. It is not sent again, but a client that has it may still show it.',
  ],
  cancelled: ['failed', 'Cancelled before it was delivered.'],
} as const satisfies Record<string, readonly [MessageState, string]>;

export type StatusCode = keyof typeof STATUSES;

export interface Party {
  /** Null for a person, and for an agent that did not say who it is. */
  client: string | null;
  /** Null also for a session that is yet to be opened. */
  id: string | null;
  title: string;
  cwd: string;
}

/** Recorded before the text leaves. While it stands, the message is never sent again. */
export interface Handover {
  route: 'socket' | 'queue' | 'hook' | 'terminal' | 'chat';
  at: string;
  /** The receiver's transcript and its size at that moment: the search for the arrival starts there. */
  transcript: string | null;
  offset: number;
  /** The process that keeps the message in memory until it is read, or that was started to read it. */
  holder?: { pid: number; namespace: string };
}

export interface Message {
  id: string;
  created: string;
  title: string;
  from: Party;
  to: Party;
  expectsReply: boolean;
  /** It is the first message of a session that the user opens. */
  newSession: boolean;
  inReplyTo: string | null;
  code: StatusCode;
  /** What the system or the client said about a failure. */
  cause: string | null;
  /** When it was last sent or put to wait. */
  sent: string | null;
  handover: Handover | null;
  /** While it waits for a next turn: the receiver's transcript. Earlier versions did not note it. */
  waitsFor?: string;
  /** What the receiver said with its acknowledgement. */
  reply: string | null;
  /** The message that took the acknowledgement back to the sender. */
  replyId: string | null;
  text: string;
}

export const stateOf = ({ code }: Pick<Message, 'code'>): MessageState => STATUSES[code][0];

/** Waiting for the receiver's prompt hook to collect it. */
export const isWaiting = (message: Message): boolean => stateOf(message) === 'queued' && !message.handover;

/** It counts as failed for lack of proof. The receiver may have it all the same. */
export const mayHaveArrived = ({ code, handover }: Message): boolean =>
  handover !== null && ['not-started', 'receiver-gone', 'dismissed'].includes(code);

export const isRetryable = (message: Message): boolean =>
  !message.newSession &&
  !mayHaveArrived(message) &&
  (message.code === 'stored' || stateOf(message) === 'failed');

export const isOpenable = ({ code }: Pick<Message, 'code'>): boolean =>
  code === 'awaiting-user' || code === 'not-started';

export const isLate = ({ sent }: Message, now: Date, minutes: number): boolean =>
  now.getTime() - Date.parse(sent ?? '') > minutes * MINUTE;

export function isOverdue(message: Message, now: Date, minutes: number): boolean {
  const isOpen = message.code === 'unconfirmed' || ['queued', 'arrived'].includes(stateOf(message));
  return message.expectsReply && isOpen && isLate(message, now, minutes);
}

/** It has left, and what should have followed has not. */
export function isDismissible(message: Message, now: Date, minutes: number): boolean {
  const state = stateOf(message);
  const isOpen = state === 'arrived' ? message.expectsReply : state === 'queued' || state === 'prepared';
  return (
    message.code === 'not-started' || (message.handover !== null && isOpen && isLate(message, now, minutes))
  );
}

export const isCancellable = (message: Message): boolean =>
  !message.handover && ['prepared', 'queued'].includes(stateOf(message));
