/** The file or folder that is asked about, and how near a cited path comes to it. */
import { basename, dirname, join, resolve } from 'node:path';
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath, isInside } from '../base/paths';
import { say } from '../base/phrase';
import { fold } from '../base/text';
import { concerns, nearness, type Nearness } from '../handoff/concerns';
import { realPath } from '../store/confine';
import { exists, spelledOnDisk, statOf } from '../store/read';
import { walkProject } from './work-since';

export interface Subject {
  /** Relative to the project, with forward slashes; `.` for the project itself. */
  path: string;
  /** Those that are there now: the file itself, or those in the folder. */
  files: string[];
  /** Set when nothing is at the path: the files of that name elsewhere in the project. */
  namesakes?: string[];
  /** How the nearest of `cited` names it. What lies in a folder counts as the folder itself. */
  namedBy: (cited: readonly string[]) => Nearness | undefined;
}

const MAX_NAMESAKES = 5;

/** `typed` may be deleted, and may have a line's number after it, as in an error message. */
function placeOf({ root, cwd }: Context, typed: string): string {
  const tidy = typed
    .trim()
    .replaceAll('\\', '/')
    .replace(/:\d+(?:[-:]\d+)?$/, '');
  const given = resolve(cwd, exists(resolve(cwd, typed)) ? typed : tidy);
  // The project may be reached through a link. A link inside it is asked about under its own name.
  const place = [given, join(realPath(dirname(given)), basename(given)), realPath(given)].find((each) =>
    isInside(root, each),
  );
  if (place !== undefined) return spelledOnDisk(place);
  throw new HandoffError(
    'usage',
    say('subject-outside', '{path} is outside the project {root}.', { path: given, root }),
    say('name-one-inside', 'Name a file or folder in it.'),
  );
}

export function subjectOf(context: Context, typed: string): Subject {
  const place = placeOf(context, typed);
  const [path, stats] = [displayPath(context.root, place), statOf(place)];
  const prefix = path === '.' ? '' : `${path}/`;
  const files = stats?.isDirectory() ? walkProject(place).map((file) => prefix + file) : stats ? [path] : [];
  const byName = groupBy(files, (file) => fold(basename(file)));

  const liesInside = (cited: string): boolean => {
    if (stats?.isFile()) return false;
    const sameName = byName.get(fold(basename(cited))) ?? [];
    return (
      (cited.includes('/') && fold(cited).startsWith(fold(prefix))) ||
      sameName.some((file) => concerns(cited, file))
    );
  };
  return {
    path,
    files,
    namesakes: stats
      ? undefined
      : walkProject(context.root)
          .filter((file) => fold(basename(file)) === fold(basename(path)))
          .slice(0, MAX_NAMESAKES),
    namedBy: (cited) => (cited.some(liesInside) ? 'itself' : nearness(cited, path)),
  };
}
