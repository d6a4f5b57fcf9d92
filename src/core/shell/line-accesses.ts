/** Follows a line's commands from folder to folder. With the parser it is a bundle of its own, which has its own code cache. */
import { argumentsOf } from './arguments';
import { MAX_WORDS, type Scope } from './commands';
import { readLine, type Dialect } from './dialect';
import type { FileAccess } from './file-access';
import { innerLine } from './inner-line';
import { filesOf, pathIn, type Place } from './place';
import { callOf, HARMLESS } from './programs';
import { reachesModel, readsOf } from './reads';
import { writesOf } from './writes';

const MAX_INNER_SHELLS = 3;

export function lineAccesses(line: string, cwd: string, depth = 0, known?: Dialect): FileAccess[] {
  const { commands, dialect } = readLine(line, known);
  const ignoresCase = dialect === 'windows' || process.platform === 'win32';
  const places = new Map<Scope, Place & { pushed: string[]; previous?: string }>();
  const folderIn = (scope?: Scope): string =>
    scope ? (places.get(scope)?.folder ?? folderIn(scope.outer)) : cwd;
  const on = (kind: FileAccess['kind'], paths: string[]): FileAccess[] =>
    paths.map((path) => ({ kind, path }));

  return commands.flatMap((command) => {
    const { scope } = command;
    const place = places.get(scope) ?? { folder: folderIn(scope), ignoresCase, pushed: [] };
    places.set(scope, place);
    const call = callOf(command.words);
    const { role } = call;
    const redirected = command.redirects.flatMap(({ kind, target }) =>
      kind === 'read' ? [] : on(kind, filesOf(place, [target])),
    );
    const { folder: left, pushed } = place;
    if (role === 'push') pushed.push(left);
    if (role === 'pop') place.folder = pushed.pop() ?? left;
    if (role === 'enter' && call.args[0] === '-') place.folder = place.previous ?? left;
    else if (role === 'enter' || role === 'push') {
      const { named, positional } = argumentsOf(call);
      // The last, since cmd's `/d` comes first.
      place.folder = pathIn(place.folder, (named.path ?? positional.at(-1))?.[0] ?? '.');
    }
    if (place.folder !== left) place.previous = left;
    if (role && HARMLESS.includes(role)) return redirected;

    const inner = depth < MAX_INNER_SHELLS ? innerLine(call) : undefined;
    if (inner) {
      const found = lineAccesses(inner.line, place.folder, depth + 1, inner.dialect);
      return [...redirected, ...found.filter(({ kind }) => kind !== 'read' || reachesModel(command))];
    }
    if (role === 'print' || role === 'printPart')
      return [...redirected, ...on('read', readsOf(call, command, place))];
    const written = role ? writesOf(call, command.source, place) : undefined;
    return [...redirected, ...(written ?? on('mention', filesOf(place, markdownNames(command.words))))];
  });
}

function markdownNames(words: string[]): string[] {
  return words
    .filter((word) => !word.startsWith('-') && /\.md/i.test(word))
    .flatMap((word) => word.match(/(?<![\w./\\-])[\w./\\-]{1,200}\.md\b/gi) ?? [])
    .slice(0, MAX_WORDS);
}
