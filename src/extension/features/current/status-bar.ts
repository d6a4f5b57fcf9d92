import * as vscode from 'vscode';
import { MINUTE } from '../../../core/base/time';
import type { Resource } from '../../platform/feature';
import type { Projects } from '../../platform/projects';
import { ago, plain, tooltip } from '../../ui/text';
import { describeAge, describeReason, describeTrouble, statusSlice } from './status';

const { l10n } = vscode;

/** The age of the active project's handoff, with a warning when it is stale. */
export function showInStatusBar(projects: Projects): Resource[] {
  const item = vscode.window.createStatusBarItem('handoff.status', vscode.StatusBarAlignment.Left);
  item.name = 'Handoff';

  const update = (): void => {
    const project = projects.active;
    const status = project?.snapshot.get(statusSlice);
    if (!project || !status?.writtenAt) {
      item.hide();
      return;
    }
    const { stale, staleness, nextAction, writtenAt, gitTrouble } = status;
    const describe = (when: string): string => {
      const state = stale
        ? l10n.t('Handoff {0} · stale', when)
        : gitTrouble
          ? l10n.t('Handoff {0} · not checked', when)
          : l10n.t('Handoff {0}', when);
      return projects.all.length > 1 ? `${state} · ${plain(project.folder.name)}` : state;
    };
    item.text = `$(${stale ? 'warning' : gitTrouble ? 'question' : 'pass'}) ${describe(ago(writtenAt, 'narrow'))}`;
    // Without this, a screen reader is given the icon's name and the tooltip's Markdown.
    item.accessibilityInformation = { label: describe(ago(writtenAt)), role: 'button' };
    item.backgroundColor = stale ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    item.tooltip = tooltip(
      `${project.folder.name}: ${describeAge(status)}`,
      staleness.map(describeReason).join('\n'),
      gitTrouble && l10n.t('Commits and changed files were not checked: {0}', describeTrouble(gitTrouble)),
      nextAction && l10n.t('Next action: {0}', nextAction),
    );
    item.command = project.command(stale ? 'handoff.resolveStale' : 'handoff.openHandoff');
    item.show();
  };

  const clock = setInterval(update, MINUTE);
  return [
    item,
    { dispose: () => clearInterval(clock) },
    projects.onDidChange([statusSlice], update),
    vscode.window.onDidChangeActiveTextEditor(update),
  ];
}
