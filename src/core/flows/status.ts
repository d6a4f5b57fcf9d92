import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { MINUTE } from '../base/time';
import type { Track } from '../base/track';
import type { AskedState } from '../git/state';
import type { GitTrouble } from '../git/trouble';
import { parseHandoff, type HandoffDocument } from '../handoff/document';
import type { KeyPath } from '../handoff/key-paths';
import { formatId, idNumberIn } from '../ledger/anchor';
import { foundHandoffs, reading } from '../ledger/found';
import { revisionOf } from '../ledger/handoff-file';
import { ledgerLayout } from '../ledger/layout';
import { timeSpan } from '../markdown/dates';
import { hiddenPrivateRoot } from '../project/private';
import { lostPrivateLedger } from '../project/private-copy';
import { exists, readText, type TextFile } from '../store/read';
import { lostTrackCopy } from './cleaned-track';
import { locateKeyPath } from './gone-paths';
import { assessFreshness, type Freshness, type StaleReason } from './staleness';
import { readHistory } from './work-since';

export interface Status extends Pick<
  HandoffDocument,
  'title' | 'updated' | 'nextAction' | 'nextActionLine' | 'steps' | 'blockers' | 'doubts' | 'sources'
> {
  /** Where HANDOFF.md is, or would be. */
  path: string;
  exists: boolean;
  /** Where the project has no handoff of its own: the files that look like one. The first is shown, read-only. */
  found: string[];
  /** The folder of the ledger, if that is private. It need not exist yet. */
  privateFolder: string | null;
  /** The folder of a private ledger that the repository's own has put out of use. */
  hiddenPrivateFolder: string | null;
  /** The safety copy of a private ledger that is gone. */
  lostPrivateCopy: string | null;
  /** The safety copy of the track, if its folder is gone. */
  lostTrackCopy: string | null;
  /** Null on the default branch. */
  track: Pick<Track, 'id' | 'name'> | null;
  /** Whether an archive and an index stand beside it. */
  hasLedger: boolean;
  revision: string | null;
  /** The entry that holds the state before this one. */
  anchor: string | null;
  /** When it was written, by the best evidence; `updated` is only what it says itself. */
  writtenAt: string | null;
  /** The words have changed since `updated`, which was left standing. */
  isDateLeftOver: boolean;
  stale: boolean;
  reasons: string[];
  /** `reasons` as data. */
  staleness: StaleReason[];
  /** Why commits and changed files could not be looked at. That alone does not make it stale. */
  gitTrouble: GitTrouble | null;
  lines: number;
  maxLines: number;
  /** `target` is the absolute path, or null when nothing is there. */
  keyPaths: (KeyPath & { target: string | null })[];
  /** Those without a target that are known to have existed. */
  gonePaths: string[];
}

export const HOW_TO_CONFIRM = '"handoff update --next ACTION" confirms or corrects the guess.';

/** A writer dates its text before it saves it. */
const WRITING_TIME = 10 * MINUTE;

/** What a start hook has at hand already. */
export interface Prepared {
  found: string[];
  file: TextFile | undefined;
  /** Git works while the text is parsed. */
  document: () => HandoffDocument;
  gitState?: AskedState;
}

export function prepare(context: Context): Prepared {
  const found = foundHandoffs(context);
  const shown = reading(context, found[0]);
  const { handoff } = ledgerLayout(shown);
  const file = readText(handoff);
  return { found, file, document: () => parseHandoff(file?.text ?? '') };
}

/** The state of the handoff. It never opens the archive. */
export async function readStatus(project: Context): Promise<Status> {
  return (await examineHandoff(project, prepare(project))).status;
}

/** With the evidence behind it, which is undefined where there is no handoff. */
export async function examineHandoff(
  project: Context,
  prepared: Prepared,
): Promise<{ status: Status; freshness: Freshness | undefined }> {
  const { found, file, gitState } = prepared;
  const context = reading(project, found[0]);
  const layout = ledgerLayout(context);
  const track = context.place?.track;
  const history = file && readHistory(context, gitState);
  const document = prepared.document();
  const { title, updated, nextAction, nextActionLine, steps, blockers, doubts, sources } = document;
  const freshness = file && (await assessFreshness(context, file, document, history));
  const staleness = freshness?.reasons ?? [];
  const anchorNumber = idNumberIn(document.fields.archive_anchor?.value);
  const folderName = (path?: string): string | null => (path ? displayPath(context.root, path) : null);
  const status: Status = {
    path: displayPath(context.root, layout.handoff),
    exists: file !== undefined,
    found,
    privateFolder: folderName(context.privateRoot),
    hiddenPrivateFolder: folderName(hiddenPrivateRoot(context)),
    lostPrivateCopy: (file ? undefined : lostPrivateLedger(project)) ?? null,
    lostTrackCopy: (file ? undefined : lostTrackCopy(project)) ?? null,
    track: track ? { id: track.id, name: track.name } : null,
    hasLedger: exists(layout.archive) && exists(layout.index),
    title,
    updated,
    nextAction,
    nextActionLine,
    revision: file && found.length === 0 ? revisionOf(file) : null,
    anchor: anchorNumber > 0 ? layout.prefix + formatId(anchorNumber) : null,
    writtenAt: freshness ? new Date(freshness.origin.time).toISOString() : null,
    isDateLeftOver: updated !== null && (freshness?.origin.time ?? 0) > timeSpan(updated).end + WRITING_TIME,
    stale: staleness.length > 0,
    reasons: staleness.map(({ message }) => message),
    staleness,
    gitTrouble: freshness?.trouble ?? null,
    lines: document.lineCount,
    maxLines: context.config.handoffMaxLines,
    steps,
    blockers,
    keyPaths: document.keyPaths.map((keyPath) => ({
      ...keyPath,
      target: locateKeyPath(context, keyPath.path) ?? null,
    })),
    gonePaths: freshness?.gone ?? [],
    doubts,
    sources,
  };
  return { status, freshness };
}
