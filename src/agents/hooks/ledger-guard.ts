import { basename } from 'node:path';
import type { Context } from '../../core/base/context';
import { fold } from '../../core/base/text';
import { keepOutgoingHandoff } from '../../core/flows/overwritten';
import { frozenVolumePaths, ledgerLayout, type Layout } from '../../core/ledger/layout';
import { readLedger } from '../../core/ledger/ledger';
import { realPath } from '../../core/store/confine';
import { statOf } from '../../core/store/read';
import { writes, type FileAccess } from './file-access';

/** About 5,000 tokens of English. */
const LARGE_BYTES = 20 * 1024;

const isSameFile = (a: string, b: string): boolean => fold(realPath(a)) === fold(realPath(b));

/** Why a tool may not go ahead, if it may not. Before one changes HANDOFF.md, the outgoing text is kept. */
export function guardLedger(
  context: Context,
  accesses: readonly FileAccess[],
): { refusal?: string; writesHandoff: boolean } {
  const layout = ledgerLayout(context);
  const refusal = accesses.map((access) => refusalOf(context, layout, access)).find(Boolean);
  const onHandoff = accesses.filter(({ path, kind }) => kind !== 'read' && isSameFile(path, layout.handoff));
  if (refusal === undefined && onHandoff.length > 0) keepOutgoingHandoff(context);
  return { refusal, writesHandoff: onHandoff.some(writes) };
}

function refusalOf(context: Context, layout: Layout, { path, kind }: FileAccess): string | undefined {
  const file = [layout.archive, layout.index, ...frozenVolumePaths(layout)].find((each) =>
    isSameFile(each, path),
  );
  const size = (file === undefined ? undefined : statOf(file)?.size) ?? 0;
  if (file === undefined || size === 0) return undefined;
  // People and agents who keep the ledger by hand append entries and insert rows.
  const keepsHistory =
    file === layout.index ? ['append', 'insert'] : file === layout.archive ? ['append'] : [];
  const isHarmless =
    kind === 'read' ? size <= LARGE_BYTES : kind === 'mention' || keepsHistory.includes(kind);
  if (isHarmless || readLedger(context).foreign.includes(file)) return undefined;
  return kind === 'read'
    ? `${basename(file)} has ${Math.round(size / 1024)} KB of history: do not read it whole. Find an anchor with "handoff search QUERY" or "handoff log", then fetch that entry with "handoff show ANCHOR". The handoff MCP tools have the same names.`
    : `${basename(file)} is history, which is never rewritten. Archive the current state with "handoff close" or the close MCP tool. "handoff split" starts a new volume, and "handoff check --fix" repairs the index or a merge conflict.`;
}
