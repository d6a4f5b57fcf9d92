/** `hook.js CLIENT EVENT [--user]`: reads the client's JSON from standard input and prints the reply. It always exits with 0. */
import { CLIENT_IDS, CLIENTS } from '../agents/clients';
import { resolveHomes } from '../agents/homes';
import { decodeCall } from '../agents/hooks/call';
import { recordFailure } from '../agents/hooks/failures';
import { USER_FLAG } from '../agents/setup/commands';
import { HandoffError, toHandoffError } from '../core/base/errors';
import { parseRecord } from '../core/base/json';
import { say } from '../core/base/phrase';
import { HOOK_EVENTS } from '../core/clients/hook-events';
import { realPath } from '../core/store/confine';
import { decode } from '../core/store/encoding';
import { readPipe, writeToPipe } from '../core/store/pipes';
import { MEGABYTE } from '../core/store/read';
import type { Responder } from './reply';

const MAX_INPUT_BYTES = 64 * MEGABYTE;

/** A PowerShell between the hook and its client decodes output in the console's code page. */
function asciiJson(reply: object): string {
  const json = JSON.stringify(reply);
  if (process.platform !== 'win32') return json;
  return json.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function main(respond: Responder): Promise<void> {
  const id = CLIENT_IDS.find((each) => each === process.argv[2]);
  const event = HOOK_EVENTS.find((each) => each === process.argv[3]);
  if (!id || !event) {
    writeToPipe(2, `Usage: handoff hook ${CLIENT_IDS.join('|')} ${HOOK_EVENTS.join('|')}\n`);
    return;
  }

  const { env } = process;
  const cwd = process.cwd();
  const errors: unknown[] = [];
  let payload: Record<string, unknown> | undefined;
  try {
    payload = parseRecord(decode(readPipe(0, "The hook's input", MAX_INPUT_BYTES)).text.trim());
    if (!payload)
      throw new HandoffError(
        'invalid',
        say('hook-input-not-object', "The hook's input is not a JSON object."),
      );
    const call = decodeCall({
      client: CLIENTS[id],
      event,
      isForUser: process.argv[4] === USER_FLAG,
      payload,
      env,
      cwd,
      onError: (error) => errors.push(error),
    });
    const reply = call && (await respond(call, event));
    if (reply) writeToPipe(1, `${asciiJson(reply)}\n`);
  } catch (error) {
    errors.push(error);
  }
  if (errors.length === 0) return;

  const message = errors.map((error) => toHandoffError(error).message).join(' ');
  writeToPipe(2, `handoff: ${message}\n`);
  const data = CLIENTS[id].hooks.decode(payload ?? {}, env);
  const folder = realPath(data.startedIn ?? data.cwd ?? cwd);
  recordFailure(resolveHomes(env), {
    time: new Date().toISOString(),
    folder,
    client: id,
    event,
    message,
  });
}

export function runHook(respond: Responder): void {
  // When not even the failure can be recorded, the session must still go on.
  main(respond).catch(() => undefined);
}
