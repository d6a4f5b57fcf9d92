/** Decides which track, and so which files, a call works on. Everything after it takes that from the context. */
import { join } from 'node:path';
import { CONFIG_FILE, handoffName } from '../base/config';
import { notesRoot, type Context } from '../base/context';
import { toPosix } from '../base/paths';
import { TRACK_FILES, TRACKS_FOLDER, type Place, type Track } from '../base/track';
import { isRebasing } from '../git/branches';
import { ignoredAmong } from '../git/objects';
import { findRepository } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import type { AskedState } from '../git/state';
import { projectAround } from '../project/place-at';
import { withinReach } from '../project/reach';
import { loadConfig } from '../store/config-file';
import { quietly } from '../store/kept';
import { exists, spelledOnDisk } from '../store/read';
import { readLines, type Lines } from './lines';
import { detachedName, isDetachedName, trackId, trackName } from './names';
import { surveyTracks, type Survey } from './survey';
import { isOwnToChange } from './write';

/** `named`: the track that the caller asked for, instead of that of the branch. */
export async function locateLedger<Located extends Context>(
  project: Located,
  named?: string,
  gitState?: AskedState,
): Promise<Located> {
  const outer = projectAround(project);
  const context = { ...(await withSharedFiles(project)), around: outer && (await locateLedger(outer)) };
  const { root, config } = context;
  const mayHaveTracks = [notesRoot(context), sharedRoot(root)].some((folder) =>
    exists(join(folder, TRACKS_FOLDER)),
  );
  if (!config.tracks && !mayHaveTracks && named === undefined) return { ...context, tracks: undefined };

  const lines = { ...(await readLines(context)), gitState };
  const survey = await surveyTracks(context, lines);
  const { defaultBranch, defaultRoot, all, problems, leftOut } = survey;
  const place = await (named === undefined
    ? ownPlace(context, lines, survey)
    : namedPlace(context, lines, survey, trackName(named)));
  const { track } = place ?? {};
  const listed = all.map((each) => (each.id === track?.id && track.files.length > 0 ? track : each));
  return {
    ...context,
    place,
    tracks: { defaultBranch, defaultRoot, all: listed, problems, leftOut },
  };
}

/** Git carries no ignored file into a new worktree, so the main worktree's serve them all. */
async function withSharedFiles<Located extends Context>(context: Located): Promise<Located> {
  const { root } = context;
  const shared = sharedRoot(root);
  const own = { ...context, ledgerRoot: notesRoot(context), place: undefined };
  if (
    context.privateRoot ||
    shared === root ||
    findRepository(shared)?.commonDir !== findRepository(root)?.commonDir
  )
    return own;

  const main = quietly(() => withinReach(root, loadConfig(shared))) ?? context.config;
  const lacksConfig = !exists(join(root, CONFIG_FILE)) && exists(join(shared, CONFIG_FILE));
  const has = (name: string): boolean => exists(spelledOnDisk(join(root, context.config.ledgerDir, name)));
  const handoff = toPosix(join(handoffName(lacksConfig ? main : context.config)));
  const lessons = toPosix(join((lacksConfig ? main : context.config).lessonsFile));
  const isComplete = !lacksConfig && exists(spelledOnDisk(join(root, handoff))) && has('ARCHIVE.md');
  const ignored = isComplete ? [] : await ignoredAmong(context, [CONFIG_FILE, handoff, lessons]);
  // A branch from before the project had tracks would otherwise bring the conflict that they prevent.
  const inherited = main.tracks &&
    !context.config.tracks && { tracks: true, defaultBranch: main.defaultBranch };
  return {
    ...own,
    config: lacksConfig && ignored.includes(CONFIG_FILE) ? main : { ...context.config, ...inherited },
    ledgerRoot: ignored.includes(handoff) ? shared : root,
    lessonsRoot: ignored.includes(lessons) && !exists(join(root, lessons)) ? shared : root,
  };
}

