import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import type { HostContext } from '../clients/client';
import { isCancellable, isDismissible, stateOf, type Message } from '../messages/message';
import { withMessage, writeFirstMessage } from '../messages/store';
import { observe } from './observe';

/** Cancels a message that has not left, and stops waiting for one that has. The text stays in its file. */
export function withdraw(context: HostContext, id: string): Promise<Message> {
  return withMessage(context, id, (stored, save) => {
    if (isCancellable(stored)) return save({ code: 'cancelled', cause: null });
    const message = observe(context, stored);
    const minutes = context.config.ackOverdueMinutes;
    if (!isDismissible(message, context.now(), minutes)) {
      throw new HandoffError(
        'refused',
        say('message-not-waiting', 'Message {id} is no longer waiting, so it cannot be withdrawn.', {
          id: message.id,
        }),
        isDismissible(message, new Date(), -Infinity)
          ? say('dismiss-later', 'It can be dismissed {minutes|minute} after it was sent.', { minutes })
          : undefined,
      );
    }
    if (stateOf(message) === 'arrived') return save({ ...message, expectsReply: false });
    // A client that still waits at its own questions has yet to read this file.
    if (message.handover?.route === 'terminal')
      writeFirstMessage(context, message.id, 'The user has withdrawn this brief. Do nothing about it.\n');
    return save({ code: 'dismissed', cause: null, expectsReply: false });
  });
}
