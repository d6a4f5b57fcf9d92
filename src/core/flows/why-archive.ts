/** What the archive says about a path. Its entries are near-copies, so a line counts once, where it first stood. */
import { isUtf8 } from 'node:buffer';
import { basename, dirname } from 'node:path';
import type { Context } from '../base/context';
import { escapeRegExp, splitLines } from '../base/text';
import { citedPaths } from '../handoff/cited-paths';
import type { Nearness } from '../handoff/concerns';
import { deadEndsIn, mayHoldDeadEnds, type DeadEnd } from '../handoff/dead-ends';
import { plainKey } from '../handoff/items';
import { anchorOf, textOf } from '../ledger/entry';
import type { Ledger } from '../ledger/ledger';
import { listedEntries, summarize, type LogEntry } from '../ledger/log';
import type { Entry } from '../ledger/volume';
import { plainText } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import { saidBy } from '../search/passages';
import type { Subject } from './why-subject';

export interface State {
  entry: Entry;
  /** The context of its ledger. */
  ledger: Context;
  /** Milliseconds since the epoch, in whole minutes. An entry without a time has that of the one before. */
  time: number;
  describe: () => LogEntry;
}

export interface Mention {
  kind: 'dead-end' | 'archive';
  text: string;
  nearness: Nearness;
  first: State;
  /** The last state that still said it. */
  last: State;
  /** How many lines into the first one's text it stands. Undefined where its title says it. */
  offset: number | undefined;
}

/** With more files than this, looking for each name is slower than reading every line that could hold a path. */
const MAX_NAMES = 200;
const MAX_LINE = 4000;

/** Oldest first: by time between ledgers, and by id within one. */
export function statesOf(contexts: readonly Context[], ledgers: readonly Ledger[]): State[] {
  const states = contexts.flatMap((context, position) => {
    const ledger = ledgers[position];
    let time = 0;
    return (ledger ? listedEntries(ledger) : []).map(({ entry, row }) => ({
      entry,
      ledger: context,
      time: (time = Math.max(time, Date.parse(anchorOf(entry).time) || 0)),
      describe: () => summarize(entry, row, ledger?.byNumber.get(entry.number), ledger?.layout.prefix),
    }));
  });
  return states.sort((a, b) => a.time - b.time);
}

/** Matches every line that may name the subject or a folder above it, and few others. */
function cueFor({ path, files }: Subject): RegExp {
  if (files.length > MAX_NAMES || path === '.') return /[./\\．]/;
  // Of a name, only the longest word is sure to stand as it is: marks get escaped, encoded or widened.
  const wordOf = (name: string): string =>
    (name.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [name]).reduce((a, b) =>
      b.length > a.length ? b : a,
    );
  const names = [path, ...files].map((file) =>
    escapeRegExp(wordOf(basename(file).replace(/(?<=.)\.\w+$/, ''))),
  );
  const folders = dirname(path)
    .split('/')
    .map((name) => `[\\\\/]${escapeRegExp(name)}(?![\\w\\\\/])|${escapeRegExp(name)}[\\\\/](?!\\w)`);
  return new RegExp([...new Set(names), ...folders].join('|'), 'i');
}

/** The dead end that line `at` is part of. Only its section is parsed, and only if its words suggest one. */
function deadEndAt(lines: readonly string[], at: number): DeadEnd | undefined {
  const isHeading = (line: string | undefined): boolean => /^##? /.test(line ?? '');
  let [start, end] = [at, at + 1];
  while (start > 0 && !isHeading(lines[start])) start--;
  if (!mayHoldDeadEnds(lines.slice(start, end).join('\n'))) return undefined;
  while (end < lines.length && !isHeading(lines[end])) end++;
  const words = wordsOf(lines[at] ?? '');
  const found = deadEndsIn(parseMarkdown(lines.slice(start, end).join('\n'))).findLast(
    ({ line }) => start + line - 1 <= at,
  );
  const line = start + (found?.line ?? 0) - 1;
  return found && (line === at || found.text.includes(words)) ? { ...found, line } : undefined;
}

const wordsOf = (line: string): string => plainText(saidBy(line.slice(0, MAX_LINE)));

/** Oldest first. */
export function mentionsIn(states: readonly State[], subject: Subject): Mention[] {
  const cue = cueFor(subject);
  const byLine = new Map<string, Mention | undefined>();
  const byWords = new Map<string, Mention>();
  const mention = (made: Omit<Mention, 'last'>): Mention => {
    const key = `${made.kind} ${plainKey(made.text)}`;
    const known = byWords.get(key) ?? { ...made, last: made.first };
    byWords.set(key, known);
    return known;
  };
  const read = (first: State, lines: readonly string[], at: number): Mention | undefined => {
    const line = lines[at] ?? '';
    const nearness = subject.namedBy(citedPaths(line.slice(0, MAX_LINE)));
    if (!nearness) return undefined;
    const deadEnd = deadEndAt(lines, at);
    if (deadEnd)
      return mention({ kind: 'dead-end', text: deadEnd.text, nearness, first, offset: deadEnd.line });
    if (nearness === 'above') return undefined;
    return mention({ kind: 'archive', text: wordsOf(line), nearness, first, offset: at });
  };

  for (const state of states) {
    const [head, text] = textAt(state.entry);
    const lines = cue.test(text) ? splitLines(text) : [];
    let isNew = false;
    for (const [at, line] of lines.entries()) {
      if (!cue.test(line)) continue;
      if (!byLine.has(line)) byLine.set(line, read(state, lines, at));
      const known = byLine.get(line);
      if (known) known.last = state;
      isNew ||= known?.first === state && known.kind === 'archive';
    }
    // An entry without a seal has its title in the index.
    if (isNew || (state.entry.kind === 'sealed' && !cue.test(head))) continue;
    const { title } = state.describe();
    if (cue.test(title) && subject.namedBy(citedPaths(title)) === 'itself')
      mention({ kind: 'archive', text: title, nearness: 'itself', first: state, offset: undefined }).last =
        state;
  }
  return [...byWords.values()];
}

/** An entry's seal and text. Most need no look at their encoding. */
function textAt(entry: Entry): [head: string, text: string] {
  const { volume, sealStart, bodyStart, bodyEnd } = entry;
  const [head, body] = [volume.slice(sealStart, bodyStart).toString(), volume.slice(bodyStart, bodyEnd)];
  return [head, isUtf8(body) && !head.includes('"encoding":"bytes"') ? body.toString() : textOf(entry)];
}
