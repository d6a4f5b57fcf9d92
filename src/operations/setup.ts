import { CLIENT_IDS, CLIENTS } from '../agents/clients';
import { briefedFile, lastBriefed } from '../agents/hooks/briefed';
import { failuresFolder } from '../agents/hooks/failures';
import { launcherFolder } from '../agents/setup/commands';
import { installLauncher } from '../agents/setup/launcher';
import { setUp, setUpForUser, type Setup } from '../agents/setup/setup';
import { statusOf } from '../agents/setup/status';
import { userRecordFile } from '../agents/setup/user-level';
import { HandoffError } from '../core/base/errors';
import { say, step } from '../core/base/phrase';
import { splitLines } from '../core/base/text';
import { TIERS } from '../core/base/tiers';
import { requireSessionClient } from '../core/clients/lookup';
import { clientInvocation } from '../core/clients/program';
import { ledgerLayout } from '../core/ledger/layout';
import { isStarted } from '../core/project/private';
import { exists } from '../core/store/read';
import { choice, flag, input, tracks, withDefault } from './fields';
import { operation } from './operation';

/** The changed stretch of a file: all between the lines that both texts start and end with. */
function renderChange({ path, before, after }: Setup['changes'][number], withLines: boolean): string[] {
  const title = `${before === null ? 'create' : after === null ? 'delete' : 'change'} ${path}`;
  if (!withLines) return [`  ${title}`];
  const [old, next] = [splitLines(before ?? ''), splitLines(after ?? '')];
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (start < shorter && old[start] === next[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === next.at(-1 - end)) end++;
  const marked = (mark: string, lines: string[]): string[] =>
    lines.slice(start, lines.length - end).map((line) => `${mark} ${line}`);
  return [title, ...marked('-', old), ...marked('+', next), ''];
}

function renderSetup({
  label,
  user,
  tier,
  applied,
  changes,
  ledger,
  launcher,
  launcherChanged,
  trust,
  headless,
  warnings,
}: Setup): string {
  const advice = [
    ...(user
      ? [
          "A repository without a ledger gets a private one, in git's own folder. Nothing is added to its files.",
        ]
      : []),
    trust,
    ...(headless ? [`A run without a terminal cannot ask. This one may use the tools: ${headless}`] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  const files = [
    ...changes.flatMap((change) => renderChange(change, !applied)),
    ...ledger.map((path) => `${applied ? '  ' : ''}create ${path}`),
  ];
  const where = user ? 'for every repository' : 'in this project';
  if (tier === null && files.length === 0) return `${label} is not set up ${where}.`;
  if (!applied) {
    const install = tier === null ? [] : [`install the launcher in ${launcher}`, '', ...advice];
    return [
      `Of each ${user ? '' : 'settings '}file, only the part of Session Handoff is shown. The rest keeps its bytes.`,
      '',
      ...files,
      ...install,
      '',
      'This is a preview: nothing was changed. Add --yes to apply it.',
    ].join('\n');
  }
  if (tier === null)
    return [`Removed the set-up of ${label}${user ? ` ${where}` : ''}. Your handoffs stay.`, ...files].join(
      '\n',
    );
  return [
    `${label} is ${files.length > 0 || launcherChanged ? 'now' : 'already'} set up${user ? ` ${where}` : ''} (${tier}).`,
    ...files,
    ...(launcherChanged ? [`  install the launcher in ${launcher}`] : []),
    '',
    ...advice,
  ].join('\n');
}

const setup = operation({
  name: 'setup',
  summary:
    'Give an agent client the hooks, the MCP server and the instructions: in this project, or with --user everywhere.',
  input: input({
    client: choice(CLIENT_IDS, 'The agent client'),
    user: flag('Once, for every repository: in your own settings, with private ledgers'),
    tier: withDefault(
      choice(TIERS, 'Handoffs; plus memory and lessons; or sessions and teams too'),
      'everything',
    ),
    tracks,
    yes: flag('Apply the changes; without it they are only shown'),
    remove: flag('Take out what set-up added'),
  }),
  effect: 'write',
  onlyReads: ({ yes }) => !yes,
  cli: { positional: ['client'] },
  run(context, { client, user, tier, tracks, yes, remove }) {
    if (user && tracks) {
      throw new HandoffError(
        'usage',
        say(
          'flags-tracks-or-user',
          '--tracks changes a project, and --user changes none. A private ledger has tracks anyway.',
        ),
        say('flags-leave-tracks-out', 'Leave --tracks out. For a ledger in a repository, run {init} there.', {
          init: step('init --tracks'),
        }),
      );
    }
    const options = { apply: yes, withTracks: tracks };
    return (user ? setUpForUser : setUp)(context, CLIENTS[client], remove ? undefined : tier, options);
  },
  render: renderSetup,
});

const status = operation({
  name: 'setup status',
  summary: 'Which clients are set up, in this project or for every repository.',
  input: input({}),
  effect: 'read',
  cli: false,
  run: (context) => ({
    clients: CLIENT_IDS.map((id) => ({ id, ...statusOf(context, CLIENTS[id]) })),
    /** The client whose session a start hook briefed last, in any project. */
    briefed: lastBriefed(context.homes) ?? null,
    /** Problems then shows a hook's failure at once. */
    watched: [failuresFolder(context.homes), briefedFile(context.homes), userRecordFile(context)],
    hasHandoff: context.privateRoot
      ? isStarted(context.privateRoot)
      : context.place !== undefined || exists(ledgerLayout(context).handoff),
    isPrivate: context.privateRoot !== undefined,
  }),
});

const start = operation({
  name: 'setup start',
  summary: 'Say how to start a new session of a client in this project.',
  input: input({ client: choice(CLIENT_IDS, 'The agent client') }),
  // It changes nothing itself, but leads to running a program, which an untrusted workspace must not.
  effect: 'write',
  cli: false,
  run: (context, { client }) => ({
    ...clientInvocation(context, requireSessionClient(context, client), []),
    cwd: context.root,
  }),
});

const launcher = operation({
  name: 'setup launcher',
  summary: 'Install the launcher, or bring it up to this version.',
  input: input({}),
  effect: 'write',
  cli: false,
  async run(context) {
    await installLauncher(context);
    return { folder: launcherFolder(context) };
  },
});

export const setupOperations = [setup, status, start, launcher] as const;
