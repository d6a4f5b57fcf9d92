import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { createContext, createLenientContext } from '../agents/host';
import { HandoffError, toHandoffError, wordError } from '../core/base/errors';
import { ENGLISH, say, type Voice } from '../core/base/phrase';
import { printable } from '../core/base/text';
import { VERSION } from '../core/base/version';
import { commandCaller } from '../core/clients/caller';
import { quietly } from '../core/store/kept';
import { localeOf, translatorFor } from '../core/translations/translate';
import { execute, type Operation } from '../operations/operation';
import { declareInput, type Input } from './arguments';
import { keepGuessedInput } from './guessed-input';
import { print, printJson, write, writeAside } from './output';
import { showProgress } from './progress';
import { hasTerminal, takeOver } from './take-over';
import { wrongUsage } from './wrong-usage';

const USAGE_EXIT_CODE = 2;

/** With this field a command is about the user's machine, so the faulty config of the folder's project is no obstacle. */
const MACHINE_WIDE: Readonly<Record<string, string>> = { status: 'all', setup: 'user', forget: 'folder' };

type HelpLayout = (program: Command) => void;

export async function runProgram(
  operations: readonly Operation[],
  args = process.argv.slice(2),
  layOutHelp?: HelpLayout,
): Promise<void> {
  process.exitCode = await run(operations, args, layOutHelp);
}

async function run(
  operations: readonly Operation[],
  args: string[],
  layOutHelp?: HelpLayout,
): Promise<number> {
  let exitCode = 0;
  const program = new Command('handoff')
    .description('Reliable handoffs between coding-agent sessions, in plain Markdown.')
    .version(VERSION)
    .option('--json', 'print one JSON object')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: write,
      writeErr: writeAside,
      // Reported below, like any other refusal.
      outputError: () => undefined,
    })
    .exitOverride();
  const wantsJson = (): boolean => program.opts().json === true;

  for (const definition of relevantOperations(operations, args)) {
    const command = definition.name.split(' ').reduce(subcommand, program).description(definition.summary);
    const readInput = declareInput(command, definition);
    command.action(async () => {
      exitCode = await perform(definition, readInput(), wantsJson());
    });
  }
  program
    .command('mcp')
    .description('Serve the operations to an agent over stdio.')
    .option('--tier <tier>', 'offer only the tools of a tier: handoffs, memory or everything')
    .option('--project <folder>', 'the project, for a client that starts servers elsewhere')
    // A bundle of its own, so that no other command pays for loading the protocol library.
    .action(() => void createRequire(__filename)('./mcp.js'));
  layOutHelp?.(program);

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) return report(error, wantsJson());
    if (error.exitCode === 0) return 0;
    // Without a subcommand it has printed the help, which says it all.
    return error.code === 'commander.help'
      ? USAGE_EXIT_CODE
      : report(wrongUsage(error), args.includes('--json'));
  }
}

/** Only the named command is set up, which keeps start-up short; help and typos get them all. */
function relevantOperations(operations: readonly Operation[], [word]: string[]): Operation[] {
  const offered = operations.filter(({ cli }) => cli !== false);
  const named = offered.filter(({ name }) => name.split(' ')[0] === word);
  return named.length > 0 ? named : offered;
}

function subcommand(parent: Command, name: string): Command {
  return parent.commands.find((command) => command.name() === name) ?? parent.command(name);
}

async function perform(definition: Operation, { values, sources }: Input, json: boolean): Promise<number> {
  const { env } = process;
  const field = MACHINE_WIDE[definition.name];
  const create = field && values[field] ? createLenientContext : createContext;
  const started = create({ cwd: process.cwd(), env, actor: { surface: 'cli' } });
  const context = { ...started, actor: commandCaller(started), progress: showProgress };
  const outcome = await execute(definition, context, values);
  const { launch, exitCode, render, notice } = outcome;
  // Only now, so that input which was refused, as for a secret, is stored nowhere.
  for (const source of sources) keepGuessedInput(context, source, definition.effect !== 'read');
  if (launch && !json && hasTerminal()) return takeOver(launch);
  const shown = json ? undefined : render(shellVoice());
  try {
    if (shown === undefined) printJson(outcome.output);
    else print(shown);
  } catch (error) {
    if (definition.effect === 'read' || definition.onlyReads?.(definition.input.parse(values))) throw error;
    const done = say(
      'carried-out',
      'The command was carried out, so do not repeat it. Only its answer is lost.',
    );
    throw new HandoffError('io', toHandoffError(error).reason, done);
  }
  const aside = shown === undefined ? undefined : notice(shown);
  if (aside) writeAside(printable(`${aside}\n`));
  return exitCode;
}

const shellVoice = (): Voice => ({ ...ENGLISH, translate: translatorFor(localeOf(process.env)) });

function report(thrown: unknown, json: boolean): number {
  const error = toHandoffError(thrown);
  const { code, message, next, reason, remedy, location } = error;
  writeAside(printable(`handoff: ${wordError(error, shellVoice()).join('\n')}\n`));
  // Standard output may be what has failed.
  if (json) quietly(() => printJson({ error: { code, message, next, ...reason, remedy, location } }));
  return code === 'usage' ? USAGE_EXIT_CODE : 1;
}
