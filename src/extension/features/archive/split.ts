import * as vscode from 'vscode';
import type { Project } from '../../platform/project';
import { changedMeanwhile } from '../../ui/files';
import { report } from '../../ui/outcome';
import { choose } from '../../ui/questions';
import { plain } from '../../ui/text';

const { l10n } = vscode;

/** Previews what would be frozen, under each of its two possible names. */
export async function splitArchive(project: Project): Promise<void> {
  const items = await Promise.all(
    [false, true].map(async (quarter) => {
      const { volume, entries, range, bytes } = await project.call('split', { quarter, dryRun: true });
      return {
        quarter,
        volume,
        label: `$(lock) ${plain(volume)}`,
        description: quarter ? l10n.t('named by quarter') : l10n.t('named by its anchors'),
        detail: l10n.t('Entries: {0} ({1}), {2} KB', entries, range, Math.ceil(bytes / 1024)),
      };
    }),
  );
  const choice = await choose(items, {
    title: l10n.t('Split Archive…'),
    placeHolder: l10n.t('The active volume becomes this read-only file. Every anchor keeps working.'),
  });
  const { volume: present } = await project.call('split', { quarter: choice.quarter, dryRun: true });
  if (present !== choice.volume) throw changedMeanwhile(present);
  const { volume } = await project.call(
    'split',
    { quarter: choice.quarter },
    { progress: l10n.t('Splitting the archive…') },
  );
  report(l10n.t('The volume is frozen as {0}.', volume));
}
