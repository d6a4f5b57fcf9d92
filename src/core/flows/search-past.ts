/** The versions that only git holds, as the search sees them. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { toHandoffError } from '../base/errors';
import { told } from '../base/finding';
import { say, type Phrase } from '../base/phrase';
import { readVersionAnchor } from '../ledger/anchor';
import type { Version } from '../ledger/committed';
import { committedHandoff } from '../ledger/committed-cache';
import { timeOfVersion } from '../ledger/committed-entry';
import { displayPath } from '../base/paths';
import { HEAD } from '../search/passages';
import { ANCHOR, joinShelves } from '../search/shelf';
import { readPast, type Past } from './past';
import { indexedDocument, segmentShelf, without, type Archive } from './search-archive';
import type { Source } from './search-corpus';
import { forgetOtherStretches, openStretch, stretchesOf } from './search-past-index';

/** Nothing where git adds nothing. */
export async function pastSources(context: Context): Promise<Source[]> {
  let trouble: Phrase | undefined;
  try {
    const past = await readPast(context);
    trouble = past?.trouble;
    if (past?.onlyInGit.length) {
      const archive = await openPast(past);
      return [{ kind: 'git', paths: () => [past.source.path], documents: () => archive }];
    }
  } catch (error) {
    trouble = toHandoffError(error).reason;
  }
  if (trouble === undefined) return [];
  const path = displayPath(context.root, committedHandoff(context));
  const problem = {
    severity: 'warning',
    code: 'git-unusable',
    path,
    line: 1,
    ...told(say('versions-not-searched', 'Its committed versions were not searched: {trouble}', { trouble })),
  } as const;
  return [{ kind: 'git', paths: () => [], documents: () => [], problem }];
}

/** Every version is indexed and some are hidden, so that a close or an edit changes no segment. */
async function openPast({ source, versions, onlyInGit }: Past): Promise<Archive> {
  const isShown = new Set(onlyInGit);
  const all = stretchesOf(versions);
  forgetOtherStretches(source, all);
  /** By position, which counts from the newest. */
  const listed: Version[] = [];
  const stretches = [];
  for (const stretch of all.filter((each) => each.versions.some((one) => isShown.has(one))).reverse()) {
    stretches.push({ ...(await openStretch(source, stretch)), start: listed.length });
    listed.push(...stretch.versions.toReversed());
  }
  const shownAt = (position: number): Version | undefined =>
    isShown.has(listed[position] as Version) ? listed[position] : undefined;

  const shelf = joinShelves(
    stretches.map(({ segment, text, start }) => {
      const own = segmentShelf(segment, (position) => {
        const version = listed[start + position] as Version;
        return indexedDocument(segment, position, text(segment.size - 1 - position), () => ({
          path: join(source.git.root, version.path),
          anchor: version.anchor,
          time: timeOfVersion(version),
          isBetweenCloses: version.follows > 0,
          lineAt: (offset) => (offset === HEAD ? 1 : offset + 1),
        }));
      });
      return without(own, (position) => !shownAt(start + position));
    }),
  );
  const segments = stretches.map(({ segment, start }) => ({ segment, start }));
  return {
    shelf: {
      ...shelf,
      mark(term, places, wanted) {
        const isSure = shelf.mark(term, places, wanted);
        const digits = readVersionAnchor(term.text);
        const named = digits ? listed.findIndex(({ commit }) => commit.startsWith(digits)) : -1;
        if (wanted[named] && shownAt(named)) places[named] = ANCHOR;
        return isSure;
      },
    },
    saying(key) {
      const runs = segments.flatMap(({ segment, start }) => segment.saying(key).map((at) => start + at));
      const found: number[] = [];
      // A line that lives on in the archive or the handoff did not end in git.
      const livesOn = runs.length > 0 && !shownAt(Math.min(...runs));
      for (let at = 0; at < runs.length; at += 2)
        for (let position = runs[at + 1] ?? 0; position <= (runs[at] ?? 0); position++)
          if (shownAt(position)) found.push(position);
      const first = Math.max(...found);
      return found.length > 0 ? [first, livesOn ? first : Math.min(...found)] : undefined;
    },
  };
}
