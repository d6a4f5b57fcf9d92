import { section, type Feature } from '../../platform/feature';
import { showError } from '../../ui/messages';
import {
  continueSession,
  rescueSession,
  resumeSession,
  searchSessions,
  sendToSession,
  showSession,
} from './commands';
import { readLastEvents } from './events';
import type { manifest } from './manifest';
import { overview } from './overview';
import { offerNextSuggestion } from './suggestions';
import { sessionNodes } from './tree';

export const sessions: Feature<typeof manifest> = {
  sections: [section({ view: 'agents', order: 10, slice: overview, nodes: sessionNodes })],
  commands: {
    'handoff.showSession': showSession,
    'handoff.searchSessions': searchSessions,
    'handoff.sendToSession': sendToSession,
    'handoff.resumeSession': resumeSession,
    'handoff.continueSession': continueSession,
    'handoff.rescueSession': rescueSession,
  },
  documents: { session: { read: readLastEvents, follows: [overview] } },
  activate: (projects) => [
    projects.onDidChange([overview], () => {
      for (const project of projects.all) offerNextSuggestion(project).catch(showError);
    }),
  ],
};
