/** What Linux tells about a process. Elsewhere these find nothing, and callers go by the clients' own files. */
import { readFileSync, readlinkSync } from 'node:fs';
import { uptime } from 'node:os';
import { statOf } from '../../core/store/read';
import { namesIn } from './source';

const TICKS_PER_SECOND = 100;

function attempt(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const procFile = (path: string): string | undefined => attempt(() => readFileSync(`/proc/${path}`, 'utf8'));

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statFields(pid: number): string[] {
  const stat = procFile(`${pid}/stat`) ?? '';
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

/** When it started, in clock ticks since boot. With the id, this names a process for good. */
export const startTicks = (pid: number): string | undefined => statFields(pid)[19];

export const commandLine = (pid: number): string[] => procFile(`${pid}/cmdline`)?.split('\0') ?? [];

/** The command line of the nearest process above this one that matches. */
export function findAncestor(matches: (args: string[]) => boolean): string[] | undefined {
  for (let pid = process.ppid; pid > 1; pid = Number(statFields(pid)[1])) {
    const args = commandLine(pid);
    if (matches(args)) return args;
  }
  return undefined;
}

export interface RunningProgram {
  cwd: string;
  args: string[];
  /** Milliseconds since the epoch. */
  started: number;
}

/** Processes whose command line matches, without the copies that they start of themselves. */
export function findPrograms(matches: (args: string[]) => boolean): RunningProgram[] {
  const pids = namesIn('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && matches(commandLine(pid)));
  const booted = Date.now() - uptime() * 1000;
  return pids
    .filter((pid) => !pids.includes(Number(statFields(pid)[1])))
    .map((pid) => ({
      cwd: attempt(() => readlinkSync(`/proc/${pid}/cwd`)) ?? '',
      args: commandLine(pid),
      started: booted + (Number(startTicks(pid)) / TICKS_PER_SECOND) * 1000,
    }));
}

/** A crash leaves a lock file behind, but not the lock. Where locks cannot be listed, the file has to do. */
export function isLockHeld(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && (procFile('locks')?.includes(`:${stats.ino} `) ?? true);
}
