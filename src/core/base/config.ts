import { HandoffError } from './errors';
import { listed, say, type Phrase } from './phrase';

export const CONFIG_FILE = '.handoff/config.json';
export const TEAM_FOLDER = '.handoff/team';
export const LANGUAGES = ['en', 'zh', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Setting<Value> {
  default: Value;
  description: string;
  choices?: readonly string[];
}

const setting = <Value>(value: Value, description: string): Setting<Value> => ({
  default: value,
  description,
});

/** Every project setting. The type, the validation and the JSON schema all come from this table. */
export const SETTINGS = {
  language: { ...setting<Language>('en', 'Language of new files.'), choices: LANGUAGES },
  ledgerDir: setting('.', 'Folder of the archive, its index and HANDOFF.md.'),
  handoffFile: setting('', "The handoff, if it is not HANDOFF.md in the ledger's folder."),
  findFiles: setting(true, 'Also read a handoff, lessons and decisions that lie in other usual places.'),
  tracks: setting(
    false,
    'Give each branch but the default one a ledger of its own, so that branches merge without conflict.',
  ),
  defaultBranch: setting(
    '',
    "The branch that keeps the project's own ledger. Empty: the remote's default, or a usual name.",
  ),
  handoffMaxLines: setting(120, 'Warn when HANDOFF.md has more lines than this.'),
  staleAfterHours: setting(72, 'A handoff older than this is stale.'),
  splitAtRows: setting(800, 'Advise a split when the active volume has more index rows than this.'),
  splitAtBytes: setting(5 * 1024 * 1024, 'Advise a split when the active volume is larger than this.'),
  splitAtAnchors: setting(1500, 'Advise a split when the active volume has more entries than this.'),
  inboxFolders: setting<string[]>([], 'More folders to read handoffs from.'),
  inboxKeepDays: setting(7, 'Days from consuming a handoff until cleaning moves it to the history.'),
  lessonsFile: setting('tasks/lessons.md', 'The lessons file.'),
  todoFile: setting('tasks/todo.md', 'The todo file.'),
  memoryFile: setting('', 'The memory index. Empty: look in the usual places.'),
  remindAfterTurns: setting(8, 'Turns of new work before an agent is reminded to hand off.'),
  ackOverdueMinutes: setting(10, 'Minutes until a missing acknowledgement counts as overdue.'),
  contextFullPercent: setting(80, "Suggest a handoff when a session's context is this full."),
  planFile: setting('tasks/team.md', 'The team plan.'),
  teamRulesFile: setting('.claude/teams/TEAM-CONSTRAINTS.md', 'The team rules.'),
  decisionsFile: setting('DECISIONS.md', 'The decision log.'),
  decisionsFolder: setting(
    '',
    'A folder of decision records, one in each file. Empty: look in the usual places.',
  ),
  gateCommand: setting('', 'The shell command that verifies a wave, such as "npm test".'),
  claimIdleMinutes: setting(30, 'Minutes without activity until a claim on a task ends.'),
};

/** Those that must stay within the project. `memoryFile` and `inboxFolders` may lead out, and their readers know how far. */
export const PATH_SETTINGS = [
  'ledgerDir',
  'lessonsFile',
  'todoFile',
  'planFile',
  'teamRulesFile',
  'decisionsFile',
  'decisionsFolder',
] as const;
export type PathSetting = (typeof PATH_SETTINGS)[number];

export type Config = { readonly [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]['default'] } & {
  /** The paths that lead out of the project, and have the default in their place. */
  readonly refused?: Readonly<Partial<Record<PathSetting, string>>>;
};

export const DEFAULT_CONFIG = Object.fromEntries(
  Object.entries(SETTINGS).map(([key, { default: value }]) => [key, value]),
) as unknown as Config;

/** A setting that came with a repository must not make a close replace a program, or the archive. */
export const isNoteName = (path: string): boolean =>
  /\.(?:md|markdown|txt)$/i.test(path) &&
  !/^(?:[\\/]|[a-z]:)|(?:^|[\\/])(?:\.\.[\\/]|\.git[\\/]|archive(?:_index|-[^\\/]*)?\.md$)/i.test(path);

/** From the project's folder. */
export const handoffName = ({ handoffFile, ledgerDir }: Config): string =>
  handoffFile || `${ledgerDir}/HANDOFF.md`;

/** What `value` should have been, or undefined when it is fine. */
function expectation({ default: example, choices }: Setting<unknown>, value: unknown): Phrase | undefined {
  if (choices)
    return choices.includes(value as string)
      ? undefined
      : say('expected-choice', 'one of {choices}', { choices: listed(choices) });
  if (typeof example === 'number')
    return typeof value === 'number' && value > 0 ? undefined : say('expected-number', 'a number above 0');
  if (typeof example === 'boolean')
    return typeof value === 'boolean' ? undefined : say('expected-boolean', 'true or false');
  if (typeof example === 'string')
    return typeof value === 'string' ? undefined : say('expected-string', 'a string');
  return Array.isArray(value) && value.every((item) => typeof item === 'string')
    ? undefined
    : say('expected-strings', 'a list of strings');
}

export function invalidConfig(cause: Phrase): HandoffError {
  return new HandoffError(
    'invalid',
    say('config-invalid', '{path}: {cause}.', { path: CONFIG_FILE, cause }),
    say('correct-config', 'Correct the file, or delete it to use the defaults.'),
  );
}

/** Checked here rather than with zod, which the hook cannot afford to load. Unknown keys may be a later version's. */
export function resolveConfig(stored: Record<string, unknown>): Config {
  const config: Record<string, unknown> = { ...DEFAULT_CONFIG };
  for (const [key, definition] of Object.entries(SETTINGS)) {
    const value = stored[key];
    if (value === undefined) continue;
    const isOddName =
      key === 'handoffFile' && typeof value === 'string' && value !== '' && !isNoteName(value);
    const expected = isOddName
      ? say('expected-note-name', 'a .md or .txt file within the project')
      : expectation(definition, value);
    if (expected)
      throw invalidConfig(
        say('config-wrong-value', '"{key}" must be {expected}, not {value}', {
          key,
          expected,
          value: JSON.stringify(value),
        }),
      );
    config[key] = value;
  }
  return config as Config;
}
