import type { HandoffError } from '../../core/base/errors';
import type { InputOf, OperationName, OutputOf } from '../../operations';
import type { Places, WatchTarget } from '../worker/protocol';

/** Runs an operation in a worker thread. Rejects with a HandoffError. */
export type Call = <Name extends OperationName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;

/** One feature's part of a project's snapshot. */
export interface Slice<Data = unknown> {
  load(call: Call): Promise<Data>;
  /** What it is loaded from; relative paths start at the project. Asked before the first load and after each. */
  watch?(places: Places, data: Data | undefined): WatchTarget[];
  /** Also reloads on this interval, for data that changes without a file event. */
  everySeconds?: number;
  /** Loads in the background thread, and rests between loads. */
  slow?: boolean;
  /** Loads in the commands' thread, for data from large files that commands read, and cache, as well. */
  withCommands?: boolean;
  /** Also reloads when the files of any slice that is not slow change. */
  followsOthers?: boolean;
  /** Context keys for `when` clauses. A key is true while it is true in any project. */
  contextKeys?(data: Data): Record<string, boolean>;
}

/** Infers `Data` from `load`. */
export function slice<Data>(definition: Slice<Data>): Slice<Data> {
  return definition;
}

export type SliceState = { data: unknown; error?: undefined } | { data?: undefined; error: HandoffError };

/** All that is known about a project at one moment. Never changed, only replaced. */
export class Snapshot {
  constructor(private readonly states: ReadonlyMap<Slice, SliceState> = new Map()) {}

  /** Undefined until the slice has loaded, and while it fails. */
  get<Data>(part: Slice<Data>): Data | undefined {
    return this.states.get(part)?.data as Data | undefined;
  }

  /** True once the slice has loaded or failed. */
  has(part: Slice): boolean {
    return this.states.has(part);
  }

  errorOf(part: Slice): HandoffError | undefined {
    return this.states.get(part)?.error;
  }

  with(part: Slice, state: SliceState): Snapshot {
    return new Snapshot(new Map(this.states).set(part, state));
  }
}
