import * as vscode from 'vscode';
import { section, type Feature } from '../../platform/feature';
import { registerOwnerBadges } from './badges';
import * as commands from './commands';
import { runGate, setGateCommand } from './gate';
import type { manifest } from './manifest';
import { allTasks, teamRows } from './rows';
import { teamSlice } from './slice';

export const team: Feature<typeof manifest> = {
  sections: [
    section({
      view: 'agents',
      order: 30,
      slice: teamSlice,
      nodes: teamRows,
      badge: ({ board }) => {
        const value = allTasks(board).filter(({ state }) => state === 'stuck').length;
        return { value, tooltip: vscode.l10n.t('Stuck tasks: {0}', value) };
      },
    }),
  ],
  commands: {
    'handoff.startTeam': commands.startTeam,
    'handoff.briefExecutor': commands.briefExecutor,
    'handoff.claimTask': commands.claimTask,
    'handoff.finishTask': commands.finishTask,
    'handoff.releaseClaim': commands.releaseClaim,
    'handoff.failAttempt': commands.failAttempt,
    'handoff.reopenTask': commands.reopenTask,
    'handoff.notePreExisting': commands.notePreExisting,
    'handoff.runGate': runGate,
    'handoff.setGateCommand': setGateCommand,
    'handoff.signOff': commands.signOff,
    'handoff.resetTeam': commands.resetTeam,
  },
  activate: (projects) => [
    ...registerOwnerBadges(projects),
    // A save can date a passing gate; an agent's edits show at the slice's next interval.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      const project = projects.containing(uri);
      if (project?.snapshot.get(teamSlice)?.board?.gate) project.load(teamSlice).catch(() => undefined);
    }),
  ],
};
