/** Where a session works. */
import type { AskedState } from '../../core/git/state';
import { noteAtWork } from '../../core/sessions/at-work';
import { locateLedger } from '../../core/tracks/locate';
import type { HookCall } from './call';

const known = new WeakMap<HookCall, HookCall>();

/** On the track of the session's branch. Where that cannot be found out, the hook goes on with the project's own ledger. */
export async function located(call: HookCall, gitState?: AskedState): Promise<HookCall> {
  const found = known.get(call) ?? {
    ...call,
    context: (await call.attempt(() => locateLedger(call.context, undefined, gitState))) ?? call.context,
  };
  known.set(call, found);
  return found;
}

export function notePlace({ context, data }: HookCall): void {
  noteAtWork(context, data.pid);
}
