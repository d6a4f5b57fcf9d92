/** A claim binds only the agents whose hook runs before their edits. */
import { told, type Told } from '../../core/base/finding';
import { listed, say, step } from '../../core/base/phrase';
import type { Client, HostContext } from '../../core/clients/client';
import { quietly } from '../../core/store/kept';
import type { Claim } from '../../core/team/claims';
import { hasHooks } from '../setup/installed';
import { hooksTurnedOff } from '../setup/obstacles';
import { canLaunch } from '../setup/launcher-trouble';
import { forUser } from '../setup/user-level';

export interface Enforcement {
  /** False when no client would refuse another agent's edit. */
  enforced: boolean;
  /** The labels of the clients that would. */
  enforcedIn: string[];
  /** Set when none would, or not every client that is known to work on the plan. */
  unenforced: Told | null;
}

export type EnforcedClaim = Claim & Enforcement;

export async function withEnforcement(context: HostContext, claims: Claim[]): Promise<EnforcedClaim[]> {
  if (claims.length === 0) return [];
  const enforcement = await enforcementOf(context, claims);
  return claims.map((claim) => ({ ...claim, ...enforcement }));
}

/** `claims` tell which clients are at work, besides the caller's. */
export async function enforcementOf(context: HostContext, claims: readonly Claim[]): Promise<Enforcement> {
  const { clients, actor } = context;
  const runs = await Promise.all(clients.map((client) => runsHooks(context, client)));
  const hooked = runs.includes(true) && canLaunch(context) ? clients.filter((_, at) => runs[at]) : [];
  const guards = (client: Client): boolean =>
    hooked.some((each) => each === client || each.id === client.hooks.borrows?.from);
  const atWork = new Set([actor.client, ...claims.map(({ client }) => client)]);
  const labels = (some: readonly Client[]): string[] => some.map(({ label }) => label);
  const unguarded = labels(clients.filter((client) => atWork.has(client.id) && !guards(client)));
  const enforced = hooked.length > 0;
  const cause = enforced
    ? say('claim-unenforced-in', 'No hook enforces claims in {clients}, so nothing stops edits made there.', {
        clients: listed(unguarded),
      })
    : say('claim-unenforced', "No hook enforces claims here, so nothing stops other agents' edits.");
  const remedy = say('claim-set-up', '{setup} adds one; if it is there, {check} says why it does not run.', {
    setup: step('setup'),
    check: step('check'),
  });
  const unenforced = enforced && unguarded.length === 0 ? null : told(cause, remedy);
  return { enforced, enforcedIn: labels(hooked), unenforced };
}

async function runsHooks(context: HostContext, client: Client): Promise<boolean> {
  for (const setUp of [client, forUser(context, client)]) {
    if (quietly(() => hasHooks(context.root, setUp)) && (await hooksTurnedOff(context, setUp)).length === 0)
      return true;
  }
  return false;
}
