import { displayPath } from '../../core/base/paths';
import type { Tier } from '../../core/base/tiers';
import type { Client, HostContext } from '../../core/clients/client';
import { openForWriting, planGitAttributes } from '../../core/ledger/append';
import { planIgnoreFiles } from '../../core/ledger/formatters';
import { initLedger } from '../../core/ledger/init';
import { ledgerLayout } from '../../core/ledger/layout';
import { confine } from '../../core/store/confine';
import { withLock } from '../../core/store/lock';
import { exists } from '../../core/store/read';
import { planConfig } from '../../core/store/save-config';
import { locateLedger } from '../../core/tracks/locate';
import { trackSettings } from '../../core/tracks/opt-in';
import { forgetFailures } from '../hooks/failures';
import { applyChanges, planRemoval, planSetup, type Plan } from './changes';
import { launcherFolder } from './commands';
import { installLauncher } from './launcher';
import { hiddenInstructions, hooksTurnedOff } from './obstacles';

export interface Setup {
  client: string;
  label: string;
  /** Null for a removal. */
  tier: Tier | null;
  /** False for a preview. */
  applied: boolean;
  /** Null stands for no file. */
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
}

/** Sets a client up for `tier`, or takes the set-up out without one. Every refusal comes before the first write. */
export async function setUp(
  project: HostContext,
  client: Client,
  tier: Tier | undefined,
  { apply, withTracks }: { apply: boolean; withTracks: boolean },
): Promise<Setup> {
  const settings = tier && withTracks ? await trackSettings(project) : {};
  const context = await locateLedger({ ...project, config: { ...project.config, ...settings } });
  // A track is written by its first update or close.
  const ledger = tier && !context.place ? missingLedgerFiles(context) : [];
  const plan = async (): Promise<Plan> => {
    if (!tier) return planRemoval(context, client);
    const { changes, blank } = await planSetup(context, client, tier);
    const attributes = ledger.length > 0 ? planGitAttributes(context, ledgerLayout(context)) : [];
    return {
      changes: [
        ...changes,
        ...planConfig(context.root, settings),
        ...planIgnoreFiles(context),
        ...attributes,
      ],
      blank,
    };
  };
  const planned = await plan();
  const warnings = tier
    ? [
        ...(await hooksTurnedOff(context, client)).map(({ message }) => message),
        ...hiddenInstructions(context, client),
      ]
    : [];
  const launcherChanged = apply && tier !== undefined && (await installLauncher(context));
  const { changes } = apply ? await install(context, client, ledger.length > 0, plan) : planned;
  return {
    client: client.id,
    label: client.label,
    tier: tier ?? null,
    applied: apply,
    changes: changes.map(({ path, before, after }) => ({
      path: displayPath(context.root, path),
      before: before?.text ?? null,
      after: after ?? null,
    })),
    ledger,
    launcher: launcherFolder(context),
    launcherChanged,
    trust: client.trust.en,
    headless: headlessCommand(client),
    warnings,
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

async function install(
  context: HostContext,
  client: Client,
  startsLedger: boolean,
  plan: () => Promise<Plan>,
): Promise<Plan> {
  // Planned again under the lock: a set-up beside this one may have changed the files.
  const changes = await withLock(confine(context.root, '.handoff-setup.lock'), async () => {
    const planned = await plan();
    applyChanges(context, planned);
    return planned;
  });
  if (startsLedger) await initLedger(context);
  forgetFailures(context, client.id);
  return changes;
}
