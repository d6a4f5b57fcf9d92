import { actorName } from '../base/actor-name';
import { configName, type Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { runWithin } from '../base/shell';
import { localTimestamp } from '../base/time';
import { git } from '../git/run';
import { digestOf, editsBetween, readCodeFiles } from './code-state';
import { logEvents } from './events';
import { maskSecrets } from '../secrets/secrets';
import { commandDigest, planScope } from './fingerprints';
import { gateCommand, gateOf, PATH_SEPARATOR, type Gate } from './gate-state';
import { compilePattern } from './pattern';
import { readPlan } from './plan';
import { withTeamLock } from './state-files';

const NAMED_FILES = 5;

/** Runs the project's check and logs how it ended. `env` is the environment that the command gets. */
export async function runGate(context: Context, env: NodeJS.ProcessEnv, seconds: number): Promise<Gate> {
  if (!context.trusted || (context.actor.surface !== 'cli' && context.actor.surface !== 'editor')) {
    throw new HandoffError(
      'refused',
      say(
        'gate-not-from-here',
        'The gate command runs only from the command line or a trusted editor window.',
      ),
      say('run-gate-in-shell', 'Run {teamGate} in a shell.', { teamGate: step('team gate') }),
    );
  }
  const command = gateCommand(context);
  if (command === '') {
    const next = say('name-gate-command', 'Run {gate} with your check, or set "gateCommand" in {path}.', {
      gate: step('team gate --command', '"npm test"'),
      path: configName(context),
    });
    throw new HandoffError('not-found', say('no-gate-command', 'No gate command is configured.'), next);
  }
  const plan = readPlan(context);
  const planned = (plan?.tasks ?? []).flatMap(({ writes }) =>
    writes.flatMap(({ path }) => compilePattern(path)),
  );
  const commit = (await git(context, ['rev-parse', '--verify', '--quiet', 'HEAD']))?.trim() ?? null;
  const before = await readCodeFiles(context);
  const { exitCode, timedOut } = await runWithin(seconds, command, { cwd: context.root, env });
  const after = await readCodeFiles(context);

  const edits = await editsBetween(context, before, after, planned);
  const event = {
    ...{ note: maskSecrets(command), exit: String(exitCode), commit: commit ?? '', folder: context.root },
    ...{
      code: edits.length > 0 ? '' : digestOf(after),
      plan: planScope(plan),
      command: commandDigest(command),
    },
    changed: edits.slice(0, NAMED_FILES).join(PATH_SEPARATOR),
  };
  await withTeamLock(context, () =>
    logEvents(context, { kind: 'GATE', by: actorName(context.actor), ...event }),
  );
  if (timedOut && exitCode !== 0) {
    throw new HandoffError(
      'refused',
      say('gate-timed-out', 'Gate failed: `{command}` was stopped after {count|second}.', {
        command,
        count: seconds,
      }),
      say('allow-gate-more-time', 'Turn off its watch mode, or allow more time with {timeout}.', {
        timeout: step('--timeout'),
      }),
    );
  }
  const reason = edits.length > 0 ? 'edit' : planScope(readPlan(context)) === event.plan ? null : 'plan';
  return gateOf({ ...event, time: localTimestamp(context.now()) }, reason);
}
