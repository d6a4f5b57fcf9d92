/** How a handoff says which project it is for. */
import { win32 } from 'node:path';
import { once } from '../base/collections';
import { commentSafeJson, parseRecord } from '../base/json';
import { lineEnding } from '../base/text';
import { anyOf, is, pattern } from '../lexicon/match';
import { isProse, joinLines, type Line } from '../markdown/blocks';
import { plainText } from '../markdown/inline';
import { labelOf } from '../markdown/labels';
import { linesOf } from '../markdown/parse';
import { tableCells } from '../markdown/table';

const TAG_VERSION = 1;
const TAG = /^<!-- handoff-inbox (\{.*\}) -->$/;
const HEADER_LINES = 20;
const HEADER_CHARACTERS = 8192;
/** Punctuation that ends a clause, or a mark that stands after a space. The dot or dash inside a name is neither. */
const MARK = once(() => /(?<![\\/.])[.:!?]+(?=\s|$)|[,;，。；、（—–]|\s[\p{P}\p{S}]/gu);
const BRANCH = pattern(() => ` ${anyOf('onBranch', 'branch')}[ :]`, 'g');
const MAX_REMARKS = 20;

/** What a handoff says of its project. `key` is written only where the path alone could mean another project. */
export interface Tag {
  project: string;
  key?: string;
  /** `project` was written in a sentence, so a remark may follow the path. */
  isInProse?: boolean;
}

/** What the tag holds besides: the time with its offset, and a checkpoint's mark. */
export interface TagFacts {
  created?: unknown;
  checkpoint?: unknown;
}

/** `text` with the tag as its first line, or right after front matter, which must stay first. */
export function withTag(text: string, tag: Tag & TagFacts): string {
  const lines = linesOf(withoutTag(text));
  const split = lines.findLastIndex(({ kind }) => kind === 'frontMatter') + 1;
  const eol = lineEnding(text);
  const before = joinLines(lines.slice(0, split)) + (lines[split - 1]?.eol === '' ? eol : '');
  return `${before}<!-- handoff-inbox ${commentSafeJson({ v: TAG_VERSION, ...tag })} -->${eol}${joinLines(lines.slice(split))}`;
}

export function withoutTag(text: string): string {
  if (!text.includes('<!-- handoff-inbox ')) return text;
  const lines = linesOf(text);
  const tag = lines.find(isTag);
  return joinLines(lines.filter((line) => line !== tag));
}

/** The path in the tag, else in a `Project:` field near the top. A bare name could be anyone's, and is ignored. */
export function statedProject(text: string): Tag | undefined {
  const head = text.slice(0, HEADER_CHARACTERS);
  const first = tagOn(/^.*/.exec(head)?.[0] ?? '');
  if (first) return first;
  const lines = linesOf(head);
  const inField = lines.slice(0, HEADER_LINES).flatMap(fieldsOf).map(tagInField).find(Boolean);
  return tagOn(lines.find(isTag)?.raw ?? '') ?? inField;
}

/** Undefined for a file without a tag. */
export function tagFacts(text: string): TagFacts | undefined {
  const head = text.slice(0, HEADER_CHARACTERS);
  if (!head.includes('<!-- handoff-inbox ')) return undefined;
  return fieldsOn(/^.*/.exec(head)?.[0] ?? '') ?? fieldsOn(linesOf(head).find(isTag)?.raw ?? '');
}

/** Where the path in `written` may end, longest first. Only the disk can tell, since a name may hold any of these marks. */
export function possiblePaths(written: string): string[] {
  const ends = [...written.matchAll(MARK()), ...written.matchAll(BRANCH())]
    .map(({ index }) => index)
    .sort((a, b) => a - b)
    .slice(0, MAX_REMARKS);
  return [written, ...ends.reverse().map((end) => written.slice(0, end).trimEnd())];
}

function isTag({ kind, raw }: Line): boolean {
  return kind === 'comment' && TAG.test(raw);
}

const fieldsOn = (line: string): Record<string, unknown> | undefined =>
  parseRecord(TAG.exec(line)?.[1] ?? '');

function tagOn(line: string): Tag | undefined {
  const { project, key } = fieldsOn(line) ?? {};
  return typeof project === 'string' ? { project, ...(typeof key === 'string' && { key }) } : undefined;
}

function fieldsOf(line: Line): string[] {
  if (line.kind === 'table') return [tableCells(line.text).slice(0, 2).join(': ')];
  return isProse(line) || line.kind === 'frontMatter' ? line.text.split(/ [|·] /) : [];
}

function tagInField(field: string): Tag | undefined {
  const { key = '', value = '' } = labelOf(field) ?? {};
  if (!is('project', key)) return undefined;
  const quoted = /([`"'])(.+?)\1/.exec(value)?.[2];
  if (quoted && isPath(quoted)) return { project: quoted };
  const project = value.includes('\\') ? value : plainText(value);
  return isPath(project) ? { project, isInProse: true } : undefined;
}

const isPath = (text: string): boolean => win32.isAbsolute(text) || /^~[\\/]/.test(text);
