import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../core/base/json';
import { HOOK_EVENTS, type Client, type HookEvent } from '../clients/client';
import { callsHook, callsLauncher, hookLines } from './commands';
import { JsonDocument, type JsonPath } from './json-document';
import type { Tier } from './tiers';

const TIMEOUT_SECONDS = 30;

/** The settings with exactly the hooks of `tier`, or none of the product's without one. Other hooks stay. */
export async function withHooks(
  client: Client,
  text: string | undefined,
  tier: Tier | undefined,
): Promise<string> {
  const { file, events, header = {} } = client.hooks;
  const settings = await JsonDocument.parse(file, text);
  const missing = new Map<string, object>();
  for (const event of HOOK_EVENTS) {
    const name = events[event];
    if (name && tier && isNeeded(client, event, tier)) missing.set(name, entryFor(client, event));
  }

  const hooks = settings.get(['hooks']);
  for (const [name, entries] of Object.entries(isRecord(hooks) ? hooks : {})) {
    if (!Array.isArray(entries) || !callsLauncher(entries)) continue;
    // Backwards, so that a removal moves none of the entries still to come.
    for (const [index, entry] of [...entries.entries()].reverse()) {
      if (isDeepStrictEqual(entry, missing.get(name))) missing.delete(name);
      else removeOwnHandlers(settings, ['hooks', name, index]);
    }
    if (!missing.has(name) && settings.isEmpty(['hooks', name])) settings.remove(['hooks', name]);
  }

  if (tier) {
    for (const [key, value] of Object.entries(header))
      if (settings.get([key]) === undefined) settings.set([key], value);
    for (const [name, entry] of missing) settings.push(['hooks', name], entry);
  } else if (callsLauncher(hooks) && settings.isEmpty(['hooks'])) {
    settings.remove(['hooks']);
    if (isDeepStrictEqual(settings.get([]), header))
      for (const key of Object.keys(header)) settings.remove([key]);
  }
  return settings.text;
}

/** A prompt hook serves messages between sessions, and the briefing of a client that has no other way to it. */
function isNeeded(client: Client, event: HookEvent, tier: Tier): boolean {
  return event !== 'prompt' || tier === 'everything' || client.briefsAtNextPrompt === true;
}

function entryFor(client: Client, event: HookEvent): object {
  const { handler, matchers, endTimeoutSeconds = TIMEOUT_SECONDS } = client.hooks;
  const own = handler(hookLines(client.id, event), event === 'end' ? endTimeoutSeconds : TIMEOUT_SECONDS);
  return matchers ? { ...(matchers[event] && { matcher: matchers[event] }), hooks: [own] } : own;
}

function removeOwnHandlers(settings: JsonDocument, path: JsonPath): void {
  const entry = settings.get(path);
  const handlers: unknown[] = isRecord(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry];
  const own = [...handlers.keys()].filter((index) => callsHook(JSON.stringify(handlers[index])));
  if (own.length > 0 && own.length === handlers.length) settings.remove(path);
  else for (const index of own.reverse()) settings.remove([...path, 'hooks', index]);
}
