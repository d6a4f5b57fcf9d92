import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { displayPath } from '../base/paths';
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
  const message =
    'A formatter has changed archived entries, which must stay byte for byte. `handoff check --fix` undoes that.';
  return [
    ...[...mended.keys()].map((path): Finding => ({
      severity: 'warning',
      code: 'archive-reformatted',
      path,
      line: 1,
      message,
      fixable: true,
    })),
    ...ledgerFindings(
      context,
      readLedger(context, (path) => mended.get(path)?.volume ?? readVolumeCached(path)),
    ),
  ];
}

/** A project without tracks is told of them where it meets what they prevent. */
export function conflictMessage({ config }: Context, what: string): string {
  const offer = config.tracks
    ? ''
    : ' After that, `handoff init --tracks` gives each branch its own files, which never conflict.';
  return `Two branches changed ${what}. \`handoff check --fix\` keeps both sides.${offer}`;
}

function conflictFindings(
  context: Context,
  { layout, index }: Ledger,
  conflicted: readonly string[],
): Finding[] {
  const common = { severity: 'error', code: 'merge-conflict' } as const;
  if (conflicted.length > 0) {
    const message = conflictMessage(context, 'the ledger');
    return conflicted.map((path) => ({ ...common, path, line: 1, message, fixable: true }));
  }
  const message = "Conflict markers were committed here. Delete the marker lines and keep both sides' rows.";
  return [{ ...common, path: layout.index, line: index.conflictLine ?? 1, message }];
}

async function droppedFindings(context: Context, ledger: Ledger): Promise<Finding[]> {
  const dropped = await droppedSide(context, ledger);
  if (!dropped) return [];
  const ids = `${dropped.ids.slice(0, 5).join(', ')}${dropped.ids.length > 5 ? ' and more' : ''}`;
  const message = `A merge or rebase left out one branch's ${ids}. \`handoff check --fix\` brings that side back from git.`;
  return [
    {
      severity: 'warning',
      code: 'merge-dropped',
      path: ledger.layout.archive,
      line: 1,
      message,
      fixable: true,
    },
  ];
}

function foreignFindings({ foreign, active }: Ledger): Finding[] {
  const { message, next = '' } = foreignFileError('This file', Boolean(active?.entries.length));
  return foreign.map((path) => ({
    severity: 'warning',
    code: 'foreign-file',
    path,
    line: 1,
    message: `${message} ${next}`,
  }));
}

function ledgerFindings(context: Context, ledger: Ledger): Finding[] {
  const damage = unacceptedDamage(context, ledger).map(
    ({ severity, code, path, line, message, subject }) => ({ severity, code, path, line, message, subject }),
  );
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
      message: `${subject} has no row in the index.`,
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
      message: `The row of ${formatId(number)} stands outside the table.`,
    }));
  const unlisted = unlistedVolumes(ledger).map(({ path, name }): Finding => ({
    severity: 'warning',
    code: 'volume-unlisted',
    path,
    line: 1,
    message: `The index does not list ${name}, so a change to it would go unnoticed.`,
  }));
  return [...missing, ...strays, ...unlisted].map((finding) => ({ ...finding, fixable: true }));
}

function splitFindings({ config }: Context, { active, index }: Ledger): Finding[] {
  if (!active) return [];
  const numbers = new Set(active.entries.map(({ number }) => number));
  const rows = index.rows.filter(({ number }) => numbers.has(number)).length;
  const excess = [
    rows > config.splitAtRows && `${rows} rows`,
    active.entries.length > config.splitAtAnchors && `${active.entries.length} anchors`,
    active.size > config.splitAtBytes && `${(active.size / MEGABYTE).toFixed(1)} MB`,
  ].filter(Boolean);
  if (excess.length === 0) return [];
  const message = `The active volume has ${excess.join(' and ')}. Run \`handoff split\` at the next milestone.`;
  return [{ severity: 'warning', code: 'split-due', path: active.path, line: 1, message }];
}
