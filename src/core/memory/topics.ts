/** Follows an index to its topic files, and on through the lists that a split has moved out. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { told, unreadable, type Finding } from '../base/finding';
import { displayPath, isInside, toPosix } from '../base/paths';
import { say } from '../base/phrase';
import { fold } from '../base/text';
import { sharedRoot } from '../git/shared-root';
import type { Line } from '../markdown/blocks';
import { linesOf } from '../markdown/parse';
import { realPath } from '../store/confine';
import { fencedTop, refuseEscape } from '../store/fence';
import { exists, listFolder, MEGABYTE, readText, spelledOnDisk } from '../store/read';
import { nameFinder } from './names';
import { isOwnFile } from './own-files';
import { referencesIn, type Reference } from './references';

export const MAX_MEMORY_BYTES = 2 * MEGABYTE;
const MAX_TOPICS = 5000;
/** README.md, AGENTS.md and their like belong to the project, not to its memory. */
const PROJECT_DOCUMENT = /^[A-Z][A-Z\d_-]*(?:\.[\w-]+)?\.md$/;

export interface Topic extends Omit<Reference, 'isLink' | 'isBare' | 'name'> {
  /** As `displayPath` gives it. */
  path: string;
  exists: boolean;
}

export interface Topics {
  /** What the index itself names, each once, in its order. */
  topics: Topic[];
  /** Absolute paths of the topic files that can be reached from the index. */
  reached: string[];
  /** Absolute paths of those that cannot. */
  orphans: string[];
  findings: Finding[];
}

function locate(
  { root, homes }: Context,
  from: string,
  { file, isLink, isBare }: Reference,
): string | undefined {
  const folder = dirname(from);
  const written = file.startsWith('~/') ? join(homes.user, file.slice(2)) : resolve(folder, file);
  const inFolder = spelledOnDisk(written);
  if (exists(inFolder))
    return isLink || !(folder === root && PROJECT_DOCUMENT.test(basename(file))) ? inFolder : undefined;
  if (isBare) return undefined;
  // People also write the path from the project's root, or as `memory/topic.md`.
  const fromRoot = resolve(root, file);
  if (exists(fromRoot)) return isLink || isInside(folder, fromRoot) ? fromRoot : undefined;
  if (/(?:^|\/)memory\/[^/]+$/.test(file) && folder !== root)
    return spelledOnDisk(join(folder, basename(file)));
  return isLink || !(file.includes('/') || PROJECT_DOCUMENT.test(file)) ? written : undefined;
}

export function followTopics(context: Context, index: string, indexLines: readonly Line[]): Topics {
  const { root } = context;
  const folder = dirname(index);
  const result: Topics = { topics: [], reached: [], orphans: [], findings: [] };
  const seen = new Set([fold(index)]);
  const queue = [index];
  const findNamed = nameFinder();
  const ownFolders = [folder, fencedTop(root) ?? root, sharedRoot(root)];

  const follow = (from: string, reference: Reference): void => {
    const byFile = locate(context, from, reference);
    const byName =
      reference.name && !(byFile && exists(byFile)) ? findNamed(dirname(from), reference.name) : undefined;
    const path = byName ?? byFile;
    if (path === undefined || fold(path) === fold(index)) return;
    const { isLink, file, title, note, line } = reference;
    const isThere = exists(path);
    if (!isThere && (isLink || from === index)) {
      result.findings.push({
        severity: 'warning',
        code: 'memory-broken-link',
        path: displayPath(root, from),
        line: reference.line,
        ...told(say('memory-broken-link', '{file} does not exist.', { file: reference.file })),
        subject: reference.file,
      });
    }
    if (seen.has(fold(path))) return;
    seen.add(fold(path));
    if (from === index)
      result.topics.push({
        file: byName ? basename(byName) : toPosix(file),
        title,
        note,
        line,
        path: displayPath(root, path),
        exists: isThere,
      });
    if (isThere) refuseEscape(path);
    if (isThere && !ownFolders.some((each) => isInside(realPath(each), realPath(path)))) {
      result.findings.push({
        severity: 'warning',
        code: 'memory-link-outside',
        path: displayPath(root, from),
        line,
        ...told(
          say(
            'memory-link-outside',
            '{file} is outside the project and its memory folder, so it is neither checked nor searched.',
            { file },
          ),
        ),
        subject: file,
      });
    }
    // At the project's root, following every link would walk the whole documentation.
    const isOwn = folder !== root || from === index || isTopicFolder(root, folder, dirname(path));
    if (isThere && isOwn && isInside(realPath(folder), realPath(path))) queue.push(path);
  };

  for (const file of queue) {
    try {
      const lines = file === index ? indexLines : linesOf(readText(file, MAX_MEMORY_BYTES)?.text ?? '');
      if (file !== index) result.reached.push(file);
      for (const reference of referencesIn(lines)) {
        if (seen.size > MAX_TOPICS)
          return { ...result, findings: [...result.findings, tooMany(displayPath(root, index))] };
        try {
          follow(file, reference);
        } catch (error) {
          result.findings.push({
            ...unreadable(displayPath(root, file), error),
            severity: 'warning',
            line: reference.line,
          });
        }
      }
    } catch (error) {
      result.findings.push({ ...unreadable(displayPath(root, file), error), severity: 'warning' });
    }
  }

  const folders = new Set([...(folder === root ? [] : [folder]), ...queue.slice(1).map(dirname)]);
  result.orphans = [...folders]
    .filter((each) => isTopicFolder(root, folder, each))
    .flatMap((each) =>
      listFolder(each)
        .filter((file) => file.isFile())
        .map(({ name }) => join(each, name)),
    )
    .filter((path) => /^[^.].*\.md$/i.test(basename(path)) && !seen.has(fold(path)))
    .filter((path) =>
      dirname(path) === root ? !PROJECT_DOCUMENT.test(basename(path)) : fold(basename(path)) !== 'readme.md',
    )
    .filter((path) => !isOwnFile(context, path));
  return result;
}

function isTopicFolder(root: string, indexFolder: string, folder: string): boolean {
  return indexFolder !== root || folder === root || /^\.?memor(?:y|ies)$/i.test(basename(folder));
}

function tooMany(path: string): Finding {
  return {
    severity: 'warning',
    code: 'memory-too-many-topics',
    path,
    line: 1,
    ...told(
      say('memory-too-many-topics', 'It leads to more than {limit} files; the rest are not checked.', {
        limit: MAX_TOPICS,
      }),
    ),
  };
}
