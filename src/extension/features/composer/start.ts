import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Draft } from '../../../core/handoff/briefs/draft';
import type { Kind } from '../../../core/handoff/briefs/templates';
import type { Form } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';
import { describeFinding, notify, warn } from '../../ui/messages';
import type { Composers } from './composers';
import type { ComposerPanel } from './panel';
import { isUnfinished, storedDraft, type StoredDraft } from './stored';

/** The argument of `handoff.compose`. With no source, the draft is prefilled from HANDOFF.md. */
export interface ComposeRequest {
  kind?: Kind;
  /** Markdown to open as it is. */
  text?: string;
  /** A file to edit. */
  file?: string;
  /** An archive entry to prefill from. */
  anchor?: string;
  /** An inbox item to prefill from. */
  inbox?: string;
  blank?: boolean;
  /** The id of the session to send it to. */
  to?: string;
}

async function newStoredDraft(project: Project, request: ComposeRequest): Promise<StoredDraft> {
  const { kind, text, file, anchor, inbox, blank, to = '' } = request;
  const formOf = (draft: Draft, alternates: Draft[] = []): Form => ({
    edits: [],
    draft,
    alternates,
    decision: { choice: '', why: '' },
    to,
    wantsReply: true,
  });
  if (text !== undefined)
    return storedDraft(randomUUID(), formOf(await project.call('brief parse', { text, kind })));
  if (file !== undefined) {
    await saveIfDirty(project.uri(file));
    const opened = await project.call('brief open', { path: file, kind });
    return storedDraft(randomUUID(), formOf(opened.draft), { [opened.draft.kind]: opened.file });
  }
  const { drafts, findings } = await project.call('brief prefill', { anchor, inbox, blank });
  for (const finding of findings) warn(describeFinding(finding));
  const draft = drafts[kind === undefined || kind === 'text' ? 'brief' : kind];
  const alternates = Object.values(drafts).filter((each) => each !== draft);
  return storedDraft(randomUUID(), formOf(draft, alternates));
}

export async function startDraft(
  composers: Composers,
  project: Project,
  request: ComposeRequest,
): Promise<ComposerPanel> {
  return composers.show(project, await newStoredDraft(project, request));
}

/** Goes back to an unfinished draft of the same file, or of the same kind when no source is named. Else starts one. */
export async function compose(
  composers: Composers,
  project: Project,
  request: ComposeRequest = {},
): Promise<ComposerPanel> {
  const { kind, file, text, anchor, inbox, blank, to } = request;
  if ([text, anchor, inbox, blank, to].some((source) => source !== undefined))
    return startDraft(composers, project, request);

  const fits = (stored: StoredDraft): boolean =>
    file === undefined
      ? stored.form.alternates.length > 0 && (kind === undefined || kind === stored.form.draft.kind)
      : Object.values(stored.files).some(({ path }) => project.uri(path).fsPath === project.uri(file).fsPath);
  const unfinished = composers.list(project).find((stored) => isUnfinished(stored) && fits(stored));
  if (!unfinished) return startDraft(composers, project, request);
  if (!composers.openIn(project).some(({ stored }) => stored.id === unfinished.id)) {
    notify(vscode.l10n.t('This is the draft that you left unfinished.'), {
      [vscode.l10n.t('Start Another')]: () => startDraft(composers, project, request),
    });
  }
  return composers.show(project, unfinished);
}
