import { HandoffError } from '../core/base/errors';
import { say, step } from '../core/base/phrase';
import { GATE_TIMEOUT_SECONDS, runWithin } from '../core/base/shell';
import { plural } from '../core/base/text';
import { baselineFolder, lockBaseline, manualBaseline, type Gate } from '../core/baseline/baseline';
import type { HostContext } from '../core/clients/client';
import { instructionFiles } from '../core/clients/instruction-files';
import { checkCompaction } from '../core/transcripts/compaction-check';
import { flag, input, optional, words } from './fields';
import { operation } from './operation';

async function runGate({ actor, root, env }: HostContext, command: string): Promise<Gate> {
  if (actor.surface !== 'cli')
    throw new HandoffError(
      'refused',
      say('gate-only-in-shell', 'A gate command runs only from the command line.'),
    );
  const { exitCode } = await runWithin(GATE_TIMEOUT_SECONDS, command, { cwd: root, env });
  return { command, exitCode };
}

const lock = operation({
  name: 'baseline lock',
  summary: 'Record the instruction files and skills, before a compaction.',
  input: input({
    gate: optional(words('Also run this shell command, and record its exit code')),
    allowSecrets: flag('Record the command even if it seems to hold a secret'),
  }),
  effect: 'write',
  async run(context, { gate: command }) {
    const gate = command === undefined ? null : await runGate(context, command);
    return lockBaseline(context, instructionFiles(context), { session: null, gate });
  },
  render: ({ files, gate }) =>
    [
      `Locked ${plural(files.length, 'file')}.`,
      ...files.map(
        ({ path, kind, bytes, characters, listItems, sections }) =>
          `  ${path} (${kind}): ${bytes} bytes, ${characters} characters, ${plural(listItems, 'list item')}, ${plural(sections, 'section')}`,
      ),
      ...(gate ? [`  ${gate.command}: exit code ${gate.exitCode}`] : []),
    ].join('\n'),
});

const verify = operation({
  name: 'baseline verify',
  summary: 'Check that the instruction files survived the last compaction.',
  input: input({
    session: optional(words('The session; by default the calling one, or the last compacted')),
    gate: flag('Run the locked gate command again, and compare its exit code'),
  }),
  effect: 'read',
  mcp: { tool: 'verify_baseline', fields: [] },
  async run(context, { session, gate: rerun }) {
    const locked = rerun ? manualBaseline(context)?.gate : undefined;
    if (rerun && !locked) {
      throw new HandoffError(
        'not-found',
        say('no-gate-locked', 'No gate command is locked.'),
        say('lock-a-gate', 'Run {baselineLock}.', { baselineLock: step('baseline lock --gate', 'COMMAND') }),
      );
    }
    const gate = locked ? { ...(await runGate(context, locked.command)), expected: locked.exitCode } : null;
    const check = { ...checkCompaction(context, session, gate?.exitCode !== gate?.expected), gate };
    return { ...check, folder: baselineFolder(context) };
  },
  render: ({ state, summary, files, gate }) =>
    [
      `${state}: ${summary}`,
      ...files.map((file) => `  ${file.state.padEnd(7)}  ${file.message}`),
      ...(gate ? [`  ${gate.command}: exit code ${gate.exitCode}, locked as ${gate.expected}`] : []),
    ].join('\n'),
  exitCode: ({ state }) => (({ pass: 0, fail: 1, pending: 3 }) as const)[state],
});

export const baselineOperations = [lock, verify] as const;
