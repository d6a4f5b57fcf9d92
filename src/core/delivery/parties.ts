import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import type { HostContext } from '../clients/client';
import type { Party } from '../messages/message';
import { describeSession, pickSession } from '../sessions/pick';
import type { Session } from '../sessions/session';
import { findSession, listSessions } from '../transcripts/catalog';

const UNNAMED = {
  editor: 'the user, through the editor',
  cli: 'the handoff command, outside any known session',
  mcp: 'an agent that did not name its session',
  hook: 'an agent that did not name its session',
};

const partyOf = ({ client, id, title, cwd }: Session): Party => ({ client, id, title, cwd });

export function resolveSession(context: HostContext, reference: string): Session {
  return findSession(context, reference) ?? pickSession(context, listSessions(context), reference);
}

/** The caller. `claimed` is for an agent whose client does not pass its session on. */
export function callerOf(context: HostContext, claimed?: string): Party {
  const { actor, root } = context;
  const id = actor.sessionId;
  if (id === undefined && claimed) return partyOf(resolveSession(context, claimed));
  if (id === undefined) return { client: null, id: null, title: UNNAMED[actor.surface], cwd: root };
  const session = findSession(context, id);
  return session ? partyOf(session) : { client: actor.client ?? null, id, title: id.slice(0, 8), cwd: root };
}

export function receiverOf(
  context: HostContext,
  from: Party,
  reference: string,
  allowUnattended: boolean,
): Party {
  const asSender = { ...context, actor: { ...context.actor, sessionId: from.id ?? undefined } };
  const session = reference === from.id ? undefined : resolveSession(asSender, reference);
  if (!session || session.id === from.id)
    throw new HandoffError(
      'refused',
      say('sent-to-itself', '"{reference}" is the sending session itself.', { reference }),
      say('choose-other-session', 'Nothing was sent. Choose another session, or prepare a new one.'),
    );
  if (session.unattended && !allowUnattended) {
    throw new HandoffError(
      'refused',
      say(
        'session-unattended',
        'The {session} is unattended: it is a one-shot, scheduled or background run that nobody watches.',
        { session: describeSession(session) },
      ),
      say(
        'choose-attended',
        'Nothing was sent. Choose a session that someone attends, or prepare a new one.',
      ),
    );
  }
  return partyOf(session);
}
