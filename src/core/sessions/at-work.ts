/** Which session works on which track, as far as the hooks have told. */
import { join } from 'node:path';
import { actorName } from '../base/actor-name';
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { hashedName } from '../base/digest';
import { isProcessAlive, processNamespace } from '../base/process';
import { DAY, MINUTE } from '../base/time';
import { sharedStatePath } from '../project/state';
import { confine } from '../store/confine';
import { quietly, readKept, writeKept } from '../store/kept';
import { listFolder, statOf } from '../store/read';
import { safeName } from '../store/safe-name';
import { removeFile } from '../store/write';

export interface Worker {
  sessionId: string;
  /** Such as `claude-1a2b3c4d`. */
  name: string;
}

const FOLDER = 'at-work';

export const atWorkFolder = (context: Context): string => sharedStatePath(context, FOLDER);

/** A session has one note for the track of its branch, and one for each that it has written by name. */
export function noteAtWork(context: Context, pid?: number): void {
  const { actor, place, tracks } = context;
  if (!tracks || !actor.sessionId) return;
  const named = place?.track.checkout === null ? `.${hashedName(place.track.id)}` : '';
  writeKept(() => sharedStatePath(context, join(FOLDER, `${safeName(actor.sessionId ?? '')}${named}.json`)), {
    track: place?.track.id,
    sessionId: actor.sessionId,
    name: actorName(actor),
    ...(pid && { pid, namespace: processNamespace() }),
  });
}

export function noteLeft(context: Context): void {
  const folder = atWorkFolder(context);
  for (const { name } of listFolder(folder)) {
    const path = confine(folder, name);
    const isOld = context.now().getTime() - (statOf(path)?.mtimeMs ?? Infinity) > 7 * DAY;
    if (isOld || name.startsWith(`${safeName(context.actor.sessionId ?? '')}.`)) removeFile(path);
  }
}

/** By the track's id. A session whose process cannot be asked counts until it has been silent for a while. */
export function workersByTrack(context: Context): Map<unknown, Worker[]> {
  const folder = quietly(() => atWorkFolder(context)) ?? '';
  const notes = (quietly(() => listFolder(folder)) ?? []).flatMap(({ name }): Record<string, unknown>[] => {
    const note = readKept(join(folder, name));
    const silence = context.now().getTime() - (statOf(join(folder, name))?.mtimeMs ?? 0);
    const isRunning =
      typeof note?.pid === 'number' && note.namespace === processNamespace()
        ? isProcessAlive(note.pid)
        : silence < context.config.claimIdleMinutes * MINUTE;
    return note && isRunning ? [note] : [];
  });
  const toWorker = (note: Record<string, unknown>): Worker => ({
    sessionId: String(note.sessionId),
    name: String(note.name),
  });
  return new Map([...groupBy(notes, ({ track }) => track)].map(([track, own]) => [track, own.map(toWorker)]));
}
