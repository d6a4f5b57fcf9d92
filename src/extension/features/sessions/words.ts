import * as vscode from 'vscode';
import { ALL_CLIENTS } from '../../../agents/clients';
import type { Session } from '../../../core/sessions/session';
import { ago } from '../../ui/text';

export function clientName(client: string | null): string {
  return client === 'chat'
    ? vscode.l10n.t("The editor's chat")
    : (ALL_CLIENTS.find(({ id }) => id === client)?.label ?? client ?? '');
}

export const joined = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');

export const fullness = ({ context }: Session): string =>
  context ? `${context.estimated ? '~' : ''}${context.percent}%` : '';

export function sessionFacts(session: Session): string {
  const { client, running, unattended, lastActive, context, branch } = session;
  return joined(
    clientName(client),
    running && vscode.l10n.t('running'),
    unattended && vscode.l10n.t('unattended'),
    context && vscode.l10n.t('context {0}', fullness(session)),
    ago(lastActive, 'narrow'),
    branch,
  );
}
