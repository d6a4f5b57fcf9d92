/** The files that one command writes to. */
import { basename, dirname, join } from 'node:path';
import { exists } from '../store/read';
import { argumentsOf } from './arguments';
import type { SimpleCommand } from './commands';
import type { FileAccess } from './file-access';
import { itemsOf } from './items';
import { filesOf, isFolder, pathIn, type Place } from './place';
import { EDITS_IN_PLACE, type Call } from './programs';

const on = (kind: FileAccess['kind'], paths: string[]): FileAccess[] => paths.map((path) => ({ kind, path }));

/** Undefined when the program's effect is unknown. */
export function writesOf(
  call: Call,
  source: SimpleCommand | undefined,
  place: Place,
): FileAccess[] | undefined {
  const given = argumentsOf(call);
  const { named, positional, has } = given;
  if (has('whatif', 2) || named.stream) return [];
  const items = (words: string[]): string[] => itemsOf(given, words, source, place);
  // What follows the path is the text to write.
  const first = named.path ?? positional[0] ?? [];
  const all = [...(named.path ?? []), ...positional.flat()];

  switch (call.role) {
    case 'destroy':
      return on('change', items(all));
    case 'append':
      return on('append', items(first));
    case 'write':
      return on(has('append') || has('noclobber', 3) ? 'append' : 'change', filesOf(place, first));
    case 'tee':
      return on(has('append') || has('ai', 2) ? 'append' : 'change', filesOf(place, all));
    case 'create': {
      if (/^d/i.test(named.itemtype?.[0] ?? '')) return [];
      const paths = named.name?.map((name) => join(first[0] ?? '.', name)) ?? first;
      // Without force it leaves a file that exists alone.
      return on(has('force') ? 'change' : 'append', filesOf(place, paths));
    }
    case 'edit': {
      const isInPlace = call.args.some((word) => word.startsWith('-') && EDITS_IN_PLACE.test(word));
      return isInPlace ? on('change', filesOf(place, all).filter(exists)) : undefined;
    }
    case 'rename': {
      const [name] = named.newname ?? positional[named.path ? 0 : 1] ?? [];
      const renamed = items(first);
      const targets = name === undefined ? [] : renamed.map((path) => pathIn(dirname(path), name));
      return on('change', [...renamed, ...targets]);
    }
    case 'copyBetween': {
      const [from = '.', to = '.', ...names] = all.filter(
        (word, at) => at < 2 || !/^\/\w+(?::|$)/.test(word),
      );
      const patterns = (names.length > 0 ? names : ['*']).map((name) => join(from, name));
      return on('change', landings(filesOf(place, patterns), pathIn(place.folder, to)));
    }
    case 'copy':
    case 'move': {
      const hasTarget = !named.destination && positional.length > (named.path ? 0 : 1);
      const words = hasTarget ? [...(named.path ?? []), ...positional.slice(0, -1).flat()] : all;
      // PowerShell and cmd take the current folder when none is named.
      const [word = '.'] = named.destination ?? (hasTarget ? positional.at(-1) : undefined) ?? [];
      const target = pathIn(place.folder, word);
      // cmd's `copy a+b a`.
      if (call.isWindows && words.join('').startsWith(`${word}+`)) return on('append', [target]);
      const sources = items(words);
      const keepsTarget = has('n') || has('no-clobber', 4);
      return [
        ...on('change', call.role === 'move' ? sources : []),
        ...on(keepsTarget ? 'append' : 'change', landings(sources, target)),
      ];
    }
    default:
      return undefined;
  }
}

function landings(sources: string[], target: string): string[] {
  if (!isFolder(target)) return [target];
  return sources.map((path) => join(target, basename(path))).filter((path, at) => path !== sources[at]);
}
