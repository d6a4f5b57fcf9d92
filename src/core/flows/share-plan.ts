/** Where each file of a private ledger goes in the repository. Nothing of the repository's own is replaced. */
import { join, posix, resolve } from 'node:path';
import { groupBy } from '../base/collections';
import { CONFIG_FILE, TEAM_FOLDER, type Config } from '../base/config';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { TRACK_FILES, TRACKS_FOLDER } from '../base/track';
import { logPath } from '../decisions/log';
import { sharedRoot } from '../git/shared-root';
import { frozenVolumePaths, ledgerLayout } from '../ledger/layout';
import { readLedger } from '../ledger/ledger';
import { lessonsPath } from '../lessons/lessons';
import { keptIn } from '../project/place-at';
import { asideId, privateFiles } from '../project/private';
import { sharedStatePath } from '../project/state';
import { confine, type WritablePath } from '../store/confine';
import { holds } from '../store/holds';
import { exists, listFolder, readBytes } from '../store/read';
import { onDefault } from './ledgers';

/** Starts the name of each safety copy of a ledger that was shared. */
export const SHARED_COPY = 'shared-';

export interface Move {
  /** From the private ledger's folder. */
  name: string;
  bytes: Buffer;
  /** The checkout that gets it. */
  checkout: string;
  to: WritablePath;
  /** What stands there now: this very text, or one that an earlier run has shared and this one continues. */
  present: Buffer | null;
}

export interface SharePlan {
  moves: Move[];
  /** The new tracks that take what the repository has files of its own for. */
  aside: string[];
  /** For the repository's config, if it has none. */
  settings: Partial<Config>;
}

/** `ledger` is located in the private ledger. `target` is the checkout that gets the default branch's files. */
export function planShare(ledger: Context, folder: string, target: string, ledgerDir?: string): SharePlan {
  const { config, configTrouble } = keptIn(target, undefined);
  if (configTrouble) throw configTrouble;
  const hasConfig = exists(join(target, CONFIG_FILE));
  const settings = hasConfig || ledgerDir === undefined ? {} : { ledgerDir };
  const theirs: Context = {
    ...onDefault(ledger),
    ...{ root: target, privateRoot: undefined, ledgerRoot: target, lessonsRoot: target, tracks: undefined },
    config: { ...(hasConfig ? config : ledger.config), ...settings, tracks: true },
  };
  const ours = onDefault(ledger);
  const bytesOf = (path: string): Buffer => readBytes(path, Infinity)?.bytes ?? Buffer.alloc(0);
  const state = sharedStatePath(ledger, '.');
  const earlier = listFolder(state).flatMap(({ name }) =>
    name.startsWith(SHARED_COPY) ? join(state, name) : [],
  );
  // An interrupted run has copied an equal file. A track may have gone on privately since it was shared.
  const isTaken = ([from, to]: Pair): boolean => {
    const name = displayPath(folder, from);
    const versions = [from, ...(trackIn(name) ? earlier.map((copy) => join(copy, name)) : [])];
    return exists(to) && !versions.some((version) => exists(version) && holds(to, bytesOf(version)));
  };

  const ledgerFiles = ledgerPairs(ours, theirs);
  const { foreign } = readLedger(theirs);
  if (foreign[0] && !exists(ledgerLayout(theirs).handoff)) throw foreignName(displayPath(target, foreign[0]));
  const names = [...privateFiles(folder)].filter((name) => name !== CONFIG_FILE);
  const checkoutOf = (name: string): string => checkoutFor(ledger, name, target);
  const ofTracks = groupBy(names.filter(trackIn), trackIn);
  const groups: [track: string | undefined, pairs: Pair[]][] = [
    [undefined, ledgerFiles],
    [undefined, [[lessonsPath(ours), lessonsPath(theirs), TRACK_FILES.lessons]]],
    [undefined, [[logPath(ours), logPath(theirs), TRACK_FILES.decisions]]],
    ...[...ofTracks].map(([id, own]): [typeof id, Pair[]] => [
      id,
      own.map((name) => [join(folder, name), join(checkoutOf(name), name), posix.basename(name)]),
    ]),
  ];
  const places = new Map<string, string>();
  const aside = new Set<string>();
  for (const [track, pairs] of groups) {
    const id = pairs.some(isTaken) && pairs.some(([from]) => exists(from)) ? asideId(track) : undefined;
    if (id) aside.add(id);
    for (const [from, to, name] of pairs) places.set(from, id ? join(TRACKS_FOLDER, id, name) : to);
  }

  const moves = names.map((name): Move => {
    const [from, checkout] = [join(folder, name), checkoutOf(name)];
    const to = confine(checkout, places.get(from) ?? name);
    if (isTaken([from, to, name])) throw nameTaken(from, to);
    return { name, bytes: bytesOf(from), checkout, to, present: readBytes(to, Infinity)?.bytes ?? null };
  });
  return { moves, aside: [...aside], settings };
}

/** A private file, its place in the repository, and its name in a track's folder. */
type Pair = [from: string, to: string, name: string];

function ledgerPairs(ours: Context, theirs: Context): Pair[] {
  const [from, to] = [ledgerLayout(ours), ledgerLayout(theirs)];
  return [
    [from.handoff, to.handoff, TRACK_FILES.handoff],
    [from.archive, to.archive, 'ARCHIVE.md'],
    [from.index, to.index, 'ARCHIVE_INDEX.md'],
    [from.accepted, to.accepted, 'accepted.md'],
    ...frozenVolumePaths(from).map((path): Pair => {
      const name = displayPath(from.folder, path);
      return [path, resolve(to.folder, name), name];
    }),
  ];
}

/** The id of the track that a file of the private ledger belongs to. */
const trackIn = (name: string): string | undefined =>
  posix.dirname(posix.dirname(name)) === TRACKS_FOLDER ? posix.basename(posix.dirname(name)) : undefined;

/** A track goes to the worktree of its branch, since one on the default branch counts as merged. */
function checkoutFor({ tracks }: Context, name: string, target: string): string {
  if (name.startsWith(`${TEAM_FOLDER}/`)) return sharedRoot(target);
  const track = tracks?.all.find(({ id }) => id === trackIn(name));
  return track?.checkout ?? target;
}

const foreignName = (name: string): HandoffError =>
  new HandoffError(
    'foreign-file',
    say(
      'name-taken-in-repository',
      "The repository's {name} is some other file, and the ledger needs that name.",
      { name },
    ),
    say('share-elsewhere', 'Nothing was changed. Give the ledger a folder of its own with {share}.', {
      share: step('share --dir', 'docs/handoff'),
    }),
  );

const nameTaken = (from: string, to: string): HandoffError =>
  new HandoffError(
    'conflict',
    say('share-target-differs', '{to} is there already, and differs from {from}.', { to, from }),
    say('rename-one', 'Nothing was changed. Rename one of the two, or its folder, and try again.'),
  );
