/** What the system tells about a process. Where it does not, callers go by the clients' own files. */
import { readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { isProcessAlive, processNamespace } from '../base/process';
import { quietly } from '../store/kept';
import { statOf } from '../store/read';
import { namesIn } from './readers';

const TICKS_PER_SECOND = 100;
const PS_TIMEOUT_MS = 2000;

const procFile = (path: string): string | undefined => quietly(() => readFileSync(`/proc/${path}`, 'utf8'));

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statFields(pid: number): string[] {
  const stat = procFile(`${pid}/stat`) ?? '';
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

/** When it started, in clock ticks since boot. With the id, this names a process for good. */
const startTicks = (pid: number): string | undefined => statFields(pid)[19];

interface ProcessInfo {
  pid: number;
  parent: number;
  args: string[];
  readsTerminal: () => boolean;
}

function fromProc(pid: number): ProcessInfo | undefined {
  const args = procFile(`${pid}/cmdline`)?.split('\0');
  const readsTerminal = (): boolean =>
    /^\/dev\/(?:pts|tty|console)/.test(quietly(() => readlinkSync(`/proc/${pid}/fd/0`)) ?? '');
  return args && { pid, parent: Number(statFields(pid)[1]), args, readsTerminal };
}

/** For macOS, which has no /proc. A space within an argument splits it. */
function fromPs(pid: number): ProcessInfo | undefined {
  const ps = process.platform === 'win32' ? undefined : '/bin/ps';
  if (!ps) return undefined;
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const columns = ['ppid=', 'tty=', 'args='].flatMap((column) => ['-o', column]);
  const { status, stdout } = spawnSync(ps, ['-ww', '-p', String(pid), ...columns], {
    timeout: PS_TIMEOUT_MS,
  });
  if (status !== 0) return undefined;
  const [parent, terminal = '?', ...args] = stdout.toString().trim().split(/\s+/);
  return { pid, parent: Number(parent), args, readsTerminal: () => !terminal.startsWith('?') };
}

function describeProcess(pid: number): ProcessInfo | undefined {
  if (!(pid > 0)) return undefined;
  return statOf('/proc/self/cmdline') ? fromProc(pid) : fromPs(pid);
}

export const commandLine = (pid: number): string[] | undefined => describeProcess(pid)?.args;

/** The processes above this one, the nearest first. None where the system does not tell. */
export function* ancestors(): Generator<ProcessInfo> {
  for (let each = describeProcess(process.ppid); each; each = describeProcess(each.parent)) yield each;
}

/** Matches the command line of a program, also where an interpreter runs it. */
export const runs = (name: string, args: readonly string[]): boolean =>
  args.slice(0, 4).some((word) => basename(word).replace(/\.(?:js|exe)$/, '') === name);

/** What `test` says of the nearest such program above this process: false without one, and undefined where none can be seen. */
export function askAncestor(name: string, test: (program: ProcessInfo) => boolean): boolean | undefined {
  let answer: false | undefined;
  for (const each of ancestors()) {
    if (runs(name, each.args)) return test(each);
    answer = false;
  }
  return answer;
}

export const hasFlag = (args: readonly string[], ...flags: string[]): boolean =>
  args.some((word) => flags.includes(word.split('=', 1)[0] ?? ''));

export interface RunningProgram {
  cwd: string;
  args: string[];
  /** Milliseconds since the epoch. */
  started: number;
}

/** On Linux, the processes of a program, without the copies that they start of themselves. */
export function findPrograms(name: string): RunningProgram[] {
  const pids = namesIn('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && runs(name, commandLine(pid) ?? []));
  const booted = Date.now() - process.getBuiltinModule('node:os').uptime() * 1000;
  return pids
    .filter((pid) => !pids.includes(Number(statFields(pid)[1])))
    .map((pid) => ({
      cwd: quietly(() => readlinkSync(`/proc/${pid}/cwd`)) ?? '',
      args: commandLine(pid) ?? [],
      started: booted + (Number(startTicks(pid)) / TICKS_PER_SECOND) * 1000,
    }));
}

/** A crash leaves a lock file behind, but not the lock. Where locks cannot be listed, the file has to do. */
export function isLockHeld(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && (procFile('locks')?.includes(`:${stats.ino} `) ?? true);
}

/** A crash leaves a client's note of a live session behind, and its process id may since have gone to another program. */
export function isSameProcess(
  pid: number,
  { namespace, ticks }: { namespace?: string; ticks?: string },
): boolean {
  // Another container's process ids and socket paths mean something else here.
  if (namespace && namespace !== (processNamespace() ?? namespace)) return false;
  return isProcessAlive(pid) && (!ticks || ticks === (startTicks(pid) ?? ticks));
}
