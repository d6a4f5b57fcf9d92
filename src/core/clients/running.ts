/** For a client that keeps no list of its live sessions. */
import { HOUR } from '../base/time';
import { readPresence } from '../sessions/presence';
import type { FoundSession, HostContext } from './client';
import { findPrograms } from './processes';

/** Without a process list, a session that never reported its end counts as running for this long. */
const SILENCE_LIMIT = 12 * HOUR;
/** A process's start time is known only roughly. */
const START_SLACK_MS = 1000;

interface Pairing {
  program: string;
  isOneShot: (args: string[]) => boolean;
  /** True where one process holds any number of sessions. */
  hostsMany?: boolean;
}

/** Pairs each of the client's processes with a session of its folder that has been active since it started. */
export function markRunning(
  context: HostContext,
  found: FoundSession[],
  { program, isOneShot, hostsMany }: Pairing,
): FoundSession[] {
  for (const session of found) session.unattended ||= readPresence(context, session.id)?.oneShot === true;
  const open = found
    .filter(({ id }) => readPresence(context, id)?.ended !== true)
    .sort((a, b) => Date.parse(b.lastActive) - Date.parse(a.lastActive));
  if (process.platform !== 'linux') {
    const since = context.now().getTime() - SILENCE_LIMIT;
    for (const session of open)
      session.running =
        readPresence(context, session.id) !== undefined && Date.parse(session.lastActive) > since;
    return found;
  }
  for (const { cwd, args, started } of findPrograms(program).sort((a, b) => b.started - a.started)) {
    const held = open.filter(
      (each) => !each.running && each.cwd === cwd && Date.parse(each.lastActive) > started - START_SLACK_MS,
    );
    for (const session of held.slice(0, hostsMany ? undefined : 1))
      Object.assign(session, { running: true, unattended: session.unattended || isOneShot(args) });
  }
  return found;
}
