import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import type { Track } from '../base/track';
import type { AskedState } from '../git/state';
import type { GitTrouble } from '../git/trouble';
import { parseHandoff, type HandoffDocument } from '../handoff/document';
import type { KeyPath } from '../handoff/key-paths';
import { formatId, idNumberIn } from '../ledger/anchor';
import { revisionOf } from '../ledger/handoff-file';
import { ledgerLayout } from '../ledger/layout';
import { timeSpan } from '../markdown/dates';
import { openCache } from '../project/cache';
import { exists, readText, type TextFile } from '../store/read';
import { locateKeyPath } from './gone-paths';
import { assessFreshness, type StaleReason } from './staleness';
import { readHistory } from './work-since';

export interface Status extends Pick<
  HandoffDocument,
  'title' | 'updated' | 'nextAction' | 'nextActionLine' | 'steps' | 'blockers' | 'doubts'
> {
  /** Where HANDOFF.md is, or would be. */
  path: string;
  exists: boolean;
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

/** The first handoff that a process parses costs a third of Node's start, which a start hook cannot spare. */
function keptDocument(context: Context, file: TextFile): HandoffDocument {
  const revision = revisionOf(file);
  const { stored, save } = openCache<{ revision: string; document: HandoffDocument }>(context, 'handoff');
  if (stored?.revision === revision) return stored.document;
  const document = parseHandoff(file.text);
  save({ revision, document });
  return document;
}

/** The state of HANDOFF.md. It never opens the archive. A start hook gives `gitState`. */
export async function readStatus(
  context: Context,
  file = readText(ledgerLayout(context).handoff),
  gitState?: AskedState,
): Promise<Status> {
  const layout = ledgerLayout(context);
  const track = context.place?.track;
  // Git works while the text is parsed.
  const history = file && readHistory(context, gitState);
  const document = file && gitState ? keptDocument(context, file) : parseHandoff(file?.text ?? '');
  const { title, updated, nextAction, nextActionLine, steps, blockers, doubts } = document;
  const freshness = file && (await assessFreshness(context, file, document, history));
  const staleness = freshness?.reasons ?? [];
  const anchorNumber = idNumberIn(document.fields.archive_anchor?.value);
  return {
    path: displayPath(context.root, layout.handoff),
    exists: file !== undefined,
    track: track ? { id: track.id, name: track.name } : null,
    hasLedger: exists(layout.archive) && exists(layout.index),
    title,
    updated,
    nextAction,
    nextActionLine,
    revision: file ? revisionOf(file) : null,
    anchor: anchorNumber > 0 ? layout.prefix + formatId(anchorNumber) : null,
    writtenAt: freshness ? new Date(freshness.origin.time).toISOString() : null,
    isDateLeftOver: updated !== null && (freshness?.origin.time ?? 0) > timeSpan(updated).end,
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
  };
}
