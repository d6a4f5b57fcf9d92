/** What the core has to say, as data. Each surface words it in its user's language, and names steps its own way. */
import { plural } from './text';

/** What a remedy may ask for: a command with its flags, or a flag alone for "the same call again, with this". */
export type StepName =
  | '--allow-secrets'
  | '--as'
  | '--file'
  | '--force'
  | '--supersede'
  | '--timeout'
  | 'accept'
  | 'baseline lock'
  | 'baseline lock --gate'
  | 'check'
  | 'check --fix'
  | 'import'
  | 'inbox list --all'
  | 'inbox restore'
  | 'init'
  | 'init --dir'
  | 'init --handoff'
  | 'init --lessons'
  | 'init --tracks'
  | 'lessons list'
  | 'log'
  | 'messages'
  | 'overwritten list'
  | 'recover'
  | 'restore'
  | 'sessions list'
  | 'setup'
  | 'share'
  | 'share --dir'
  | 'split'
  | 'status --all'
  | 'team claim'
  | 'team gate'
  | 'team gate --command'
  | 'team reopen'
  | 'team start'
  | 'team waves'
  | 'tracks --all'
  | 'tracks finish --move'
  | 'update --from';

export interface Step {
  step: StepName;
  /** What follows it on a command line. */
  argument?: string;
}

export interface Listed {
  items: readonly Value[];
  separator: string;
}

export type Value = string | number | Phrase | Step | Listed;

export interface Phrase {
  /** Stable and kebab-case. Translations and scripts go by it. */
  id: string;
  /** In English. `{name}` stands for a value, and `{name|noun}` for a number with its noun. */
  template: string;
  values: Readonly<Record<string, Value>>;
}

type NameIn<Placeholder extends string> = Placeholder extends `${infer Name}|${string}` ? Name : Placeholder;
type Names<Template extends string> = Template extends `${string}{${infer Placeholder}}${infer Rest}`
  ? NameIn<Placeholder> | Names<Rest>
  : never;
type ValuesOf<Template extends string> = [Names<Template>] extends [never]
  ? []
  : [values: Record<Names<Template>, Value>];

/** Write `id` and `template` out: a test finds them in the source, and wants each one translated. */
/* @__NO_SIDE_EFFECTS__ */
export function say<const Template extends string>(
  id: string,
  template: Template,
  ...[values]: ValuesOf<Template>
): Phrase {
  return { id, template, values: values ?? {} };
}

/* @__NO_SIDE_EFFECTS__ */
export function step(name: StepName, argument?: string): Step {
  return argument === undefined ? { step: name } : { step: name, argument };
}

export const listed = (items: readonly Value[], separator = ', '): Listed => ({ items, separator });

/** Text from elsewhere, such as the system's or a library's, which has no translation. */
export const quoted = (text: string): Phrase => say('quoted', '{text}', { text });

/** One surface's way with words. */
export interface Voice {
  /** The template for an id, where the language has one. */
  translate?: ((id: string) => string | undefined) | undefined;
  nameStep: (step: Step) => string;
}

export function commandLine({ step: name, argument }: Step): string {
  const words = argument === undefined ? name : `${name} ${argument}`;
  return name.startsWith('--') ? words : `\`handoff ${words}\``;
}

/** Of JSON's `message` and `next`, and of whatever the hooks tell an agent. */
export const ENGLISH: Voice = { nameStep: commandLine };

export function word(value: Value, voice: Voice = ENGLISH): string {
  if (typeof value !== 'object') return String(value);
  if ('step' in value) return voice.nameStep(value);
  if ('items' in value) return value.items.map((item) => word(item, voice)).join(value.separator);
  const template = voice.translate?.(value.id) ?? value.template;
  // One pass over the template, so that braces in a user's text stay text.
  return template.replace(/\{(\w+)(?:\|([^}]+))?\}/g, (_, name: string, noun?: string) => {
    const inner = value.values[name] ?? '';
    return noun && typeof inner === 'number' ? plural(inner, noun) : word(inner, voice);
  });
}

/** The steps that a phrase names, in their order. */
export function stepsIn(value: Value | undefined): Step[] {
  if (typeof value !== 'object') return [];
  if ('step' in value) return [value];
  return ('items' in value ? value.items : Object.values(value.values)).flatMap(stepsIn);
}
