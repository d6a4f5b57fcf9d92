/** One track's folder: what it says, and the two small files that only tracks have. */
import { basename, join, sep } from 'node:path';
import type { Context } from '../base/context';
import { toHandoffError } from '../base/errors';
import { commentSafeJson, parseRecord } from '../base/json';
import { TRACK_FILES, type Track } from '../base/track';
import { contentsOf, keyOf } from '../handoff/items';
import { escapeInline } from '../markdown/inline';
import { scan } from '../markdown/scan';
import { openCache } from '../project/cache';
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
  problem?: string;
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

function summarize(folder: string): Summary {
  const summary: Summary = {
    ...{ name: basename(folder), branch: null, started: 0, files: [], updated: null, anchor: '' },
    ...{ nextAction: null, items: [], blockers: [], settled: [] },
  };
  // A link in a cloned repository could put any private file into a briefing.
  const read = (name: string): string =>
    (summary.files.includes(name) ? readText(join(folder, name))?.text : undefined) ?? '';
  try {
    summary.files = listFolder(folder).flatMap((entry) => (entry.isFile() ? entry.name : []));
    Object.assign(summary, parseAbout(read(TRACK_FILES.about)));
    summary.settled = scan(read(TRACK_FILES.finished)).flatMap(({ kind, text }) =>
      kind === 'item' ? keyOf(text) : [],
    );

    const { document, open } = contentsOf(read(TRACK_FILES.handoff));
    const texts = (wanted: string): string[] =>
      open.flatMap(({ kind, text }) => (kind === wanted ? text : []));
    const { updated, nextAction, fields } = document;
    const anchor = fields.archive_anchor?.value ?? '';
    return { ...summary, updated, nextAction, anchor, items: texts('step'), blockers: texts('blocker') };
  } catch (error) {
    return { ...summary, problem: toHandoffError(error, folder).message };
  }
}

/** Summaries are kept between runs, since a project may have hundreds of tracks and few of them change. */
export function summaryReader(context: Context): { read: (folder: string) => Summary; save: () => void } {
  type Known = Partial<Record<string, { stamp: string; summary: Summary }>>;
  const { stored = {}, save } = openCache<Known>(context, 'tracks');
  const used: Known = {};
  let isChanged = false;
  return {
    read(folder) {
      // The folder's own time tells of files that come, go or are replaced; only the handoff is edited in place.
      const stamp = stampOf([folder, folder + sep + TRACK_FILES.handoff]);
      const known = stored[folder];
      if (known && known.stamp === stamp) return (used[folder] = known).summary;
      const summary = summarize(folder);
      if (stamp !== undefined) [used[folder], isChanged] = [{ stamp, summary }, true];
      return summary;
    },
    save: () => (isChanged ? save(used) : undefined),
  };
}
