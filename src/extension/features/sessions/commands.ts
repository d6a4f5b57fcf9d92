import * as vscode from 'vscode';
import type { Session } from '../../../core/sessions/session';
import { documentUri } from '../../platform/documents';
import type { Project } from '../../platform/project';
import { openFile } from '../../ui/files';
import { notify } from '../../ui/messages';
import { choose } from '../../ui/questions';
import { plain } from '../../ui/text';
import { openClient } from './terminal';
import { sessionFacts } from './words';

async function chooseSession<Found extends Session>(
  sessions: Found[],
  detail: (session: Found) => string,
): Promise<Found> {
  const items = sessions.map((session) => ({
    label: plain(session.title),
    description: plain(sessionFacts(session)),
    detail: plain(detail(session)),
    session,
  }));
  const options = {
    placeHolder: vscode.l10n.t('Which session?'),
    matchOnDescription: true,
    matchOnDetail: true,
  };
  if (items.length === 0) {
    notify(vscode.l10n.t('No such session was found.'));
    throw new vscode.CancellationError();
  }
  return (await choose(items, options)).session;
}

/** For a command run from the palette. */
async function pickSession(
  project: Project,
  fits: (session: Session) => boolean = () => true,
): Promise<Session> {
  const { sessions } = await project.call('sessions list', {});
  return chooseSession(sessions.filter(fits), ({ cwd }) => cwd);
}

export async function showSession(project: Project, given?: Session): Promise<void> {
  const { id, title } = given ?? (await pickSession(project));
  await openFile(documentUri(project, 'session', id, `${title}.md`));
}

export async function searchSessions(project: Project, given?: string): Promise<void> {
  const query =
    given ??
    (await vscode.window.showInputBox({ prompt: vscode.l10n.t('Words to find in the transcripts') }));
  if (!query?.trim()) return;
  const progress = vscode.l10n.t('Searching transcripts…');
  const { sessions } = await project.call('sessions search', { query }, { progress });
  await showSession(project, await chooseSession(sessions, ({ matches, cwd }) => matches[0]?.text ?? cwd));
}

export async function sendToSession(project: Project, given?: Session): Promise<void> {
  const { id } = given ?? (await pickSession(project, ({ unattended }) => !unattended));
  await project.run('handoff.compose', { kind: 'message', to: id });
}

export async function resumeSession(project: Project, given?: Session): Promise<void> {
  const { id, title } = given ?? (await pickSession(project, ({ running }) => !running));
  openClient(title, await project.call('sessions resume', { id }));
}

export async function rescueSession(project: Project, given?: Session, to?: string): Promise<void> {
  const { id } = given ?? (await pickSession(project));
  const { text } = await project.call(
    'sessions draft',
    { id },
    { progress: vscode.l10n.t('Reading the transcript…') },
  );
  await project.run('handoff.compose', { kind: 'brief', text, to });
}
