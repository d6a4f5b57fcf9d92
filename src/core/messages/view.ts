import type { Context } from '../base/context';
import { oneLine, truncate } from '../base/text';
import {
  isCancellable,
  isDismissible,
  isOverdue,
  isRetryable,
  stateOf,
  STATUSES,
  type Message,
  type MessageState,
} from './message';
import { messagePath } from './store';

/** A message as every surface shows it. */
export interface MessageView extends Omit<Message, 'text' | 'handover' | 'waitsFor'> {
  state: MessageState;
  /** `code` and `cause` in words. */
  detail: string;
  overdue: boolean;
  retryable: boolean;
  cancellable: boolean;
  /** It has left, but cancelling it ends the wait for it. */
  dismissible: boolean;
  path: string;
  /** The receiver's transcript, where its arrival will show. */
  transcript: string | null;
}

export function viewOf(context: Context, message: Message): MessageView {
  const {
    id,
    title,
    created,
    sent,
    from,
    to,
    code,
    cause,
    expectsReply,
    newSession,
    inReplyTo,
    reply,
    replyId,
  } = message;
  return {
    ...{
      id,
      state: stateOf(message),
      code,
      detail: [STATUSES[code][1], cause].filter(Boolean).join(' '),
      cause,
    },
    ...{ title, created, sent, from, to, newSession, expectsReply, inReplyTo, reply, replyId },
    overdue: isOverdue(message, context.now(), context.config.ackOverdueMinutes),
    retryable: isRetryable(message),
    cancellable: isCancellable(message),
    dismissible: isDismissible(message, context.now(), context.config.ackOverdueMinutes),
    path: messagePath(context, id),
    transcript: message.handover?.transcript ?? null,
  };
}

export function renderMessage(view: MessageView): string {
  const { id, state, overdue, dismissible, title, to, detail, reply } = view;
  const lines = [
    `${id}  ${state}${overdue ? ' (ACK overdue)' : ''}  ${title}`,
    `To "${to.title}". ${detail}`,
  ];
  if (reply) lines.push(`Reply: ${truncate(oneLine(reply), 400)}`);
  if (overdue || dismissible) lines.push(`To dismiss it: handoff messages cancel ${id}`);
  return lines.join('\n  ');
}
