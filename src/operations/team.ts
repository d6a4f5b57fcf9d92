import { enforcementOf, withEnforcement } from '../agents/hooks/enforcement';
import { notesRoot } from '../core/base/context';
import { GATE_TIMEOUT_SECONDS } from '../core/base/shell';
import { executorBrief } from '../core/flows/executor-brief';
import { saveConfig } from '../core/store/save-config';
import { readBoard } from '../core/team/board';
import { liveClaims, readClaims } from '../core/team/claims';
import { runGate } from '../core/team/gate';
import {
  failAttempt,
  finishTask,
  notePreExisting,
  reopenTask,
  resetTeam,
  signOff,
} from '../core/team/outcomes';
import { claimTask, releaseTask } from '../core/team/ownership';
import { readPlan, requirePlan } from '../core/team/plan';
import { MAX_ATTEMPTS } from '../core/team/progress';
import { startTeam } from '../core/team/start';
import { statePath } from '../core/team/state-files';
import { sessionEndProbe } from '../core/transcripts/session-ended';
import { count, flag, input, optional, withDefault, words } from './fields';
import { operation } from './operation';
import {
  describeBoard,
  describeEnforcement,
  describeFindings,
  describeGate,
  describeReadiness,
} from './team-text';

const task = words('task title');
const as = optional(words('your name'));
const force = flag('also if someone else has claimed it');
const onTask = { positional: ['task'] };
const asTool = (action: string, ...fields: string[]): { tool: string; action: string; fields: string[] } => ({
  tool: 'team',
  action,
  fields,
});

