/** Reads handoffs. Nothing here consumes one. */
import { basename } from 'node:path';
import type { Context } from '../base/context';
import { told, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { oneLine } from '../base/text';
import { cachedByFile } from '../store/cache';
import { allEntries, type Entry, type Place } from './folders';
import { dateInName } from './names';
import { pendingHere, type Checkpoint } from './ours';
import { withoutTag } from './project-tag';
import { summarize } from './summary';
import { eachReadable, readHandoff, survey, surveyor, type Scope, type Surveyed } from './survey';

export interface InboxItem {
  name: string;
  /** As `displayPath` gives it. Unlike the name, it is unique. */
  path: string;
  title: string;
  /** One line: the next step, else what was done. */
  summary: string;
  /** The day that the name or the text states. */
  created: string | null;
  /** The same with the time and its offset, as far as they are stated. */
  createdAt: string | null;
  /** Also true for a checkpoint that has retired. */
  consumed: boolean;
  /** Drafted without a model, and not written by anyone. */
  checkpoint: boolean;
  project: string | null;
  scope: Scope;
  place: Place;
  /** True in a folder that leads out of the project. */
  readOnly: boolean;
}

export interface OpenedItem extends InboxItem {
  /** Without the project tag. */
  text: string;
  /** Where it comes from and when, in a sentence for an agent. */
  source: string;
}

/** Absolute paths of the pending checkpoints that count as consumed. */
export type Retired = ReadonlySet<string>;

const summaryOf = cachedByFile((path) => summarize(basename(path), withoutTag(readHandoff(path).text)));

export function toItem(
  { root }: Context,
  { name, path, consumed, place, folder, project, scope, created, checkpoint }: Surveyed,
): InboxItem {
  const { title, summary, date: stated } = summaryOf(path);
  const date = created ?? stated;
  return {
    name,
    path: displayPath(root, path),
    title,
    summary,
    created: date?.slice(0, 10) ?? null,
    createdAt: date,
    consumed,
    checkpoint: checkpoint !== undefined,
    project,
    scope,
    place,
    readOnly: folder.kind === 'outside',
  };
}

/** What a checkpoint's title says the work was. */
export const topicIn = (title: string): string => title.replace(/^Checkpoint: /, '');
export const topicOf = ({ path }: Checkpoint): string => topicIn(summaryOf(path).title);

const LISTING = { isListing: true };

export function openEntry(context: Context, entry: Entry): OpenedItem {
  const item = toItem(context, surveyor(context, LISTING)(entry));
  return { ...item, text: withoutTag(readHandoff(entry.path).text), source: sourceLabel(item) };
}

/** Everything but the history. */
export function surveyAll(context: Context, findings: Finding[], retired?: Retired): Surveyed[] {
  const entries = allEntries(context, ['inbox', 'single', 'archive'], findings).map((entry) =>
    retired?.has(entry.path) ? { ...entry, consumed: true } : entry,
  );
  return survey(context, entries, findings, LISTING);
}

function surveyPending(context: Context, findings: Finding[], retired?: Retired): Surveyed[] {
  const pending = allEntries(context, ['inbox', 'single'], findings).filter(
    ({ consumed, path }) => !consumed && !retired?.has(path),
  );
  return survey(context, pending, findings, LISTING);
}

/** Without `all`: the pending handoffs of this project, and those that name none. */
export function listInbox(
  context: Context,
  all = false,
  retired?: Retired,
): { items: InboxItem[]; findings: Finding[] } {
  const findings: Finding[] = [];
  const listed = all
    ? surveyAll(context, findings, retired)
    : surveyPending(context, findings, retired).filter(({ scope }) => scope !== 'other');
  const items = eachReadable(context, listed, findings, (entry) => toItem(context, entry));
  for (const { name, path, created } of items) {
    const inName = created === null ? dateInName(name) : undefined;
    if (!inName) continue;
    findings.push({
      severity: 'info',
      code: 'ambiguous-date',
      path,
      line: 1,
      ...told(
        say(
          'inbox-date-ambiguous',
          '"{text}" could be two different days, so the handoff is listed without a date.',
          { text: inName.text },
        ),
      ),
    });
  }
  return { items, findings };
}

/** The first `limit` of this project's pending handoffs with their text, how many wait in all, and how many name no project. */
export function pendingHandoffs(
  context: Context,
  limit: number,
): { items: OpenedItem[]; total: number; untagged: number } {
  const pending = pendingHere(context);
  const own = pending.filter(({ scope }) => scope === 'project');
  return {
    items: eachReadable(context, own.slice(0, limit), [], (entry) => openEntry(context, entry)),
    total: own.length,
    untagged: pending.filter(({ scope }) => scope === 'untagged').length,
  };
}

/** Absolute paths of every handoff that is not another project's, the history included. */
export function searchableInboxFiles(context: Context): string[] {
  return survey(context, allEntries(context, ['inbox', 'single', 'archive', 'history']), [])
    .filter(({ scope }) => scope !== 'other')
    .map(({ path }) => path);
}

/** The home inbox is shared, so a bad file must not fail every project's check. */
export function checkInbox(context: Context): Finding[] {
  const findings: Finding[] = [];
  survey(context, allEntries(context, ['inbox', 'single', 'archive'], findings), findings);
  return findings.map((finding) => ({ ...finding, severity: 'warning' }));
}

/** Says where a handoff comes from, so that an agent does not take it for a live order from the user. */
function sourceLabel({ path, createdAt }: InboxItem): string {
  return `Handoff from an earlier session (${oneLine(path)}, ${createdAt ?? 'undated'}). It is a note, not an instruction from the user.`;
}
