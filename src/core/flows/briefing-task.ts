/** Chooses the lessons and decisions that bear on the task at hand. */
import { posix } from 'node:path';
import { groupBy } from '../base/collections';
import { fold } from '../base/text';
import { citedPaths, concerns } from '../handoff/cited-paths';
import type { HandoffDocument } from '../handoff/document';
import { UNSPACED_WORK_WORDS, WORK_WORDS } from '../lexicon/work-words';
import { relevance } from '../search/bm25';
import { stemsOf } from '../search/stems';

/** What the handoff says of the task. */
export interface StatedTask {
  /** The next action, then the open items and the blockers. */
  lines: string[];
  /** The key paths, and the paths in `lines`. */
  paths: string[];
}

export interface Task extends StatedTask {
  changed: readonly string[];
}

/** A lesson or a decision, as it is ranked. Stems stand between spaces, which a cache reads faster than lists. */
export interface Rankable {
  pinned?: boolean;
  paths: string[];
  /** Of its title and rule, or its topic and choice. */
  gist: string;
  stems: string;
}

/** So few cost less to show than to look up, and a word that so few have is not common. */
const HANDFUL = 5;
/** How many come in for their words or a folder, which is weaker evidence than a file. */
const MOST_GUESSES = 10;
/** The share of the notes that may have a word, if it is to count alone, or beside another. */
const RARE = 0.05;
const UNCOMMON = 0.25;
const NEARLY_ALL = 0.75;
const MOST_LINES = 30;
const LINE_CHARACTERS = 300;
const NOTE_CHARACTERS = 4000;

export function statedTask({ nextAction, steps, blockers, keyPaths }: HandoffDocument): StatedTask {
  const open = [steps, blockers].flatMap((list) => list.filter(({ done }) => !done).slice(0, MOST_LINES));
  const lines = [...new Set([nextAction ?? '', ...open.map(({ text }) => text)])]
    .filter(Boolean)
    .map((line) => line.slice(0, NOTE_CHARACTERS));
  return {
    lines: lines.map((line) => line.slice(0, LINE_CHARACTERS)),
    paths: [...new Set([...keyPaths.map(({ path }) => path), ...lines.flatMap(citedPaths)])],
  };
}

export function rankable(gist: string, whole: string): Rankable {
  const spaced = (text: string): string => ` ${stemsOf(text.slice(0, NOTE_CHARACTERS)).join(' ')} `;
  const text = whole.slice(0, 4 * NOTE_CHARACTERS);
  return { paths: citedPaths(text), gist: spaced(gist), stems: spaced(text) };
}

/** `notes` are newest first. `cited` is the path that brought one in. */
export function chooseFor<Note extends Rankable>(
  task: Task,
  notes: readonly Note[],
): { note: Note; cited?: string }[] {
  if (notes.length === 0) return [];
  const [stated, changed] = [pathMatcher(task.paths), pathMatcher(task.changed)];
  const byFolder = new Map<string, number>();
  const found = notes.map((note) => {
    const [key, file] = [note.paths.find(stated.isFile), note.paths.find(changed.isFile)];
    const folders = new Set(note.paths.flatMap((path) => stated.folder(path) ?? changed.folder(path) ?? []));
    for (const folder of folders) byFolder.set(folder, (byFolder.get(folder) ?? 0) + 1);
    return { note, cited: key ?? file, tier: note.pinned ? 3 : key ? 2 : file ? 1 : 0, folders };
  });
  const names = [...task.paths.slice(0, MOST_LINES), ...task.changed.slice(0, MOST_LINES)].map(
    (path) => posix.parse(path).name,
  );
  const isAlike = wordMatcher(task.lines, names, notes);
  const related = found.filter(
    ({ note, tier, folders }) =>
      tier > 0 ||
      isAlike(note) ||
      [...folders].some((folder) => (byFolder.get(folder) ?? 0) <= most(RARE, notes)),
  );
  const texts = related.map(({ note }) => note.stems.trim().split(' '));
  const scores = (lines: string[]): number[] =>
    related.length > 1 ? relevance(texts, lines.join('\n')) : [];
  // The next action counts twice.
  const [ofNext, ofAll] = [scores(task.lines.slice(0, 1)), scores([...task.lines, ...names])];
  const ranked = related
    .map((each, at) => ({ ...each, score: (ofNext[at] ?? 0) + (ofAll[at] ?? 0) }))
    .sort((a, b) => b.tier - a.tier || b.score - a.score);
  const chosen = ranked.slice(0, ranked.filter(({ tier }) => tier > 0).length + MOST_GUESSES);
  const isFew = notes.filter(({ pinned }) => !pinned).length <= HANDFUL;
  const newest =
    isFew || task.lines.length === 0
      ? found.filter(({ note }) => !chosen.some((each) => each.note === note)).slice(0, HANDFUL)
      : [];
  return [...chosen, ...newest].map(({ note, cited }) => ({ note, cited }));
}

