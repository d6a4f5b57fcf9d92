/** Gives commander's refusals an id and values. It offers only a code and an English sentence that quotes the names. */
import type { CommanderError } from 'commander';
import { HandoffError } from '../core/base/errors';
import { quoted, say, type Phrase } from '../core/base/phrase';

function reasonOf({ code, message }: CommanderError): Phrase {
  const [sentence = ''] = message.replace(/^error: /, '').split('\n');
  const name = /'(.*)'/.exec(sentence)?.[1] ?? '';
  switch (code) {
    case 'commander.unknownCommand':
      return say('unknown-command', "unknown command '{name}'", { name });
    case 'commander.unknownOption':
      return say('unknown-option', "unknown option '{name}'", { name });
    case 'commander.missingMandatoryOptionValue':
      return say('option-required', "required option '{name}' not specified", { name });
    case 'commander.optionMissingArgument':
      return say('option-without-value', "option '{name}' argument missing", { name });
    case 'commander.missingArgument':
      return say('argument-required', "missing required argument '{name}'", { name });
    case 'commander.excessArguments':
      return say('too-many-arguments', '{detail}', { detail: sentence });
    case 'commander.invalidArgument':
      return say('argument-invalid', '{detail}', { detail: sentence });
    default:
      return quoted(sentence);
  }
}

export function wrongUsage(error: CommanderError): HandoffError {
  const near = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(error.message)?.[1];
  const remedy = near === undefined ? undefined : say('did-you-mean', 'Did you mean {near}?', { near });
  return new HandoffError('usage', reasonOf(error), remedy);
}
