import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../core/base/json';
import type { Tier } from '../../core/base/tiers';
import type { Client } from '../../core/clients/client';
import { HOOK_EVENTS, type HookEvent, type HookTable } from '../../core/clients/hook-events';
import type { JsonRecord } from '../../core/sessions/records';
import { callsHook, callsLauncher, hookLines } from './commands';
import { JsonDocument, type JsonPath } from './json-document';
import { withMarkedBlock } from './marked-block';

const TIMEOUT_SECONDS = 30;

/** The settings with exactly the hooks of `tier`, or none of the product's without one. Other hooks stay. */
export async function withHooks(
  client: Client,
  text: string | undefined,
  tier: Tier | undefined,
  empties?: JsonRecord,
): Promise<string> {
  const { file, events, format } = client.hooks;
  if ('script' in format) {
    const script =
      tier && format.script((event) => hookLines(client.id, event, client.isForUser), TIMEOUT_SECONDS);
    return withMarkedBlock(file, text ?? '', (words) => `// ${words}`, script);
  }
  const settings = await JsonDocument.parse(file, text, empties);
  const missing = new Map<string, object>();
  for (const event of HOOK_EVENTS) {
    const name = events[event];
    if (name && tier && isNeeded(client, event, tier)) missing.set(name, entryFor(client, format, event));
  }

  const hooks = settings.get(['hooks']);
  for (const [name, entries] of Object.entries(isRecord(hooks) ? hooks : {})) {
    if (!Array.isArray(entries) || !callsLauncher(entries)) continue;
    // Backwards, so that a removal moves none of the entries still to come.
    for (const [index, entry] of [...entries.entries()].reverse()) {
      if (isDeepStrictEqual(entry, missing.get(name))) missing.delete(name);
      else removeOwnHandlers(settings, client.id, ['hooks', name, index]);
    }
    if (!missing.has(name)) settings.prune(['hooks', name]);
  }

  if (tier) {
    settings.addMissing(format.header);
    for (const [name, entry] of missing) settings.push(['hooks', name], entry);
  } else if (callsLauncher(hooks)) {
    settings.prune(['hooks']);
    settings.removeIfAlone(Object.keys(format.header ?? {}));
  }
  return settings.text;
}

/** A prompt hook serves messages between sessions, and the briefing or the notices of a client that has no other way to them. */
function isNeeded({ hooks }: Client, event: HookEvent, tier: Tier): boolean {
  const { briefsAtNextPrompt, hearsBeforeTool } = hooks;
  return event !== 'prompt' || tier === 'everything' || briefsAtNextPrompt === true || !hearsBeforeTool;
}

function entryFor({ id, isForUser }: Client, format: HookTable, event: HookEvent): object {
  const { handler, matchers, endTimeoutSeconds = TIMEOUT_SECONDS } = format;
  const own = handler(hookLines(id, event, isForUser), event === 'end' ? endTimeoutSeconds : TIMEOUT_SECONDS);
  return matchers ? { ...(matchers[event] && { matcher: matchers[event] }), hooks: [own] } : own;
}

function removeOwnHandlers(settings: JsonDocument, id: string, path: JsonPath): void {
  const entry = settings.get(path);
  const handlers: unknown[] = isRecord(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry];
  const own = [...handlers.keys()].filter((index) => callsHook(JSON.stringify(handlers[index]), id));
  if (own.length > 0 && own.length === handlers.length) settings.remove(path);
  else for (const index of own.reverse()) settings.remove([...path, 'hooks', index]);
}
