import type { Tier } from '../../core/base/tiers';
import type { Client, HostContext } from '../../core/clients/client';
import { keepsSessions } from '../../core/clients/lookup';
import { clientInvocation } from '../../core/clients/program';
import { quietly } from '../../core/store/kept';
import { exists } from '../../core/store/read';
import { isServerOfOthers } from './changes';
import { hasHooks, hasServer, hasUserSetup, tierOf } from './installed';
import { forUser, userTier } from './user-level';

export interface ClientStatus {
  label: string;
  /** What this is read from. */
  files: string[];
  /** Its program or its settings are on this machine. */
  isInstalled: boolean;
  /** Its program can be started in a terminal. */
  canStart: boolean;
  /** From the project or from the user's settings. */
  hasHooks: boolean;
  inProject: boolean;
  /** That of its set-up for every repository, if it has one. */
  userTier: Tier | null;
  /** In the project, and not only for another client. */
  hasServer: boolean;
  /** The project's settings give the editor's own agent the server. */
  servesEditor: boolean;
  /** Only for the client that is the editor's own agent. */
  editorTier: Tier | null;
}

export function statusOf(context: HostContext, client: Client): ClientStatus {
  const { label, hooks, mcp, user } = client;
  const inProject = hasHooks(context.root, client);
  const isForUser = hasUserSetup(context, client);
  const served = mcp.servers.filter((server) => hasServer(context.root, server));
  const canStart =
    keepsSessions(client) && quietly(() => clientInvocation(context, client, [])) !== undefined;
  return {
    label,
    files: [hooks.file, ...mcp.servers.map(({ file }) => file), forUser(context, client).hooks.file],
    isInstalled: canStart || exists(user.folder(context)),
    canStart,
    hasHooks: inProject || isForUser,
    inProject,
    userTier: isForUser ? (userTier(context, client) ?? 'everything') : null,
    hasServer: served.some((server) => !isServerOfOthers(context, client, server)),
    servesEditor: served.some(({ servesEditor }) => servesEditor),
    editorTier: mcp.servers.some(({ servesEditor }) => servesEditor) ? tierOf(context, client) : null,
  };
}
