/** Archives the versions that only git holds. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { findRepository } from '../git/repository';
import { openForWriting, planGitAttributes } from '../ledger/append';
import { inBatches, type Committed, type Unread, type Version } from '../ledger/committed';
import { committedHandoff, readCommitted, sourceOf, type Source } from '../ledger/committed-cache';
import { timeOfVersion } from '../ledger/committed-entry';
import { describeAdded } from '../ledger/committed-titles';
import { ignoreInFormatters, planIgnoreFiles } from '../ledger/formatters';
import { appendVersions, type Incoming } from '../ledger/import';
import { isImported } from '../ledger/imported';
import { ledgerLayout, withLedgerLock } from '../ledger/layout';
import { conflictedFiles } from '../ledger/merge-sides';
import { entriesWithoutRow } from '../ledger/freeze';
import { readLedger } from '../ledger/ledger';
import { unresolvedMerge } from '../ledger/unresolved';
import { findSecrets, type Secret } from '../secrets/secrets';
import { certainWords, decode } from '../store/encoding';
import { exists } from '../store/read';
import { writeOnTrack } from '../tracks/write';
import { allLedgers, onDefault } from './ledgers';
import { withoutArchived, withoutCurrent } from './past';

interface Listed {
  /** Such as `git-1a2b3c4d`. */
  version: string;
  commit: string;
  time: string;
  title: string;
}

export interface Imported {
  applied: boolean;
  /** The handoff whose history was read. */
  path: string;
  /** Oldest first. `anchor` is null in a preview. */
  entries: (Listed & { anchor: string | null })[];
  /** Left out for their likely secrets. */
  withheld: (Listed & { secrets: Secret[] })[];
  unread: { version: string; reason: Unread }[];
  /** How many of the committed versions are archived or current already. */
  known: number;
  /** Those that it writes. */
  files: string[];
  shallow: boolean;
  /** Older versions lie beyond the limit. */
  cut: boolean;
}

interface ImportRequest {
  apply: boolean;
  allowSecrets: boolean;
}

interface Examined {
  incoming: Map<Version, Incoming>;
  withheld: Imported['withheld'];
}

const listed = (version: Version): Listed => ({
  version: version.anchor,
  commit: version.commit,
  time: timeOfVersion(version),
  title: version.title,
});

/** The past is the project's. But a branch that wrote the default branch's committed archive would conflict with it. */
const ledgerFor = (context: Context): Context =>
  context.privateRoot || context.place?.isIgnored ? onDefault(context) : context;

/** The slow part, which needs no lock. */
async function examine(
  { progress }: Context,
  { git }: Source,
  versions: readonly Version[],
  { apply, allowSecrets }: ImportRequest,
): Promise<Examined> {
  const { incoming, withheld }: Examined = { incoming: new Map(), withheld: [] };
  let [done, before] = [0, ''];
  for await (const batch of inBatches(git, versions)) {
    for (const { bytes } of batch) {
      progress?.(done, versions.length);
      const version = versions[done++] as Version;
      const decoded = decode(bytes);
      const secrets = findSecrets(decoded.text);
      if (secrets.length > 0 && !allowSecrets) {
        withheld.push({ ...listed(version), secrets });
        continue;
      }
      // The index is read far more often than an entry, so no part of a secret may become a keyword.
      const text = apply && secrets.length === 0 ? certainWords(decoded.text, decoded) : '';
      incoming.set(version, { bytes, keywords: describeAdded(text, before)?.keywords ?? [] });
      before = text;
    }
  }
  if (done > 0) progress?.(done, done);
  return { incoming, withheld };
}

function filesWritten(context: Context): string[] {
  const layout = ledgerLayout(context);
  const isNew = !exists(layout.archive);
  const others = [
    ...(isNew || !exists(layout.index) ? planGitAttributes(context, layout) : []),
    ...(isNew && !context.place ? planIgnoreFiles(context) : []),
  ];
  return [layout.archive, layout.index, ...others.map(({ path }) => path)].map((path) =>
    displayPath(context.root, path),
  );
}

function lacksImportedRows(context: Context): boolean {
  const ledger = readLedger(context);
  return entriesWithoutRow(ledger, ledger.index).some(isImported);
}

function write(
  context: Context,
  { versions }: Committed,
  incoming: Examined['incoming'],
  ledgers: readonly Context[],
): Promise<Map<Version, string>> {
  return writeOnTrack(context, () =>
    withLedgerLock(context, async (layout) => {
      if ((await conflictedFiles(context, layout)).length > 0) throw unresolvedMerge();
      const isNew = !exists(layout.archive);
      // Another import, or a close, may have archived some of them meanwhile.
      const left = new Set(withoutArchived(ledgers, [...incoming.keys()]));
      const rest = new Map([...incoming].filter(([version]) => left.has(version)));
      const anchors = await appendVersions(context, layout, versions, rest);
      if (isNew && !context.place) ignoreInFormatters(context);
      return anchors;
    }),
  );
}

export async function importPast(project: Context, request: ImportRequest): Promise<Imported> {
  if (!project.trusted)
    throw new HandoffError(
      'untrusted',
      say('git-untrusted', 'This workspace is not trusted, so git is not run.'),
      say('trust-first', 'Trust it first.'),
    );
  if (!findRepository(project.root))
    throw new HandoffError(
      'refused',
      say('no-repository-to-import', '{root} is in no git repository, so it has no versions to import.', {
        root: project.root,
      }),
    );
  const context = ledgerFor(project);
  const source = await sourceOf(project);
  const committed = source ? await readCommitted(source) : { versions: [], unread: [], isCut: false };
  const ledgers = allLedgers(project);
  const pending = withoutArchived(ledgers, withoutCurrent(project, committed.versions));
  // A file that is not the ledger's is refused before the long part, and in the preview too.
  if (pending.length > 0) openForWriting(context, ledgerLayout(context));
  const { incoming, withheld }: Examined = source
    ? await examine(context, source, pending, request)
    : { incoming: new Map(), withheld: [] };

  const files = incoming.size > 0 ? filesWritten(context) : [];
  const isWritten = request.apply && (incoming.size > 0 || lacksImportedRows(context));
  const anchors = isWritten ? await write(context, committed, incoming, ledgers) : undefined;
  const entries = [...(anchors ?? incoming).keys()].map((version) => ({
    ...listed(version),
    anchor: anchors?.get(version) ?? null,
  }));
  return {
    applied: request.apply,
    path: displayPath(project.root, committedHandoff(project)),
    entries,
    withheld,
    unread: committed.unread.map(({ anchor, reason }) => ({ version: anchor, reason })),
    known: committed.versions.length - entries.length - withheld.length,
    files,
    shallow: source?.shallow !== undefined,
    cut: committed.isCut,
  };
}
