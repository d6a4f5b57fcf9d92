/** All that is known about one file or folder. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { oneLine, truncate, visible } from '../base/text';
import type { Nearness } from '../handoff/concerns';
import { plainKey } from '../handoff/items';
import { ledgerLayout } from '../ledger/layout';
import { readLessons } from '../lessons/lessons';
import { allLedgers, readAll } from './ledgers';
import { deadEndNotes, decisionNotes, handoffFiles, lessonNote, type PathNote } from './path-notes';
import { mentionsIn, statesOf, type Mention, type State } from './why-archive';
import { closedWithChange } from './why-changes';
import { subjectOf, type Subject } from './why-subject';

export const WHY_KINDS = ['lesson', 'decision', 'dead-end', 'archive'] as const;
export type WhyKind = (typeof WHY_KINDS)[number];

export interface WhyItem extends Pick<PathNote, 'text' | 'path' | 'line' | 'date' | 'state'> {
  kind: WhyKind;
  /** The entry that first said it; null for what stands in a current file. */
  anchor: string | null;
  /** That entry's title, and the line of its own text. */
  title?: string;
  entryLine?: number;
  /** The last entry that still said it, if that is another. */
  lastAnchor?: string;
  /** The entry was closed with the path changed. */
  changed?: true;
}

export interface Why extends Pick<Subject, 'path' | 'namesakes'> {
  /** By kind, then what names the path itself before what names a folder above it, then the newest first. */
  items: WhyItem[];
  /** How many more there are of each kind. */
  omitted: Partial<Record<WhyKind, number>>;
  /** Files that could not be read. */
  problems: Finding[];
}

/** An item is made only once it is chosen, since counting a large volume's lines takes long. */
interface Candidate {
  kind: WhyKind;
  /** Lower comes first. */
  rank: number;
  time: number;
  item: () => WhyItem;
}

const MAX_TEXT = 400;
const shown = (text: string): string => truncate(visible(oneLine(text)), MAX_TEXT);
const rankOf = (nearness: Nearness, isPast: boolean): number =>
  Number(nearness === 'above') + 2 * Number(isPast);

function fromNotes(notes: readonly PathNote[], subject: Subject): Candidate[] {
  return notes.flatMap(({ cited, ...note }) => {
    const nearness = subject.namedBy(cited);
    if (!nearness) return [];
    const item = (): WhyItem => ({ ...note, text: shown(note.text), anchor: null });
    return {
      kind: note.kind,
      rank: rankOf(nearness, !!note.state),
      time: Date.parse(note.date ?? '') || 0,
      item,
    };
  });
}

function dayOf(state: State): string | null {
  return /^\d{4}-\d\d-\d\d/.exec(state.describe().time)?.[0] ?? null;
}

function archived(root: string, state: State, changed: boolean, mention?: Mention): Candidate {
  const { kind = 'archive', nearness = 'itself', offset, last = state } = mention ?? {};
  const item = (): WhyItem => {
    const { anchor, title } = state.describe();
    const { volume, start, bodyStart } = state.entry;
    return {
      kind,
      text: shown(mention?.text ?? title),
      path: displayPath(root, volume.path),
      line: offset === undefined ? volume.lineAt(start) : volume.lineAt(bodyStart) + offset,
      anchor,
      date: dayOf(state),
      title: shown(title),
      entryLine: (offset ?? 0) + 1,
      ...(last !== state && { lastAnchor: last.describe().anchor }),
      ...(changed && { changed }),
    };
  };
  return { kind, rank: rankOf(nearness, kind === 'dead-end'), time: state.time, item };
}

/** `limit` is for each kind, so that hundreds of one kind hide none of another. */
export async function why(context: Context, typed: string, limit: number): Promise<Why> {
  const { root, config } = context;
  const subject = subjectOf(context, typed);
  const { lessons, findings } = readLessons(context);
  const problems = findings.filter(({ severity }) => severity === 'error');
  const attempt = <Item>(name: string, read: () => Item[]): Item[] => {
    try {
      return read();
    } catch (error) {
      problems.push(unreadable(displayPath(root, name), error));
      return [];
    }
  };

  const contexts = allLedgers(context).filter(
    (each) => attempt(ledgerLayout(each).archive, () => readAll([each])).length > 0,
  );
  const states = statesOf(contexts, readAll(contexts));
  const asked = closedWithChange(context, states, subject);
  const mentions = mentionsIn(states, subject);
  const changed = await asked;

  // A track starts with a copy of the default branch's dead ends, and each close archives them again.
  const deadEnds = new Map<string, PathNote>();
  for (const file of handoffFiles(context)) {
    for (const note of attempt(file, () => deadEndNotes(context, file)))
      if (!deadEnds.has(plainKey(note.text))) deadEnds.set(plainKey(note.text), note);
  }
  const onlyArchived = mentions.filter(({ text, first }) => {
    const current = deadEnds.get(plainKey(text));
    if (current) current.date ??= dayOf(first);
    return !current;
  });
  const listed = new Set(onlyArchived.flatMap(({ kind, first }) => (kind === 'archive' ? first : [])));
  const order = new Map(states.map((state, position) => [state, position]));
  const entries = [
    ...onlyArchived.toReversed().map((mention) => ({ state: mention.first, mention })),
    ...[...changed].filter((state) => !listed.has(state)).map((state) => ({ state, mention: undefined })),
  ].sort((a, b) => (order.get(a.state) ?? 0) - (order.get(b.state) ?? 0));

  const notes = [
    ...lessons.map(lessonNote),
    ...attempt(resolve(root, config.decisionsFile), () => decisionNotes(context)),
    ...deadEnds.values(),
  ];
  const candidates = [
    ...fromNotes(notes, subject),
    ...entries.map(({ state, mention }) => archived(root, state, changed.has(state), mention)),
  ]
    .reverse()
    .sort((a, b) => a.rank - b.rank || b.time - a.time);

  const omitted: Why['omitted'] = {};
  const items = WHY_KINDS.flatMap((kind) => {
    const all = candidates.filter((each) => each.kind === kind);
    if (all.length > limit) omitted[kind] = all.length - limit;
    return all.slice(0, limit).map(({ item }) => item());
  });
  return { path: subject.path, namesakes: subject.namesakes, items, omitted, problems };
}
