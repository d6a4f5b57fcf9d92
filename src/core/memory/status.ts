import { basename } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { told, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import type { Line } from '../markdown/blocks';
import { linesOf } from '../markdown/parse';
import { readText, type TextFile } from '../store/read';
import { LIMITS, loadedLines, sizeOf, type Size } from './load';
import { followTopics, MAX_MEMORY_BYTES, type Topic } from './topics';

export interface MemoryStatus {
  /** As `displayPath` gives it; null when the project has no memory index. */
  path: string | null;
  totalLines: number;
  loadedLines: number;
  characters: number;
  bytes: number;
  limits: Size;
  /** `loaded` says whether the line that names the topic is within the loaded part. */
  topics: (Topic & { loaded: boolean })[];
  /** Topic files that nothing links to. */
  orphans: string[];
  findings: Finding[];
}

export type FoundIndex = MemoryStatus & { path: string };

export const NO_MEMORY: MemoryStatus = {
  path: null,
  totalLines: 0,
  loadedLines: 0,
  characters: 0,
  bytes: 0,
  limits: LIMITS,
  topics: [],
  orphans: [],
  findings: [],
};

export function readIndex(index: string): TextFile {
  const file = readText(index, MAX_MEMORY_BYTES);
  if (!file)
    throw new HandoffError('not-found', say('memory-index-missing', '{index} does not exist.', { index }));
  return file;
}

export function memoryStatus(context: Context, index: string): FoundIndex {
  const lines = linesOf(readIndex(index).text);
  const path = displayPath(context.root, index);
  const loaded = loadedLines(lines, 'characters');
  const { characters, bytes } = sizeOf(lines);
  const { topics, orphans, findings } = followTopics(context, index, lines);
  const unlinked = orphans.map((orphan) => displayPath(context.root, orphan));
  const orphanFindings = unlinked.map((orphan): Finding => {
    return {
      severity: 'warning',
      code: 'memory-orphan',
      path: orphan,
      line: 1,
      ...told(
        say('memory-orphan', 'Nothing links to {name}, so an agent will not find it.', {
          name: basename(orphan),
        }),
      ),
      subject: path,
    };
  });
  return {
    path,
    totalLines: lines.length,
    loadedLines: loaded,
    characters,
    bytes,
    limits: LIMITS,
    topics: topics.map((topic) => ({ ...topic, loaded: topic.line <= loaded })),
    orphans: unlinked,
    findings: [...limitFindings(lines, path), ...findings, ...orphanFindings],
  };
}

function limitFindings(lines: readonly Line[], path: string): Finding[] {
  const written = lines.findLastIndex(({ kind }) => kind !== 'blank') + 1;
  const [loaded, byBytes] = [loadedLines(lines, 'characters'), loadedLines(lines, 'bytes')];
  if (loaded < written) {
    const limit =
      loaded === LIMITS.lines
        ? say('limit-in-lines', '{lines} lines', { lines: LIMITS.lines })
        : say('limit-in-characters', '{characters} characters', { characters: LIMITS.characters });
    return [
      {
        severity: 'warning',
        code: 'memory-over-limit',
        path,
        line: loaded + 1,
        ...told(
          say(
            'memory-over-limit',
            'Loading stops here, at the limit of {limit}: an agent misses the last {count|line}.',
            { limit, count: written - loaded },
          ),
        ),
      },
    ];
  }
  if (byBytes >= written) return [];
  return [
    {
      severity: 'warning',
      code: 'memory-over-bytes',
      path,
      line: byBytes + 1,
      ...told(
        say(
          'memory-over-bytes',
          'The index passes the documented limit of {bytes} bytes here. It loads whole only as long as characters are counted instead.',
          { bytes: LIMITS.bytes },
        ),
      ),
    },
  ];
}

/** Absolute paths of the index and all its topic files, linked or not. */
export function memoryFiles(context: Context, index: string): string[] {
  const { reached, orphans } = followTopics(context, index, linesOf(readIndex(index).text));
  return [index, ...reached, ...orphans];
}
