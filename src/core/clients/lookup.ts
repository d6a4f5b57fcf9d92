import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import type { Client, HostContext, Sessions } from './client';

export type SessionClient = Client & { sessions: Sessions };

export const keepsSessions = (client: Client): client is SessionClient => client.sessions !== undefined;

export function findClient({ clients }: Pick<HostContext, 'clients'>, id: unknown): Client | undefined {
  return clients.find((client) => client.id === id);
}

export function findSessionClient(
  context: Pick<HostContext, 'clients'>,
  id: unknown,
): SessionClient | undefined {
  return context.clients.filter(keepsSessions).find((client) => client.id === id);
}

export function requireSessionClient(context: Pick<HostContext, 'clients'>, id: string): SessionClient {
  const client = findSessionClient(context, id);
  if (client) return client;
  throw new HandoffError(
    'usage',
    say('no-such-client', '"{id}" is none of {clients}.', { id, clients: sessionClientNames(context) }),
  );
}

/** A program started from within a session inherits these, and a client that sees them takes itself for a child. */
export const sessionVariables = (clients: readonly Client[]): string[] =>
  clients.flatMap(({ shell }) =>
    [shell.sessionVariable, shell.markers, shell.inherited].flatMap((each) => each ?? []),
  );

/** `A, B or C` */
export function sessionClientNames({ clients }: Pick<HostContext, 'clients'>): string {
  const labels = clients.filter(keepsSessions).map(({ label }) => label);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(labels);
}
