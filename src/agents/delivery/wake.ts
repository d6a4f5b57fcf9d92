/** The ways into a session that need no hook. */
import { processNamespace } from '../../core/base/process';
import { toHandoffError } from '../../core/base/errors';
import { oneLine, truncate } from '../../core/base/text';
import type { Handover } from '../../core/messages/message';
import type { Session } from '../../core/sessions/session';
import { statOf } from '../../core/store/read';
import type { HostContext } from '../host';
import { liveClaudeSessions } from '../sessions/claude-registry';
import { clientInvocation } from '../sessions/program';

/** `unknown`: the text may or may not have got through, so it must not be sent again. */
export type WakeResult = { outcome: 'sent' } | { outcome: 'unknown' | 'failed'; cause: string };

export interface Waker extends Pick<Handover, 'route' | 'holder'> {
  maxBytes: number;
  send(text: string): Promise<WakeResult>;
}

/** Well within the time after which a silent holder loses the message's lock. */
const TIMEOUT_MS = 20_000;
const LINGER_MS = 300;
const SOCKET_BYTES = 60_000;
/** The text is one argument, and Windows allows a whole command line 32,767 characters. */
const QUEUE_BYTES = process.platform === 'win32' ? 15_000 : 60_000;

export function wakerFor(context: HostContext, { client, id }: Session): Waker | undefined {
  if (client === 'codex')
    return { route: 'queue', maxBytes: QUEUE_BYTES, send: (text) => queueInCodex(context, id, text) };
  // On Windows the inbox wants a token that a session gives only to its own children.
  if (client !== 'claude' || process.platform === 'win32') return undefined;
  const { socket, pid = 0 } = liveClaudeSessions(context).find((entry) => entry.id === id) ?? {};
  if (!socket) return undefined;
  const holder = { pid, namespace: processNamespace() ?? '' };
  return { route: 'socket', holder, maxBytes: SOCKET_BYTES, send: (text) => writeToInbox(socket, text) };
}

async function writeToInbox(path: string, text: string): Promise<WakeResult> {
  const stats = statOf(path);
  if (!stats?.isSocket() || stats.uid !== process.getuid?.())
    return { outcome: 'failed', cause: `${path} is not a socket of yours.` };
  const { createConnection } = await import('node:net');
  return new Promise((done) => {
    let connected = false;
    const socket = createConnection({ path, timeout: TIMEOUT_MS }, () => {
      connected = true;
      socket.end(`${JSON.stringify({ type: 'user', message: { role: 'user', content: text } })}\n`);
    });
    const finish = (result: WakeResult): void => {
      done(result);
      socket.destroy();
    };
    const fail = (cause: string): void => finish({ outcome: connected ? 'unknown' : 'failed', cause });
    socket.on('error', (error) => fail(error.message));
    socket.on('timeout', () => fail('Its inbox did not answer.'));
    socket.on('finish', () => {
      // The client checks who is at the other end, so stay until it hangs up, or for a moment.
      socket.removeAllListeners('timeout').setTimeout(LINGER_MS, () => finish({ outcome: 'sent' }));
    });
    socket.on('close', () => finish({ outcome: 'sent' })).resume();
  });
}

async function queueInCodex(context: HostContext, thread: string, text: string): Promise<WakeResult> {
  const { execFile } = await import('node:child_process');
  const env = { ...context.env, CODEX_HOME: context.clientHomes.codex };
  const options = { env, cwd: context.clientHomes.codex, timeout: TIMEOUT_MS, windowsHide: true };
  try {
    const { program, args } = clientInvocation(context, 'codex', [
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
