/** The team's part of the hooks. Without a claim, each function costs one failed attempt to open a file. */
import { dirname, join, relative } from 'node:path';
import type { Context } from '../base/context';
import { isInside, toPosix } from '../base/paths';
import { word } from '../base/phrase';
import { MINUTE } from '../base/time';
import { findRepository } from '../git/repository';
import { realPath } from '../store/confine';
import { readClaims, writeClaims, type Claim, type HasEnded } from './claims';
import { howToIdentify, isInSession, mayEdit } from './identity';
import { compilePattern, covers } from './pattern';
import { withTeamLock } from './state-files';

/** Why `context.actor` may not edit these files, or undefined when it may. An allowed edit renews its leases. */
export async function guardEdit(
  context: Context,
  absolutePaths: readonly string[],
  hasEnded: HasEnded = () => false,
): Promise<string | undefined> {
  const claims = readClaims(context);
  if (claims.length === 0) return undefined;

  const { actor } = context;
  const touched = new Set<string>();
  for (const path of absolutePaths.flatMap((each) => projectPaths(context.root, each))) {
    for (const claim of claims.filter(({ files }) => covers(files.flatMap(compilePattern), path))) {
      if (mayEdit(claim, actor, claims)) touched.add(claim.task);
      else if (!claim.watched || !hasEnded(claim)) return refusal(context, path, claim);
    }
  }
  // A lease that could not be renewed is no reason to stop its owner.
  await renew(context, claims, touched).catch(() => undefined);
  return undefined;
}

/** Ends the leases of the session that `context.actor` names. */
export async function endSessionClaims(context: Context): Promise<void> {
  const isEnding = (claim: Claim): boolean => isInSession(claim, context.actor);
  if (!readClaims(context).some(isEnding)) return;
  await withTeamLock(context, () => {
    const others = readClaims(context).filter((claim) => !isEnding(claim));
    writeClaims(context, others);
  });
}

/** What a plan could call the file: its path in whichever worktree holds it, with and without following a link. */
function projectPaths(root: string, absolutePath: string): string[] {
  const own = findRepository(root);
  const paths = [...new Set([absolutePath, realPath(absolutePath)])].flatMap((path) => {
    const holder = own && findRepository(dirname(path));
    const isSameRepository = holder !== undefined && holder.commonDir === own?.commonDir;
    const base = isSameRepository ? join(holder.worktree, relative(own.worktree, root)) : root;
    return isInside(base, path) ? toPosix(relative(base, path)) : [];
  });
  return [...new Set(paths)];
}

function refusal({ actor }: Context, path: string, claim: Claim): string {
  return [
    `${path} is owned by ${claim.owner}, who claimed the task "${claim.task}". One writer per file: do not change it by any other means.`,
    `Ask ${claim.owner} for the change, or wait until the task is done or the user releases it.`,
    ...(actor.sessionId
      ? [`Only if you are ${claim.owner}, ${word(howToIdentify(claim, actor))}, then retry.`]
      : []),
  ].join(' ');
}

/** Writes only when a lease has aged or a subagent is new, so that most edits take no lock. */
async function renew(
  context: Context,
  claims: readonly Claim[],
  touched: ReadonlySet<string>,
): Promise<void> {
  const { actor, config } = context;
  const now = context.now();
  const interval = Math.min(MINUTE, (config.claimIdleMinutes * MINUTE) / 10);
  const renewed = (claim: Claim, _: number, all: readonly Claim[]): Claim => {
    if (!mayEdit(claim, actor, all)) return claim;
    const newcomer = touched.has(claim.task) && claim.subagents.length === 0 ? actor.agentId : undefined;
    if (!newcomer && now.getTime() - Date.parse(claim.activeAt) < interval) return claim;
    return { ...claim, activeAt: now.toISOString(), subagents: newcomer ? [newcomer] : claim.subagents };
  };
  if (claims.map(renewed).every((claim, index) => claim === claims[index])) return;
  await withTeamLock(context, () => writeClaims(context, readClaims(context).map(renewed)));
}
