import type { Context } from '../base/context';
import { told, type Finding, type Told } from '../base/finding';
import { allOf, firstOf } from '../base/lists';
import { displayPath } from '../base/paths';
import { say, step, type Value } from '../base/phrase';
import { MEGABYTE } from '../store/read';
import { unacceptedDamage } from './accepted';
import { formatId } from './anchor';
import { foreignFileError, isForeignIndex } from './foreign';
import { entriesWithoutRow, unlistedVolumes } from './freeze';
import { addressOf, readLedger, readLedgerCached, type Ledger } from './ledger';
import { droppedSide } from './merge-dropped';
import { ledgerFilesAmong } from './merge-sides';
import { unformattedVolumes } from './reformatted';
import { readVolumeCached } from './volume';

/** Findings about the archive and its index. `unmerged` is git's list; `withHistory` also looks at past merges. */
export async function checkArchive(
  context: Context,
  unmerged: readonly string[],
  withHistory: boolean,
): Promise<Finding[]> {
  const ledger = readLedgerCached(context);
  const { layout, index } = ledger;
  const conflicted = ledgerFilesAmong(unmerged, layout);
  const hasLedger = ledger.entries.length > 0 && ledger.foreign.length === 0;
  const findings =
    hasLedger && (conflicted.length > 0 || index.conflictLine !== undefined)
      ? conflictFindings(context, ledger, conflicted)
      : [
          ...foreignFindings(ledger),
          ...(withHistory ? await droppedFindings(context, ledger) : []),
          ...(ledger.foreign.length > 0 && ledger.entries.length === 0
            ? []
            : await contentFindings(context, ledger)),
        ];
  return findings.map(({ path, subject, ...finding }) => ({
    ...finding,
    path: displayPath(context.root, path),
    ...(subject && { subject: layout.prefix + subject }),
  }));
}

/** What a formatter did is one finding, and not one for each entry. */
async function contentFindings(context: Context, ledger: Ledger): Promise<Finding[]> {
  const findings = ledgerFindings(context, ledger);
  const isDamaged = findings.some(({ code }) => code.startsWith('entry-'));
  const mended = isDamaged ? await unformattedVolumes(context, ledger) : undefined;
  if (!mended?.size) return findings;
  return [
    ...[...mended.keys()].map((path): Finding => ({
      severity: 'warning',
      code: 'archive-reformatted',
      path,
      line: 1,
      ...told(
        say(
          'archive-reformatted',
          'A formatter has changed archived entries, which must stay byte for byte.',
        ),
        say('undo-reformatting', '{repair} undoes that.', { repair: step('check --fix') }),
      ),
      fixable: true,
    })),
    ...ledgerFindings(
      context,
      readLedger(context, (path) => mended.get(path)?.volume ?? readVolumeCached(path)),
    ),
  ];
}

/** A project without tracks is told of them where it meets what they prevent. */
export function toldOfConflict({ config }: Context, what: Value): Told {
  return told(
    say('two-branches', 'Two branches changed {what}.', { what }),
    config.tracks
      ? say('keep-both-sides', '{repair} keeps both sides.', { repair: step('check --fix') })
      : say(
          'keep-both-then-tracks',
          '{repair} keeps both sides. After that, {tracks} gives each branch its own files, which never conflict.',
          { repair: step('check --fix'), tracks: step('init --tracks') },
        ),
  );
}

function conflictFindings(
  context: Context,
  { layout, index }: Ledger,
  conflicted: readonly string[],
): Finding[] {
  const common = { severity: 'error', code: 'merge-conflict' } as const;
  if (conflicted.length > 0) {
    const conflict = toldOfConflict(context, say('the-ledger', 'the ledger'));
    return conflicted.map((path) => ({ ...common, path, line: 1, ...conflict, fixable: true }));
  }
  return [
    {
      ...common,
      path: layout.index,
      line: index.conflictLine ?? 1,
      ...told(
        say('markers-committed', 'Conflict markers were committed here.'),
        say('delete-markers', "Delete the marker lines and keep both sides' rows."),
      ),
    },
  ];
}

