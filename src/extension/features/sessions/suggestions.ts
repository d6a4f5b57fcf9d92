import * as vscode from 'vscode';
import type { Suggestion } from '../../../core/sessions/suggestions';
import type { Project } from '../../platform/project';
import { notify } from '../../ui/messages';
import { rescueSession, sendToSession } from './commands';
import { overview } from './overview';

function explain({ kind, from, to, subject }: Suggestion): string {
  const [mine, theirs] = [from?.title ?? '', to?.title ?? ''];
  switch (kind) {
    case 'context-full':
      return vscode.l10n.t(
        'The context of "{0}" is {1} full. Hand its work to a new session?',
        mine,
        subject,
      );
    case 'other-project':
      return vscode.l10n.t(
        '"{0}" is changing files in {1}. Hand that work to a session there?',
        mine,
        subject,
      );
    case 'same-topic':
      return vscode.l10n.t(
        '"{0}" and "{1}" seem to be on the same topic. Hand the work to one of them?',
        mine,
        theirs,
      );
    case 'shared-file':
      return vscode.l10n.t(
        '{0} has changed, and "{1}" has been working on it. Tell that session?',
        subject,
        theirs,
      );
  }
}

/** Accepting only opens the composer: sending takes a click of its own there. */
export async function offerNextSuggestion(project: Project): Promise<void> {
  const [suggestion] = project.snapshot.get(overview)?.suggestions ?? [];
  const isWanted = vscode.workspace.getConfiguration('handoff').get('suggestHandoffs') === true;
  if (!suggestion || !isWanted || !vscode.workspace.isTrusted) return;
  const { claimed } = await project.call('sessions offer', { keys: [suggestion.key] });
  if (claimed.length === 0) return;
  const { from, to } = suggestion;
  notify(explain(suggestion), {
    [vscode.l10n.t('Write the Handoff')]: () =>
      from ? rescueSession(project, from, to?.id) : sendToSession(project, to ?? undefined),
  });
}
