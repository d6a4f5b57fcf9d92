/** `hook.js CLIENT EVENT`: reads the client's JSON from standard input and prints the reply. It always exits with 0. */
// eslint-disable-next-line no-restricted-imports -- it writes to standard output, not to a file
import { readSync, writeSync } from 'node:fs';
import { CLIENTS } from '../agents/clients';
import { CLIENT_IDS, HOOK_EVENTS } from '../agents/clients/client';
import { decodeCall, firstText } from '../agents/hooks/call';
import { recordFailure } from '../agents/hooks/failures';
import { saveCompiledFlows } from '../agents/hooks/load-flows';
import { resolveHomes } from '../agents/host';
import { HandoffError, systemCode, toHandoffError } from '../core/base/errors';
import { parseRecord } from '../core/base/json';
import { realPath } from '../core/store/confine';
import { MEGABYTE, tooLarge } from '../core/store/read';
import { respond } from './respond';

const MAX_INPUT_BYTES = 64 * MEGABYTE;

/** Waits out a pipe that is not ready. Node's streams would do that too, but take milliseconds to load. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (systemCode(error) === 'EOF') return 0;
      if (systemCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function readInput(): string {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= MAX_INPUT_BYTES;) {
    const chunk = Buffer.allocUnsafe(64 * 1024);
    const count = whenReady(() => readSync(0, chunk));
    // Trimming also takes off the byte-order mark that PowerShell adds.
    if (count === 0) return Buffer.concat(chunks).toString().trim();
    chunks.push(chunk.subarray(0, count));
    total += count;
  }
  throw tooLarge("The hook's input", MAX_INPUT_BYTES);
}

function print(descriptor: 1 | 2, line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length;) sent += whenReady(() => writeSync(descriptor, bytes, sent));
}

async function main(): Promise<void> {
  const id = CLIENT_IDS.find((each) => each === process.argv[2]);
  const event = HOOK_EVENTS.find((each) => each === process.argv[3]);
  if (!id || !event) {
    print(2, `Usage: handoff hook ${CLIENT_IDS.join('|')} ${HOOK_EVENTS.join('|')}`);
    return;
  }

  const { env } = process;
  const cwd = process.cwd();
  const errors: unknown[] = [];
  let payload: Record<string, unknown> | undefined;
  try {
    payload = parseRecord(readInput());
    if (!payload) throw new HandoffError('invalid', "The hook's input is not a JSON object.");
    const call = decodeCall({
      client: CLIENTS[id],
      payload,
      env,
      cwd,
      onError: (error) => errors.push(error),
    });
    const reply = call && (await respond(event, call));
    if (reply) print(1, JSON.stringify(reply));
    if (event === 'start') saveCompiledFlows();
  } catch (error) {
    errors.push(error);
  }
  if (errors.length === 0) return;

  const message = errors.map((error) => toHandoffError(error).message).join(' ');
  print(2, `handoff: ${message}`);
  const folder = realPath(env.CLAUDE_PROJECT_DIR ?? firstText(payload?.cwd) ?? cwd);
  recordFailure(resolveHomes(env).homes, {
    time: new Date().toISOString(),
    folder,
    client: id,
    event,
    message,
  });
}

// When not even the failure can be recorded, the session must still go on.
main().catch(() => undefined);
