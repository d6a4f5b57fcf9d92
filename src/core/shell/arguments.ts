/** Sorts a call's words into named values, switches and the rest. `rm` and `cp` may be POSIX's or PowerShell's, so one reading serves both. */
import { MAX_WORDS } from './commands';
import type { Call } from './programs';
import { LIST_MARK } from './windows-line';

export interface Arguments {
  /** By the parameter's full name. Each value is a list. */
  named: Partial<Record<string, string[]>>;
  positional: string[][];
  /** Whether a switch was given in full, or cut down to no fewer than `shortest` letters. */
  has: (name: string, shortest?: number) => boolean;
}

/** The parameters that take a value, each with its other names. */
const VALUED = [
  'path literalpath filepath pspath lp',
  'destination target-directory',
  'totalcount head first tail last',
  'itemtype type',
  'filter include',
  ...['newname', 'name', 'exclude', 'stream', 'variable'],
  'other value inputobject encoding width delimiter readcount depth credential attributes stackname ' +
    'erroraction ea errorvariable ev warningaction wa informationaction outvariable ov',
];
/** Anything shorter may be POSIX's flags. */
const SHORTEST = 3;
const CMD_SWITCH = /^(?:\/-?[a-z]{1,2}(?::[^/]*)?)+$/i;

export function argumentsOf({ args, isWindows, role }: Call): Arguments {
  const named: Arguments['named'] = {};
  const positional: string[][] = [];
  const switches: string[] = [];
  const listOf = (word = ''): string[] => word.split(LIST_MARK, MAX_WORDS).filter(Boolean);
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    const [, typed, attached] = /^--?([\w-]*)(?:[:=]([^]*))?/.exec(word) ?? [];
    const name = typed === undefined ? undefined : parameterNamed(typed, role === 'copy' || role === 'move');
    if (name) named[name] = listOf(attached === undefined || attached === '' ? args[++at] : attached);
    else if (typed !== undefined) switches.push(/^\$false$/i.test(attached ?? '') ? '' : typed.toLowerCase());
    else if (!isWindows || !CMD_SWITCH.test(word)) positional.push(listOf(word));
  }
  const has = (name: string, shortest = 1): boolean =>
    switches.some((each) => each.length >= shortest && name.startsWith(each));
  return { named, positional, has };
}

function parameterNamed(typed: string, hasTarget: boolean): string | undefined {
  if (typed.length === 1) return typed === 't' && hasTarget ? 'destination' : undefined;
  const start = typed.toLowerCase();
  const fits = (name: string): boolean => (start.length < SHORTEST ? name === start : name.startsWith(start));
  return VALUED.map((names) => names.split(' ')).find((names) => names.some(fits))?.[0];
}
