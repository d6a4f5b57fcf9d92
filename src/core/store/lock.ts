/**
 * A lock is a folder. A contender puts a uniquely named token in it, and holds the lock if its token is then the
 * only one. A dead holder's token is removed by its own name, so two processes that reclaim the same stale lock
 * cannot remove each other's: the race that lock libraries with one fixed name have.
 */
import { rmSync, rmdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { HandoffError, systemCode, toHandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { isProcessAlive, processNamespace } from '../base/process';
import { TRY_AGAIN } from '../base/remedies';
import type { WritablePath } from './confine';
import { makeFolders } from './make-folders';
import { listFolder, statOf } from './read';

const WAIT_MS = 60_000;
/** A holder in another container or on another machine cannot be asked; it is gone after this much silence. */
const REMOTE_SILENCE_MS = 8_000;
/** A live process that stays silent this long has merely inherited the holder's id. */
const LOCAL_SILENCE_MS = 30_000;
/** So many failures in a row, with no holder in sight, mean that the place cannot be written. */
const MAX_FAILURES = 20;
const TOKEN = /^(\d+)-(\w+)-[0-9a-z]+$/;

const heldTokens = new Set<string>();
let machineId: string | undefined;

/** Runs `work` while no other process or call holds `lockFolder`. Not re-entrant. */
export async function withLock<Result>(
  lockFolder: WritablePath,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const token = await acquire(lockFolder);
  heldTokens.add(token);
  try {
    return await work();
  } finally {
    heldTokens.delete(token);
    release(lockFolder, token);
  }
}

/** Called before every write: shows that this holder is alive, and stops one whose lock was taken over. */
export function confirmHeldLocks(): void {
  const now = new Date();
  for (const token of heldTokens) {
    try {
      utimesSync(token, now, now);
    } catch (error) {
      if (systemCode(error) !== 'ENOENT') throw toHandoffError(error, token);
      throw new HandoffError(
        'locked',
        say('lock-taken-over', 'This process paused for so long that another took over its lock.'),
        TRY_AGAIN,
      );
    }
  }
}

async function acquire(folder: string): Promise<string> {
  const deadline = Date.now() + WAIT_MS;
  for (let attempt = 1, failures = 0; ; attempt++) {
    try {
      const token = tryAcquire(folder);
      if (token) return token;
      failures = 0;
    } catch (error) {
      if (!mayBeChangingHands(error) || ++failures > MAX_FAILURES) throw toHandoffError(error, folder);
    }
    if (Date.now() > deadline) {
      throw new HandoffError(
        'locked',
        say('lock-held', 'Another process has held {folder} for a minute.', { folder }),
        say('retry-when-free', 'Try again when it is done.'),
      );
    }
    await new Promise((wake) => setTimeout(wake, 1 + Math.random() * Math.min(attempt * 3, 40)));
  }
}

function tryAcquire(folder: string): string | undefined {
  const name = `${process.pid}-${machine()}-${Math.random().toString(36).slice(2)}0`;
  const token = join(folder, name);
  for (const other of tokensIn(folder)) {
    if (!isAbandoned(folder, other)) return undefined;
    rmSync(join(folder, other), { force: true });
  }
  makeFolders(folder);
  writeFileSync(token, '', { flag: 'wx' });
  const tokens = tokensIn(folder);
  if (tokens.length === 1 && tokens[0] === name) return token;
  rmSync(token, { force: true });
  return undefined;
}

/** The last holder may have removed the folder just now; Windows reports a folder on its way out as EPERM. */
function mayBeChangingHands(error: unknown): boolean {
  const code = systemCode(error);
  return code === 'ENOENT' || (code === 'EPERM' && process.platform === 'win32');
}

function release(folder: string, token: string): void {
  try {
    rmSync(token, { force: true });
    rmdirSync(folder);
  } catch {
    // The next holder is already inside, or will find the token abandoned.
  }
}

function tokensIn(folder: string): string[] {
  return listFolder(folder)
    .map(({ name }) => name)
    .filter((name) => TOKEN.test(name));
}

function isAbandoned(folder: string, name: string): boolean {
  const [, pid, owner] = TOKEN.exec(name) ?? [];
  const silence = Math.abs(Date.now() - (statOf(join(folder, name))?.mtimeMs ?? 0));
  if (owner !== machine()) return silence > REMOTE_SILENCE_MS;
  return !isProcessAlive(Number(pid)) || silence > LOCAL_SILENCE_MS;
}

/** Process ids mean something only within one host and one id namespace; agent sandboxes have their own. */
function machine(): string {
  machineId ??= (hostname().slice(0, 64) + (processNamespace() ?? '')).replace(/\W/g, '_');
  return machineId;
}
