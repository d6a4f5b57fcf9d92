import * as vscode from 'vscode';
import type { Status } from '../../../core/flows/status';
import type { Step } from '../../../core/handoff/steps';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { foundRow } from '../../ui/adopt';
import { openCommand, saveIfDirty } from '../../ui/files';
import { describeFinding } from '../../ui/messages';
import { privateNodes } from './private';
import { describeAge, describeReason, describeTrouble, statusSlice } from './status';

const { l10n } = vscode;
const MOST_ROWS = 200;

export function currentNodes(status: Status, project: Project): TreeNode[] {
  const file = project.uri(status.path);
  const place = [...privateNodes(status), ...trackNode(status, project)];
  if (!status.exists) {
    const next = { ...nextActionNode(status, file), command: project.command('handoff.setNextAction') };
    return place.length > 0 ? [...place, next] : [];
  }
  const atLine = ({ text, line }: Step): TreeNode => ({
    id: text,
    label: text,
    command: openCommand(file, line),
  });
  const open = status.steps.filter(({ done }) => !done).length;
  return [
    ...place,
    ...foundRow({ role: 'handoff', paths: status.found }, project),
    nextActionNode(status, file),
    ...guessedDateNode(status, project),
    ...status.doubts.map((doubt) => doubtNode(doubt, file)),
    ...(status.stale ? [staleNode(status, project)] : []),
    ...troubleNode(status),
    ...group('steps', l10n.t('Open items'), open, status.steps, (step) => ({
      ...atLine(step),
      ...(step.tickable && vscode.workspace.isTrusted && status.found.length === 0
        ? { checkbox: { checked: step.done, toggle: (ticked) => tick(project, status, step, ticked) } }
        : { icon: step.done ? 'check' : 'circle-large' }),
    })),
    ...group(
      'blockers',
      l10n.t('Blockers and decisions'),
      status.blockers.length,
      status.blockers,
      (step) => ({
        ...atLine(step),
        icon: 'pinned',
      }),
    ),
    ...group('paths', l10n.t('Key paths'), status.keyPaths.length, status.keyPaths, (keyPath) =>
      keyPathNode(keyPath, status.gonePaths.includes(keyPath.path), project, file),
    ),
    budgetNode(status, file),
  ];
}

function group<Item>(
  id: string,
  label: string,
  count: number,
  items: readonly Item[],
  toNode: (item: Item) => TreeNode,
): TreeNode[] {
  if (items.length === 0) return [];
  const children = (): TreeNode[] => {
    const rest = items.length - MOST_ROWS;
    const more =
      rest > 0 ? [{ id: 'more', label: l10n.t('{0} more in the file', rest), icon: 'ellipsis' }] : [];
    return [...items.slice(0, MOST_ROWS).map(toNode), ...more];
  };
  return [{ id, label, description: String(count), expanded: true, children }];
}

function trackNode({ track, exists, path, lostTrackCopy }: Status, project: Project): TreeNode[] {
  if (!track) return [];
  if (lostTrackCopy) {
    return [
      {
        id: 'track',
        label: track.name,
        description: l10n.t('its folder is gone'),
        tooltip: l10n.t('Click to restore it from its safety copy.'),
        icon: severityIcon('warning'),
        command: project.command('handoff.repair'),
      },
    ];
  }
  return [
    {
      id: 'track',
      label: track.name,
      description: exists ? l10n.t('track') : l10n.t('new track'),
      tooltip: l10n.t('This branch has its own handoff: {0}', path),
      icon: 'git-branch',
      command: project.command('handoff.openHandoff'),
    },
  ];
}