export const teamOperations = [
  operation({
    name: 'team start',
    tier: 'everything',
    summary: 'Write rules and a plan skeleton.',
    effect: 'write',
    input: input({}),
    mcp: asTool('start'),
    run: startTeam,
    render: ({ rules, plan }) =>
      [
        ...[rules, plan].map(({ path, created }) => `${created ? 'Wrote' : 'Kept'} ${path}`),
        'Fill in the plan, then run `handoff team waves`.',
      ].join('\n'),
  }),
  operation({
    name: 'team waves',
    tier: 'everything',
    summary: 'Order the tasks into waves. Exits 1 if a cycle keeps any out.',
    effect: 'read',
    input: input({}),
    run: (context) => {
      const { waves, unplaced, conflicts, cycles, findings } = requirePlan(context);
      const titles = (tasks: typeof unplaced): string[] => tasks.map(({ title }) => title);
      return { waves: waves.map(titles), conflicts, cycles, unplaced: titles(unplaced), findings };
    },
    render: ({ waves, findings }, _, voice) =>
      [
        ...waves.flatMap((titles, index) => [`Wave ${index + 1}`, ...titles.map((title) => `  ${title}`)]),
        ...describeFindings(findings, voice),
      ].join('\n'),
    exitCode: ({ unplaced }) => (unplaced.length > 0 ? 1 : 0),
  }),
  operation({
    name: 'team status',
    tier: 'everything',
    summary: 'Show waves and owners.',
    effect: 'read',
    input: input({}),
    mcp: asTool('status'),
    async run(context) {
      const board = await readBoard(context, requirePlan(context), sessionEndProbe(context));
      return { ...board, claims: await withEnforcement(context, board.claims) };
    },
    render: describeBoard,
  }),
  operation({
    name: 'team view',
    tier: 'everything',
    summary: 'The board, if there is a plan, and the claims, which hold without one.',
    effect: 'read',
    input: input({}),
    cli: false,
    run: async (context) => {
      const [plan, hasEnded] = [readPlan(context), sessionEndProbe(context)];
      const board = plan ? await readBoard(context, plan, hasEnded) : null;
      const claims = await withEnforcement(context, board?.claims ?? liveClaims(context, hasEnded));
      return { board, claims, stateFolder: statePath(context) };
    },
  }),
  operation({
    name: 'team brief',
    tier: 'everything',
    summary: "Print an executor's starting text.",
    effect: 'read',
    input: input({ task, as: optional(words("the executor's name")) }),
    cli: onTask,
    mcp: asTool('brief', 'task'),
    run: (context, request) => executorBrief(context, request, sessionEndProbe(context)),
    render: ({ text }) => text,
  }),
  operation({
    name: 'team claim',
    tier: 'everything',
    summary: 'Take a task and its files.',
    effect: 'write',
    input: input({ task, as, caller: optional(words('id from a refusal')) }),
    cli: onTask,
    mcp: asTool('claim', 'task', 'as', 'caller'),
    async run(context, request) {
      const claim = await claimTask(context, request, sessionEndProbe(context));
      return { ...claim, ...(await enforcementOf(context, readClaims(context))) };
    },
    render: ({ task, owner, files, unenforced }, _, voice) =>
      [
        `${owner} owns "${task}"${files.length > 0 ? `: ${files.join(', ')}` : '.'}`,
        ...describeEnforcement(unenforced, voice),
      ].join('\n'),
  }),
  operation({
    name: 'team release',
    tier: 'everything',
    summary: 'Give a task back.',
    effect: 'write',
    input: input({ task, as, force }),
    cli: onTask,
    mcp: asTool('release', 'task', 'as'),
    run: async (context, request) => {
      const claim = await releaseTask(context, request, sessionEndProbe(context));
      return {
        task: claim?.task ?? request.task,
        released: claim !== undefined,
        owner: claim?.owner ?? null,
      };
    },
    render: ({ task, owner }) =>
      owner ? `Released ${owner}'s claim on "${task}".` : `"${task}" was not claimed.`,
  }),
  operation({
    name: 'team done',
    tier: 'everything',
    summary: 'Finish a task.',
    effect: 'write',
    input: input({ task, as, force }),
    cli: onTask,
    mcp: asTool('done', 'task', 'as'),
    run: (context, request) => finishTask(context, request, sessionEndProbe(context)),
    render: ({ task, waveDone }) =>
      `"${task}" is done.${waveDone ? ' So is its wave: verify it with `handoff team gate`.' : ''}`,
  }),
  operation({
    name: 'team fail',
    tier: 'everything',
    summary: 'Record a failed attempt.',
    effect: 'write',
    input: input({ task, as, note: optional(words('what went wrong')), force }),
    cli: onTask,
    mcp: asTool('fail', 'task', 'as', 'note'),
    run: (context, request) => failAttempt(context, request, sessionEndProbe(context)),
    render: ({ task, attempts, stuck }) =>
      stuck
        ? `[STUCK] "${task}" has failed ${attempts} times. Stop, and tell the lead.`
        : `Recorded failed attempt ${attempts} of ${MAX_ATTEMPTS} on "${task}".`,
  }),
  operation({
    name: 'team reopen',
    tier: 'everything',
    summary: 'Open a done or stuck task again.',
    effect: 'write',
    input: input({ task, as }),
    cli: onTask,
    run: (context, request) => reopenTask(context, request, sessionEndProbe(context)),
    render: ({ task }) => `"${task}" is open again.`,
  }),
  operation({
    name: 'team note',
    tier: 'everything',
    summary: 'Record a [PRE-EXISTING] bug.',
    effect: 'write',
    input: input({ note: words('what is wrong, and where'), task: optional(task), as }),
    cli: { positional: ['note'] },
    mcp: asTool('note', 'note', 'task', 'as'),
    run: notePreExisting,
    render: ({ note }) => `[PRE-EXISTING] ${note}`,
  }),
  operation({
    name: 'team gate',
    tier: 'everything',
    summary: "Run the project's check and record the result. Exits 1 unless it passes.",
    effect: 'write',
    input: input({
      command: optional(words("save this as the project's gate command first")),
      timeout: withDefault(count('seconds until the check is stopped'), GATE_TIMEOUT_SECONDS),
      allowSecrets: flag('save the command even if it seems to hold a secret'),
    }),
    run: async (context, { command, timeout }) => {
      if (command !== undefined) await saveConfig(notesRoot(context), { gateCommand: command });
      const config = { ...context.config, gateCommand: command ?? context.config.gateCommand };
      return runGate({ ...context, config }, context.env, timeout);
    },
    render: describeGate,
    exitCode: ({ state }) => (state === 'passed' ? 0 : 1),
  }),
  operation({
    name: 'team configure',
    tier: 'everything',
    summary: 'Save the gate command without running it.',
    effect: 'write',
    input: input({ gateCommand: words('the shell command') }),
    cli: false,
    run: async (context, settings) => {
      await saveConfig(notesRoot(context), settings);
      return settings;
    },
  }),
  operation({
    name: 'team signoff',
    tier: 'everything',
    summary: 'As the lead, approve a deploy.',
    effect: 'write',
    input: input({ as }),
    mcp: asTool('signoff', 'as'),
    run: (context, request) => signOff(context, request.as, sessionEndProbe(context)),
    render: ({ by }) => `Signed off by ${by}. Ready to deploy.`,
  }),
  operation({
    name: 'team ready',
    tier: 'everything',
    summary: 'Exit 0 only when every task is done, the gate passes and the lead has signed off.',
    effect: 'read',
    input: input({}),
    run: async (context) => {
      const board = await readBoard(context, requirePlan(context), sessionEndProbe(context));
      return { ready: board.ready, blockers: board.blockers, signOff: board.signOff };
    },
    render: (readiness) => describeReadiness(readiness),
    exitCode: ({ ready }) => (ready ? 0 : 1),
  }),
  operation({
    name: 'team reset',
    tier: 'everything',
    summary: 'End all claims and start the progress afresh, for a new plan.',
    effect: 'destructive',
    input: input({}),
    run: async (context) => {
      await resetTeam(context);
      return { reset: true };
    },
    render: () => 'All claims are ended, and no task counts as done.',
  }),
] as const;
