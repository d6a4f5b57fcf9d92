import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Session } from '../../../core/sessions/session';
import type { OutputOf } from '../../../operations';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { tooltip } from '../../ui/text';
import { fullness, joined, sessionFacts } from './words';

/** Ended sessions shown before the rest are folded away. */
const RECENT = 5;

export function sessionNodes(
  { sessions, total }: OutputOf<'sessions overview'>,
  project: Project,
): TreeNode[] {
  if (total === 0) return [];
  const own = sessions.filter(({ inProject }) => inProject);
  const running = own.filter((session) => session.running).length;
  const rows = (some: Session[]): TreeNode[] => some.map((session) => sessionNode(session, project));
  const folded = (id: string, label: string, some: Session[]): TreeNode[] =>
    some.length > 0
      ? [{ id, label, description: String(some.length), icon: 'folder', children: () => rows(some) }]
      : [];
  const more: TreeNode = {
    id: 'more',
    label: vscode.l10n.t('Search {0} more…', total - sessions.length),
    icon: 'search',
    command: project.command('handoff.searchSessions'),
  };
  return [
    {
      id: 'sessions',
      label: vscode.l10n.t('Sessions'),
      description: vscode.l10n.t('{0} running here', running),
      expanded: true,
      children: () => [
        ...rows(own.slice(0, running + RECENT)),
        ...folded('earlier', vscode.l10n.t('Earlier sessions'), own.slice(running + RECENT)),
        ...folded('elsewhere', vscode.l10n.t('Other projects'), sessions.slice(own.length)),
        ...(total > sessions.length ? [more] : []),
      ],
    },
  ];
}

function sessionNode(session: Session, project: Project): TreeNode {
  const { id, title, cwd, running, unattended } = session;
  return {
    id,
    label: title,
    // A sidebar is narrow, so the shortest facts lead.
    description: joined(
      fullness(session),
      cwd !== project.places?.root && basename(cwd),
      sessionFacts({ ...session, context: null }),
    ),
    tooltip: tooltip(title, sessionFacts(session), cwd, id),
    icon: iconOf(session, project),
    kind: ['session', !unattended && 'attendedSession', !running && 'closedSession']
      .filter(Boolean)
      .join(' '),
    value: session,
    command: project.command('handoff.showSession', session),
  };
}

function iconOf({ running, context }: Session, project: Project): vscode.ThemeIcon {
  if (!running) return new vscode.ThemeIcon('circle-outline');
  return (context?.percent ?? 0) >= (project.places?.config.contextFullPercent ?? Infinity)
    ? new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'))
    : new vscode.ThemeIcon('circle-filled', new vscode.ThemeColor('charts.green'));
}
