/** Chooses the lessons and decisions that bear on the task at hand. */
import { posix } from 'node:path';
import { groupBy } from '../base/collections';
import { fold } from '../base/text';
import { citedPaths, concerns } from '../handoff/cited-paths';
import type { HandoffDocument } from '../handoff/document';
import { UNSPACED_WORK_WORDS, WORK_WORDS } from '../lexicon/work-words';
import { rarity, relevance } from '../search/bm25';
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
  /** The last names in `paths`, and the folders before those, as they are compared. */
  names: string[];
  folders: string[];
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
  const paths = citedPaths(text);
  const folders = [...new Set(paths.flatMap((path) => segmentsOf(path).slice(0, -1)))];
  return { paths, names: paths.map(nameOf), folders, gist: spaced(gist), stems: spaced(text) };
}

interface Choice<Note> {
  note: Note;
  /** The path that brought it in. */
  cited?: string;
}

/** `notes` are newest first. */
export function chooseFor<Note extends Rankable>(task: Task, notes: readonly Note[]): Choice<Note>[] {
  if (notes.length === 0) return [];
  const { ofKeyPaths, ofChanged, inFolders } = byPaths(task, notes);
  const sure: Choice<Note>[][] = [
    notes.filter(({ pinned }) => pinned).map((note) => ({ note })),
    ofKeyPaths,
    ofChanged,
  ];
  const taken = new Set(sure.flat().map(({ note }) => note));
  const names = [...task.paths.slice(0, MOST_LINES), ...task.changed.slice(0, MOST_LINES)].map(
    (path) => posix.parse(path).name,
  );
  const weights = byWords(task.lines, names, notes);
  for (const note of inFolders) weights.set(note, (weights.get(note) ?? 0) + 1);
  const guesses = [...weights]
    .filter(([note]) => !taken.has(note))
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_GUESSES)
    .map(([note]) => ({ note }));

  const tiers = [...sure, guesses];
  const related = tiers.flatMap((choices, tier) => choices.map((choice) => ({ choice, tier })));
  const texts = related.map(({ choice }) => choice.note.stems.trim().split(' '));
  const scores = tiers.some(({ length }) => length > 1)
    ? relevance(texts, [...task.lines, ...names].join('\n'))
    : [];
  const chosen = related
    .map((each, at) => ({ ...each, score: (scores[at] ?? 0) + (weights.get(each.choice.note) ?? 0) }))
    .sort((a, b) => a.tier - b.tier || b.score - a.score)
    .map(({ choice }) => choice);

  if (task.lines.length > 0 && notes.length - (sure[0]?.length ?? 0) > HANDFUL) return chosen;
  for (const { note } of guesses) taken.add(note);
  const newest = notes.filter((note) => !taken.has(note)).slice(0, HANDFUL);
  return [...chosen, ...newest.map((note) => ({ note }))];
}

/** A folder counts only while it leads to few notes. */
function byPaths<Note extends Rankable>(
  task: Task,
  notes: readonly Note[],
): { ofKeyPaths: Choice<Note>[]; ofChanged: Choice<Note>[]; inFolders: Note[] } {
  const [stated, changed] = [pathMatcher(task.paths), pathMatcher(task.changed)];
  const found = notes
    .filter((note) => !note.pinned && (stated.mayMatch(note) || changed.mayMatch(note)))
    .map((note) => ({ note, key: note.paths.find(stated.isFile), file: note.paths.find(changed.isFile) }));
  const folders = found.flatMap(({ note }) =>
    [...new Set(note.paths.flatMap((path) => stated.folder(path) ?? changed.folder(path) ?? []))].map(
      (folder) => ({ folder, note }),
    ),
  );
  return {
    ofKeyPaths: found.flatMap(({ note, key }) => (key ? { note, cited: key } : [])),
    ofChanged: found.flatMap(({ note, key, file }) => (file && !key ? { note, cited: file } : [])),
    inFolders: [...groupBy(folders, ({ folder }) => folder).values()]
      .filter(({ length }) => length <= most(RARE, notes))
      .flatMap((alike) => alike.map(({ note }) => note)),
  };
}

const most = (share: number, { length }: readonly unknown[]): number => Math.max(HANDFUL, length * share);

const segmentsOf = (path: string): string[] => fold(path).split('/').filter(Boolean);
const nameOf = (path: string): string => segmentsOf(path).at(-1) ?? '';

/** Thousands of notes may meet thousands of changed files, so only paths with a name in common are compared. */
function pathMatcher(paths: readonly string[]): {
  /** A quick look, which rules out most notes. */
  mayMatch: (note: Rankable) => boolean;
  isFile: (cited: string) => boolean;
  /** The folder, where one of the two lies in the other. */
  folder: (cited: string) => string | undefined;
} {
  const byName = groupBy(paths, nameOf);
  const parents = [...new Set(paths.map((path) => posix.dirname(path)))];
  const folderNames = new Set(parents.flatMap(segmentsOf));
  // A name in Chinese may be cited with the words before it.
  const unspaced = paths.filter((path) => path.charAt(0) >= '\u3040');
  const isKnown = (name: string): boolean =>
    byName.has(name) || folderNames.has(name) || (unspaced.length > 0 && /[\u3040-\ud7a3]/.test(name));
  const isNamed = (folder: string): boolean => byName.has(folder);
  return {
    mayMatch: ({ names, folders }) => names.some(isKnown) || folders.some(isNamed),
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

/**
 * A note is alike if it has a rare word of the task in its gist, two uncommon words of one line, or nearly all of the
 * next action. Each such note is given with the weight of the words that it shares.
 */
function byWords<Note extends Rankable>(
  lines: readonly string[],
  names: readonly string[],
  notes: readonly Note[],
): Map<Note, number> {
  const subjects = [...lines, ...names].map(subjectOf);
  const places = groupBy(
    subjects.flatMap((subject, line) => subject.map((stem) => ({ stem, line }))),
    ({ stem }) => ` ${stem}`,
  );
  if (places.size === 0) return new Map();
  const pattern = new RegExp(`(?:${[...places.keys()].join('|')})(?= )`, 'g');
  const shared = notes.map((note) => ({ note, stems: new Set(note.stems.match(pattern)) }));
  const holders = new Map<string, number>();
  for (const { stems } of shared) for (const stem of stems) holders.set(stem, (holders.get(stem) ?? 0) + 1);
  const [rare, uncommon] = [most(RARE, notes), Math.max(2 * HANDFUL, most(UNCOMMON, notes))];
  const nearlyAll = lines.length > 0 ? Math.max(3, NEARLY_ALL * (subjects[0]?.length ?? 0)) : Infinity;
  const weights = new Map<Note, number>();
  for (const { note, stems } of shared) {
    if (stems.size === 0) continue;
    const metLines = new Set<number>();
    let [isAlike, weight, ofNext] = [false, 0, 0];
    for (const stem of stems) {
      const count = holders.get(stem) ?? 0;
      isAlike ||= count <= rare && note.gist.includes(`${stem} `);
      for (const { line } of places.get(stem) ?? []) {
        weight += rarity(count, notes.length) * (line === 0 ? 2 : 1);
        if (line === 0) ofNext++;
        if (count > uncommon) continue;
        isAlike ||= metLines.has(line);
        metLines.add(line);
      }
    }
    if (isAlike || ofNext >= nearlyAll) weights.set(note, weight);
  }
  return weights;
}
