import type { Context } from '../../core/base/context';
import { sha256 } from '../../core/base/digest';
import type { PartCache } from '../../core/flows/briefing';
import type { NotesPart } from '../../core/flows/briefing-notes';
import { openCache } from '../../core/project/cache';
import { stampOf } from '../../core/store/cache';
import { withEndedTracks } from '../../core/tracks/unchanged';

/** Lessons and decisions seldom change between sessions, and parsing and stemming them takes as long as starting Node. */
export function partCache(context: Context): PartCache {
  const ended = context.tracks?.leftOut?.digest;
  let whole: Context | undefined;
  return (id, sources, make) => {
    const makeNow = (): NotesPart[] => make((whole ??= withEndedTracks(context)));
    const stamp = stampOf(sources);
    if ((sources.length === 0 && !ended) || stamp === undefined) return makeNow();
    const key = sha256([stamp, ended, ...sources].join('\n'));
    const { stored, save } = openCache<{ key: string; parts: NotesPart[] }>(context, id);
    if (stored?.key === key) return stored.parts;
    const parts = makeNow();
    save({ key, parts });
    return parts;
  };
}
