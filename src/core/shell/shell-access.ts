import { basename, dirname, join, resolve } from 'node:path';
import { listFolder, statOf } from '../store/read';
import { MAX_PARTIAL_LINES, type FileAccess } from './file-access';
import { parseShell, type SimpleCommand } from './shell-words';

const PRINTERS = ['cat', 'tac', 'nl', 'bat', 'less', 'more', 'type', 'get-content', 'gc'];
const LOOKERS = ['grep', 'rg', 'wc', 'ls', 'stat', 'head', 'tail', 'diff', 'echo', 'test', 'handoff'];
const CHANGERS = ['rm', 'unlink', 'truncate', 'shred', 'mv', 'remove-item', 'set-content', 'out-file'];
const PREFIXES = /^(?:\w+=|(?:sudo|command|env|exec|time|then|do|else|\{)$)/;
const MAX_WORDS = 200;

export function shellAccesses(commandLine: string, cwd: string): FileAccess[] {
  const commands = parseShell(commandLine).slice(0, MAX_WORDS);
  let folder = cwd;
  return commands.flatMap((command, index) => {
    const [program, args] = programOf(command);
    if (program === 'cd' && args[0]) folder = resolve(folder, args[0]);
    const on = (kind: FileAccess['kind'], words: string[]): FileAccess[] =>
      words.flatMap((word) => expand(resolve(folder, word))).map((path) => ({ kind, path }));
    const targets = (...operators: string[]): string[] =>
      command.redirects.filter(({ operator }) => operators.includes(operator)).map(({ target }) => target);
    const files = args.filter((word) => !word.startsWith('-'));

    const ofArguments = (): FileAccess[] => {
      if (printsWholeFile(program, args))
        return reachesModel(commands, index) ? on('read', [...files, ...targets('<')]) : [];
      if (/^(?:ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? ''))
        return shellAccesses(args[1] ?? '', folder);
      if (program === 'tee')
        return on(args.some((word) => /^-(?:a|-append)$/.test(word)) ? 'append' : 'change', files);
      if (program === 'cp') return on('change', destinations(files, folder));
      if (program === 'mv') return on('change', [...files.slice(0, -1), ...destinations(files, folder)]);
      const editsInPlace =
        ['sed', 'perl'].includes(program) && args.some((word) => /^-(?:[a-zE]{0,3}i|-in-place)/.test(word));
      if (editsInPlace) return on('change', files).filter(({ path }) => statOf(path));
      if (CHANGERS.includes(program)) return on('change', files);
      return LOOKERS.includes(program)
        ? []
        : on(
            'mention',
            files.flatMap((word) => word.match(/[\w./-]{1,200}\.md\b/gi) ?? []).slice(0, MAX_WORDS),
          );
    };
    return [...on('change', targets('>', '2>')), ...on('append', targets('>>')), ...ofArguments()];
  });
}

function programOf({ words }: SimpleCommand): [string, string[]] {
  const start = words.findIndex((word) => !PREFIXES.test(word));
  return start < 0
    ? ['', []]
    : [basename(words[start] ?? '').toLowerCase(), words.slice(start + 1, start + MAX_WORDS)];
}

function printsWholeFile(program: string, args: string[]): boolean {
  const options = args.join(' ');
  if (program !== 'head' && program !== 'tail') {
    return PRINTERS.includes(program) && !/-(?:tail|totalcount|head|first|last)\b/i.test(options);
  }
  const [, sign, count] = /(?:^| )-(?:n ?|-lines[= ])?([+-]?)(\d+)/.exec(options) ?? [];
  return Boolean(sign) || Number(count) > MAX_PARTIAL_LINES;
}

/** False when the output goes into a file, or through a filter such as grep. */
function reachesModel(commands: readonly SimpleCommand[], index: number): boolean {
  const [command, next] = [commands[index], commands[index + 1]];
  if (!command || command.redirects.some(({ operator }) => operator.startsWith('>'))) return false;
  return (
    !command.piped || !next || (printsWholeFile(...programOf(next)) && reachesModel(commands, index + 1))
  );
}

function destinations(files: string[], folder: string): string[] {
  const target = files.length > 1 ? files.at(-1) : undefined;
  if (target === undefined) return [];
  const isFolder = statOf(resolve(folder, target))?.isDirectory();
  return isFolder ? files.slice(0, -1).map((file) => join(target, basename(file))) : [target];
}

/** Expands one `*` in a file's name, as in `ARCHIVE*.md`. */
function expand(path: string): string[] {
  const [prefix = '', suffix, ...more] = basename(path).split('*');
  if (suffix === undefined || more.length > 0) return [path];
  try {
    return listFolder(dirname(path))
      .filter(({ name }) => name.startsWith(prefix) && name.endsWith(suffix))
      .slice(0, MAX_WORDS)
      .map(({ name }) => join(dirname(path), name));
  } catch {
    // The shell cannot read that folder either.
    return [];
  }
}