async function droppedFindings(context: Context, ledger: Ledger): Promise<Finding[]> {
  const dropped = await droppedSide(context, ledger);
  if (!dropped) return [];
  const ids = firstOf(dropped.ids, 5);
  return [
    {
      severity: 'warning',
      code: 'merge-dropped',
      path: ledger.layout.archive,
      line: 1,
      ...told(
        say('merge-dropped', "A merge or rebase left out one branch's {ids}.", { ids }),
        say('bring-side-back', '{repair} brings that side back from git.', { repair: step('check --fix') }),
      ),
      fixable: true,
    },
  ];
}

function foreignFindings({ foreign, active }: Ledger): Finding[] {
  const { reason, remedy } = foreignFileError(say('this-file', 'This file'), Boolean(active?.entries.length));
  return foreign.map((path) => ({
    severity: 'warning',
    code: 'foreign-file',
    path,
    line: 1,
    ...told(reason, remedy),
  }));
}

function ledgerFindings(context: Context, ledger: Ledger): Finding[] {
  const damage = unacceptedDamage(context, ledger).map(({ severity, code, path, line, said, subject }) => ({
    severity,
    code,
    path,
    line,
    ...said,
    subject,
  }));
  return [
    ...damage,
    ...(isForeignIndex(ledger.index) ? [] : indexFindings(ledger)),
    ...splitFindings(context, ledger),
  ];
}

function indexFindings(ledger: Ledger): Finding[] {
  const { layout, index, byNumber } = ledger;
  const missing = entriesWithoutRow(ledger, index).map((entry): Finding => {
    const subject = addressOf(entry, byNumber.get(entry.number));
    const { path, lineAt } = entry.volume;
    return {
      severity: 'error',
      code: 'row-missing',
      path,
      line: lineAt(entry.start),
      ...told(say('row-missing', '{subject} has no row in the index.', { subject })),
      subject,
    };
  });
  const strays = index.rows
    .filter(({ table }) => !table)
    .map(({ number, line }): Finding => ({
      severity: 'warning',
      code: 'row-outside-table',
      path: layout.index,
      line,
      ...told(
        say('row-outside-table', 'The row of {anchor} stands outside the table.', {
          anchor: formatId(number),
        }),
      ),
    }));
  const unlisted = unlistedVolumes(ledger).map(({ path, name }): Finding => ({
    severity: 'warning',
    code: 'volume-unlisted',
    path,
    line: 1,
    ...told(
      say('volume-unlisted', 'The index does not list {name}, so a change to it would go unnoticed.', {
        name,
      }),
    ),
  }));
  return [...missing, ...strays, ...unlisted].map((finding) => ({ ...finding, fixable: true }));
}

function splitFindings({ config }: Context, { active, index }: Ledger): Finding[] {
  if (!active) return [];
  const numbers = new Set(active.entries.map(({ number }) => number));
  const rows = index.rows.filter(({ number }) => numbers.has(number)).length;
  const excess = [
    rows > config.splitAtRows && say('split-rows', '{rows} rows', { rows }),
    active.entries.length > config.splitAtAnchors &&
      say('split-anchors', '{count} anchors', { count: active.entries.length }),
    active.size > config.splitAtBytes && `${(active.size / MEGABYTE).toFixed(1)} MB`,
  ].filter((each) => each !== false);
  if (excess.length === 0) return [];
  return [
    {
      severity: 'warning',
      code: 'split-due',
      path: active.path,
      line: 1,
      ...told(
        say('split-due', 'The active volume has {excess}.', { excess: allOf(excess) }),
        say('split-at-milestone', 'Run {split} at the next milestone.', { split: step('split') }),
      ),
    },
  ];
}
