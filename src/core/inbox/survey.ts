/** Finds out whose each handoff is, which takes only a glance at the file. */
import { basename } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { sharedRoot } from '../git/shared-root';
import { timeSpan } from '../markdown/dates';
import { cachedByFile } from '../store/cache';
import { readText, type TextFile } from '../store/read';
import type { Entry } from './folders';
import { dateInName } from './names';
import { otherOwners } from './owner';
import { statedProject } from './project-tag';

/** Whose handoff it is. A file in the project's own folders is the project's, whatever path it names. */
export type Scope = 'project' | 'untagged' | 'other';

export interface Surveyed extends Entry {
  project: string | null;
  scope: Scope;
  /** Milliseconds since the epoch: from the name, else as `modified`. */
  written: number;
  modified: number;
}

export function readHandoff(path: string): TextFile {
  const file = readText(path);
  if (!file) throw new HandoffError('not-found', `${basename(path)} was consumed or removed just now.`);
  if (file.text.includes('\0')) throw new HandoffError('invalid', `${path} is not a text file.`);
  return file;
}

const glanceAt = cachedByFile((path) => {
  const { text, modified } = readHandoff(path);
  const date = dateInName(basename(path))?.iso;
  return { stated: statedProject(text), modified, written: date ? timeSpan(date).start : modified };
});

export function surveyor(context: Context): (entry: Entry) => Surveyed {
  const own = sharedRoot(context.root);
  const otherOwner = otherOwners(context);
  return (entry) => {
    const { stated, ...times } = glanceAt(entry.path);
    if (entry.folder.kind === 'project') return { ...entry, ...times, project: own, scope: 'project' };
    if (stated === undefined) return { ...entry, ...times, project: null, scope: 'untagged' };
    const project = otherOwner(stated);
    return {
      ...entry,
      ...times,
      project: project ?? own,
      scope: project === undefined ? 'project' : 'other',
    };
  };
}

/** A file that fails becomes one finding. One that another process has just renamed is no problem at all. */
export function eachReadable<Input extends Entry, Output>(
  { root }: Context,
  entries: readonly Input[],
  findings: Finding[],
  use: (entry: Input) => Output,
): Output[] {
  return entries.flatMap((entry) => {
    try {
      return [use(entry)];
    } catch (error) {
      const isGone = error instanceof HandoffError && error.code === 'not-found';
      if (!isGone) findings.push(unreadable(displayPath(root, entry.path), error));
      return [];
    }
  });
}

/** Newest first. */
export function survey(context: Context, entries: readonly Entry[], findings: Finding[]): Surveyed[] {
  return eachReadable(context, entries, findings, surveyor(context)).sort(
    (a, b) => b.written - a.written || b.modified - a.modified,
  );
}
