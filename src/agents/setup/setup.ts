import { toHandoffError } from '../../core/base/errors';
import { told, type Told } from '../../core/base/finding';
import { displayPath } from '../../core/base/paths';
import { say, step } from '../../core/base/phrase';
import type { Tier } from '../../core/base/tiers';
import type { Client, HostContext } from '../../core/clients/client';
import { openForWriting, planGitAttributes } from '../../core/ledger/append';
import { planIgnoreFiles } from '../../core/ledger/formatters';
import { initLedger } from '../../core/ledger/init';
import { ledgerLayout } from '../../core/ledger/layout';
import { preferringRepository } from '../../core/project/place-at';
import { quietly } from '../../core/store/kept';
import { withLock } from '../../core/store/lock';
import { exists } from '../../core/store/read';
import { planConfig } from '../../core/store/save-config';
import { locateLedger } from '../../core/tracks/locate';
import { trackSettings } from '../../core/tracks/opt-in';
import { forgetFailures } from '../hooks/failures';
import { applyChanges, ownText, planRemoval, planSetup, type Change } from './changes';
import { launcherFolder } from './commands';
import { hasHooks, tierOf } from './installed';
import { installLauncher } from './launcher';
import { hiddenInstructions, hooksTurnedOff } from './obstacles';
import { siteOf } from './site';
import { forUser, recordUserSetup, userTier } from './user-level';

export interface Setup {
  client: string;
  label: string;
  /** In the user's own settings, for every repository. */
  user: boolean;
  /** Null for a removal. */
  tier: Tier | null;
  /** False for a preview. */
  applied: boolean;
  /** Null stands for no file. Of the user's own files, the texts hold only the product's part. */
  changes: { path: string; before: string | null; after: string | null }[];
  /** The ledger's files that are created. */
  ledger: string[];
  /** The folder of the launcher. */
  launcher: string;
  /** The launcher was installed, updated or repaired. */
  launcherChanged: boolean;
  /** What the client will still ask of the user. */
  trust: string;
  /** The command for a run without a terminal that may call the MCP tools. */
  headless: string | null;
  /** Settings that would keep the set-up from working. */
  warnings: string[];
  /** The same as data. */
  cautions: Told[];
}

/** How often a plan is made anew, where a running session rewrites one of its files just then. */
const ATTEMPTS = 5;
const STAYS_PRIVATE = told(
  say('ledger-stays-private', 'The ledger stays private, so others who use these settings do not get it.'),
  say('share-ledger', '{share} moves it into the repository.', { share: step('share') }),
);

/** Sets a client up for `tier`, or takes the set-up out without one. Every refusal comes before the first write. */
export async function setUp(
  given: HostContext,
  client: Client,
  tier: Tier | undefined,
  { apply, withTracks }: { apply: boolean; withTracks: boolean },
): Promise<Setup> {
  const project = preferringRepository(given);
  // A private ledger has tracks, and a config in the repository would put it out of use.
  const settings = tier && withTracks && !project.privateRoot ? await trackSettings(project) : {};
  const context = await locateLedger({ ...project, config: { ...project.config, ...settings } });
  // A track is written by its first update or close.
  const ledger = tier && !context.place && !context.privateRoot ? missingLedgerFiles(context) : [];
  const plan = async (): Promise<Change[]> => {
    if (!tier) return planRemoval(context, client);
    return [
      ...(await planSetup(context, client, tier)),
      ...planConfig(context.root, settings),
      ...planIgnoreFiles(context),
      ...(ledger.length > 0 ? planGitAttributes(context, ledgerLayout(context)) : []),
    ];
  };
  const earlier = quietly(() => hasHooks(context.root, client)) ? tierOf(context, client) : undefined;
  const { changes, ...report } = await carryOut(context, client, tier, plan, apply);
  if (apply && ledger.length > 0) await initLedger(context);
  const shown = async (change: Change): Promise<Setup['changes'][number]> => ({
    ...(change.before && change.parts?.some(({ key }) => key !== 'instructions')
      ? await excerpt(change, earlier, tier)
      : { before: change.before?.text ?? null, after: change.after ?? null }),
    path: displayPath(context.root, change.path),
  });
  return { ...report, changes: await Promise.all(changes.map(shown)), ledger };
}

