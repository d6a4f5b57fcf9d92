/** Makes `H-0042` in Markdown a link, with a preview on hover. */
import * as vscode from 'vscode';
import { splitLines, truncate } from '../../../core/base/text';
import { TRACKS_FOLDER } from '../../../core/base/track';
import type { Outline } from '../../../core/flows/outline';
import type { Resource } from '../../platform/feature';
import type { Project } from '../../platform/project';
import type { Projects } from '../../platform/projects';
import { tooltip } from '../../ui/text';
import { entriesAt, outlineSlice, timeOf } from './outline';

const ANCHOR =
  /(?:(?<![\p{L}\p{N}._-])[\p{L}\p{N}._-]{1,60}\/|(?<![\w-]))H-\d{4,15}(?:@[0-9a-f]{4,64})?(?!\w)/gu;
/** An index of many thousands of rows must not hold up the extension host. */
const MOST_LINKS = 2000;
const LINKED_LINES = 20_000;
const PREVIEW_LINES = 20;

async function archiveOf(project: Project | undefined): Promise<Outline | undefined> {
  await project?.ready(outlineSlice);
  const outline = project?.snapshot.get(outlineSlice);
  // Without an archive, such an id is someone else's.
  return outline?.volumes.length ? outline : undefined;
}

/** A word before a slash counts only if it ends in a track's id. In a track's own files, a bare id is that track's. */
function anchorIn({ uri }: vscode.TextDocument, found: string, { volumes }: Outline): string {
  const id = found.slice(found.indexOf('/') + 1);
  const tracks = volumes.flatMap(({ track }) => track?.id ?? []).sort((a, b) => b.length - a.length);
  const track =
    tracks.find((each) => found.endsWith(`${each}/${id}`)) ??
    tracks.find((each) => uri.path.includes(`/${TRACKS_FOLDER}/${each}/`));
  return track === undefined ? id : `${track}/${id}`;
}

function linksIn(document: vscode.TextDocument, project: Project, outline: Outline): vscode.DocumentLink[] {
  const links: vscode.DocumentLink[] = [];
  const text = document.getText(new vscode.Range(0, 0, LINKED_LINES, 0));
  for (const { 0: found, index } of text.matchAll(ANCHOR)) {
    const anchor = anchorIn(document, found, outline);
    const { command, arguments: args } = project.command('handoff.openEntry', anchor);
    const length = found.endsWith(anchor) ? anchor.length : found.length - found.indexOf('/') - 1;
    const start = document.positionAt(index + found.length - length);
    const target = vscode.Uri.from({
      scheme: 'command',
      path: command,
      query: encodeURIComponent(JSON.stringify(args)),
    });
    const link = new vscode.DocumentLink(new vscode.Range(start, start.translate(0, length)), target);
    link.tooltip = vscode.l10n.t('Open Entry');
    if (links.push(link) === MOST_LINKS) break;
  }
  return links;
}

async function preview(project: Project, anchor: string): Promise<vscode.MarkdownString> {
  const entry = await project.call('show', { anchor });
  const lines = splitLines(entry.text).filter((line) => line.trim());
  const shown = lines.slice(0, PREVIEW_LINES).map((line) => truncate(line, 200));
  const text = [...shown, ...(lines.length > shown.length ? ['…'] : [])].join('\n');
  // Longer than any fence in the text, which therefore cannot end the block.
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return tooltip(`${entry.anchor} ${entry.title}`, timeOf(entry)).appendMarkdown(
    `\n\n${fence}markdown\n${text}\n${fence}`,
  );
}

export function linkAnchors(projects: Projects): Resource[] {
  return [
    vscode.languages.registerDocumentLinkProvider('markdown', {
      async provideDocumentLinks(document) {
        const project = projects.containing(document.uri);
        const outline = await archiveOf(project);
        return project && outline ? linksIn(document, project, outline) : [];
      },
    }),
    vscode.languages.registerHoverProvider('markdown', {
      async provideHover(document, position) {
        const project = projects.containing(document.uri);
        const range = document.getWordRangeAtPosition(position, ANCHOR);
        const outline = range && (await archiveOf(project));
        if (!project || !outline) return undefined;
        const entries = entriesAt(outline, anchorIn(document, document.getText(range), outline));
        return new vscode.Hover(
          await Promise.all(entries.map(({ anchor }) => preview(project, anchor))),
          range,
        );
      },
    }),
  ];
}
