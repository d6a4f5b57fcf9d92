import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import type { Track } from '../base/track';
import { parseHandoff, type HandoffDocument } from '../handoff/document';
import type { KeyPath } from '../handoff/key-paths';
import { formatId, idNumberIn } from '../ledger/anchor';
import { revisionOf } from '../ledger/handoff-file';
import { ledgerLayout } from '../ledger/layout';
import { exists, readText } from '../store/read';
import { assessFreshness, locateKeyPath, type StaleReason } from './staleness';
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
  stale: boolean;
  reasons: string[];
  /** `reasons` as data. */
  staleness: StaleReason[];
  lines: number;
  maxLines: number;
  /** `target` is the absolute path, or null when nothing is there. */
  keyPaths: (KeyPath & { target: string | null })[];
}

/** The state of HANDOFF.md. It never opens the archive. */
export async function readStatus(
  context: Context,
  file = readText(ledgerLayout(context).handoff),
): Promise<Status> {
  const layout = ledgerLayout(context);
  const track = context.place?.track;
  // Git works while the text is parsed.
  const history = file && readHistory(context);
  const document = parseHandoff(file?.text ?? '');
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
    writtenAt: freshness ? new Date(freshness.writtenAt).toISOString() : null,
    stale: staleness.length > 0,
    reasons: staleness.map(({ message }) => message),
    staleness,
    lines: document.lineCount,
    maxLines: context.config.handoffMaxLines,
    steps,
    blockers,
    keyPaths: document.keyPaths.map((keyPath) => ({
      ...keyPath,
      target: locateKeyPath(context, keyPath.path) ?? null,
    })),
    doubts,
  };
}
