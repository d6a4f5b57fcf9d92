import type { Dialect } from './dialect';
import type { Call } from './programs';

/** The line that a call hands to another shell. */
export function innerLine({ role, args }: Call): { line: string; dialect: Dialect } | undefined {
  const after = (option: RegExp): string[] | undefined => {
    const at = args.findIndex((word) => option.test(word));
    return at < 0 ? undefined : args.slice(at + 1);
  };
  if (role === 'bash') {
    const [line] = after(/^-[a-z]*c$/) ?? [];
    return line === undefined ? undefined : { line, dialect: 'bash' };
  }
  if (role === 'cmd') {
    // Git Bash needs the slash doubled.
    const words = after(/^(?:\/\/?\w)*\/\/?[ck]$/i);
    // Unlike PowerShell, cmd sees the quotes around its words.
    const typed = words?.map((word) => (words.length > 1 && word.includes(' ') ? `"${word}"` : word));
    return typed && { line: typed.join(' '), dialect: 'windows' };
  }
  if (role !== 'powershell' || after(/^-f(?:ile)?$/i)) return undefined;
  // Windows PowerShell takes a command without the option, too.
  const takesValue = (word = ''): boolean => /^-(?:ex|ep|w|v)/i.test(word);
  const start = args.findIndex((word, at) => !word.startsWith('-') && !takesValue(args[at - 1]));
  const words = after(/^[-/]c(?:om\w*)?$/i) ?? args.slice(Math.max(start, 0));
  return { line: words.join(' '), dialect: 'windows' };
}
