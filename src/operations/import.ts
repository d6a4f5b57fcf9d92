import { groupBy } from '../core/base/collections';
import { word } from '../core/base/phrase';
import { plural } from '../core/base/text';
import { importPast, type Imported } from '../core/flows/import-past';
import { UNREAD_BECAUSE } from '../core/ledger/committed-entry';
import { allowSecrets } from './close';
import { flag, input } from './fields';
import { operation } from './operation';

const MOST_LISTED = 20;

/** The first and the last of a long list. */
function abridged(lines: readonly string[]): readonly string[] {
  if (lines.length <= MOST_LISTED + 1) return lines;
  const more = `  … and ${lines.length - MOST_LISTED} more; --json lists them all`;
  return [...lines.slice(0, MOST_LISTED / 2), more, ...lines.slice(-MOST_LISTED / 2)];
}

function headline({ applied, path, entries, withheld, unread, known, files }: Imported): string {
  const count = `${plural(entries.length, 'version')} of ${path}`;
  if (entries.length > 0)
    return `${applied ? 'Imported' : 'Would import'} ${count}, writing ${files.join(', ')}:`;
  if (withheld.length + unread.length > 0)
    return `No version of ${path} ${applied ? 'was' : 'would be'} imported.`;
  return known > 0
    ? `Nothing to import: every committed version of ${path} is archived or current.`
    : `Nothing to import: no commit of this branch holds ${path}.`;
}

function withheldLines({ withheld }: Imported): string[] {
  if (withheld.length === 0) return [];
  const lines = withheld.map(({ version, time, secrets }) => {
    const places = secrets.slice(0, 3).map(({ line, kind }) => `line ${line} (${kind})`);
    return `  ${version}  ${time.slice(0, 10)}  ${places.join(', ')}${secrets.length > 3 ? ' and more' : ''}`;
  });
  return [
    `Left out ${plural(withheld.length, 'version')} with a likely secret, since archiving is permanent:`,
    ...abridged(lines),
    'Search and show mask it there. Pass --allow-secrets if it is harmless.',
  ];
}

function gapLines({ path, unread, shallow, cut }: Imported): string[] {
  const byReason = [...groupBy(unread, ({ reason }) => reason)].map(([reason, own]) => {
    const others = own.length > 1 ? ` The same goes for ${own.length - 1} more.` : '';
    const remedy =
      reason === 'missing' ? ` \`git log -p --follow -- ${path}\` downloads them; then import again.` : '';
    return `Left out ${own[0]?.version ?? ''}: ${word(UNREAD_BECAUSE[reason])}.${others}${remedy}`;
  });
  return [
    ...byReason,
    ...(shallow
      ? [
          'This is a shallow clone, so older versions may be missing. Run `git fetch --unshallow`, then import again.',
        ]
      : []),
    ...(cut
      ? ['Older versions were not read: the limit is the newest 5,000 commits of the file, and 128 MB.']
      : []),
  ];
}

const importOperation = operation({
  name: 'import',
  summary: "Archive the handoff's earlier versions from git.",
  input: input({ yes: flag('Archive them; without this they are only listed'), allowSecrets }),
  effect: 'write',
  onlyReads: ({ yes }) => !yes,
  run: (context, { yes, allowSecrets }) => importPast(context, { apply: yes, allowSecrets }),
  render: (imported) =>
    [
      headline(imported),
      ...abridged(
        imported.entries.map(
          ({ anchor, version, time, title }) => `  ${anchor ?? version}  ${time.slice(0, 10)}  ${title}`,
        ),
      ),
      ...withheldLines(imported),
      ...gapLines(imported),
      ...(!imported.applied && imported.entries.length > 0
        ? ['This is a preview: nothing was changed. Add --yes to apply it.']
        : []),
    ].join('\n'),
  exitCode: ({ applied, withheld }) => (applied && withheld.length > 0 ? 1 : 0),
});

export const importOperations = [importOperation] as const;
