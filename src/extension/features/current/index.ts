/** HANDOFF.md: the Current view, the status item, and Close Task. */
import * as vscode from 'vscode';
import { CONFIG_FILE } from '../../../core/base/config';
import { configName } from '../../../core/base/context';
import { section, type Feature } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { adopt, chooseFile } from '../../ui/adopt';
import { openFile } from '../../ui/files';
import { plain } from '../../ui/text';
import { closeTask, startElsewhere, startLedger } from './close';
import { addItem, confirmGuess, readyToWrite, setDate, setNextAction } from './items';
import type { manifest } from './manifest';
import { currentNodes } from './nodes';
import { shareLedger } from './private';
import { describeReason, statusSlice } from './status';
import { showInStatusBar } from './status-bar';

const { l10n } = vscode;

async function resolveStale(project: Project): Promise<void> {
  const edit = {
    id: 'handoff.openHandoff',
    label: `$(edit) ${l10n.t('Open HANDOFF.md')}`,
    detail: l10n.t('Write down what has happened since.'),
  };
  const writing = [
    {
      id: 'handoff.setNextAction',
      label: `$(arrow-circle-right) ${l10n.t('Set Next Action…')}`,
      detail: l10n.t('Say what the next reader does first.'),
    },
    {
      id: 'handoff.markCurrent',
      label: `$(check) ${l10n.t('Mark Handoff as Still Right')}`,
      detail: l10n.t('Keep its text, and set its date, branch and commit to the present.'),
    },
  ];
  const reasons = project.snapshot.get(statusSlice)?.staleness.map(describeReason) ?? [];
  const choice = await vscode.window.showQuickPick([edit, ...(vscode.workspace.isTrusted ? writing : [])], {
    title: l10n.t('Update a Stale Handoff'),
    placeHolder: plain(reasons.join(' · ')),
  });
  if (choice) await project.run(choice.id);
}

export const current: Feature<typeof manifest> = {
  sections: [
    section({
      view: 'current',
      order: 10,
      slice: statusSlice,
      nodes: currentNodes,
      placeholder: (project) => ({
        id: 'start',
        label: l10n.t('Start the Ledger'),
        icon: 'add',
        command: project.command('handoff.init'),
      }),
    }),
  ],
  commands: {
    'handoff.init': (project) => startLedger(project),
    'handoff.initElsewhere': startElsewhere,
    'handoff.share': (project) => shareLedger(project),
    'handoff.closeTask': closeTask,
    'handoff.addItem': addItem,
    'handoff.setNextAction': setNextAction,
    'handoff.confirmGuess': confirmGuess,
    'handoff.setDate': setDate,
    'handoff.adoptFile': adopt,
    'handoff.chooseFile': chooseFile,
    'handoff.openHandoff': async (project) => {
      const { path, exists, track, privateFolder } = await project.load(statusSlice);
      // A new track or private ledger has no file until somebody wants one.
      await (exists || !(track ?? privateFolder) ? openFile(project.uri(path)) : startLedger(project));
    },
    'handoff.markCurrent': async (project) => {
      await readyToWrite(project);
      await project.call('touch', {});
    },
    'handoff.resolveStale': resolveStale,
    'handoff.openKeyPath': async (project, path: string) => {
      const uri = project.uri(path);
      const isFolder = (await vscode.workspace.fs.stat(uri)).type & vscode.FileType.Directory;
      await (isFolder ? vscode.commands.executeCommand('revealInExplorer', uri) : openFile(uri));
    },
    'handoff.openSettings': async (project) => {
      // No operation runs on settings that cannot be read, and those are the ones most in need of opening.
      const { places, snapshot } = project;
      if (places && vscode.workspace.isTrusted) await project.call('config ensure', {});
      const faulty = snapshot.errorOf(statusSlice)?.location?.path;
      await openFile(project.uri(places ? configName(places) : (faulty ?? CONFIG_FILE)));
    },
    'handoff.refresh': (project) => project.refresh(),
  },

  activate: (projects) => [
    ...showInStatusBar(projects),
    // Work in the project makes a handoff stale, and these are the moments when some is likely to have happened.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => void projects.containing(uri)?.reload(statusSlice)),
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) for (const project of projects.all) void project.reload(statusSlice);
    }),
  ],
};
