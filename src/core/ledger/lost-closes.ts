/** Which kept closes the ledger has lost. One that lies safe in another worktree or on another branch is no loss. */
import { join, relative } from 'node:path';
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { isAbsorbed } from '../git/absorbed';
import { checkoutsOf } from '../git/branches';
import { incomingRef, rewrittenOnPurpose } from '../git/joins';
import { fileAt } from '../git/objects';
import { findRepository, readHead } from '../git/repository';
import { git, gitBytes } from '../git/run';
import { readText, spelledOnDisk } from '../store/read';
import { anchorOf, integrityOf, sealOf } from './entry';
import { anchorNumberIn } from './handoff-file';
import { isImported } from './imported';
import { branchOf, isOnlyStart, keptNames, readKeptClose, type KeptClose } from './kept-closes';
import { frozenVolumePaths, ledgerLayout } from './layout';
import type { Ledger } from './ledger';
import { withLf } from './seal';
import { piecesOf, readVolumeCached, type Entry } from './volume';

export type WholeClose = KeptClose & { entry: Entry };

export interface Losses {
  /** Oldest first. */
  closes: WholeClose[];
  /** The last close, where its entry is still there and only the handoff that it left is gone. */
  undone: WholeClose | undefined;
}

const MAX_BRANCHES = 200;
const isWhole = (close: KeptClose): close is WholeClose => close.entry !== undefined;

/** `takenIn`: folders whose archives may hold the closes under other anchors, which a repair gave them. */
export async function findLosses(context: Context, ledger: Ledger, takenIn: string[] = []): Promise<Losses> {
  const names = keptNames(context);
  if (names.length === 0 || incomingRef(context.root)) return { closes: [], undone: undefined };
  const { byNumber, index, entries } = ledger;
  const rows = new Set(index.rows.map(({ number }) => number));
  // An entry that was edited, or cut out while its row stays, has a finding of its own.
  const mayBeThere = (number: number, check: string): boolean =>
    byNumber
      .get(number)
      ?.some((entry) => sealOf(entry)?.check === check || integrityOf(entry) !== 'intact') ??
    rows.has(number);
  const absent = names
    .filter(({ number, check }) => !mayBeThere(number, check))
    .map(readKeptClose)
    .filter(isWhole);
  const nameOf = (entry: Entry): string => JSON.stringify(anchorOf(entry));
  const renumbered = new Set(
    (absent.length > 0 ? entries : []).filter((entry) => integrityOf(entry) !== 'intact').map(nameOf),
  );
  const branch = branchOf(context);
  // Someone who looks at an old commit has lost nothing by that.
  const relevant = absent.filter(
    (close) => !renumbered.has(nameOf(close.entry)) && (branch !== null || close.branch === null),
  );
  const closes = isOnlyStart(relevant) ? [] : await heldNowhere(context, relevant, takenIn);
  return { closes, undone: closes.length === 0 ? await undoneClose(context, ledger) : undefined };
}

/** The highest id above `highest` that is spoken for, though the ledger does not show it. */
export async function highestKept(context: Context, highest: number): Promise<number> {
  const later = keptNames(context).filter(({ number }) => number > highest);
  const closes = later.map(readKeptClose);
  if (isOnlyStart(closes)) return highest;
  const branch = branchOf(context);
  // Without tracks each branch counts for itself, and a merge tells two entries with one id apart.
  const others =
    context.place || context.config.tracks ? [] : closes.filter((close) => close.branch !== branch);
  const lost = await heldNowhere(context, others.filter(isWhole), []);
  const free = new Set(
    others.filter((close) => !lost.some((each) => each === close)).map(({ path }) => path),
  );
  return Math.max(highest, ...later.filter(({ path }) => !free.has(path)).map(({ number }) => number));
}

async function undoneClose(context: Context, { layout, entries }: Ledger): Promise<WholeClose | undefined> {
  const last = entries.findLast((entry) => !isImported(entry));
  const check = last && sealOf(last)?.check;
  const close = keptNames(context)
    .filter((name) => name.check === check)
    .map(readKeptClose)
    .findLast(isWhole);
  if (!close || isOnlyStart([close]) || close.branch !== branchOf(context)) return undefined;
  const file = readText(layout.handoff);
  if (!file) return close;
  const repository = findRepository(context.root);
  const isOlder = anchorNumberIn(file.text) < close.number;
  if (!isOlder || !repository || readHead(repository).commit !== close.commit) return undefined;
  return (await isAsCommitted(context, layout.handoff, file.bytes)) ? close : undefined;
}

export async function isAsCommitted(context: Context, path: string, bytes: Buffer): Promise<boolean> {
  const committed = await fileAt(context, 'HEAD', path);
  return committed !== undefined && withLf(committed).equals(withLf(bytes));
}

