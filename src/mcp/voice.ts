/** Names the steps of a remedy as calls of tools. What no tool offers stays a command line. */
import { commandLine, type Step, type Voice } from '../core/base/phrase';
import type { Environment } from '../core/clients/client';
import { localeOf, translatorFor } from '../core/translations/translate';
import type { Operation } from '../operations/operation';
import { offeredFields } from './tools';

const fieldOf = (flag: string): string => flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** `called` is the operation whose refusal is worded: a flag alone means that call again. */
export function toolVoice(env: Environment, offered: readonly Operation[], called?: Operation): Voice {
  const nameStep = (step: Step): string => {
    const [name = '', ...flags] = step.step.split(/ ?--/);
    const operation = name ? offered.find((each) => each.name === name) : called;
    const fields = operation?.mcp ? offeredFields(operation) : [];
    const given = flags.map((flag) => fields.find((field) => field.name === fieldOf(flag)));
    if (!operation?.mcp || step.argument !== undefined || given.includes(undefined))
      return name || !called ? commandLine(step) : `\`handoff ${called.name} ${commandLine(step)}\``;
    const inputs = given.map((field) => `${field?.name ?? ''}: ${field?.type === 'boolean' ? 'true' : '…'}`);
    if (!name) return `\`${inputs.join(', ')}\``;
    const { tool, action } = operation.mcp;
    return `\`${tool}(${[...(action ? [`action: "${action}"`] : []), ...inputs].join(', ')})\``;
  };
  return { translate: translatorFor(localeOf(env)), nameStep };
}
