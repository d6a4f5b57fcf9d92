/** Finds out whose each handoff is, which takes only a glance at the file. */
import { basename } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError, toHandoffError } from '../base/errors';
import { told, unreadable, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { HOUR, MINUTE } from '../base/time';
import { sharedRoot } from '../git/shared-root';
import { timeSpan } from '../markdown/dates';
import { openStampedCache } from '../project/cache';
import { CROWD } from '../project/crowded';
import { cachedByFile, stampOf } from '../store/cache';
import { readText, type TextFile } from '../store/read';
import { readMark, type CheckpointMark } from './checkpoint-mark';
import type { Entry } from './folders';
import { dateInName } from './names';
import { otherOwners } from './owner';
import { statedProject, tagFacts, type Tag } from './project-tag';

/** Whose handoff it is. A file in the project's own folders is the project's, whatever path it names. */
export type Scope = 'project' | 'untagged' | 'other';

export interface Surveyed extends Entry {
  project: string | null;
  scope: Scope;
  /** The time in its tag, with the writer's offset. */
  created: string | undefined;
  /** Milliseconds since the epoch: from the tag, else from the name, else as `modified`. */
  written: number;
  modified: number;
  checkpoint: CheckpointMark | undefined;
  /** Only where the product's own tag names its project. */
  tag: Tag | undefined;
}

export function readHandoff(path: string): TextFile {
  const file = readText(path);
  if (!file)
    throw new HandoffError(
      'not-found',
      say('inbox-item-gone', '{name} was consumed or removed just now.', { name: basename(path) }),
    );
  if (file.text.includes('\0'))
    throw new HandoffError('invalid', say('not-a-text-file', '{path} is not a text file.', { path }));
  return file;
}

const STAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d$/;
const [ZONE_STEP, WIDEST_OFFSET, WRITE_DURATION_MS] = [15 * MINUTE, 14 * HOUR, 2000];

/** A tag that was copied into a file with another date in its name says nothing of that file. */
function stampIn(created: unknown, inName = ''): string | undefined {
  const isStamp = typeof created === 'string' && STAMP.test(created) && !Number.isNaN(Date.parse(created));
  return isStamp && created.startsWith(inName) ? created : undefined;
}

/** Released versions wrote no offset. While such a file is untouched, its own time differs from its name by that offset. */
function unzonedTime(inName: string, modified: number): number | undefined {
  const wallClock = Date.parse(`${inName}Z`);
  const offset = Math.round((modified - wallClock) / ZONE_STEP) * ZONE_STEP;
  const fits =
    Math.abs(offset) <= WIDEST_OFFSET && Math.abs(modified - wallClock - offset) < WRITE_DURATION_MS;
  return fits ? wallClock + offset : undefined;
}

type Glance = Pick<Surveyed, 'created' | 'written' | 'modified' | 'checkpoint'> & {
  stated: Tag | undefined;
  isTagged: boolean;
};

const glanceAt = cachedByFile((path): Glance => {
  const { text, modified } = readHandoff(path);
  const inName = dateInName(basename(path))?.iso ?? undefined;
  const facts = tagFacts(text);
  const created = stampIn(facts?.created, inName);
  const date = created ?? inName;
  const unzoned = facts && !created && inName ? unzonedTime(inName, modified) : undefined;
  return {
    stated: statedProject(text),
    isTagged: facts !== undefined && 'project' in facts,
    created,
    modified,
    written: unzoned ?? (date ? timeSpan(date).start : modified),
    checkpoint: readMark(facts?.checkpoint, basename(path), text),
  };
});

/** A cloned repository can name any folder, but cannot know the path that the project's own handoffs state. */
function untaggedOutside({ root }: Context, { folder }: Entry): HandoffError {
  return new HandoffError(
    'outside-project',
    say(
      'outside-untagged',
      '{folder} is outside the project, so its files that name no project are not searched, and agents do not get them.',
      {
        folder: displayPath(root, folder.path),
      },
    ),
    say('name-the-project', 'Put a line "Project: {root}" near the top of each handoff.', { root }),
  );
}

interface Surveying {
  /** A crowd is cached under it. */
  purpose?: string | undefined;
  /** For a look into the inbox itself, where a person also sees the outside files that name no project. */
  isListing?: boolean;
}

export function surveyor(
  context: Context,
  { isListing }: Surveying = {},
  glance = glanceAt,
): (entry: Entry) => Surveyed {
  const showsAll = isListing && (context.actor.surface === 'cli' || context.actor.surface === 'editor');
  const own = sharedRoot(context.root);
  const otherOwner = otherOwners(context);
  return (entry) => {
    const { stated, isTagged, created, written, modified, checkpoint } = glance(entry.path);
    const { folder, place, name, path, consumed } = entry;
    if (!stated && folder.kind === 'outside' && !showsAll) throw untaggedOutside(context, entry);
    const isOwnFolder = folder.kind === 'project';
    const other = isOwnFolder ? undefined : stated ? otherOwner(stated) : null;
    const scope = other === undefined ? 'project' : other === null ? 'untagged' : 'other';
    const tag = isTagged ? stated : undefined;
    const project = other === undefined ? own : other;
    return {
      folder,
      place,
      name,
      path,
      consumed,
      created,
      written,
      modified,
      checkpoint,
      project,
      scope,
      tag,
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
      const { code, reason, remedy } = toHandoffError(error);
      const folder = displayPath(root, entry.folder.path);
      if (code !== 'outside-project') {
        if (code !== 'not-found') findings.push(unreadable(displayPath(root, entry.path), error));
      } else if (!findings.some(({ path }) => path === folder)) {
        findings.push({
          severity: 'warning',
          code: 'inbox-outside',
          path: folder,
          line: 1,
          ...told(reason, remedy),
        });
      }
      return [];
    }
  });
}

/** A file is opened again only once it has changed. */
function keptGlances(context: Context, purpose: string): { glance: typeof glanceAt; save: () => void } {
  const { get, save } = openStampedCache<Glance>(context, `inbox-${purpose}`);
  // A time without an offset is read in the local zone.
  const zone = context.now().getTimezoneOffset();
  const glance = (path: string): Glance => {
    const stamp = stampOf([path]);
    return get(path, stamp && `${stamp} ${zone}`, () => glanceAt(path));
  };
  return { glance, save };
}

/** Written notes before checkpoints, and of each the newest first.  */
export function survey(
  context: Context,
  entries: readonly Entry[],
  findings: Finding[],
  how: Surveying = {},
): Surveyed[] {
  const kept = how.purpose && entries.length >= CROWD ? keptGlances(context, how.purpose) : undefined;
  const surveyed = eachReadable(context, entries, findings, surveyor(context, how, kept?.glance));
  kept?.save();
  return surveyed.sort(
    (a, b) =>
      Number(Boolean(a.checkpoint)) - Number(Boolean(b.checkpoint)) ||
      b.written - a.written ||
      b.modified - a.modified,
  );
}