function nextActionNode({ nextAction, nextActionLine, sources }: Status, file: vscode.Uri): TreeNode {
  const isGuess = sources.nextAction?.guessed;
  return {
    id: 'next',
    kind: isGuess ? 'nextAction guess' : 'nextAction',
    value: 'nextAction',
    description: isGuess ? l10n.t('a guess') : undefined,
    label: nextAction ?? l10n.t('No next action yet'),
    tooltip: nextAction
      ? l10n.t('Next action: {0}', nextAction)
      : l10n.t('Say what the next reader does first.'),
    icon: new vscode.ThemeIcon(
      isGuess ? 'question' : 'arrow-circle-right',
      nextAction ? new vscode.ThemeColor('charts.blue') : undefined,
    ),
    command: openCommand(file, nextActionLine ?? 1),
  };
}

function guessedDateNode({ updated, sources, isDateLeftOver }: Status, project: Project): TreeNode[] {
  if (!updated || !sources.updated?.guessed || isDateLeftOver) return [];
  return [
    {
      id: 'date',
      kind: 'guess',
      value: 'updated',
      label: l10n.t('Written on {0}', updated.slice(0, 10)),
      description: l10n.t('a guess'),
      tooltip: l10n.t('Taken from line {0}. Click to correct it.', sources.updated.line),
      icon: 'calendar',
      command: project.command('handoff.setDate'),
    },
  ];
}

function doubtNode({ line, ...doubt }: Status['doubts'][number], file: vscode.Uri): TreeNode {
  const message = describeFinding(doubt);
  return {
    id: message,
    label: l10n.t('Unclear'),
    description: message,
    tooltip: message,
    icon: severityIcon('warning'),
    command: openCommand(file, line),
  };
}

function staleNode(status: Status, project: Project): TreeNode {
  const reasons = status.staleness.map(describeReason);
  return {
    id: 'stale',
    label: l10n.t('Stale'),
    description: reasons.join(' · '),
    tooltip: reasons.join('\n'),
    icon: severityIcon('warning'),
    command: project.command('handoff.resolveStale'),
  };
}

function troubleNode({ gitTrouble }: Status): TreeNode[] {
  if (!gitTrouble) return [];
  const cause = describeTrouble(gitTrouble);
  return [
    {
      id: 'unchecked',
      label: l10n.t('Not checked'),
      description: cause,
      tooltip: l10n.t('Commits and changed files were not checked: {0}', cause),
      icon: 'question',
    },
  ];
}

function keyPathNode(
  { path, line, target }: Status['keyPaths'][number],
  isGone: boolean,
  project: Project,
  file: vscode.Uri,
): TreeNode {
  const node = { id: path, label: path };
  if (target === null) {
    return {
      ...node,
      description: l10n.t('not found'),
      icon: isGone ? severityIcon('warning') : 'circle-large',
      command: openCommand(file, line),
    };
  }
  const resource = project.uri(target);
  const icon = path.endsWith('/') ? 'folder' : vscode.ThemeIcon.File;
  return { ...node, resource, icon, command: project.command('handoff.openKeyPath', target) };
}

function budgetNode(status: Status, file: vscode.Uri): TreeNode {
  const { lines, maxLines } = status;
  return {
    id: 'budget',
    label: l10n.t('{0} of {1} lines', lines, maxLines),
    description: describeAge(status),
    icon: lines > maxLines ? severityIcon('warning') : 'list-ordered',
    command: openCommand(file, lines > maxLines ? maxLines + 1 : undefined),
  };
}

/** Unsaved edits or an agent may have moved the item since it was drawn, so it is found again by its text. */
async function tick(project: Project, shown: Status, step: Step, ticked: boolean): Promise<void> {
  await saveIfDirty(project.uri(shown.path));
  const { steps, revision } = await project.load(statusSlice);
  const namesakes = steps.filter(({ text }) => text === step.text);
  const current = namesakes.length === 1 ? namesakes[0] : namesakes.find(({ line }) => line === step.line);
  // Without a match, the old revision makes the operation refuse.
  const ifRevision = (current ? revision : shown.revision) ?? undefined;
  await project.call('tick', { line: (current ?? step).line, ticked, ifRevision });
}
