import { dirname, join } from 'node:path';
import { CONFIG_FILE, TEAM_FOLDER } from '../base/config';
import { notesRoot, type Context } from '../base/context';
import { TRACKS_FOLDER } from '../base/track';
import { checkoutRoots } from '../git/branches';
import { findRepository } from '../git/repository';
import { privateFolderOf } from '../project/private';
import { marksFolder } from '../project/user-setup';
import { quietly } from '../store/kept';
import { writtenPath } from './copies';

const MAX_WATCHED_TRACKS = 50;

/** The files and folders whose change can change any view: where the notes lie, the list of tracks, or an open one. */
export function trackSources(context: Context): string[] {
  const { root, privateRoot, config, around } = context;
  const privateFolder = privateFolderOf(root);
  const notes = [config.lessonsFile, config.planFile, CONFIG_FILE, TEAM_FOLDER];
  return [
    ...sourcesOfTracks(context),
    // Any of these can start a private ledger, or end it. No view watches its files by itself.
    ...(privateFolder ? [privateFolder, marksFolder(context)] : []),
    ...(privateRoot ? [join(root, 'HANDOFF.md'), ...notes.map((name) => join(privateRoot, name))] : []),
    ...(around
      ? [around.config.lessonsFile, around.config.decisionsFile].map((name) => join(notesRoot(around), name))
      : []),
  ];
}

function sourcesOfTracks(context: Context): string[] {
  const { root, privateRoot, tracks, place } = context;
  if (!tracks) return [join(root, TRACKS_FOLDER)];
  const open = [
    ...(place ? [place.track] : []),
    ...tracks.all.filter(({ state }) => state === 'open').reverse(),
  ].slice(0, MAX_WATCHED_TRACKS);
  const commonDir = findRepository(root)?.commonDir;
  const refs = open.flatMap(({ branch }) => (branch === null ? [] : dirname(`refs/heads/${branch}`)));
  const inGit = commonDir
    ? ['refs/heads', 'packed-refs', 'worktrees', ...refs].map((name) => join(commonDir, name))
    : [];
  const folders = (privateRoot ? [privateRoot] : checkoutRoots(root)).map((each) =>
    join(each, TRACKS_FOLDER),
  );
  return [
    ...new Set([
      ...inGit,
      ...folders,
      ...open.map(({ folder }) => folder),
      ...(quietly(() => [writtenPath(context)]) ?? []),
    ]),
  ];
}
