/** How `handoff --help` is laid out. Only the bundle with every command holds this. */
import type { Command } from 'commander';
import type { Operation } from '../operations/operation';

/** Every command belongs to one, in the order in which it is shown. */
const GROUPS = {
  'Every day:': ['status', 'update', 'close', 'search', 'why'],
  'Getting started:': ['setup', 'init', 'import', 'share'],
  'The handoff and its archive:': ['resume', 'touch', 'tracks', 'log', 'show', 'restore'],
  'Notes for later sessions:': ['inbox', 'lessons', 'decide', 'decisions', 'memory', 'todo', 'brief'],
  'Sessions and teams:': ['sessions', 'continue', 'send', 'messages', 'ack', 'team', 'route'],
  'Upkeep and repair:': ['check', 'split', 'recover', 'accept', 'overwritten', 'baseline', 'forget'],
  'Other:': ['mcp', 'help'],
};

/** Each fits beside its command in 80 columns. A test runs them all. */
const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  status: ['status', 'status --all'],
  update: ['update --next "Cache the feed"'],
  close: ['close --done "Moved to pnpm" --next "Fix CI"'],
  search: ['search why did we move to pnpm'],
  why: ['why package.json'],
  setup: ['setup claude --user --yes'],
  init: ['init --private'],
};

const ORDER = Object.values(GROUPS).flat();

/** commander lists groups and commands as they were declared. */
export function inHelpOrder(operations: readonly Operation[]): Operation[] {
  const rank = ({ name }: Operation): number => ORDER.indexOf(name.split(' ')[0] ?? name);
  return operations.toSorted((a, b) => rank(a) - rank(b));
}

export function layOutHelp(program: Command): void {
  program.commandsGroup('Other:').helpCommand(true);
  program.configureHelp({
    ...program.configureHelp(),
    // "[options]" is true of every command, and would take the examples' room.
    subcommandTerm: (command) =>
      `${command.name()}${command.usage().replace(/ ?\[(options|command)\]/g, '')}`,
  });
  program.addHelpText(
    'after',
    '\n`handoff` alone shows the status. `handoff COMMAND --help` lists its flags.',
  );
  for (const command of program.commands) {
    const name = command.name();
    const [heading] = Object.entries(GROUPS).find(([, names]) => names.includes(name)) ?? [];
    if (heading) command.helpGroup(heading);
    const examples = (EXAMPLES[name] ?? []).map((words) => `$ handoff ${words}`);
    command.description([command.description() || listSubcommands(command), ...examples].join('\n'));
  }
}

const listSubcommands = ({ commands }: Command): string => commands.map((each) => each.name()).join(', ');
