import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { CONFIG_FILE } from '../../core/base/config';
import { toHandoffError } from '../../core/base/errors';
import type { OutputOf } from '../../operations';
import type { Change, Places, WatchTarget } from '../worker/protocol';
import { Reloader } from './reloader';
import { slice, Snapshot, type Call, type Slice, type SliceState } from './snapshot';
import type { Threads } from './thread';

const LEAST_REST_MS = 300;

/** Keeps one folder's snapshot current: loads its slices, and loads them again when their files change. */
export class SnapshotLoader {
  snapshot = new Snapshot();
  /** Loaded like any other slice, since a change of the config or a new repository moves what is watched. */
  readonly places: Slice<Places> = slice({
    load: () =>
      this.threads.views.request({ type: 'places', root: this.root, trusted: vscode.workspace.isTrusted }),
  });
  private readonly reloaders = new Map<Slice, Reloader>();
  private readonly watched = new Map<string, { part: Slice; targets: WatchTarget[] }>();
  private readonly timers: NodeJS.Timeout[] = [];
  private disposed = false;

  constructor(
    private readonly root: string,
    private readonly slices: readonly Slice[],
    private readonly threads: Threads,
    private readonly onChange: (part: Slice) => void,
  ) {
    for (const part of [this.places, ...slices]) {
      const rest = (took: number): number => (part.slow ? Math.max(LEAST_REST_MS, took) : 0);
      this.reloaders.set(part, new Reloader(() => this.load(part), rest));
      if (part.everySeconds)
        this.timers.push(setInterval(() => void this.reload(part), part.everySeconds * 1000));
    }
  }

  async reload(part: Slice): Promise<void> {
    await this.reloaders.get(part)?.request();
  }

  /** Does not wait for slow slices. */
  async reloadAll(): Promise<void> {
    await this.reload(this.places);
    for (const part of this.slices) if (part.slow) void this.reload(part);
    await Promise.all(this.slices.filter(({ slow }) => !slow).map((part) => this.reload(part)));
  }

  /** Resolves once `part` has data or an error. */
  async ready(part: Slice): Promise<void> {
    if (!this.snapshot.has(part)) await this.reload(part);
  }

  onFileChange({ key, settled }: Change): void {
    const part = this.watched.get(key)?.part;
    if (!part || (!settled && (part.slow || part === this.places))) return;
    void (part === this.places ? this.reloadAll() : this.reload(part));
    if (!settled || part.slow) return;
    for (const follower of this.slices) if (follower.followsOthers) void this.reload(follower);
  }

  dispose(): void {
    this.disposed = true;
    this.timers.forEach(clearInterval);
    for (const key of this.watched.keys()) {
      this.threads.views.request({ type: 'watch', key, targets: [] }).catch(() => undefined);
    }
  }

  private async load(part: Slice): Promise<void> {
    if (this.disposed) return;
    const call: Call = async (name, input) => {
      const thread = this.threads[part.slow ? 'background' : part.withCommands ? 'commands' : 'views'];
      const trusted = vscode.workspace.isTrusted;
      const { output } = await thread.request({ type: 'call', root: this.root, trusted, name, input });
      return output as OutputOf<typeof name>;
    };
    try {
      // Watching starts first, so that a write during the load is not missed.
      await this.watch(part);
      this.store(part, { data: await part.load(call) });
      if (await this.watch(part)) void this.reload(part);
    } catch (error) {
      this.store(part, { error: toHandoffError(error) });
    }
  }

  private store(part: Slice, state: SliceState): void {
    const same = state.error
      ? state.error.message === this.snapshot.errorOf(part)?.message
      : isDeepStrictEqual(state.data, this.snapshot.get(part));
    if ((same && this.snapshot.has(part)) || this.disposed) return;
    this.snapshot = this.snapshot.with(part, state);
    this.onChange(part);
  }

  /** True when the targets differ from those watched so far. */
  private async watch(part: Slice): Promise<boolean> {
    const key = `${this.slices.indexOf(part)}:${this.root}`;
    const root = this.snapshot.get(this.places)?.root ?? this.root;
    const targets = this.targetsOf(part).map((target) =>
      typeof target === 'string'
        ? resolve(root, target)
        : { ...target, folder: resolve(root, target.folder) },
    );
    if (this.disposed || isDeepStrictEqual(targets, this.watched.get(key)?.targets ?? [])) return false;
    this.watched.set(key, { part, targets });
    await this.threads.views.request({ type: 'watch', key, targets });
    return true;
  }

  private targetsOf(part: Slice): WatchTarget[] {
    const places = this.snapshot.get(this.places);
    // Another branch may be another track, with other files.
    if (part === this.places)
      return [
        CONFIG_FILE,
        join(places?.repository?.gitDir ?? '.git', 'HEAD'),
        ...(places?.trackSources ?? []),
      ];
    return (places && part.watch?.(places, this.snapshot.get(part))) ?? [];
  }
}
