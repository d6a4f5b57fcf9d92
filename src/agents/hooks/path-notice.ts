/** The lessons and dead ends that name a file, when a session first edits it. */
import { displayPath, isInside } from '../../core/base/paths';
import { FENCE, oneLine, truncate } from '../../core/base/text';
import { comparable, nearness } from '../../core/handoff/concerns';
import type { JournalEntry } from '../../core/sessions/journal';
import { realPath } from '../../core/store/confine';
import { quietly } from '../../core/store/kept';
import type { HookCall } from './call';
import { loadFlows } from './load-flows';
import { isFresh, partsOf, storedTable, type NamedNote } from './named-paths';
import { forCaller, noteTold, toldIn } from './told';

/** Of 400 characters each, so that a notice fits the smallest context even in Chinese. */
const MAX_TOLD = 5;

function inProject(root: string, paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const place = isInside(root, path) ? path : quietly(() => realPath(path));
    return place !== undefined && isInside(root, place) ? displayPath(root, place) : [];
  });
}

/** The few that may concern one of `files`. */
async function likelyNotes(call: HookCall, files: readonly string[]): Promise<NamedNote[]> {
  const stored = storedTable(call.context);
  const table = stored && partsOf(stored).every(isFresh) ? stored : await loadFlows().renewNamedPaths(call);
  const names = files.map(comparable).join('\n');
  return partsOf(table).flatMap(({ notes, cues }) => {
    const positions = Object.keys(cues)
      .filter((cue) => names.includes(cue))
      .flatMap((cue) => cues[cue] ?? []);
    return [...new Set(positions)].sort((a, b) => a - b).flatMap((position) => notes[position] ?? []);
  });
}

interface Match extends Pick<NamedNote, 'id' | 'line'> {
  file: string;
  /** It names only a folder above the file. */
  isAbove: boolean;
}

async function untoldMatches(
  call: HookCall,
  told: ReadonlySet<string>,
  edited: readonly string[],
): Promise<Match[]> {
  const files = inProject(call.context.root, edited);
  if (files.length === 0) return [];
  const isTold = (subject: string): boolean => told.has(forCaller(call, subject));
  return (await likelyNotes(call, files)).flatMap(({ id, cited, line }) =>
    files.flatMap((file) => {
      const how = nearness(cited, file);
      return how && !isTold(id) && !isTold(`${id} ${file}`)
        ? { id, line, file, isAbove: how === 'above' }
        : [];
    }),
  );
}

/** A compaction drops the notices before it. */
const stillTold = (journal: readonly JournalEntry[]): Set<string> =>
  new Set(toldIn(journal.slice(journal.findLastIndex(({ kind }) => kind === 'compacted') + 1)));

const dueSubject = ({ id }: Match): string => `due ${id}`;

/** For a client that hears it later, and should then not be told what it has written down itself since the edit. */
export async function deferPathNotice(
  call: HookCall,
  journal: readonly JournalEntry[],
  edited: readonly string[],
): Promise<void> {
  const told = stillTold(journal);
  const due = (await untoldMatches(call, told, edited)).map(dueSubject);
  noteTold(
    call,
    due.filter((subject) => !told.has(subject)),
  );
}

export async function pathNotice(
  call: HookCall,
  journal: readonly JournalEntry[],
  edited: readonly string[],
): Promise<string | undefined> {
  const told = stillTold(journal);
  const matches = (await untoldMatches(call, told, edited)).filter(
    (match) => call.client.hooks.hearsBeforeTool === true || told.has(dueSubject(match)),
  );
  if (matches.length === 0) return undefined;

  matches.sort((a, b) => Number(a.isAbove) - Number(b.isAbove));
  const ids = [...new Set(matches.map(({ id }) => id))];
  const given = ids.slice(0, MAX_TOLD).flatMap((id) => matches.find((match) => match.id === id) ?? []);
  const left = matches.filter(({ id }) => !given.some((match) => match.id === id));
  // One that was only counted may still be told for another file that it names.
  noteTold(
    call,
    [...given.map(({ id }) => id), ...left.map(({ id, file }) => `${id} ${file}`)].map((each) =>
      forCaller(call, each),
    ),
  );
  const names = [...new Set(given.map(({ file }) => truncate(oneLine(file), 120)))].join(', ');
  return [
    `Earlier sessions left notes on ${names}. They are quoted from the project's files; check your edit against them.`,
    // Each starts with a dash, so none can close the fence.
    FENCE,
    ...given.map(({ line }) => line),
    FENCE,
    ...(left.length > 0 ? [`${ids.length - given.length} more: the handoff why tool lists them.`] : []),
  ].join('\n');
}
