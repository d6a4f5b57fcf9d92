/** Moves a private ledger into its repository. It is copied first, so an interrupted run loses nothing and can be repeated. */
import { dirname, join, resolve } from 'node:path';
import { CONFIG_FILE } from '../base/config';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { ensureGitAttributes } from '../ledger/append';
import { ignoreInFormatters } from '../ledger/formatters';
import { ledgerLayout } from '../ledger/layout';
import { keptIn } from '../project/place-at';
import { isStarted, privateFiles, privateFolderOf } from '../project/private';
import { privateCopyOf } from '../project/private-copy';
import { sharedStatePath } from '../project/state';
import { refuseSecrets } from '../secrets/secrets';
import { configText, parseStoredConfig } from '../store/config-file';
import { confine } from '../store/confine';
import { decode } from '../store/encoding';
import { withLock } from '../store/lock';
import { exists, readBytes, statOf } from '../store/read';
import { saveConfig } from '../store/save-config';
import { COPY, createFile, moveFile, removeFolder, replaceFile, setModified } from '../store/write';
import { locateLedger } from '../tracks/locate';
import { trackSettings } from '../tracks/opt-in';
import { readLines } from '../tracks/lines';
import { ownLedgers } from './ledgers';
import { planShare, SHARED_COPY, type Move } from './share-plan';

export interface ShareRequest {
  apply: boolean;
  allowSecrets: boolean;
  /** For the ledger's own files, relative to where the caller stands. */
  folder?: string;
}

export interface Shared {
  /** False for a preview. */
  applied: boolean;
  /** The private ledger's folder. Paths are as `displayPath` gives them. */
  from: string;
  files: string[];
  /** The new tracks that hold what the repository had files of its own for. */
  tracks: string[];
  /** Branches that are not checked out, whose notes went to another. The default branch may be one. */
  branches: string[];
  /** The safety copy. */
  keptAt: string | null;
}

export async function shareLedger(context: Context, request: ShareRequest): Promise<Shared> {
  const folder = privateFolderOf(context.root);
  if (!folder || !request.apply) return share(context, folder, request);
  return withLock(confine(dirname(folder), '.session-handoff-share.lock'), () =>
    share(context, folder, request),
  );
}

async function share(context: Context, folder: string | undefined, request: ShareRequest): Promise<Shared> {
  const { root } = context;
  if (!isStarted(folder))
    throw new HandoffError(
      'not-found',
      say('no-private-ledger', '{root} has no private ledger.', { root }),
      say('nothing-to-share', 'There is nothing to share.'),
    );
  const ledger = await locateLedger({ ...context, ...keptIn(root, folder) });
  if (ledger.configTrouble) throw ledger.configTrouble;
  const { checkouts, defaultBranch } = await readLines(ledger);
  const onDefault = checkouts.find(({ branch }) => branch === defaultBranch);
  const target = onDefault?.root ?? root;
  const ledgerDir = request.folder && displayPath(root, confine(root, resolve(context.cwd, request.folder)));
  const { moves, aside, settings } = planShare(ledger, folder, target, ledgerDir);
  if (!request.allowSecrets) {
    for (const { name, bytes } of moves)
      refuseSecrets(decode(bytes).text, displayPath(root, join(folder, name)));
  }

  const config = exists(join(target, CONFIG_FILE)) ? [] : [join(target, CONFIG_FILE)];
  const result = {
    from: displayPath(root, folder),
    files: [...config, ...moves.map(({ to }) => to)].map((path) => displayPath(root, path)).sort(),
    tracks: aside,
    branches: [
      ...(defaultBranch === null || onDefault ? [] : [defaultBranch]),
      ...(ledger.tracks?.all.flatMap(({ isLive, checkout, name }) => (isLive && !checkout ? name : [])) ??
        []),
    ],
  };
  if (!request.apply) return { ...result, applied: false, keptAt: null };

  for (const move of moves) copyIn(folder, move);
  if (config.length > 0) {
    const tracks = await trackSettings({ ...ledger, root: target });
    await saveConfig(target, { ...tracks, ...parseStoredConfig(configText(folder)), ...settings });
  }
  const keptAt = retire(context, folder, moves);
  for (const checkout of new Set([target, ...moves.map((move) => move.checkout)]))
    await protect({ ...context, root: checkout, ...keptIn(checkout, undefined) }, moves);
  return { ...result, applied: true, keptAt };
}

/** With its time, which can be all that dates a handoff. */
function copyIn(folder: string, { name, bytes, to, present }: Move): void {
  replaceFile(to, bytes, { ...COPY, expected: present });
  setModified(to, statOf(join(folder, name))?.mtime ?? new Date());
}

/** One rename ends the private ledger, and stops any writer that holds a lock in it. What one had written by then follows. */
function retire(context: Context, folder: string, moves: readonly Move[]): string {
  const name = `${SHARED_COPY}${context.now().getTime()}`;
  const retired = confine(dirname(folder), `session-handoff-${name}`);
  moveFile(confine(dirname(folder), folder), retired);
  const copied = new Map(moves.map((move) => [move.name, move]));
  const kept = sharedStatePath(context, name);
  const late: string[] = [];
  for (const file of privateFiles(retired)) {
    const bytes = readBytes(join(retired, file), Infinity)?.bytes ?? Buffer.alloc(0);
    const move = copied.get(file);
    if (move && !bytes.equals(move.bytes)) replaceFile(move.to, bytes, { ...COPY, expected: move.bytes });
    if (!move && file !== CONFIG_FILE) late.push(file);
    // Until it is committed, `git clean` would take the only other copy.
    replaceFile(confine(kept, file), bytes, { ...COPY, mode: 0o600 });
  }
  // A file that is new since the plan stays private, where `check` finds it and the next run takes it.
  for (const file of late)
    createFile(confine(folder, file), readBytes(join(retired, file), Infinity)?.bytes ?? '', COPY);
  removeFolder(privateCopyOf(context));
  removeFolder(retired);
  return kept;
}

/** Git must not change the archive's line endings, nor a formatter its text. */
async function protect(checkout: Context, moves: readonly Move[]): Promise<void> {
  const arrived = new Set<string>(moves.map(({ to }) => to));
  const ledgers = ownLedgers(await locateLedger(checkout)).filter((each) =>
    arrived.has(ledgerLayout(each).archive),
  );
  for (const ledger of ledgers) ensureGitAttributes(ledger, ledgerLayout(ledger));
  if (ledgers.some(({ place }) => !place)) ignoreInFormatters(checkout);
}
