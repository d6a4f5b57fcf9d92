/** How a handoff says which project it is for. */
import { isAbsolute, win32 } from 'node:path';
import type { Context } from '../base/context';
import { commentSafeJson, parseRecord } from '../base/json';
import { lineEnding } from '../base/text';
import { mainWorktree } from '../git/repository';
import { labelled, plainText } from '../markdown/inline';
import { isProse, joinLines, scan, type Line } from '../markdown/scan';
import { tableCells } from '../markdown/table';
import { realPath } from '../store/confine';
import { expandHome } from './folders';

const TAG_VERSION = 1;
const TAG = /^<!-- handoff-inbox (\{.*\}) -->$/;
const HEADER_LINES = 20;
const HEADER_CHARACTERS = 8192;
const PROJECT_LABEL =
  /^(?:(?:project|repo|repository|workspace|worktree|projekt|projet|项目|專案|仓库|프로젝트|저장소|プロジェクト|リポジトリ) ?(?:root|path|dir|directory|folder|路径|路徑|目录|경로)?|cwd|workdir|working dir(?:ectory)?|arbeitsverzeichnis|répertoire(?: de travail)?|dépôt|工作目录|工作目錄|작업 ?(?:디렉터리|디렉토리|폴더)|作業ディレクトリ)$/;

/** One identity for a repository and all its worktrees. A home folder kept in git does not own the projects in it. */
export function projectIdentity({ homes }: Context, folder: string): string {
  const main = mainWorktree(folder);
  return main === realPath(homes.user) ? folder : main;
}

/** The identity of a project that a file names. It may be on another machine, and then stays as written. */
export function resolveProject(context: Context, stated: string): string {
  const path = expandHome(context, stated);
  // Looking at a network path would contact whichever host the file names.
  if (!isAbsolute(path) || /^[\\/]{2}/.test(path)) return stated;
  try {
    return projectIdentity(context, realPath(path));
  } catch {
    return stated;
  }
}

/** `text` with the tag as its first line, or right after front matter, which must stay first. */
export function withTag(text: string, project: string): string {
  const lines = scan(withoutTag(text));
  const split = lines.findLastIndex(({ kind }) => kind === 'frontMatter') + 1;
  const eol = lineEnding(text);
  const before = joinLines(lines.slice(0, split)) + (lines[split - 1]?.eol === '' ? eol : '');
  return `${before}<!-- handoff-inbox ${commentSafeJson({ v: TAG_VERSION, project })} -->${eol}${joinLines(lines.slice(split))}`;
}

export function withoutTag(text: string): string {
  if (!text.includes('<!-- handoff-inbox ')) return text;
  const lines = scan(text);
  const tag = lines.find(isTag);
  return joinLines(lines.filter((line) => line !== tag));
}

/** The path in the tag, else in a `Project:` field near the top. A bare name could be anyone's, and is ignored. */
export function statedProject(text: string): string | undefined {
  const head = text.slice(0, HEADER_CHARACTERS);
  const first = projectInTag(/^.*/.exec(head)?.[0] ?? '');
  if (first !== undefined) return first;
  const lines = scan(head);
  return (
    projectInTag(lines.find(isTag)?.raw ?? '') ??
    lines
      .slice(0, HEADER_LINES)
      .flatMap(fieldsOf)
      .map(pathInField)
      .find((path) => path !== undefined)
  );
}

function isTag({ kind, raw }: Line): boolean {
  return kind === 'comment' && TAG.test(raw);
}

function projectInTag(line: string): string | undefined {
  const project = parseRecord(TAG.exec(line)?.[1] ?? '')?.project;
  return typeof project === 'string' ? project : undefined;
}

function fieldsOf(line: Line): string[] {
  if (line.kind === 'table') return [tableCells(line.text).slice(0, 2).join(': ')];
  return isProse(line) || line.kind === 'frontMatter' ? line.text.split(/ [|·] /) : [];
}

function pathInField(field: string): string | undefined {
  const { key = '', value = '' } = labelled(field) ?? {};
  if (!PROJECT_LABEL.test(key)) return undefined;
  const quoted = /[`"']([^`"']+)[`"']/.exec(value)?.[1];
  const path = quoted ?? (value.includes('\\') ? value : plainText(value)).replace(/ \([^()]*\)$/, '');
  return win32.isAbsolute(path) || /^~[\\/]/.test(path) ? path : undefined;
}
