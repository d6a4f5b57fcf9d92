import * as vscode from 'vscode';
import { oneLine, splitLines } from '../../../core/base/text';
import { escapeInline } from '../../../core/markdown/inline';
import type { EventKind } from '../../../core/sessions/session';
import type { Project } from '../../platform/project';
import { joined, sessionFacts } from './words';

const SHOWN_EVENTS = 40;

function speaker(kind: EventKind): string {
  const names: Partial<Record<EventKind, string>> = {
    user: vscode.l10n.t('User'),
    assistant: vscode.l10n.t('Agent'),
    peer: vscode.l10n.t('Message from another session'),
    tool: vscode.l10n.t('Tool call'),
    compaction: vscode.l10n.t('Compaction'),
  };
  return names[kind] ?? vscode.l10n.t('Notice');
}

/** Each event's text is indented as code, so that nothing in a transcript is rendered as a link or an image. */
export async function readLastEvents(project: Project, id: string): Promise<string> {
  const session = await project.call('sessions show', { id, limit: SHOWN_EVENTS });
  const events = session.events.map(({ kind, time, text }) => {
    const heading = joined(speaker(kind), time && new Date(time).toLocaleString(vscode.env.language));
    return [`## ${heading}`, '', ...splitLines(text).map((line) => `    ${line}`)].join('\n');
  });
  const head = [
    `# ${escapeInline(session.title)}`,
    `    ${oneLine(joined(sessionFacts(session), session.cwd))}`,
  ];
  return `${[...head, ...(events.length > 0 ? events : [vscode.l10n.t('Nothing has happened in it yet.')])].join('\n\n')}\n`;
}
