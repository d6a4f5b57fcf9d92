import * as vscode from 'vscode';
import { SESSION_CLIENT_IDS } from '../../../agents/clients';
import { HandoffError } from '../../../core/base/errors';
import { listed, say } from '../../../core/base/phrase';
import type { Session } from '../../../core/sessions/session';
import type { InputOf } from '../../../operations';
import { documentUri } from '../../platform/documents';
import type { Project } from '../../platform/project';
import { openFile } from '../../ui/files';
import { notify, warn } from '../../ui/messages';
import { choose } from '../../ui/questions';
import { plain } from '../../ui/text';
import { openClient, whenClosed } from './terminal';
import { clientName, sessionFacts } from './words';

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

/** Asks only where there is a choice: a session that hit its limit is of no use in its own client. */
async function pickClient(project: Project, from: string): Promise<InputOf<'continue'>['in']> {
  const { clients } = await project.call('sessions clients', {});
  const others = clients.filter((client) => client !== from);
  const ordered = [...others, ...clients.filter((client) => client === from)];
  const [first] = ordered;
  if (!first)
    throw new HandoffError(
      'not-found',
      say('no-client-on-path', 'None of these is on the PATH: {clients}', {
        clients: listed(SESSION_CLIENT_IDS),
      }),
    );
  if (others.length === 1) return first;
  const items = ordered.map((client) => ({ label: clientName(client), client }));
  return (await choose(items, { placeHolder: vscode.l10n.t('Continue in which client?') })).client;
}

/** No model takes over a task in this time. */
const AT_ONCE_MS = 10_000;

export async function continueSession(project: Project, given?: Session): Promise<void> {
  const { id, client } = given ?? (await pickSession(project));
  const input = { id, in: await pickClient(project, client) };
  const next = await project.call('continue', input, { progress: vscode.l10n.t('Reading the transcript…') });
  const started = Date.now();
  void whenClosed(openClient(next.name, next)).then(() => {
    if (Date.now() - started > AT_ONCE_MS) return;
    warn(vscode.l10n.t('{0} ended at once. The draft is still in the inbox.', clientName(next.client)), {
      [vscode.l10n.t('Open')]: () => openFile(project.uri(next.path)),
    });
  });
}

export async function rescueSession(project: Project, given?: Session, to?: string): Promise<void> {
  const { id } = given ?? (await pickSession(project));
  const { text } = await project.call(
    'sessions draft',
    { id, dryRun: !vscode.workspace.isTrusted },
    { progress: vscode.l10n.t('Reading the transcript…') },
  );
  await project.run('handoff.compose', { kind: 'brief', text, to });
}
