import { basename, resolve } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import type { Change, WatchTarget } from './protocol';
import { fingerprintOf, identityOf, lookoutsFor, type Lookout } from './targets';

/** Long enough for an ordinary save to finish, short enough to feel immediate. */
const EARLY_MS = 15;
const SETTLE_MS = 100;
/** A file that is written without pause still counts as settled this often. */
const LONGEST_BURST_MS = 1000;
const STAT_CHECK_MS = 5000;

interface Subscription {
  targets: readonly WatchTarget[];
  lookouts: Lookout[];
  fingerprint: string;
  burst?: { start: number; timer: NodeJS.Timeout };
}

/**
 * Reports changes to sets of targets. Only folders are watched, and only their raw events are used:
 * chokidar's own events miss quick second saves, and would cost a system watch for every file.
 */
export class Watcher {
  private readonly subscriptions = new Map<string, Subscription>();
  private readonly folders = new Map<
    string,
    { identity: string; watcher: FSWatcher; ready: Promise<void> }
  >();
  private readonly statCheck: NodeJS.Timeout;

  constructor(
    private readonly report: (change: Change) => void,
    statCheckMs = STAT_CHECK_MS,
  ) {
    // Network drives and some container mounts raise no events at all.
    this.statCheck = setInterval(() => this.checkStats(), statCheckMs).unref();
  }

  /** Replaces what is watched under `key`. Changes made after it resolves are reported. */
  async set(key: string, targets: readonly WatchTarget[]): Promise<void> {
    const lookouts = targets.flatMap(lookoutsFor);
    if (targets.length === 0) this.subscriptions.delete(key);
    else this.subscriptions.set(key, { targets, lookouts, fingerprint: fingerprintOf(lookouts) });
    await this.arm();
  }

  async close(): Promise<void> {
    clearInterval(this.statCheck);
    this.subscriptions.clear();
    await this.arm();
  }

  private async arm(): Promise<void> {
    const lookouts = [...this.subscriptions.values()].flatMap((each) => each.lookouts);
    const wanted = new Set(lookouts.map(({ folder }) => folder));
    for (const [folder, { identity }] of this.folders) {
      if (!wanted.has(folder) || identity !== identityOf(folder)) this.release(folder);
    }
    for (const folder of wanted) if (!this.folders.has(folder)) this.open(folder);
    await Promise.all([...this.folders.values()].map(({ ready }) => ready));
  }

  private open(folder: string): void {
    const ignored = (path: string): boolean => resolve(path) !== resolve(folder);
    const watcher = watch(folder, { depth: 0, ignoreInitial: true, ignored });
    watcher.on('raw', (_event, name: string | null) => this.onEvent(folder, name));
    const ready = new Promise<void>((done) => {
      // The stat check covers a folder that the system refuses to watch, or that went away meanwhile.
      watcher.on('ready', done).on('error', () => done());
      setTimeout(done, LONGEST_BURST_MS).unref();
    });
    this.folders.set(folder, { identity: identityOf(folder), watcher, ready });
  }

  private release(folder: string): void {
    void this.folders.get(folder)?.watcher.close();
    this.folders.delete(folder);
  }

  private onEvent(folder: string, name: string | null): void {
    // An event about the folder itself may be its deletion, so the watch is opened afresh.
    const aboutItself = !name || name === basename(folder);
    if (aboutItself) this.release(folder);
    for (const [key, subscription] of this.subscriptions) {
      const affected = subscription.lookouts.some(
        (lookout) => lookout.folder === folder && (aboutItself || lookout.matches(name)),
      );
      if (affected) this.touch(key, subscription);
    }
  }

  private touch(key: string, subscription: Subscription): void {
    const { burst } = subscription;
    if (burst) {
      if (Date.now() - burst.start < LONGEST_BURST_MS) burst.timer.refresh();
      return;
    }
    setTimeout(() => this.report({ key, settled: false }), EARLY_MS);
    subscription.burst = { start: Date.now(), timer: setTimeout(() => void this.settle(key), SETTLE_MS) };
  }

  private async settle(key: string): Promise<void> {
    const subscription = this.subscriptions.get(key);
    if (!subscription) return;
    // The change may have made or removed a folder on the way to a target.
    await this.set(key, subscription.targets);
    this.report({ key, settled: true });
  }

  private checkStats(): void {
    for (const [key, { targets, fingerprint, burst }] of this.subscriptions) {
      if (!burst && fingerprintOf(targets.flatMap(lookoutsFor)) !== fingerprint) void this.settle(key);
    }
  }
}
