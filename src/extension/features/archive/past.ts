/** The versions that only git holds: their rows, and their import. */
import * as vscode from 'vscode';
import type { Imported } from '../../../core/flows/import-past';
import type { PastOutline } from '../../../core/flows/outline';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { inFolder } from '../../ui/errand';
import { openFile } from '../../ui/files';
import { confirm, describePhrase, notify, warn } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { entryUri } from './entries';
import { monthNodes } from './nodes';

const { l10n } = vscode;

/** Why the list may be short of versions. */
function gapsOf({ shallow, missing, cut }: Pick<PastOutline, 'shallow' | 'missing' | 'cut'>): string[] {
  return [
    shallow && l10n.t('This clone is shallow. "git fetch --unshallow" brings the older versions.'),
    missing > 0 && l10n.t('Versions that this partial clone has not downloaded: {0}.', missing),
    cut && l10n.t('Only the newest 5,000 commits of the file, and 128 MB, are read.'),
  ].filter((gap) => gap !== false);
}

export function pastNodes(past: PastOutline, project: Project): TreeNode[] {
  const { count, months, path, trouble } = past;
  const label = l10n.t('Only in git');
  if (trouble)
    return [{ id: 'git', label, description: describePhrase(trouble), icon: severityIcon('warning') }];
  if (count === 0 && past.missing === 0) return [];
  const importRow = {
    id: 'import',
    label: l10n.t('Import into the Archive…'),
    icon: 'archive',
    command: project.command('handoff.importPast'),
  };
  return [
    {
      // The editor remembers a row's folding by its id.
      id: past.predateLedger ? 'git unfolded' : 'git',
      label,
      description: String(count),
      tooltip: l10n.t(
        'Committed versions of {0} that the archive does not hold. Search finds them too.',
        path,
      ),
      icon: 'git-commit',
      expanded: past.predateLedger,
      children: () => [
        ...(count > 0 ? [importRow] : []),
        ...monthNodes(months, project),
        ...gapsOf(past).map((gap) => ({ id: gap, label: gap, icon: 'info' })),
      ],
    },
  ];
}

function remarksOn({ shallow, cut, unread }: Imported): string[] {
  const missing = unread.filter(({ reason }) => reason === 'missing').length;
  const others = unread.length - missing;
  return [
    ...(others > 0 ? [l10n.t('Versions that are empty, over 8 MB or in Git LFS: {0}.', others)] : []),
    ...gapsOf({ shallow, missing, cut }),
  ];
}

function warnOfSecrets(project: Project, { withheld, entries }: Imported): void {
  const [first] = withheld;
  if (!first) return;
  const line = first.secrets[0]?.line ?? 1;
  const message = l10n.t(
    'Versions imported: {0}. Left out for a likely secret: {1}, such as {2} on line {3}.',
    ...[entries.length, withheld.length, first.version, line],
  );
  warn(inFolder(message), {
    [l10n.t('Go to Line')]: () => openFile(entryUri(project, { ...first, anchor: first.version }), line),
    [l10n.t('Archive Anyway')]: () => applyAnyway(project, withheld),
  });
}

/** A version that was committed after the warning needs a warning of its own. */
async function applyAnyway(project: Project, named: Imported['withheld']): Promise<void> {
  const preview = await project.call('import', {});
  const isNamed = preview.withheld.every(({ version }) => named.some((each) => each.version === version));
  if (isNamed) await apply(project, true);
  else warnOfSecrets(project, { ...preview, entries: [] });
}

async function apply(project: Project, allowSecrets: boolean): Promise<void> {
  const progress = l10n.t('Importing versions from git');
  const imported = await project.call('import', { yes: true, allowSecrets }, { progress });
  if (imported.withheld.length > 0) warnOfSecrets(project, imported);
  else report([l10n.t('Versions imported: {0}.', imported.entries.length), ...remarksOn(imported)].join(' '));
}

export async function importPast(project: Project): Promise<void> {
  const preview = await project.call('import', {}, { progress: l10n.t('Reading versions from git') });
  const { entries, withheld, files, path } = preview;
  if (entries.length === 0) {
    if (withheld.length > 0) warnOfSecrets(project, preview);
    else notify([l10n.t('There is nothing to import.'), ...remarksOn(preview)].join(' '));
    return;
  }
  const days = entries.map(({ time }) => time.slice(0, 10)).sort();
  const detail = [
    l10n.t('Versions: {0}, from {1} to {2}.', entries.length, days[0] ?? '', days.at(-1) ?? ''),
    l10n.t('Files written: {0}', files.join(', ')),
    ...(withheld.length > 0 ? [l10n.t('Left out for a likely secret: {0}.', withheld.length)] : []),
    ...remarksOn(preview),
  ];
  const question = l10n.t('Archive the earlier versions of {0}?', path);
  if (await confirm(question, l10n.t('Import'), detail.join('\n'))) await apply(project, false);
}
