/** Anyone may prepare a session. Only the user opens it, from the editor. */
import { resolve } from 'node:path';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { processNamespace } from '../base/process';
import { slugify } from '../base/text';
import type { HostContext } from '../clients/client';
import { findSessionClient } from '../clients/lookup';
import { clientInvocation, type Launch } from '../clients/program';
import { envelope, markerOf } from '../messages/envelope';
import { isOpenable, type Message, type Party } from '../messages/message';
import { withMessage, writeFirstMessage } from '../messages/store';
import { realPath } from '../store/confine';
import { statOf } from '../store/read';
import { handoverTo, observe } from './observe';

const MAX_NAME_LENGTH = 40;

export type Opening = { terminal: Launch } | { chat: string };

export function existingFolder({ cwd }: HostContext, folder: string): string {
  const path = resolve(cwd, folder);
  if (folder !== '' && statOf(path)?.isDirectory()) return realPath(path);
  throw new HandoffError('not-found', say('no-such-folder', 'There is no folder {folder}.', { folder }));
}

export function futureSession(context: HostContext, client: string, folder = context.root): Party {
  return { client, id: null, title: `new ${client} session`, cwd: existingFolder(context, folder) };
}

/** Says what to start. Of two clicks, only one gets an answer. */
export function openPrepared(context: HostContext, id: string): Promise<Opening> {
  return withMessage(context, id, (message, save) => {
    if (context.actor.surface !== 'editor')
      throw new HandoffError('refused', say('only-user-opens', 'Only the user can open a new session.'));
    if (!isOpenable(observe(context, message)))
      throw new HandoffError(
        'conflict',
        say('no-longer-prepared', '"{title}" is no longer waiting to be opened.', { title: message.title }),
      );
    const sent = context.now().toISOString();
    const client = findSessionClient(context, message.to.client);
    if (!client) {
      save({ code: 'in-chat', sent, handover: handoverTo(context, 'chat') });
      return { chat: envelope(message) };
    }
    const file = writeFirstMessage(context, message.id, `${envelope(message)}\n`);
    // Clients name a session after its first words. Without punctuation, these cannot be an option or a mention.
    const name = slugify(message.title, MAX_NAME_LENGTH).replaceAll('-', ' ');
    const lead = `${name} ${markerOf(message.id)} Your brief is in this file. Read all of it, then follow it:`;
    const invocation = clientInvocation(context, client, client.sessions.firstMessageArguments(lead, file));
    const terminal = { ...invocation, cwd: existingFolder(context, message.to.cwd) };
    save({ code: 'launched', sent, handover: handoverTo(context, 'terminal') });
    return { terminal };
  });
}

/** With the client's process known, its end shows at once that the brief was not read. */
export function noteStarted(context: HostContext, id: string, pid: number): Promise<Message> {
  return withMessage(context, id, ({ code, handover }, save) => {
    const holder = { pid, namespace: processNamespace() ?? '' };
    return save(code === 'launched' && handover ? { handover: { ...handover, holder } } : {});
  });
}
