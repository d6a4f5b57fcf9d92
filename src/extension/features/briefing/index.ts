import * as vscode from 'vscode';
import { CLIENT_IDS, type ClientId } from '../../../agents/clients';
import type { OutputOf } from '../../../operations';
import { DOCUMENT_SCHEME, documentAddress, documentUri } from '../../platform/documents';
import type { Feature } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { openFile } from '../../ui/files';
import { costLens, showCost } from './cost';
import type { manifest } from './manifest';

/** Changes whenever another slice's files do, which is when an open briefing has to be read again. */
const sources = slice({ load: () => Promise.resolve(Date.now()), followsOthers: true });

/** Fitted to the named client's limit, or else to that of the first one that is set up. */
async function previewBriefing(project: Project, named?: ClientId): Promise<void> {
  const { clients } = await project.call('setup status', {});
  const client = clients.find(({ id, hasHooks }) => (named ? id === named : hasHooks));
  const title = client ? vscode.l10n.t('Briefing for {0}', client.label) : vscode.l10n.t('Briefing');
  await openFile(documentUri(project, 'briefing', client?.id ?? '', `${title}.md`));
}

const resume = (project: Project, key: string): Promise<OutputOf<'resume'>> =>
  project.call('resume', { client: CLIENT_IDS.find((id) => id === key) });

/** For the client of the open preview. */
async function showStartCost(project: Project): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  await showCost((await resume(project, uri ? documentAddress(uri).key : '')).cost);
}

export const briefing: Feature<typeof manifest> = {
  slices: [sources],
  commands: { 'handoff.previewBriefing': previewBriefing, 'handoff.showStartCost': showStartCost },
  documents: {
    briefing: {
      read: async (project, key) => (await resume(project, key)).text,
      follows: [sources],
    },
  },
  activate: (projects) => [
    vscode.languages.registerCodeLensProvider(
      { scheme: DOCUMENT_SCHEME },
      {
        async provideCodeLenses({ uri }) {
          const { kind, key } = documentAddress(uri);
          const project = kind === 'briefing' ? projects.containing(uri) : undefined;
          return project ? [costLens((await resume(project, key)).cost)] : [];
        },
      },
    ),
  ],
};
