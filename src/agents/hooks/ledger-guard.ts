import { basename, dirname } from 'node:path';
import type { Context } from '../../core/base/context';
import { word } from '../../core/base/phrase';
import { fold } from '../../core/base/text';
import { onDefault, onOwnCopy } from '../../core/flows/ledgers';
import { decoyHandoff, pointToHandoff } from '../../core/flows/misplaced';
import { noteRead } from '../../core/flows/write-handoff';
import { incomingRef } from '../../core/git/joins';
import { keepOutgoingHandoff } from '../../core/ledger/overwritten';
import { frozenVolumePaths, ledgerLayout, type Layout } from '../../core/ledger/layout';
import { readLedgerCached } from '../../core/ledger/ledger';
import { realPath } from '../../core/store/confine';
import { quietly } from '../../core/store/kept';
import { readText, statOf } from '../../core/store/read';
import { locateLedger } from '../../core/tracks/locate';
import { writes, type FileAccess } from '../../core/shell/file-access';

/** About 5,000 tokens of English. */
const LARGE_BYTES = 20 * 1024;

const isSameFile = (a: string, b: string): boolean => fold(realPath(a)) === fold(realPath(b));

/** Why a tool may not go ahead, if it may not. A read of HANDOFF.md is noted, and before a change its text is kept. */
export async function guardLedger(
  project: Context,
  accesses: readonly FileAccess[],
): Promise<{ refusal?: string; writesHandoff: boolean }> {
  const context = await locateLedger(project);
  const onHandoff: [Context, FileAccess][] = [];
  for (const access of accesses) {
    const ledger = ledgerOf(context, access.path);
    const layout = ledgerLayout(ledger);
    const refusal = misplacedWrite(context, access) ?? refusalOf(ledger, layout, access);
    if (refusal !== undefined) return { refusal, writesHandoff: false };
    if (isSameFile(access.path, layout.handoff)) onHandoff.push([ledger, access]);
  }
  for (const [ledger, { kind, path }] of onHandoff) {
    if (kind === 'read') quietly(() => noteRead(ledger, readText(path)?.text ?? ''));
    else keepOutgoingHandoff(ledger);
  }
  return { writesHandoff: onHandoff.some(([, access]) => writes(access)) };
}

/** The track whose folder holds `path`, else the default branch's ledger. */
function ledgerOf(context: Context, path: string): Context {
  const id = basename(dirname(path));
  const track = [context.place?.track, ...(context.tracks?.all ?? [])].find((each) => each?.id === id);
  const ledger = track && onOwnCopy(context, track);
  return ledger && isSameFile(dirname(path), ledgerLayout(ledger).folder) ? ledger : onDefault(context);
}

function misplacedWrite(context: Context, access: FileAccess): string | undefined {
  const decoy = decoyHandoff(context);
  // Resolving a conflict in it is the one reason to write it here.
  const isMisplaced =
    decoy !== undefined && writes(access) && isSameFile(access.path, decoy) && !incomingRef(context.root);
  return isMisplaced
    ? `${word(pointToHandoff(context))} Use "handoff update" or "handoff close", which write the right file.`
    : undefined;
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
  if (isHarmless || readLedgerCached(context, 'listing').foreign.includes(file)) return undefined;
  return kind === 'read'
    ? `${basename(file)} has ${Math.round(size / 1024)} KB of history: do not read it whole. Find an anchor with "handoff search QUERY" or "handoff log", then fetch that entry with "handoff show ANCHOR". The handoff MCP tools have the same names.`
    : `${basename(file)} is history, which is never rewritten. Archive the current state with "handoff close" or the close MCP tool. "handoff split" starts a new volume, and "handoff check --fix" repairs the index or a merge conflict.`;
}
