import * as vscode from 'vscode';
import { told } from '../../../core/base/finding';
import type { Board, BoardTask } from '../../../core/team/board';
import { outdatedCause } from '../../../core/team/gate-state';
import type { Blocker } from '../../../core/team/readiness';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { openCommand } from '../../ui/files';
import { describeFinding } from '../../ui/messages';
import { ago, tooltip } from '../../ui/text';
import type { TeamView } from './slice';
import { colored, strayClaimRow, taskRow, waveRow } from './task-rows';

const { t } = vscode.l10n;

export function allTasks(board: Board | null): BoardTask[] {
  return board ? [...board.waves.flatMap(({ tasks }) => tasks), ...board.unplaced] : [];
}

export function teamRows({ board, claims }: TeamView, project: Project): TreeNode[] {
  const tasks = allTasks(board);
  const held = new Set(tasks.filter(({ state }) => state === 'claimed').map(({ title }) => title));
  const strays = claims.filter(({ task }) => !held.has(task)).map(strayClaimRow);
  const unenforced = unenforcedRows(claims, project);
  if (!board) return [...unenforced, ...strays];

  const plan = project.uri(board.plan);
  const rowsOf = (some: BoardTask[]) => (): TreeNode[] =>
    some.map((task) =>
      taskRow(
        task,
        plan,
        claims.find((claim) => claim.task === task.title),
      ),
    );
  const done = tasks.filter(({ state }) => state === 'done').length;
  const cycle = {
    id: 'unplaced',
    label: t('Blocked by a cycle'),
    icon: colored('sync', 'list.errorForeground'),
  };
  return [
    {
      id: 'team',
      label: t('Team'),
      description: tasks.length > 0 ? t('{0} of {1} done', done, tasks.length) : undefined,
      tooltip: board.plan,
      icon: 'organization',
      kind: 'team',
      expanded: true,
      children: () => [
        ...problemRows(board, plan, tasks.length),
        ...unenforced,
        ...board.waves.map((wave, index) => waveRow(wave, index, rowsOf(wave.tasks))),
        ...(board.unplaced.length > 0
          ? [{ ...cycle, expanded: true, children: rowsOf(board.unplaced) }]
          : []),
        ...strays,
        ...preExistingRows(board),
        ...(tasks.length > 0 ? [gateRow(board), deployRow(board)] : []),
      ],
    },
  ];
}

function unenforcedRows([claim]: TeamView['claims'], project: Project): TreeNode[] {
  if (!claim?.unenforced) return [];
  const label = claim.enforced ? t('Claims do not bind every agent') : t('Claims are not enforced');
  return [
    {
      id: 'unenforced',
      label,
      description: t('no hook'),
      tooltip: tooltip(label, describeFinding(claim.unenforced)),
      icon: colored('warning', 'list.warningForeground'),
      command: project.command('handoff.setUpAgent'),
    },
  ];
}

function problemRows({ findings }: Board, plan: vscode.Uri, taskCount: number): TreeNode[] {
  if (taskCount === 0) {
    return [{ id: 'empty', label: t('Add tasks to the plan'), icon: 'edit', command: openCommand(plan) }];
  }
  const problems = findings.filter(({ severity }) => severity !== 'info');
  const worst = problems.find(({ severity }) => severity === 'error') ?? problems[0];
  if (!worst) return [];
  const label = t('Problems in the plan: {0}', problems.length);
  return [
    {
      id: 'problems',
      label,
      tooltip: tooltip(label, ...problems.slice(0, 5).map(describeFinding)),
      icon: colored(worst.severity, `list.${worst.severity}Foreground`),
      command: openCommand(plan, worst.line),
    },
  ];
}

function preExistingRows({ preExisting }: Board): TreeNode[] {
  if (preExisting.length === 0) return [];
  const children = (): TreeNode[] =>
    preExisting.map(({ note, task, by, time }, index) => ({
      id: String(index),
      label: note,
      description: by,
      tooltip: tooltip('[PRE-EXISTING]', note, [task, by, ago(time)].filter(Boolean).join(' · ')),
    }));
  return [
    {
      id: 'notes',
      label: t('Pre-existing bugs'),
      description: String(preExisting.length),
      icon: 'bug',
      children,
    },
  ];
}

function gateRow({ gate, gateCommand }: Board): TreeNode {
  const { description, icon } = {
    none: { description: gateCommand ? t('not run yet') : t('no command set'), icon: 'beaker' },
    passed: { description: t('passed'), icon: colored('pass', 'testing.iconPassed') },
    failed: {
      description: t('failed with exit code {0}', gate?.exitCode ?? 1),
      icon: colored('error', 'list.errorForeground'),
    },
    outdated: { description: t('out of date'), icon: colored('history', 'list.warningForeground') },
  }[gate?.state ?? 'none'];
  const cause = gate?.state === 'outdated' ? describeFinding(told(outdatedCause(gate))) : undefined;
  const lastRun = gate ? [gate.commit?.slice(0, 7), ago(gate.time)].filter(Boolean) : [];
  return {
    id: 'gate',
    label: t('Gate'),
    description: [description, ...(cause ? [cause] : lastRun)].join(' · '),
    tooltip: tooltip(t('Gate'), description, cause, gate?.command ?? gateCommand),
    icon,
    kind: 'gate',
  };
}

function deployRow({ signOff, blockers }: Board): TreeNode {
  if (signOff) {
    const description = t('signed off by {0}', signOff.by);
    return {
      id: 'deploy',
      label: t('Ready to deploy'),
      description,
      icon: colored('rocket', 'testing.iconPassed'),
    };
  }
  const needs: Record<Blocker['code'], string> = {
    plan: t('Add tasks to the plan'),
    tasks: t('needs every task done'),
    gate: t('needs the gate'),
    'sign-off': t("needs the lead's sign-off"),
  };
  const missing = blockers.map(({ code }) => needs[code]);
  return {
    id: 'deploy',
    label: t('Deploy'),
    description: missing[0],
    tooltip: tooltip(t('Deploy'), ...blockers.map(describeFinding)),
    icon: 'rocket',
    kind: missing.length === 1 ? 'awaitsSignOff' : undefined,
  };
}
