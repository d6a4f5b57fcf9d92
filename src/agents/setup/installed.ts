/** What the files say about a client's set-up: a project's, or with `forUser` the user's own. */
import { isAbsolute, resolve } from 'node:path';
import { TIERS, type Tier } from '../../core/base/tiers';
import type { Client, HostContext, ServerFile } from '../../core/clients/client';
import { isSetUpForUser } from '../../core/project/user-setup';
import { asRecord } from '../../core/sessions/records';
import { quietly } from '../../core/store/kept';
import { parseLoosely } from '../../core/store/loose-json';
import { readLinked } from '../../core/store/linked';
import { MEGABYTE } from '../../core/store/read';
import { callsHook, callsLauncher, SERVER_NAME, startsHere } from './commands';
import { forUser, MAX_USER_FILE_BYTES, userTier } from './user-level';

const textOf = (root: string, file: string): string =>
  readLinked(resolve(root, file), isAbsolute(file) ? MAX_USER_FILE_BYTES : MEGABYTE)?.text ?? '';

export const hasHooks = (root: string, { id, hooks }: Client): boolean =>
  callsHook(textOf(root, hooks.file), id);

/** Settings that came from another machine have the hooks, but private ledgers are not on until set-up has run here. */
export const hasUserSetup = (context: HostContext, client: Client): boolean =>
  isSetUpForUser(context, client.id) &&
  quietly(() => hasHooks(context.root, forUser(context, client))) === true;

export const hasServer = (root: string, { file }: ServerFile): boolean => callsLauncher(textOf(root, file));

export function hasServerForElsewhere(root: string, { file, key }: ServerFile): boolean {
  const text = textOf(root, file);
  if (!callsLauncher(text)) return false;
  // A JSON file may hold the hooks too.
  const entry = file.endsWith('.toml')
    ? text
    : JSON.stringify(asRecord(parseLoosely(text)[key])[SERVER_NAME] ?? '');
  return callsLauncher(entry) && !startsHere(entry);
}

/** A project records it only in the arguments of its MCP server, which takes the place of the user's. */
export function tierOf(context: HostContext, client: Client): Tier {
  const text = quietly(() => textOf(context.root, client.mcp.servers[0].file)) ?? '';
  if (!callsLauncher(text)) return userTier(context, client) ?? 'everything';
  const named = /\bmcp[\s",]+--tier[\s",]+(\w+)/.exec(text)?.[1];
  return TIERS.find((tier) => tier === named) ?? 'everything';
}