async function heldNowhere(context: Context, closes: WholeClose[], takenIn: string[]): Promise<WholeClose[]> {
  const repository = findRepository(context.root);
  const { folder } = ledgerLayout(context);
  if (closes.length === 0) return [];
  const inCheckouts = (each: string): string[] =>
    repository && isInside(repository.worktree, each)
      ? checkoutsOf(repository).map(({ worktree }) => join(worktree, relative(repository.worktree, each)))
      : [each];
  const folders = [folder, ...takenIn];
  const unheld = folders
    .flatMap(inCheckouts)
    .reduce((left, each) => (each === folder ? left : notIn(each, left)), closes);
  if (!repository) return unheld;
  const refs = await holders(context, closes);
  // Without git nobody can tell, and a false alarm would offer a repair that copies another branch's entries.
  if (!refs) return [];

  const branch = branchOf(context);
  const { track } = context.place ?? {};
  const isCarriedOff = track?.branch === branch && branch !== null && track.files.length === 0;
  const dropped: WholeClose[] = [];
  const committed = new Set<WholeClose>();
  for (const [name, own] of groupBy(closes, (close) => close.branch)) {
    const tip = name === branch ? undefined : refs.get(`refs/heads/${name ?? ''}`);
    const found = tip ? await inCommits(context, [tip], folders, own) : [];
    // With tracks nothing conflicts, so no side is dropped.
    const isDropped = tip && found[0] && !context.place && (await isAbsorbed(context, tip, found[0].time));
    for (const close of found) committed.add(close);
    if (isDropped) dropped.push(...found);
  }
  const rest = unheld.filter((close) => !committed.has(close));
  const others = [...refs]
    .filter(([name]) => name !== `refs/heads/${branch ?? ''}`)
    // Another branch that has committed this one's whole folder has taken it away.
    .filter(([name]) => !isCarriedOff || !name.startsWith('refs/heads/'))
    .map(([, commit]) => commit);
  const elsewhere =
    rest.length > 0
      ? await inCommits(context, [...others, ...(await rewrittenOnPurpose(context))], folders, rest)
      : [];
  return closes.filter(
    (close) => dropped.includes(close) || (rest.includes(close) && !elsewhere.includes(close)),
  );
}

function notIn(folder: string, closes: WholeClose[]): WholeClose[] {
  const paths =
    closes.length > 0 ? [spelledOnDisk(join(folder, 'ARCHIVE.md')), ...frozenVolumePaths({ folder })] : [];
  // A close is looked for under its own number first, which spares a pass over a long archive.
  const volumes = paths.flatMap((path) => readVolumeCached(path) ?? []);
  const numbers = new Set(closes.map(({ number }) => number));
  const seals = volumes
    .flatMap(({ entries }) => entries.filter(({ number }) => numbers.has(number)))
    .map(({ volume, sealStart, bodyStart }) => volume.viewOf(sealStart, bodyStart))
    .join('');
  let left = closes.filter(({ check }) => !seals.includes(check));
  for (const volume of left.length > 0 ? volumes : [])
    for (const piece of piecesOf(volume)) left = left.filter(({ check }) => !piece.includes(check));
  return left;
}

/** The commits that may hold them, by ref: the branches, the stash, and what was pushed of other branches. */
async function holders(
  context: Context,
  closes: readonly WholeClose[],
): Promise<Map<string, string> | undefined> {
  const branch = branchOf(context);
  const pushed = closes.flatMap((close) =>
    close.branch && close.branch !== branch ? `refs/remotes/*/${close.branch}` : [],
  );
  const options = [
    '--format=%(refname) %(objectname) %(parent)',
    '--sort=-committerdate',
    `--count=${MAX_BRANCHES}`,
  ];
  const listing = await git(context, [
    'for-each-ref',
    ...options,
    'refs/heads',
    'refs/stash',
    ...new Set(pushed),
  ]);
  const refs = listing
    ?.split('\n')
    .filter(Boolean)
    .flatMap((line): [string, string][] => {
      // A stash keeps untracked files in its third parent.
      const [name = '', commit = '', , , untracked] = line.split(' ');
      return name === 'refs/stash' && untracked
        ? [
            [name, commit],
            [`${name}^3`, untracked],
          ]
        : [[name, commit]];
    });
  return refs && new Map(refs);
}

async function inCommits(
  context: Context,
  commits: string[],
  folders: string[],
  closes: WholeClose[],
): Promise<WholeClose[]> {
  const paths = folders
    .filter((each) => isInside(context.root, each))
    .map((each) => `:(icase)${displayPath(context.root, join(each, 'ARCHIVE'))}*`);
  if (commits.length === 0 || paths.length === 0) return [];
  const args = [
    '--no-literal-pathspecs',
    'grep',
    '--text',
    '-ohF',
    '-f',
    '-',
    ...new Set(commits),
    '--',
    ...paths,
  ];
  const found =
    (await gitBytes(context, args, closes.map(({ check }) => `${check}\n`).join('')))?.toString() ?? '';
  return closes.filter(({ check }) => found.includes(check));
}
