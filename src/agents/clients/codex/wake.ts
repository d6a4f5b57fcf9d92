/** `codex queue` takes a message for a thread, whether that is running or not. */
import { toHandoffError } from '../../../core/base/errors';
import { oneLine, truncate } from '../../../core/base/text';
import { WAKE_TIMEOUT_MS, type HostContext, type Waker, type WakeResult } from '../../../core/clients/client';
import { ARGUMENT_BYTES, clientInvocation } from '../../../core/clients/program';
import { codexHome } from './paths';

export const npmEntries = ['@openai/codex/bin/codex.js'];

export function waker(context: HostContext, id: string): Waker {
  return { route: 'queue', maxBytes: ARGUMENT_BYTES, send: (text) => queue(context, id, text) };
}

async function queue(context: HostContext, thread: string, text: string): Promise<WakeResult> {
  const { execFile } = await import('node:child_process');
  const env = { ...context.env, CODEX_HOME: codexHome(context) };
  const options = { env, cwd: codexHome(context), timeout: WAKE_TIMEOUT_MS, windowsHide: true };
  try {
    const { program, args } = clientInvocation(context, { id: 'codex', sessions: { npmEntries } }, [
      'queue',
      '--thread',
      thread,
      '--message',
      text,
    ]);
    return await new Promise((done) => {
      execFile(program, args, options, (error, _output, errors) => {
        const cause =
          truncate(oneLine(errors), 300) ||
          `"codex queue" ended with ${String(error?.signal ?? error?.code)}.`;
        done(error ? { outcome: error.signal ? 'unknown' : 'failed', cause } : { outcome: 'sent' });
      }).stdin?.end();
    });
  } catch (error) {
    return { outcome: 'failed', cause: toHandoffError(error).message };
  }
}
