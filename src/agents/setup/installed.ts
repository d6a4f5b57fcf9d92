/** What a project's files say about a client's set-up. */
import { join } from 'node:path';
import { TIERS, type Tier } from '../../core/base/tiers';
import type { Client, ServerFile } from '../../core/clients/client';
import { asRecord } from '../../core/sessions/records';
import { quietly } from '../../core/store/kept';
import { parseLoosely } from '../../core/store/loose-json';
import { MEGABYTE, readText } from '../../core/store/read';
import { callsHook, callsLauncher, SERVER_NAME, startsHere } from './commands';

const textOf = (root: string, file: string): string => readText(join(root, file), MEGABYTE)?.text ?? '';

export const hasHooks = (root: string, { id, hooks }: Client): boolean =>
  callsHook(textOf(root, hooks.file), id);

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

/** Set-up records the tier only in the arguments of the client's MCP server. */
export function tierOf(root: string, { mcp }: Client): Tier {
  const text = quietly(() => textOf(root, mcp.servers[0].file)) ?? '';
  const named = /\bmcp[\s",]+--tier[\s",]+(\w+)/.exec(text)?.[1];
  return TIERS.find((tier) => tier === named) ?? 'everything';
}
