/** A tool's name does not tell which shell runs its line, so the line has to. */
import { readCommands, type SimpleCommand } from './commands';
import { callOf } from './programs';
import { respellAsBash } from './windows-line';

export type Dialect = 'bash' | 'windows';

/** A script block, a here-string, an array, a path from the current folder, a folder before `;`, and the null device. */
const WINDOWS_WORD = /^(?:[%?]?\{[^}]*$|@['"]\n|@\(|\.\.?\\|[\w.\\]+\\(?:;| -))|^\$null$/;
const LIST = /^[^'"{]*,|['"],/;

export function readLine(line: string, known?: Dialect): { commands: SimpleCommand[]; dialect: Dialect } {
  if (known === 'bash' || (!known && !startsAsWindows(line))) {
    const { commands, hasErrors, hasDocument } = readCommands(line);
    if (known ?? (hasDocument || !(hasErrors || commands.some(isOfWindows))))
      return { commands, dialect: 'bash' };
  }
  return { commands: readCommands(respellAsBash(line)).commands, dialect: 'windows' };
}

/** Spares the most common lines of Windows a first reading as Bash. */
function startsAsWindows(line: string): boolean {
  return callOf(line.split(' ', 1)).isWindows === true && !line.includes('<<');
}

function isOfWindows({ words, typed, redirects }: SimpleCommand): boolean {
  const { role, isWindows } = callOf(words);
  const takesLists = role === 'destroy' || role === 'copy' || role === 'move' || role === 'print';
  return (
    isWindows === true ||
    redirects.some(({ target }) => target === '$null') ||
    typed.some((word) => WINDOWS_WORD.test(word) || (takesLists && LIST.test(word)))
  );
}
