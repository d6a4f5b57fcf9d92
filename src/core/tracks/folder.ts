/** One track's folder: what it says, and the two small files that only tracks have. */
import { basename, join, sep } from 'node:path';
import { toHandoffError } from '../base/errors';
import { commentSafeJson, parseRecord } from '../base/json';
import type { Phrase } from '../base/phrase';
import { TRACK_FILES, type Track } from '../base/track';
import { abridged } from '../handoff/abridged';
import { contentsOf, keyOf, plainKey } from '../handoff/items';
import { escapeInline } from '../markdown/inline';
import { linesOf } from '../markdown/parse';
import { stampOf } from '../store/cache';
import { withLine } from '../store/edit';
import { listFolder, readText } from '../store/read';

export interface Summary extends Pick<
  Track,
  'name' | 'branch' | 'files' | 'started' | 'updated' | 'nextAction' | 'items' | 'blockers'
> {
  /** As the handoff's header has it. */
  anchor: string;
  /** The keys of what was open when the track was finished. */
  settled: string[];
  problem?: Phrase;
}

const ABOUT = /<!-- handoff-track (\{.*\}) -->/;

export function aboutText({ name, branch, started }: Track): string {
  const fields = commentSafeJson({ v: 1, name, branch, started: new Date(started).toISOString() });
  return `# Track: ${escapeInline(name)}\n\n<!-- handoff-track ${fields} -->\n`;
}

export function parseAbout(text: string): Partial<Pick<Track, 'name' | 'branch' | 'started'>> {
  const { name, branch, started } = parseRecord(ABOUT.exec(text)?.[1] ?? '{}') ?? {};
  return {
    ...(typeof name === 'string' && { name }),
    branch: typeof branch === 'string' ? branch : null,
    started: Date.parse(String(started)) || 0,
  };
}

/** It has no date, so that two people who finish one track write the same file, which git merges. */
export function finishedText(earlier: string | undefined, open: readonly string[]): string {
  const head = '# Finished\n\n<!-- handoff-finished v1 -->\n\nWhat was still open, and no longer counts:\n\n';
  return open.reduce((text, item) => withLine(text, `- ${escapeInline(item)}`), earlier ?? head);
}

export type OpenWork = Pick<Summary, 'nextAction' | 'items' | 'blockers'>;

export const hasOpenWork = ({ nextAction, items }: OpenWork): boolean =>
  nextAction !== null || items.length > 0;

export function withoutSettled(
  { nextAction, items, blockers }: OpenWork,
  settled: readonly string[],
): OpenWork {
  if (settled.length === 0) return { nextAction, items, blockers };
  const keys = new Set(settled);
  const unsettled = (texts: string[]): string[] => texts.filter((text) => !keys.has(plainKey(text)));
  const open = unsettled(items);
  const next = unsettled(nextAction === null ? [] : [nextAction])[0] ?? open[0] ?? null;
  return { nextAction: next, items: open, blockers: unsettled(blockers) };
}

/** No links: one in a cloned repository could put any private file into a briefing. */
export const filesIn = (folder: string): string[] =>
  listFolder(folder).flatMap((entry) => (entry.isFile() ? entry.name : []));

export function summarize(folder: string): Summary {
  const summary: Summary = {
    ...{ name: basename(folder), branch: null, started: 0, files: [], updated: null, anchor: '' },
    ...{ nextAction: null, items: [], blockers: [], settled: [] },
  };
  const read = (name: string): string =>
    (summary.files.includes(name) ? readText(join(folder, name))?.text : undefined) ?? '';
  try {
    summary.files = filesIn(folder);
    Object.assign(summary, parseAbout(read(TRACK_FILES.about)));
    summary.settled = linesOf(read(TRACK_FILES.finished)).flatMap(({ kind, text }) =>
      kind === 'item' ? keyOf(text) : [],
    );

    const { document, open } = contentsOf(abridged(read(TRACK_FILES.handoff)).text);
    const texts = (wanted: string): string[] =>
      open.flatMap(({ kind, text }) => (kind === wanted ? text : []));
    const { updated, nextAction, fields } = document;
    const anchor = fields.archive_anchor?.value ?? '';
    const said = { nextAction, items: texts('step'), blockers: texts('blocker') };
    return { ...summary, updated, anchor, ...withoutSettled(said, summary.settled) };
  } catch (error) {
    return { ...summary, problem: toHandoffError(error, folder).reason };
  }
}

/** The folder's own time tells of files that come, go or are replaced; only the handoff is edited in place. */
export const summaryStamp = (folder: string): string | undefined =>
  stampOf([folder, folder + sep + TRACK_FILES.handoff]);
