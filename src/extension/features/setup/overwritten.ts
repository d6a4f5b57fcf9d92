/** The texts that the before-tool hook kept, shown below the archive. */
import * as vscode from 'vscode';
import { documentUri } from '../../platform/documents';
import { section } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { openCommand, saveIfDirty } from '../../ui/files';
import { report } from '../../ui/outcome';
import { ago } from '../../ui/text';
import { describeRestore } from '../archive/entries';
import { archiving, offeringRemedies } from '../current/remedies';

const { l10n } = vscode;

export const overwrittenSection = section({
  view: 'archive',
  order: 90,
  slice: slice({
    load: (call) => call('overwritten list', {}),
    watch: (_, data) => (data ? [data.folder] : []),
  }),
  nodes({ texts }, project) {
    if (texts.length === 0) return [];
    const children = texts.map(({ revision, keptAt }) => ({
      id: revision,
      label: new Date(keptAt).toLocaleString(vscode.env.language),
      description: ago(keptAt),
      icon: 'file',
      kind: 'overwritten',
      value: revision,
      command: openCommand(documentUri(project, 'overwritten', revision, `HANDOFF ${revision}.md`)),
    }));
    return [
      {
        id: 'overwritten',
        label: l10n.t('Overwritten by agents'),
        description: String(texts.length),
        tooltip: l10n.t(
          'HANDOFF.md as it was before an agent changed it directly. Kept on this machine only.',
        ),
        icon: 'history',
        children: () => children,
      },
    ];
  },
});

export async function overwrittenText(project: Project, revision: string): Promise<string> {
  return (await project.call('overwritten show', { revision })).text;
}

export async function restoreOverwritten(project: Project, revision: string): Promise<void> {
  const handoff = project.uri((await project.call('status', {})).path);
  const write = async (allowSecrets: boolean): Promise<void> => {
    await saveIfDirty(handoff);
    report(describeRestore(revision, await project.call('overwritten restore', { revision, allowSecrets })));
  };
  await offeringRemedies(project, write, archiving());
}
