import type { InboxItem } from '../../../core/inbox/items';
import type { Feature } from '../../platform/feature';
import { openFile } from '../../ui/files';
import { clean, consume, consumeAll, copy, importSingleFile, preview, restore } from './commands';
import type { manifest } from './manifest';
import { inboxSection, overview } from './view';

export const inbox: Feature<typeof manifest> = {
  sections: [inboxSection],
  commands: {
    'handoff.newHandoff': (project) => project.run('handoff.compose', { kind: 'session' }),
    'handoff.previewHandoff': preview,
    'handoff.consume': consume,
    'handoff.consumeAll': consumeAll,
    'handoff.restoreHandoff': restore,
    'handoff.cleanInbox': clean,
    'handoff.importHandoff': importSingleFile,
    'handoff.copyHandoff': copy,
    'handoff.briefFromHandoff': (project, { path }: InboxItem) =>
      project.run('handoff.compose', { kind: 'brief', inbox: path }),
    'handoff.editHandoffFile': (project, { path }: InboxItem) => openFile(project.uri(path)),
  },
  documents: {
    inbox: {
      read: async (project, path) => (await project.call('inbox show', { name: path })).text,
      follows: [overview],
    },
  },
};
