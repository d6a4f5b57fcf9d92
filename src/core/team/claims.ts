import type { Context } from '../base/context';
import { fold, oneLine } from '../base/text';
import { MINUTE } from '../base/time';
import { escapeInline } from '../markdown/inline';
import { unescapeCell } from '../markdown/table';
import { quietly } from '../store/kept';
import { removeFile, replaceFile } from '../store/write';
import { keepLapse, readLapses, type Lapse } from './lapses';
import { readRows, statePath, tableHead, writableStatePath } from './state-files';

/** A lease on a task and its files. */
export interface Claim {
  task: string;
  owner: string;
  /** Empty, like `sessionId`, for a claim made outside any known session. */
  client: string;
  sessionId: string;
  /** The subagents of that session that are known to work on it. */
  subagents: string[];
  /** False if the session looked ended even as it claimed: then looking at it tells nothing. */
  watched: boolean;
  claimedAt: string;
  activeAt: string;
  files: string[];
}

/** True only when the session is known to be over. The core cannot tell: it knows no agent client. */
export type HasEnded = (session: { client: string; sessionId: string }) => boolean;

const CLAIMS_FILE = 'claims.md';
const COLUMNS = ['Task', 'Owner', 'Client', 'Session', 'Subagents', 'Claimed', 'Active', 'Files', 'Watched'];
const SEPARATOR = '<br>';

/** The form in which task titles and owners' names are compared. */
export const nameKey = (name: string): string => fold(oneLine(name));

const isIdle = ({ now, config }: Context, { activeAt }: Claim): boolean =>
  !(Date.parse(activeAt) > now().getTime() - config.claimIdleMinutes * MINUTE);

/** The claims that have not been idle for too long. */
export function readClaims(context: Context): Claim[] {
  return storedClaims(context).filter((claim) => !isIdle(context, claim));
}

/** The claims that the caller's session has had, and may still believe to have. */
export function lapsedClaims(context: Context): Lapse[] {
  const { sessionId } = context.actor;
  if (!sessionId) return [];
  const idle = storedClaims(context).filter(
    (claim) => claim.sessionId === sessionId && isIdle(context, claim),
  );
  return [...readLapses(context, sessionId), ...idle.map((claim) => lapseOf(context, claim))];
}

function lapseOf(context: Context, claim: Claim): Lapse {
  const { task, owner, sessionId, subagents, claimedAt } = claim;
  return { task, owner, sessionId, subagents, claimedAt, wasIdle: isIdle(context, claim) };
}

/** A session knows of a claim that its own command ends, unless that had lapsed before. */
function keepDropped(context: Context, kept: readonly Claim[]): void {
  const { actor } = context;
  const dropped = storedClaims(context).filter(
    (claim) =>
      claim.sessionId !== '' &&
      !kept.some(({ task, sessionId }) => task === claim.task && sessionId === claim.sessionId) &&
      (claim.sessionId !== actor.sessionId || actor.surface === 'hook' || isIdle(context, claim)),
  );
  for (const claim of dropped) keepLapse(context, lapseOf(context, claim));
}

function storedClaims(context: Context): Claim[] {
  return readRows(statePath(context, CLAIMS_FILE), COLUMNS.length).map((cells) => {
    const text = (column: number): string => unescapeCell(cells[column] ?? '');
    const list = (column: number): string[] =>
      (cells[column] ?? '').split(SEPARATOR).filter(Boolean).map(unescapeCell);
    return {
      task: text(0),
      owner: text(1),
      client: text(2),
      sessionId: text(3),
      subagents: list(4),
      claimedAt: text(5),
      activeAt: text(6),
      files: list(7),
      watched: text(8) === 'yes',
    };
  });
}

export function liveClaims(context: Context, hasEnded: HasEnded): Claim[] {
  return readClaims(context).filter((claim) => !claim.watched || !hasEnded(claim));
}

/** Call it under the team's lock. With no claim left the file goes, which is all that the hook then finds out. */
export function writeClaims(context: Context, claims: readonly Claim[]): void {
  const path = writableStatePath(context, CLAIMS_FILE);
  const rows = claims.map(
    ({ task, owner, client, sessionId, subagents, claimedAt, activeAt, files, watched }) => {
      const cells = [
        [task],
        [owner],
        [client],
        [sessionId],
        subagents,
        [claimedAt],
        [activeAt],
        files,
        [watched ? 'yes' : 'no'],
      ];
      return `| ${cells.map((values) => values.map(escapeInline).join(SEPARATOR)).join(' | ')} |\n`;
    },
  );
  quietly(() => keepDropped(context, claims));
  if (rows.length === 0) removeFile(path);
  else replaceFile(path, tableHead('Claims', COLUMNS) + rows.join(''));
}
