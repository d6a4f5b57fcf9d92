import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import type { HostContext } from '../clients/client';
import { storeMessage } from '../messages/compose';
import { mayHaveArrived, stateOf, STATUSES, type Message, type Party } from '../messages/message';
import { listMessages, withMessage, type Save } from '../messages/store';
import { deliver } from './deliver';
import { observe } from './observe';

export function acknowledge(
  context: HostContext,
  id: string,
  caller: Party,
  reply?: string,
): Promise<Message> {
  return withMessage(context, id, (stored, save) => {
    const message = observe(context, stored);
    const { to, from } = message;
    const isStranger = caller.id !== null && (caller.id === from.id || caller.id !== (to.id ?? caller.id));
    if (isStranger) {
      const cause = say(
        'not-the-receiver',
        'Message {id} went to "{title}", and only its receiver can acknowledge it.',
        { id: message.id, title: to.title },
      );
      throw new HandoffError('refused', cause);
    }
    if (!message.sent || (stateOf(message) === 'failed' && !mayHaveArrived(message)))
      throw new HandoffError(
        'refused',
        say('message-not-delivered', 'Message {id} was not delivered. {status}', {
          id: message.id,
          status: STATUSES[message.code][1],
        }),
      );
    // A later acknowledgement that says something new, such as the result, goes back as well.
    const isNews = reply !== undefined && reply !== message.reply;
    const receiver = to.id === null && caller.id !== null ? caller : to;
    return answer(
      context,
      save({ code: 'acknowledged', cause: null, to: receiver, ...(isNews && { reply, replyId: null }) }),
      save,
    );
  });
}

const owesAnswer = ({ code, expectsReply, from, replyId }: Message): boolean =>
  code === 'acknowledged' && expectsReply && from.id !== null && replyId === null;

/** Takes the acknowledgement to the sender's session. It asks for no reply itself, so nothing can loop. */
async function answer(context: HostContext, message: Message, save: Save): Promise<Message> {
  if (!owesAnswer(message)) return message;
  const text = [`Acknowledged ${message.id}: ${message.title}`, message.reply].filter(Boolean).join('\n\n');
  const outgoing = { from: message.to, to: message.from, text, expectsReply: false, inReplyTo: message.id };
  const { id } = await deliver(context, storeMessage(context, outgoing).message.id);
  return save({ replyId: id });
}

/** True when `settle` has something to record or to pass on. */
export const isUnsettled = (stored: Message, observed: Message): boolean =>
  observed.code !== stored.code || owesAnswer(observed);

/** Records what transcripts show, which outlasts them, and passes on acknowledgements that were only spoken. */
export async function settle(
  context: HostContext,
  only: { receiver?: string; since?: number } = {},
): Promise<Message[]> {
  const settled = [];
  for (const message of listMessages(context, only.since).messages) {
    const isWanted = !only.receiver || (message.to.id ?? only.receiver) === only.receiver;
    if (!isWanted || !isUnsettled(message, observe(context, message))) continue;
    settled.push(
      await withMessage(context, message.id, (stored, save) =>
        answer(context, save(observe(context, stored)), save),
      ),
    );
  }
  return settled;
}
