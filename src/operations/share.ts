import { shareLedger, type Shared } from '../core/flows/share';
import { flag, input, optional, words } from './fields';
import { operation } from './operation';

function render({ applied, from, files, tracks, branches, keptAt }: Shared): string {
  return [
    `${applied ? 'Moved' : 'This would move'} the private ledger from ${from} into the repository:`,
    ...files.map((path) => `  ${path}`),
    ...(tracks.length > 0
      ? [
          `The repository's own files stay as they are. Their private namesakes become tracks: ${tracks.join(', ')}.`,
        ]
      : []),
    ...(branches.length > 0
      ? [
          `These branches are not checked out, and have their notes only once you merge that commit into them: ${branches.join(', ')}.`,
        ]
      : []),
    applied
      ? `Commit these files to share them. A safety copy is in ${keptAt ?? ''}.`
      : 'This is a preview: nothing was changed. Add --yes to apply it.',
  ].join('\n');
}

const share = operation({
  name: 'share',
  summary: 'Move the private ledger into the repository, whole.',
  input: input({
    yes: flag('Move it; without this the files are only listed'),
    dir: optional(words('Put the handoff and the archive into this folder')),
    allowSecrets: flag('Share even a likely secret'),
  }),
  effect: 'write',
  onlyReads: ({ yes }) => !yes,
  run: (context, { yes, dir, allowSecrets }) =>
    shareLedger(context, { apply: yes, folder: dir, allowSecrets }),
  render,
});

export const shareOperations = [share] as const;
