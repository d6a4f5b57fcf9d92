import { resolve } from 'node:path';
import type { Voice } from '../core/base/phrase';
import { plural } from '../core/base/text';
import {
  chooseIndex,
  confineIndex,
  describeIndex,
  memoryPlaces,
  memoryStatuses,
  requireIndex,
} from '../core/clients/memory-index';
import { linkTopic } from '../core/memory/link';
import { previewSplit, splitMemory, type Split } from '../core/memory/split';
import { NO_MEMORY, type MemoryStatus } from '../core/memory/status';
import { flag, input, list, optional, text, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

const file = optional(words('The memory index; looked for in the usual places by default'));

function renderStatus(
  { path, totalLines, loadedLines, characters, bytes, limits, topics, findings }: MemoryStatus,
  _: unknown,
  voice: Voice,
): string {
  if (path === null) return 'This project has no memory index.';
  return [
    `${path}: ${loadedLines} of ${plural(totalLines, 'line')} load`,
    `Limits: ${totalLines}/${limits.lines} lines, ${characters}/${limits.characters} characters (${bytes} bytes)`,
    ...topics.map(
      (topic) => `  ${topic.file}${topic.note && ` — ${topic.note}`}${topic.exists ? '' : ' (missing)'}`,
    ),
    ...findingLines(findings, voice),
  ].join('\n');
}

function renderSplit({ path, moves, sections, totalLines, fits }: Split, dryRun: boolean): string {
  const others = sections.filter(({ chosen }) => !chosen).map(({ title, line }) => `${line} (${title})`);
  const fit = fits ? 'within the limits' : 'still past the limits';
  return [
    ...moves.map(
      ({ title, lines, file: topic }) =>
        `${dryRun ? 'Would move' : 'Moved'} "${title}" (${plural(lines, 'line')}) to ${topic}`,
    ),
    moves.length > 0
      ? `${path} ${dryRun ? 'would have' : 'has'} ${plural(totalLines, 'line')}, ${fit}.`
      : `${path} is ${fit}; nothing moves.`,
    ...(dryRun && others.length > 0 ? [`Other choices for --sections: ${others.join(', ')}`] : []),
  ].join('\n');
}

const status = operation({
  name: 'memory status',
  tier: 'memory',
  summary: 'Check MEMORY.md: load limits, topic files, links.',
  input: input({ file }),
  effect: 'read',
  mcp: { tool: 'memory', action: 'status', fields: [] },
  run(context, given) {
    const index = chooseIndex(context, given.file);
    return index === undefined ? NO_MEMORY : describeIndex(context, index);
  },
  render: renderStatus,
});

const split = operation({
  name: 'memory split',
  tier: 'memory',
  summary: 'Move sections into topic files until it fits.',
  input: input({
    file,
    sections: optional(list('Move these instead, by heading or line number')),
    dryRun: flag('Only preview'),
    ifRevision: optional(text('Refuse if the index has changed since the preview that gave this revision')),
  }),
  effect: 'write',
  onlyReads: ({ dryRun }) => dryRun,
  // The editor shows the new text beside the file, where a mask would look like a change.
  isVerbatim: (_, { surface }) => surface === 'editor',
  mcp: { tool: 'memory', action: 'split', fields: ['dryRun'] },
  run(context, options) {
    const index = requireIndex(context, options.file);
    return options.dryRun
      ? previewSplit(context, index, options)
      : splitMemory(context, confineIndex(context, index, true), options);
  },
  render: (result, { dryRun }) => renderSplit(result, dryRun),
});

const link = operation({
  name: 'memory link',
  tier: 'memory',
  summary: 'Link a topic file from the index.',
  input: input({ index: words('The index, as listed'), topic: words('The topic file, as listed') }),
  effect: 'write',
  cli: false,
  async run(context, { index, topic }) {
    await linkTopic(
      confineIndex(context, requireIndex(context, resolve(context.root, index))),
      resolve(context.root, topic),
    );
    return { topic };
  },
});

const overview = operation({
  name: 'memory overview',
  tier: 'memory',
  summary: "Each of the project's memory indexes, and the places where one may appear.",
  input: input({}),
  effect: 'read',
  cli: false,
  run: (context) => ({ indexes: memoryStatuses(context), places: memoryPlaces(context) }),
});

export const memoryOperations = [status, split, link, overview] as const;
