import { basename, dirname, resolve } from 'node:path';
import type { Context } from '../base/context';
import { oneOf } from '../base/lists';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { fold } from '../base/text';
import { allEntries, type Entry } from './folders';
import { splitName } from './names';

/**
 * The handoff that `name` means: a listed path or a file name, with or without `_done` and `.md`.
 * Where a pending and a consumed file share it, `prefer` decides. Only listed files can match, so no name leads elsewhere.
 */
export function findEntry(context: Context, name: string, prefer?: 'pending' | 'consumed'): Entry {
  const current = allEntries(context, ['inbox', 'single', 'archive']);
  const found = matching(context, current, name, prefer);
  const [entry, second] =
    found.length > 0 ? found : matching(context, allEntries(context, ['history']), name, prefer);
  if (!entry) {
    throw new HandoffError(
      'not-found',
      say('no-such-inbox-item', 'The inbox has no handoff named {name}.', { name }),
      say('list-inbox', 'See {inboxList}.', { inboxList: step('inbox list --all') }),
    );
  }
  if (!second) return entry;
  const paths = [entry, second, ...found.slice(2)].map(({ path }) => displayPath(context.root, path));
  throw new HandoffError(
    'ambiguous',
    say('several-inbox-items', '{name} could mean {paths}.', { name, paths: oneOf(paths) }),
    say('give-the-path', 'Give the path instead.'),
  );
}

function matching(
  context: Context,
  entries: Entry[],
  name: string,
  prefer?: 'pending' | 'consumed',
): Entry[] {
  const file = basename(name);
  const folders =
    file === name ? undefined : [context.root, context.cwd].map((base) => dirname(resolve(base, name)));
  const wanted = splitName(splitName(file).extension ? file : `${file}.md`);
  const narrowings: ((entry: Entry) => boolean)[] = [
    ({ consumed }) => consumed === (wanted.done || prefer === 'consumed'),
    (entry) => entry.name === file,
  ];
  return narrowings.reduce(
    (kept, fits) => (kept.some(fits) ? kept.filter(fits) : kept),
    entries
      .filter(({ path }) => folders?.includes(dirname(path)) ?? true)
      .filter(
        (entry) => fold(splitName(entry.name).stem) === fold(wanted.stem) && (entry.consumed || !wanted.done),
      ),
  );
}
