/** The findings of `check` in Problems, with the quick fixes that features declare. */
import * as vscode from 'vscode';
import { CONFIG_FILE } from '../../core/base/config';
import { told, type Finding } from '../../core/base/finding';
import { oneLine } from '../../core/base/text';
import { describeFinding, warn } from '../ui/messages';
import { remedyCommands } from '../ui/remedies';
import type { Feature, Resource } from './feature';
import type { Project } from './project';
import type { Projects } from './projects';
import { slice } from './snapshot';

const SOURCE = 'Handoff';
/** The editor shows no more than this for one file anyway. */
const MOST_FINDINGS = 1000;
const { Error: ERROR, Warning, Information } = vscode.DiagnosticSeverity;
const SEVERITIES = { error: ERROR, warning: Warning, info: Information };

export const findingsSlice = slice({
  async load(call) {
    const { findings } = await call('check', {});
    const bySeverity = (a: Finding, b: Finding): number => SEVERITIES[a.severity] - SEVERITIES[b.severity];
    return findings.toSorted(bySeverity).slice(0, MOST_FINDINGS);
  },
  slow: true,
  followsOthers: true,
  everySeconds: 300,
});

function findingsOf({ snapshot }: Project): Finding[] {
  const error = snapshot.errorOf(findingsSlice);
  if (!error) return snapshot.get(findingsSlice) ?? [];
  // `check` itself fails only when it cannot start, which the project's settings decide.
  const { path = CONFIG_FILE, line = 1 } = error.location ?? {};

  return [{ severity: 'error', code: 'check-failed', path, line, ...told(error.reason, error.remedy) }];
}

function toDiagnostic(finding: Finding): vscode.Diagnostic {
  const { line, severity, code } = finding;
  const index = Math.max(0, line - 1);
  const range = new vscode.Range(index, 0, index, 1000);
  return Object.assign(
    new vscode.Diagnostic(range, oneLine(describeFinding(finding)), SEVERITIES[severity]),
    {
      code,
      source: SOURCE,
    },
  );
}

const offered = new WeakSet<Project>();

/** Git shows no conflict markers in the archive, so the editor's own merge tools lead nowhere. Said once a merge. */
function offerMergeRepair(project: Project, isAmongSeveral: boolean): void {
  if (!findingsOf(project).some(({ code, fixable }) => code === 'merge-conflict' && fixable)) {
    offered.delete(project);
  } else if (!offered.has(project) && vscode.workspace.isTrusted) {
    offered.add(project);
    const message = vscode.l10n.t('Two branches changed the ledger. A repair keeps both sides.');
    warn(isAmongSeveral ? `${project.folder.name}: ${message}` : message, {
      [vscode.l10n.t('Repair What Can Be Repaired')]: () => project.run('handoff.repair'),
    });
  }
}

export function publishFindings(features: readonly Feature[], projects: Projects): Resource[] {
  const collection = vscode.languages.createDiagnosticCollection('handoff');
  let shown: { finding: Finding; project: Project; uri: vscode.Uri; diagnostic: vscode.Diagnostic }[] = [];

  const publish = (): void => {
    const all = projects.all.flatMap((project) =>
      findingsOf(project).map((finding) => ({
        finding,
        project,
        uri: project.uri(finding.path),
        diagnostic: toDiagnostic(finding),
      })),
    );
    // Projects share the home inbox, and so its findings.
    shown = [
      ...new Map(
        all.map((each) => [[each.uri.path, each.finding.line, each.finding.message].join(), each]),
      ).values(),
    ];
    collection.clear();
    collection.set(shown.map(({ uri, diagnostic }) => [uri, [diagnostic]]));
    for (const project of projects.all) offerMergeRepair(project, projects.all.length > 1);
  };

  // A feature's own fixes come in place of the remedy's steps, since they know more.
  const remedies = (finding: Finding, project: Project): vscode.Command[] => {
    const own = features.flatMap(({ quickFixes }) => quickFixes?.[finding.code]?.(finding, project) ?? []);
    return own.length > 0 ? own : remedyCommands(finding.remedy, project);
  };

  const provider: vscode.CodeActionProvider = {
    provideCodeActions(document, _range, { diagnostics }) {
      if (!vscode.workspace.isTrusted) return [];
      const isAsked = ({ code, message, range }: vscode.Diagnostic): boolean =>
        diagnostics.some(
          (asked) =>
            asked.code === code && asked.message === message && asked.range.start.line === range.start.line,
        );
      const actions = shown
        .filter(({ uri, diagnostic }) => uri.toString() === document.uri.toString() && isAsked(diagnostic))
        .flatMap(({ finding, project, diagnostic }) =>
          remedies(finding, project).map((command) =>
            Object.assign(new vscode.CodeAction(command.title, vscode.CodeActionKind.QuickFix), {
              command,
              diagnostics: [diagnostic],
            }),
          ),
        );
      return [...new Map(actions.map((action) => [JSON.stringify(action.command), action])).values()];
    },
  };

  return [
    collection,
    projects.onDidChange([findingsSlice], publish),
    vscode.languages.registerCodeActionsProvider(
      ['markdown', 'json', 'jsonc', 'toml'].map((language) => ({ scheme: 'file', language })),
      provider,
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  ];
}
