/** Reads the paths out of one entry of a task's file list, however it is spelled. */
import { posix } from 'node:path';
import { told, type Told } from '../base/finding';
import { say } from '../base/phrase';
import { truncate } from '../base/text';
import { anyOf, EDGE, is, pattern } from '../lexicon/match';
import { links } from '../markdown/inline';
import { compilePattern, MAX_ALTERNATIVES } from './pattern';

export interface Entry {
  /** Relative to the project, with forward slashes, unless they lie outside it. */
  paths: string[];
  note: string;
  /** Why the entry, or a part of it, was not understood. */
  problem?: Told;
}

const MAX_PATH_LENGTH = 300;
const NOTHING = pattern(
  () => `^[(（*_\`]{0,3}${anyOf('nothing')}[)）*_\`.。]{0,3}(?:$| ?[(（—–]| - )|^[-—–]?$`,
);
const VERB = pattern(() => `^${anyOf('fileVerb')}:? +(?=\\S*[./])`);
const MARKED = /^(?:`([^`]+)`|"([^"]+)"|“([^”]+)”|'([^']+)'|(\[[^[\]]+\]\([^()]+\))(?![\w/]))/;
const JOINER = pattern(
  () => `^\\s*(?:\\([^()]{0,80}\\)\\s*)?(?:[,;，、；+&]\\s*)?(?:${anyOf('and')}${EDGE}\\s*(?![./]))?`,
);
const NOTE_MARK = /\s(?:--?|–|#|\/\/|->|=>|→|<!--)\s|[—：（]|:(?:\s|$)|\s\(/;
const FILE_LIKE = /\.[a-z\d]{1,10}$|[/\\*]$/i;

export function readEntry(markdown: string, root: string): Entry {
  const text = withoutBold(markdown.replace(/\s+/g, ' ').trim())
    .replace(/^(?:\p{Extended_Pictographic}\ufe0f? ?)+/u, '')
    .replace(VERB(), '');
  if (saysNothing(text)) return { paths: [], note: '' };
  const entry = markedPaths(text) ?? barePaths(text);
  const paths = entry.paths.map((path) => normalized(path, root));
  const problem = paths.map(problemWith).find(Boolean) ?? entry.problem;
  return {
    paths: paths.filter((path) => !problemWith(path)),
    note: entry.note.replace(/^[\s:：,—–-]+/, '').trim(),
    problem,
  };
}

/** `None`, and the other ways to leave a list empty. */
export function saysNothing(text: string): boolean {
  return NOTHING().test(text.trim());
}

export function isOutsideProject(path: string): boolean {
  return /^(?:\.\.(?:\/|$)|~\/|\/|[a-z]+:\/)/i.test(path);
}

function withoutBold(text: string): string {
  return text.replace(/^\*\*(?![/.*])([^*]*[^*/])\*\*(?![/.\w])/, '$1');
}

/** Paths in backticks, quotes or links at the start of the entry. What follows them is the note. */
function markedPaths(text: string): Entry | undefined {
  const paths: string[] = [];
  let [rest, next] = [text, text];
  for (let match = MARKED.exec(next); match; match = MARKED.exec(next)) {
    const [whole, code, double, curly, single, link = ''] = match;
    paths.push(code ?? double ?? curly ?? single ?? linkedPath(link));
    rest = next.slice(whole.length);
    next = rest.replace(JOINER(), '');
  }
  return paths.length > 0 ? { paths, note: rest } : undefined;
}

/** A link's target is relative to the plan, so a label that is a path says it better. */
function linkedPath(markdown: string): string {
  const { label = '', target = '' } = links(markdown)[0] ?? {};
  const name = label.replaceAll('`', '');
  return name.includes('/') ? name : target.replace(/^(?:\.\.\/)+/, '').replaceAll('%20', ' ');
}

function barePaths(text: string): Entry {
  // A bracketed remark may follow each path of a list.
  const list = text.replace(/(?: \(|（)[^()（）]{0,80}[)）](?=[,，、])/g, '');
  const noteStart = NOTE_MARK.exec(list)?.index ?? list.length;
  const entry: Entry = { paths: [], note: list.slice(noteStart) };
  const pieces = list.slice(0, noteStart).split(/[;，、；]|,(?![^{}]{0,300}\})| and /);
  for (const piece of pieces.map((each) => each.trim().replace(/(?<=\w)[.。]$/, '')).filter(Boolean)) {
    const [first = '', ...more] = piece.split(/(?<!,) /);
    if (more.length === 0) {
      entry.paths.push(first);
    } else if (FILE_LIKE.test(first)) {
      const others = more.every((word) => FILE_LIKE.test(word)) ? more : [];
      entry.paths = entry.paths.concat(first, others);
      if (others.length === 0) return { ...entry, note: list.slice(list.indexOf(first) + first.length) };
    } else if (/[/\\]/.test(first) && FILE_LIKE.test(piece)) {
      entry.paths.push(piece);
    } else {
      const spans = Array.from(text.matchAll(/`([^`]+)`/g), ([, span = '']) => span);
      if (spans.length > 0) return { paths: entry.paths.concat(spans), note: text };
      if (entry.paths.length > 0 && !/[./\\]/.test(piece)) return { ...entry, note: piece + entry.note };
      entry.problem = told(
        say('not-a-path', '"{piece}" does not read as a path.', { piece: truncate(piece, 80) }),
        say('use-backticks', 'Put the path in backticks.'),
      );
    }
  }
  return entry;
}

function normalized(written: string, root: string): string {
  // `my\_file.py` is escaped Markdown; `pkg\__init__.py` is a Windows path.
  const isEscaped = written.includes('/') || !/\\[^_]|(?<!\\)_/.test(written);
  const path = (isEscaped ? written.replace(/\\([_*[\]])/g, '$1') : written)
    .trim()
    .replaceAll('\\', '/')
    .replace(/(?::\d{1,7}(?:[-:]\d{1,7})?|#L\d{1,7}(?:-L?\d{1,7})?|(?<=\.\w{1,10})(?:#|::)[^/]{1,100})$/, '')
    // Agents mention a file as `@path`, but a folder such as `@types` really has that name.
    .replace(/^@(?=[^/]+\.\w+$|(?:src|docs|lib|app|tests?)\/)/, '');
  const prefix = `${root.replaceAll('\\', '/').normalize('NFC')}/`;
  if (/^[a-z]+:\/\//i.test(path)) return path;
  const relative = posix.normalize(path.startsWith(prefix) ? `./${path.slice(prefix.length)}` : path);
  return relative === '.' || relative === './' ? '**' : relative;
}

function problemWith(path: string): Told | undefined {
  const shown = truncate(path, 80);
  if (path.length > MAX_PATH_LENGTH)
    return told(
      say('plan-path-too-long', '"{path}" is longer than {limit} characters.', {
        path: shown,
        limit: MAX_PATH_LENGTH,
      }),
    );
  if (/^(?:<.*>|\.\.\.|…)$/.test(path) || is('toFill', path))
    return told(say('plan-path-placeholder', '"{path}" is a placeholder, not a path.', { path: shown }));
  if (/^!|[!@+?]\(.*\)/.test(path))
    return told(
      say('plan-glob-unsupported', '"{path}" is a negated or extended glob.', { path: shown }),
      say('list-owned-files', 'List what the task owns.'),
    );
  if (compilePattern(path).length === 0)
    return told(
      say('plan-too-many-alternatives', '"{path}" has more than {limit} alternatives.', {
        path: shown,
        limit: MAX_ALTERNATIVES,
      }),
    );
  return undefined;
}