/** The same in the user's own settings, for every repository. Nothing is written to a project. */
export async function setUpForUser(
  context: HostContext,
  named: Client,
  tier: Tier | undefined,
  { apply }: { apply: boolean },
): Promise<Setup> {
  const client = forUser(context, named);
  const earlier = userTier(context, named);
  const plan = (): Promise<Change[]> =>
    tier ? planSetup(context, client, tier) : planRemoval(context, client);
  const { changes, ...report } = await carryOut(context, client, tier, plan, apply);
  return {
    ...report,
    changes: await Promise.all(changes.map((change) => excerpt(change, earlier, tier))),
    ledger: [],
  };
}

/** Settings hold tokens and history, so what is shown of them is made anew, with none of their text. */
async function excerpt(change: Change, earlier?: Tier, tier?: Tier): Promise<Setup['changes'][number]> {
  const { path, before, after } = change;
  const isAdded = tier && !change.parts?.every(({ isUnread }) => isUnread);
  const next = isAdded ? await ownText(change, tier) : '';
  const old = earlier || !isAdded ? await ownText(change, earlier ?? 'everything') : '';
  return {
    path,
    before: before ? (old === next ? '' : old) : null,
    after: after === undefined ? null : next,
  };
}

async function carryOut(
  context: HostContext,
  client: Client,
  tier: Tier | undefined,
  plan: () => Promise<Change[]>,
  apply: boolean,
): Promise<Omit<Setup, 'changes' | 'ledger'> & { changes: Change[] }> {
  const planned = await plan();
  const cautions = tier
    ? [
        ...(await hooksTurnedOff(context, client)),
        ...hiddenInstructions(context, client),
        ...(context.privateRoot && !client.isForUser ? [STAYS_PRIVATE] : []),
      ]
    : [];
  const launcherChanged = apply && tier !== undefined && (await installLauncher(context));
  return {
    client: client.id,
    label: client.label,
    user: client.isForUser === true,
    tier: tier ?? null,
    applied: apply,
    changes: apply ? await install(context, client, tier, plan) : planned,
    launcher: launcherFolder(context),
    launcherChanged,
    trust: client.trust.en,
    headless: headlessCommand(client),
    warnings: cautions.map(({ message }) => message),
    cautions,
  };
}

function headlessCommand({ id, headless }: Client): string | null {
  if (!headless) return null;
  const variables = Object.entries(headless.env ?? {}).map(([name, value]) => `${name}=${value}`);
  const args = headless.args.map((word) => (/^[\w.=-]+$/.test(word) ? word : `"${word}"`));
  const first = headless.first ? [id, ...headless.first, '&&'] : [];
  return [...first, ...variables, id, ...args, '"PROMPT"'].join(' ');
}

function missingLedgerFiles(context: HostContext): string[] {
  const layout = ledgerLayout(context);
  const missing = [layout.handoff, layout.archive, layout.index].filter((path) => !exists(path));
  // Refuses files that have the ledger's names and are something else.
  if (missing.length > 0) openForWriting(context, layout);
  return missing.map((path) => displayPath(context.root, path));
}

function install(
  context: HostContext,
  client: Client,
  tier: Tier | undefined,
  plan: () => Promise<Change[]>,
): Promise<Change[]> {
  const site = siteOf(context, client);
  // Planned again under the lock: a set-up beside this one may have changed the files.
  return withLock(site.lock(), async () => {
    for (let attempt = 1; ; attempt++) {
      const changes = await plan();
      try {
        applyChanges(site, changes);
      } catch (error) {
        if (attempt < ATTEMPTS && toHandoffError(error).code === 'conflict') continue;
        throw error;
      }
      if (client.isForUser) recordUserSetup(context, client, tier);
      forgetFailures(context, client.id);
      return changes;
    }
  });
}
