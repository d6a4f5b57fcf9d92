/** Where people keep their notes when nobody has told them where. Only names are looked at here. */
import { dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { NOTE_FOLDERS } from '../base/note-names';
import { staysWithin } from '../store/fence';
import { quietly } from '../store/kept';
import { listFolder, statOf } from '../store/read';

/** The likeliest first. Each is matched, in any letter case, against paths from the project's folder. */
const PLACES = {
  handoff: [
    /(?:^|\/)(?:(?:session|agent|ai|project)[-_ ]?)?hand-?o(?:ff|ver)\.(?:md|txt)$/i,
    /^\.planning\/state\.md$/i,
    /^memory-bank\/active[-_]?context\.md$/i,
    /^claude-progress\.(?:txt|md)$/i,
    /(?:^|\/)progress\.md$/i,
  ],
  lessons: [/(?:^|\/)(?:lessons(?:[-_ ]?learn(?:ed|t))?|learnings)\.md$/i],
  decisions: [/(?:^|\/)(?:(?:architecture|design)[-_ ])?decisions?(?:[-_ ]?log)?\.md$/i],
  records: [/(?:^|\/)(?:adrs?|decisions|decision-records)$/i, /^docs?\/architecture$/i],
};

/** True for a path, from the project's folder, of lessons or decisions in one of these places. */
export function isUsualLog(path: string): boolean {
  const isRecord = /\.md$/i.test(path) && PLACES.records[0]?.test(dirname(path)) === true;
  return isRecord || [...PLACES.lessons, ...PLACES.decisions].some((place) => place.test(path));
}

const entriesOf = (folder: string): string[] =>
  (quietly(() => listFolder(folder)) ?? []).map(({ name }) => name).sort();

type Project = Pick<Context, 'root' | 'config'>;

/** Absolute paths. A link that leads out of the project is left out, since notes go into agents' briefings. */
export function usualPlaces(project: Project, kind: keyof typeof PLACES): string[] {
  return usualCandidates(project, kind).filter(
    (path) => statOf(path)?.[kind === 'records' ? 'isDirectory' : 'isFile']() && staysWithin(path),
  );
}

/** All that has such a name. */
export function usualCandidates({ root, config }: Project, kind: keyof typeof PLACES): string[] {
  if (!config.findFiles) return [];
  const top = entriesOf(root);
  const folders = NOTE_FOLDERS.flatMap((wanted) => top.filter((name) => name.toLowerCase() === wanted));
  const names = [
    ...top,
    ...folders.flatMap((folder) => entriesOf(join(root, folder)).map((name) => `${folder}/${name}`)),
  ];
  return PLACES[kind]
    .flatMap((place) => names.filter((name) => place.test(name)))
    .map((name) => join(root, name));
}

const MAX_RECORDS = 500;
export const numberIn = (name: string): number => Number(/\d+/.exec(name)?.[0] ?? 0);

/** The files of a folder of decision records, or of the one that it holds. */
export function recordsIn(folder: string): string[] {
  const nested = entriesOf(folder).find((name) => PLACES.records[0]?.test(name));
  if (/architecture$/i.test(folder)) return nested ? recordsIn(join(folder, nested)) : [];
  return entriesOf(folder)
    .filter((name) => /^[^._].*\.md$/i.test(name) && !/template|^(?:readme|index)\b/i.test(name))
    .sort((a, b) => numberIn(a) - numberIn(b))
    .slice(-MAX_RECORDS)
    .map((name) => join(folder, name))
    .filter((path) => statOf(path)?.isFile() && staysWithin(path));
}
