/** The files that one command puts whole into the model's context. */
import { argumentsOf } from './arguments';
import type { SimpleCommand } from './commands';
import { MAX_PARTIAL_LINES } from './file-access';
import { itemsOf } from './items';
import { filesOf, type Place } from './place';
import { callOf, isAssignment, type Call } from './programs';

export function readsOf(call: Call, command: SimpleCommand, place: Place): string[] {
  if (!printsWholeFile(call) || !reachesModel(command)) return [];
  const given = argumentsOf(call);
  const inputs = command.redirects.filter(({ kind }) => kind === 'read').map(({ target }) => target);
  const words = [...(given.named.path ?? []), ...given.positional.flat()];
  return [
    ...itemsOf(given, words, call.isWindows ? command.source : undefined, place),
    ...filesOf(place, inputs),
  ];
}

function printsWholeFile(call: Call): boolean {
  if (call.role === 'print') {
    const [count] = argumentsOf(call).named.totalcount ?? [];
    return count === undefined || Number(count) > MAX_PARTIAL_LINES;
  }
  if (call.role !== 'printPart') return false;
  const [, sign, count] = /(?:^| )-(?:n ?|-lines[= ])?([+-]?)(\d+)/.exec(call.args.join(' ')) ?? [];
  return Boolean(sign) || Number(count) > MAX_PARTIAL_LINES;
}

/** False when the output goes into a file or a variable, or through a filter such as grep. */
export function reachesModel({ words, redirects, output }: SimpleCommand): boolean {
  if (isAssignment(words) || redirects.some(({ takesOutput }) => takesOutput)) return false;
  if (typeof output === 'string') return output === 'shown';
  return printsWholeFile(callOf(output.words)) && reachesModel(output);
}
