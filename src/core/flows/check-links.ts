/** Names the links that readers pass over, and those in the place of files that no other check reads. */
import { join, resolve } from 'node:path';
import { notesRoot, type Context } from '../base/context';
import { told, unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { TRACKS_FOLDER } from '../base/track';
import { usualCandidates } from '../project/usual-places';
import { REPLACE_LINK } from '../store/confine';
import { refuseEscape } from '../store/fence';
import { quietly } from '../store/kept';
import { exists, listFolder } from '../store/read';

export function checkLinks(context: Context): Finding[] {
  const { root, config } = context;
  const findings: Finding[] = [];
  const isWithin = (path: string): boolean => {
    try {
      refuseEscape(path);
      return exists(path);
    } catch (error) {
      findings.push({ ...unreadable(displayPath(root, path), error), severity: 'warning' });
      return false;
    }
  };
  const linksIn = (folder: string, depth: number): string[] =>
    listFolder(folder).flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isSymbolicLink() ? path : entry.isDirectory() && depth > 1 ? linksIn(path, depth - 1) : [];
    });

  const folders = config.decisionsFolder
    ? [resolve(root, config.decisionsFolder)]
    : usualCandidates(context, 'records');
  const records = folders.filter(isWithin).flatMap((folder) => quietly(() => linksIn(folder, 2)) ?? []);
  const files = (['handoff', 'lessons', 'decisions'] as const).flatMap((kind) =>
    usualCandidates(context, kind),
  );
  const named = [config.todoFile, config.teamRulesFile].map((name) => resolve(root, name));
  for (const path of new Set([...records, ...files, ...named])) isWithin(path);

  const tracks = join(notesRoot(context), TRACKS_FOLDER);
  for (const link of isWithin(tracks) ? linksIn(tracks, 2) : []) {
    const path = displayPath(root, link);
    const cause = say('track-link', '{path} is a link, and links in tracks are not followed.', { path });
    findings.push({
      severity: 'warning',
      code: 'file-unreadable',
      path,
      line: 1,
      ...told(cause, REPLACE_LINK),
    });
  }
  return findings;
}
