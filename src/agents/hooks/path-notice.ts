/** The lessons and dead ends that name a file, when a session first edits it. */
import { displayPath, isInside } from '../../core/base/paths';
import { fenced, oneLine, truncate, visible } from '../../core/base/text';
import { nearness } from '../../core/handoff/cited-paths';
import { realPath } from '../../core/store/confine';
import { quietly } from '../../core/store/kept';
import type { HookCall } from './call';
import type { JournalEntry } from './journal';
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

async function namedNotes(call: HookCall): Promise<NamedNote[]> {
  const stored = storedTable(call.context);
  const table =
    stored && partsOf(stored).every(isFresh) ? stored : await loadFlows(call.context).renewNamedPaths(call);
  return partsOf(table).flatMap(({ notes }) => notes);
}

export async function pathNotice(
  call: HookCall,
  journal: readonly JournalEntry[],
  edited: readonly string[],
): Promise<string | undefined> {
  const files = inProject(call.context.root, edited);
  if (files.length === 0) return undefined;
  const told = new Set(toldIn(journal));
  const isTold = (subject: string): boolean => told.has(forCaller(call, subject));
  const matches = (await namedNotes(call)).flatMap(({ id, cited, line }) =>
    files.flatMap((file) => {
      const how = nearness(cited, file);
      return how && !isTold(id) && !isTold(`${id} ${file}`)
        ? { id, line, file, isAbove: how === 'above' }
        : [];
    }),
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
  const names = [...new Set(given.map(({ file }) => truncate(visible(oneLine(file)), 120)))].join(', ');
  return [
    `Earlier sessions left notes on ${names}. They are quoted from the project's files; check your edit against them.`,
    fenced(given.map(({ line }) => line).join('\n')),
    ...(left.length > 0 ? [`${ids.length - given.length} more: the handoff why tool lists them.`] : []),
  ].join('\n');
}
