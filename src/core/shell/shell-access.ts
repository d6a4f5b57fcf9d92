/** Which files a line of Bash, PowerShell or cmd plainly reads and writes. */
import { argumentsOf } from './arguments';
import { MAX_WORDS } from './commands';
import { readLine, type Dialect } from './dialect';
import type { FileAccess } from './file-access';
import { innerLine } from './inner-line';
import { filesOf, pathIn } from './place';
import { callOf, programNamed, type Role } from './programs';
import { reachesModel, readsOf } from './reads';
import { writesOf } from './writes';

/** Anything after this much is a document in a command, not a command. */
const MAX_LENGTH = 200_000;
const MAX_INNER_SHELLS = 3;
/** These do nothing to a file by themselves. */
const HARMLESS: Role[] = ['look', 'list', 'name', 'enter', 'push', 'pop'];

export function shellAccesses(commandLine: string, cwd: string): FileAccess[] {
  const line = commandLine.slice(0, MAX_LENGTH).replaceAll('\r\n', '\n');
  return mayTouchFiles(line) ? accessesOf(line, cwd, 0) : [];
}

/** Spares most lines the loading of the parser. */
function mayTouchFiles(line: string): boolean {
  // A count of up to 399 lines is never a whole file.
  const rest = line.replace(
    /2>&1|>\s?\/dev\/null|\b(?:head|tail) -(?:n ?)?[1-3]?\d?\d(?= *(?:$|[;&|\n]))/g,
    ' ',
  );
  if (/>|\.md/i.test(rest)) return true;
  return rest.split(/[^\w.-]+/).some((word) => !HARMLESS.includes(programNamed(word)?.role ?? 'look'));
}

function accessesOf(line: string, cwd: string, depth: number, known?: Dialect): FileAccess[] {
  const { commands, dialect } = readLine(line, known);
  const place = { folder: cwd, ignoresCase: dialect === 'windows' || process.platform === 'win32' };
  const pushed: string[] = [];
  const on = (kind: FileAccess['kind'], paths: string[]): FileAccess[] =>
    paths.map((path) => ({ kind, path }));

  return commands.flatMap((command) => {
    const call = callOf(command.words);
    const { role } = call;
    const redirected = command.redirects.flatMap(({ kind, target }) =>
      kind === 'read' ? [] : on(kind, filesOf(place, [target])),
    );
    if (role === 'push') pushed.push(place.folder);
    if (role === 'pop') place.folder = pushed.pop() ?? place.folder;
    if (role === 'enter' || role === 'push') {
      const { named, positional } = argumentsOf(call);
      // The last, since cmd's `/d` comes first.
      place.folder = pathIn(place.folder, (named.path ?? positional.at(-1))?.[0] ?? '.');
    }
    if (role && HARMLESS.includes(role)) return redirected;

    const inner = depth < MAX_INNER_SHELLS ? innerLine(call) : undefined;
    if (inner) {
      const found = accessesOf(inner.line, place.folder, depth + 1, inner.dialect);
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
