import * as vscode from 'vscode';
import type { Claim } from '../../../core/team/claims';
import { compilePattern, covers, type Glob } from '../../../core/team/pattern';
import type { Projects } from '../../platform/projects';
import { teamSlice } from './slice';

/** Marks each owned file in the Explorer, and on its tab, with its owner's initials. */
export function registerOwnerBadges(projects: Projects): vscode.Disposable[] {
  const changes = new vscode.EventEmitter<undefined>();
  const compiled = new WeakMap<Claim, Glob[]>();
  const globsOf = (claim: Claim): Glob[] => {
    const globs = compiled.get(claim) ?? claim.files.flatMap(compilePattern);
    compiled.set(claim, globs);
    return globs;
  };

  const provideFileDecoration = (uri: vscode.Uri): vscode.FileDecoration | undefined => {
    const project = projects.containing(uri);
    const claims = project?.snapshot.get(teamSlice)?.claims ?? [];
    if (!project || claims.length === 0) return undefined;
    const path = project.pathOf(uri);
    const claim = claims.find((each) => covers(globsOf(each), path));
    if (!claim) return undefined;
    const explanation = vscode.l10n.t('Owned by {0} for "{1}"', claim.owner, claim.task);
    return new vscode.FileDecoration(
      initials(claim.owner),
      explanation,
      new vscode.ThemeColor('charts.blue'),
    );
  };

  return [
    vscode.Disposable.from(changes),
    vscode.window.registerFileDecorationProvider({
      onDidChangeFileDecorations: changes.event,
      provideFileDecoration,
    }),
    projects.onDidChange([teamSlice], () => changes.fire(undefined)),
  ];
}

/** A badge holds two Latin letters, or one wider character. `agent-2` gives `A2`. */
function initials(owner: string): string {
  const words = owner.match(/[\p{L}\p{N}]+/gu) ?? ['•'];
  const letters = words.length > 1 ? words.map((word) => Array.from(word)[0]) : Array.from(words[0]);
  const pair = letters.slice(0, 2).join('');
  return /^\w+$/.test(pair) ? pair.toUpperCase() : (letters[0] ?? '•');
}
