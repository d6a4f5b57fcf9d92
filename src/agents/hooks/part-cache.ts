import type { Context } from '../../core/base/context';
import { sha256 } from '../../core/base/digest';
import type { PartCache } from '../../core/flows/briefing';
import { chooseNotes, type NotesPart } from '../../core/flows/briefing-notes';
import { openStampedCache } from '../../core/project/cache';
import { stampOf } from '../../core/store/cache';
import { withEndedTracks } from '../../core/tracks/unchanged';

/**
 * Lessons and decisions seldom change between sessions, and parsing and stemming them takes as long as starting Node.
 * The choice among them is kept apart, so that a start on the same task reads only that.
 */
export function partCache(context: Context): PartCache {
  const ended = context.tracks?.leftOut?.digest;
  let whole: Context | undefined;
  const kept = <Value>(name: string, key: string | undefined, make: () => Value): Value => {
    if (key === undefined) return make();
    const cache = openStampedCache<Value>(context, name);
    const value = cache.get(name, sha256(key), make);
    cache.save();
    return value;
  };
  return (id, sources, make) => {
    const stamp = sources.length === 0 && !ended ? undefined : stampOf(sources);
    const key = stamp === undefined ? undefined : [stamp, ended, ...sources].join('\n');
    const all = (): NotesPart[] => kept(id, key, () => make((whole ??= withEndedTracks(context))));
    return (task) =>
      kept(`${id}-chosen`, key && key + JSON.stringify(task), () =>
        all().map((part) => chooseNotes(part, task)),
      );
  };
}
