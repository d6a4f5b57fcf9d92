/** The compaction check's result, in the Current view. */
import * as vscode from 'vscode';
import { DAY } from '../../../core/base/time';
import type { State } from '../../../core/baseline/verify';
import type { OutputOf } from '../../../operations';
import { section, type Feature, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { slice } from '../../platform/snapshot';
import { openCommand } from '../../ui/files';
import { notify, warn } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { ago } from '../../ui/text';
import type { manifest } from './manifest';
import { describeOutcome, describeReason, stateName } from './words';

const { l10n } = vscode;

const check = slice({
  load: (call) => call('baseline verify', {}),
  slow: true,
  watch(_, data) {
    if (!data) return [];
    // A transcript grows with every turn, so it is watched only while the answer may still be in it.
    const transcript =
      data.state === 'pending' && data.reason !== 'no-instructions' && data.session?.transcript;
    return [data.folder, ...data.files.map(({ path }) => path), ...(transcript ? [transcript] : [])];
  },
});

function iconOf(state: State): vscode.ThemeIcon {
  if (state === 'pending') return new vscode.ThemeIcon('clock');
  return state === 'fail'
    ? severityIcon('error')
    : new vscode.ThemeIcon('pass', new vscode.ThemeColor('testing.iconPassed'));
}

function nodes(
  { state, reason, lockedAt, files }: OutputOf<'baseline verify'>,
  project: Project,
): TreeNode[] {
  // After a day, an edit to an instruction file is ordinary work and no longer news about that compaction.
  if (lockedAt === null || reason === 'no-instructions' || Date.now() - Date.parse(lockedAt) > DAY) return [];
  const rows = files.map((file) => ({
    id: file.path,
    label: file.path,
    description: describeOutcome(file.outcome),
    tooltip: file.message,
    icon: iconOf(file.state),
    command: openCommand(project.uri(file.path)),
  }));
  return [
    {
      id: `baseline-${state}`,
      label: l10n.t('Compaction check'),
      description: stateName(state),
      tooltip: `${describeReason(reason)}\n${l10n.t('Locked {0}.', ago(lockedAt))}`,
      icon: iconOf(state),
      kind: 'baseline',
      children: () => rows,
      expanded: state === 'fail',
    },
  ];
}

export const baseline: Feature<typeof manifest> = {
  sections: [section({ view: 'current', order: 60, slice: check, nodes })],
  commands: {
    'handoff.lockBaseline': async (project) => {
      const { files } = await project.call('baseline lock', {});
      report(l10n.t('Instruction files and skills locked: {0}.', files.length));
    },
    'handoff.verifyBaseline': async (project) => {
      const { state, reason } = await project.load(check);
      (state === 'fail' ? warn : notify)(describeReason(reason));
    },
  },
};