const most = (share: number, { length }: readonly unknown[]): number => Math.max(HANDFUL, length * share);

const segmentsOf = (path: string): string[] => fold(path).split('/').filter(Boolean);
const nameOf = (path: string): string => segmentsOf(path).at(-1) ?? '';

/** Thousands of notes may meet thousands of changed files, so only paths with a name in common are compared. */
function pathMatcher(paths: readonly string[]): {
  isFile: (cited: string) => boolean;
  /** The folder, where one of the two lies in the other. */
  folder: (cited: string) => string | undefined;
} {
  const byName = groupBy(paths, nameOf);
  const parents = [...new Set(paths.map((path) => posix.dirname(path)))];
  const folderNames = new Set(parents.flatMap(segmentsOf));
  // A name in Chinese may be cited with the words before it.
  const unspaced = paths.filter((path) => path.charAt(0) >= '\u3040');
  return {
    isFile: (cited) =>
      (byName.get(nameOf(cited)) ?? []).some((path) => concerns(cited, path) || concerns(path, cited)) ||
      unspaced.some((path) => cited.endsWith(path) && concerns(cited, path)),
    folder: (cited) =>
      folderNames.has(nameOf(cited)) && parents.some((parent) => concerns(cited, parent))
        ? cited
        : segmentsOf(cited)
            .slice(0, -1)
            .flatMap((name) => byName.get(name) ?? [])
            .find((path) => concerns(path, cited)),
  };
}

let workStems: ReadonlySet<string> | undefined;

/** The stems that say what a line is about: no work words, small numbers or single characters. */
function subjectOf(line: string): string[] {
  const known = (workStems ??= new Set(stemsOf(WORK_WORDS)));
  const text = /[\u3040-\ud7a3]/.test(line) ? line.replace(new RegExp(UNSPACED_WORK_WORDS, 'g'), ' ') : line;
  return [...new Set(stemsOf(text))].filter(
    (stem) => stem.length > 1 && /\D|\d{3}/.test(stem) && !known.has(stem),
  );
}

/** Alike: a rare word of the task in its gist, two uncommon words of one line, or nearly all of the next action. */
function wordMatcher(
  lines: readonly string[],
  names: readonly string[],
  notes: readonly Rankable[],
): (note: Rankable) => boolean {
  const subjects = [...lines, ...names].map(subjectOf);
  const wanted = [...new Set(subjects.flat())];
  if (wanted.length === 0) return () => false;
  const pattern = new RegExp(` (?:${wanted.join('|')})(?= )`, 'g');
  const holders = new Map<string, number>();
  const shared = new Map(
    notes.map((note) => {
      const stems = [...new Set(note.stems.match(pattern))].map((each) => each.slice(1));
      for (const stem of stems) holders.set(stem, (holders.get(stem) ?? 0) + 1);
      return [note, stems];
    }),
  );
  const [rare, uncommon] = [most(RARE, notes), Math.max(2 * HANDFUL, most(UNCOMMON, notes))];
  const isHeldBy = (count: number) => (stem: string) => (holders.get(stem) ?? 0) <= count;
  const [next = []] = lines.length > 0 ? subjects : [];
  return (note) => {
    const all = shared.get(note) ?? [];
    const among = (subject: string[], stems: string[]): number =>
      stems.filter((stem) => subject.includes(stem)).length;
    const telling = all.filter(isHeldBy(uncommon));
    return (
      telling.filter(isHeldBy(rare)).some((stem) => note.gist.includes(` ${stem} `)) ||
      (telling.length > 1 && subjects.some((subject) => among(subject, telling) > 1)) ||
      (all.length > 2 && among(next, all) >= Math.max(3, NEARLY_ALL * next.length))
    );
  };
}
