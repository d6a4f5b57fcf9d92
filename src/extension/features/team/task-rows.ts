import * as vscode from 'vscode';
import type { BoardTask, Wave } from '../../../core/team/board';
import type { Claim } from '../../../core/team/claims';
import type { TreeNode } from '../../platform/feature';
import { openCommand } from '../../ui/files';
import { ago, tooltip } from '../../ui/text';

const { t } = vscode.l10n;

export const colored = (icon: string, color: string): vscode.ThemeIcon =>
  new vscode.ThemeIcon(icon, new vscode.ThemeColor(color));

export function waveRow({ state, tasks }: Wave, index: number, taskRows: () => TreeNode[]): TreeNode {
  const done = tasks.filter((task) => task.state === 'done').length;
  const { description, icon } = {
    waiting: { description: t('waiting'), icon: 'clock' },
    open: { description: t('{0} of {1} done', done, tasks.length), icon: 'layers' },
    unverified: { description: t('needs the gate'), icon: colored('layers-dot', 'list.warningForeground') },
    verified: { description: t('verified'), icon: colored('pass-filled', 'testing.iconPassed') },
  }[state];
  return {
    // With the state in its id, a wave unfolds when it opens and folds when it is verified.
    id: `wave:${index}:${state}`,
    label: t('Wave {0}', index + 1),
    description,
    icon,
    kind: `${state}Wave`,
    expanded: state === 'open' || state === 'unverified',
    children: taskRows,
  };
}

export function taskRow(task: BoardTask, plan: vscode.Uri, claim: Claim | undefined): TreeNode {
  const { title, line, state, owner, files, failures, doubt } = task;
  const { status, icon } = {
    waiting: { status: t('waiting'), icon: 'circle-small' },
    ready: { status: t('ready'), icon: 'circle-large-outline' },
    claimed: { status: t('claimed by {0}', owner ?? ''), icon: colored('lock', 'charts.blue') },
    stuck: { status: '[STUCK]', icon: colored('error', 'list.errorForeground') },
    done: { status: t('done by {0}', owner ?? ''), icon: colored('check', 'testing.iconPassed') },
  }[state];
  const attempts = state !== 'done' && failures.length > 0 ? t('failed attempts: {0}', failures.length) : '';
  const doubts = {
    plan: t('changed since it was marked done'),
    unrecorded: t('not confirmed for this plan'),
  };
  const description = [status, doubt && doubts[doubt], attempts].filter(Boolean).join(' · ');
  return {
    id: `task:${line}:${title}`,
    label: title,
    description,
    tooltip: tooltip(
      title,
      description,
      claim && t('Last active {0}', ago(claim.activeAt)),
      files.length > 0 ? t('Writes: {0}', files.join(', ')) : undefined,
      ...failures,
    ),
    icon,
    kind: `teamTask ${state}Task${claim ? ' claim' : ''}${doubt === 'unrecorded' ? ' unconfirmedTask' : ''}`,
    value: title,
    command: openCommand(plan, line),
  };
}

/** A claim whose task has left the plan still guards its files. */
export function strayClaimRow({ task, owner, files }: Claim): TreeNode {
  const description = t('claimed by {0}, but not in the plan', owner);
  return {
    id: `claim:${task}`,
    label: task,
    description,
    tooltip: tooltip(task, description, t('Writes: {0}', files.join(', '))),
    icon: colored('lock', 'list.warningForeground'),
    kind: 'claim',
    value: task,
  };
}
