import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { decide, type Decided, type NewDecision } from '../decisions/decide';
import { sharedStatePath } from '../project/state';
import { withLock } from '../store/lock';
import { locateLedger } from '../tracks/locate';
import { writeOnTrack } from '../tracks/write';

/** Each track has a log of its own, so a lock outside them all lets only one of two rival decisions win. */
export async function decideOnce(
  project: Context,
  request: NewDecision,
  track: string | undefined,
): Promise<Decided> {
  if (!project.tracks) return decide(project, request);
  const attempt = { hasLock: false };
  const log = async (): Promise<Decided> => {
    attempt.hasLock = true;
    // Looked for again, since the rival's track may be new.
    const context = await locateLedger(project, track);
    return writeOnTrack(context, () => decide(context, request));
  };
  try {
    return await withLock(sharedStatePath(project, '.decide.lock'), log);
  } catch (error) {
    // A sandbox may not write the home folder. `check` then reports the rare tie.
    if (attempt.hasLock || !(error instanceof HandoffError) || error.code !== 'io') throw error;
    return log();
  }
}
