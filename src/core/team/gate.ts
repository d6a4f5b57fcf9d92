import { actorName } from '../base/actor-name';
import { configName, type Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { runWithin } from '../base/shell';
import { plural } from '../base/text';
import { localTimestamp } from '../base/time';
import { git } from '../git/run';
import { sharedRoot } from '../git/shared-root';
import { loadConfig } from '../store/config-file';
import { digestOf, readCodeFiles, type CodeFiles } from './code-state';
import { logEvents } from './events';
import { compilePattern, covers } from './pattern';
import { readPlan } from './plan';
import type { Gate } from './progress';
import { withTeamLock } from './state-files';

export function gateCommand({ config, root }: Context): string {
  return config.gateCommand.trim() || loadConfig(sharedRoot(root)).gateCommand.trim();
}

/** Runs the project's check and logs how it ended. `env` is the environment that the command gets. */
export async function runGate(context: Context, env: NodeJS.ProcessEnv, seconds: number): Promise<Gate> {
  if (!context.trusted || (context.actor.surface !== 'cli' && context.actor.surface !== 'editor')) {
    const message = 'The gate command runs only from the command line or a trusted editor window.';
    throw new HandoffError('refused', message, 'Run `handoff team gate` in a shell.');
  }
  const command = gateCommand(context);
  if (command === '') {
    const next = `Run \`handoff team gate --command "npm test"\` with your check, or set "gateCommand" in ${configName(context)}.`;
    throw new HandoffError('not-found', 'No gate command is configured.', next);
  }
  const planned = (readPlan(context)?.tasks ?? []).flatMap(({ writes }) =>
    writes.flatMap(({ path }) => compilePattern(path)),
  );
  const commit = (await git(context, ['rev-parse', '--verify', '--quiet', 'HEAD']))?.trim() ?? null;
  const before = await readCodeFiles(context);
  const { exitCode, timedOut } = await runWithin(seconds, command, { cwd: context.root, env });
  const after = await readCodeFiles(context);

  // A check may write logs and build output. But if a planned file changed meanwhile, nobody checked its new text.
  const isOutdated = changedPaths(before, after).some((path) => covers(planned, path));
  const code = digestOf(isOutdated ? before : after);
  const event = { note: command, exit: String(exitCode), commit: commit ?? '', code, folder: context.root };
  await withTeamLock(context, () =>
    logEvents(context, { kind: 'GATE', by: actorName(context.actor), ...event }),
  );
  if (timedOut && exitCode !== 0) {
    const message = `Gate failed: \`${command}\` was stopped after ${plural(seconds, 'second')}.`;
    throw new HandoffError('refused', message, 'Turn off its watch mode, or allow more time with --timeout.');
  }
  const state = exitCode !== 0 ? 'failed' : isOutdated ? 'outdated' : 'passed';
  return { state, command, exitCode, commit, time: localTimestamp(context.now()) };
}

function changedPaths(before: CodeFiles, after: CodeFiles): string[] {
  return [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
}