async function ownPlace(context: Context, lines: Lines, survey: Survey): Promise<Place | undefined> {
  const [checkout] = lines.checkouts;
  const { defaultBranch } = lines;
  if (!checkout || defaultBranch === null || checkout.branch === defaultBranch) return undefined;
  const { branch } = checkout;
  const name = branch ?? detachedName(checkout);
  const inUse = (): string[] => lines.checkouts.flatMap(lines.namesAt);
  // A branch that is started on named or detached work continues it.
  const isContinued = (track: Track): boolean =>
    track.branch === null &&
    track.ownFolder !== null &&
    (track.name === name
      ? track.state === 'open'
      : isDetachedName(track.name) && !track.merged && !inUse().includes(track.name));
  const known = branch
    ? (survey.all.findLast((track) => track.isLive && track.branch === branch) ??
      survey.all.findLast(isContinued))
    : survey.all.findLast((track) => track.name === name);
  if (!known && !context.config.tracks) return undefined;
  const owned = { name, branch, isLive: branch !== null, checkout: context.root };
  if (!known)
    return newPlace(context, survey, { ...owned, id: freeId(survey, name, lines.lifeOf(name).born) });
  if (isRebasing(checkout) && known.folder !== known.ownFolder)
    return { root: known.folder, track: { ...known, ...owned, ownFolder: null } };
  const started = known.isLive ? known.started || context.now().getTime() : context.now().getTime();
  return inThisCheckout(context, survey, { ...known, ...owned, started: branch ? started : known.started });
}

async function namedPlace(
  context: Context,
  lines: Lines,
  survey: Survey,
  name: string,
): Promise<Place | undefined> {
  if (name === lines.defaultBranch) return undefined;
  const own = await ownPlace(context, lines, survey);
  if (own && [own.track.name, own.track.id].includes(name)) return own;
  const known = findTrack(survey.all, name);
  if (!known)
    return newPlace(context, survey, {
      id: freeId(survey, name, 0),
      name,
      branch: null,
      isLive: false,
      checkout: null,
    });
  const isCleanedAway = known.branch === null && known.state === 'dropped';
  if (isOwnToChange(context, known) || isCleanedAway) return inThisCheckout(context, survey, known);
  return { root: known.folder, track: { ...known, ownFolder: null } };
}

/** Of several that have had the name, the latest. */
export function findTrack(all: readonly Track[], name: string): Track | undefined {
  return all.findLast((track) => track.name === name) ?? all.find(({ id }) => id === name);
}

function freeId({ all }: Survey, name: string, born: number): string {
  for (let attempt = 0; ; attempt++) {
    const id = trackId(name, attempt === 0 ? '' : `${born} ${attempt}`);
    // A folder that does not yet say whose it is was started for this name a moment ago.
    if (!all.some((track) => track.id === id && track.files.includes(TRACK_FILES.about))) return id;
  }
}

/** A track whose folder was cleaned away starts again under its id, and `check` offers what it had. */
async function inThisCheckout(context: Context, survey: Survey, track: Track): Promise<Place> {
  const own = survey.ownCopy(track);
  if (!own) return newPlace(context, survey, track);
  return { root: join(own.folder, '../../..'), track: own };
}

async function newPlace(
  context: Context,
  { leftOut }: Survey,
  given: Pick<Track, 'id' | 'name' | 'branch' | 'isLive' | 'checkout'> & Partial<Track>,
): Promise<Place> {
  const handoff = `${TRACKS_FOLDER}/${given.id}/${TRACK_FILES.handoff}`;
  // A briefing writes nothing, and has just seen that git keeps this project's tracks.
  const isIgnored =
    !leftOut &&
    !context.privateRoot &&
    findRepository(context.root) !== undefined &&
    (await ignoredAmong(context, [handoff])).includes(handoff);
  const shared = sharedRoot(context.root);
  const root = isIgnored && findRepository(shared) ? shared : notesRoot(context);
  const folder = join(root, TRACKS_FOLDER, given.id);
  const track: Track = {
    ...{ merged: false, started: context.now().getTime(), ...given },
    ...{ state: 'open', folder, ownFolder: folder, files: [] },
    ...{ updated: null, nextAction: null, items: [], blockers: [] },
  };
  return { root, track, isIgnored };
}
