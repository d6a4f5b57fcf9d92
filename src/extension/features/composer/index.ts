import * as vscode from 'vscode';
import type { Feature } from '../../platform/feature';
import { chooseDraft } from './choose-draft';
import { chooseFile, chooseSource } from './choose-source';
import { Composers, VIEW_TYPE } from './composers';
import type { manifest } from './manifest';
import { compose, startDraft, type ComposeRequest } from './start';

/** Set by `activate`, before any command can run. */
let composers: Composers;

export const composer: Feature<typeof manifest> = {
  activate(projects, context) {
    composers = new Composers(projects, context);
    return [vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, composers)];
  },
  commands: {
    async 'handoff.compose'(project, request?: ComposeRequest) {
      await compose(composers, project, request);
    },
    async 'handoff.composeFrom'(project, { kind }: ComposeRequest = {}) {
      const request = await chooseSource(project);
      if (request?.file) await compose(composers, project, request);
      else if (request) await startDraft(composers, project, { ...request, kind });
    },
    'handoff.openDraft': (project) => chooseDraft(composers, project),
    async 'handoff.editBrief'(project, clicked?: vscode.Uri) {
      const document = vscode.window.activeTextEditor?.document;
      const isBrief = document?.languageId === 'markdown' && document.uri.scheme === 'file';
      const uri = clicked ?? (isBrief ? document.uri : undefined);
      const request = uri ? { file: uri.fsPath } : await chooseFile(project);
      if (request) await compose(composers, project, request);
    },
    async 'handoff.addToBrief'(project, clicked?: vscode.Uri, selection?: vscode.Uri[]) {
      const uris = Array.isArray(selection)
        ? selection
        : [clicked ?? vscode.window.activeTextEditor?.document.uri];
      const paths = uris.flatMap((uri) => (uri ? project.pathOf(uri) : []));
      const open = composers.openIn(project).find(({ stored }) => stored.form.draft.kind !== 'text');
      (open ? composers.show(project, open.stored) : await compose(composers, project)).addFiles(paths);
    },
  },
};
