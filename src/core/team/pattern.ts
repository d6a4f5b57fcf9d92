/**
 * Ownership patterns. Glob libraries test a path against a pattern; a plan also needs to know whether two patterns
 * can name the same file. One routine answers both, in time bounded by the product of their lengths.
 */

/** `*` within a name, or `**` among names. */
const ANY_RUN = Symbol('any run');
type Run = typeof ANY_RUN;
interface CharacterClass {
  ranges: [string, string][];
  negated: boolean;
}
type Character = string | CharacterClass;
/** A plain name stays a string, which most are. */
type Name = string | (Character | Run)[];

/** One alternative of a pattern, its braces expanded. */
export interface Glob {
  names: (Name | Run)[];
  /** The names before the first wildcard. */
  base: string[];
}

export const MAX_ALTERNATIVES = 64;
const ANY_CHARACTER: CharacterClass = { ranges: [], negated: true };
const TOKEN = /\*+|\[[!^]?[^\]]{1,40}\]|[^]/gu;
/** `[id]` and `[...slug]` at the start of a name are file names in web frameworks, not character classes. */
const ROUTE_PARAMETER = /^\[(?![!^]|(?:\w-\w)+\])[^\]]*\]+(?!\*)/;

/** Letter case is ignored everywhere, since it is on the disks of macOS and Windows. */
const comparable = (path: string): string => path.normalize('NFC').toLowerCase();

/** Empty when the braces give too many alternatives. A final slash means everything below. */
export function compilePattern(pattern: string): Glob[] {
  return expandBraces(comparable(pattern)).map((each) =>
    toGlob(each.replace(/\/$/, '/**').split('/').map(compileName)),
  );
}

export function globsOverlap(a: Glob, b: Glob): boolean {
  return isFolderOf(a, b) || isFolderOf(b, a) || sequencesMeet(a.names, b.names, namesMeet);
}

/** Whether one of `globs` names the file at `path`, or a folder above it. */
export function covers(globs: readonly Glob[], path: string): boolean {
  const file = toGlob(comparable(path).split('/'));
  return globs.some((glob) => isFolderOf(glob, file) || sequencesMeet(glob.names, file.names, namesMeet));
}

export function patternsOverlap(a: readonly Glob[], b: readonly Glob[]): boolean {
  return a.some((left) => b.some((right) => globsOverlap(left, right)));
}

/** The text before its first wildcard. */
export function literalPrefix({ names, base }: Glob): string {
  const name = names[base.length];
  if (!Array.isArray(name)) return base.join('/');
  const end = name.findIndex((character) => typeof character !== 'string');
  return [...base, (name.slice(0, end < 0 ? undefined : end) as string[]).join('')].join('/');
}

function toGlob(names: (Name | Run)[]): Glob {
  const end = names.findIndex((name) => typeof name !== 'string');
  return { names, base: (end < 0 ? names : names.slice(0, end)) as string[] };
}

/** A plain path that another one continues must be a folder, and covers it. */
function isFolderOf(folder: Glob, other: Glob): boolean {
  return (
    folder.base.length === folder.names.length && folder.base.every((name, at) => name === other.base[at])
  );
}

function expandBraces(pattern: string): string[] {
  const done: string[] = [];
  const pending = [pattern];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const text = next;
    const group = /\{([^{},]*,[^{}]*)\}/.exec(text);
    if (!group) done.push(text);
    for (const choice of group?.[1]?.split(',') ?? []) {
      pending.push(text.replace(group?.[0] ?? '', () => choice.trim()));
    }
    if (done.length + pending.length > MAX_ALTERNATIVES) return [];
  }
  return done;
}

function compileName(name: string): Name | Run {
  if (name === '**') return ANY_RUN;
  const parameter = ROUTE_PARAMETER.exec(name)?.[0] ?? '';
  const rest = name.slice(parameter.length);
  if (!/[*?[]/.test(rest)) return name;
  return [...Array.from(parameter), ...(rest.match(TOKEN) ?? []).map(compileToken)];
}

function compileToken(token: string): Character | Run {
  if (token.startsWith('*')) return ANY_RUN;
  if (token === '?') return ANY_CHARACTER;
  if (!token.startsWith('[') || token.length === 1) return token;
  const negated = /^\[[!^]./.test(token);
  const members = token.slice(negated ? 2 : 1, -1).matchAll(/([^])(?:-([^]))?/gu);
  return { negated, ranges: Array.from(members, ([, from = '', to = from]) => [from, to]) };
}

function namesMeet(a: Name, b: Name): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a === b;
  return sequencesMeet<Character>(Array.from(a), Array.from(b), charactersMeet);
}

function charactersMeet(a: Character, b: Character): boolean {
  if (typeof a === 'string') return typeof b === 'string' ? a === b : holds(b, a);
  if (typeof b === 'string') return holds(a, b);
  // Two classes that share a character share the end of a range, unless one is a negation.
  if (a.negated && b.negated) return true;
  return [...a.ranges, ...b.ranges].flat().some((end) => holds(a, end) && holds(b, end));
}

function holds({ ranges, negated }: CharacterClass, character: string): boolean {
  return ranges.some(([from, to]) => from <= character && character <= to) !== negated;
}

/** Whether some sequence fits both: `reached[j]` says that the part of `a` so far can end where `b[j]` starts. */
function sequencesMeet<Item>(
  a: readonly (Item | Run)[],
  b: readonly (Item | Run)[],
  itemsMeet: (a: Item, b: Item) => boolean,
): boolean {
  let reached = [true];
  for (let i = 0; ; i++) {
    const left = a[i];
    const next: boolean[] = [];
    for (let j = 0; j < reached.length; j++) {
      if (!reached[j]) continue;
      const right = b[j];
      if (left === ANY_RUN || right === ANY_RUN) {
        next[j] = true;
        if (right !== undefined) reached[j + 1] = true;
      } else if (left !== undefined && right !== undefined && itemsMeet(left, right)) {
        next[j + 1] = true;
      }
    }
    if (i === a.length) return reached[b.length] === true;
    if (next.length === 0) return false;
    reached = next;
  }
}
