/** Each live session listens on a socket. */
import { processNamespace } from '../../../core/base/process';
import { WAKE_TIMEOUT_MS, type HostContext, type Waker, type WakeResult } from '../../../core/clients/client';
import { statOf } from '../../../core/store/read';
import { liveClaudeSessions } from './registry';

const LINGER_MS = 300;
const SOCKET_BYTES = 60_000;

export function waker(context: HostContext, id: string): Waker | undefined {
  // On Windows the inbox wants a token that a session gives only to its own children.
  if (process.platform === 'win32') return undefined;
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
    const socket = createConnection({ path, timeout: WAKE_TIMEOUT_MS }, () => {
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
