import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import type { FoundIndex } from '../../../core/memory/status';
import type { OutputOf } from '../../../operations';
import { section, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { slice } from '../../platform/snapshot';
import { openCommand } from '../../ui/files';
import { findingRows, firstRows } from '../../ui/long-lists';

const GAUGE_CELLS = 6;
const UNFOLDED_TOPICS = 10;

export const memories = slice({
  load: (call) => call('memory overview', {}),
  watch(_, data?: OutputOf<'memory overview'>) {
    const files = (data?.indexes ?? []).flatMap(({ path, topics }) => [
      path,
      ...topics.map((topic) => topic.path),
    ]);
    const folders = [...new Set(files.map((path) => dirname(path)))];
    return [...(data?.places ?? []), ...folders.map((folder) => ({ folder, names: /\.md$/i }))];
  },
  contextKeys: ({ indexes }) => ({ 'handoff.hasMemory': indexes.length > 0 }),
});

/** The first line that no agent gets, if there is one. */
export function cutOf({ findings }: FoundIndex): number | undefined {
  return findings.find(({ code }) => code === 'memory-over-limit')?.line;
}

function gauge(label: string, used: number, limit: number, command: vscode.Command): TreeNode {
  const filled = Math.min(GAUGE_CELLS, Math.ceil((GAUGE_CELLS * used) / limit));
  const number = (value: number): string => value.toLocaleString(vscode.env.language);
  return {
    id: label,
    label: `${'▰'.repeat(filled)}${'▱'.repeat(GAUGE_CELLS - filled)} ${number(used)} / ${number(limit)}`,
    description: label,
    icon: used > limit ? severityIcon('warning') : 'dashboard',
    command,
  };
}

function gauges(index: FoundIndex, file: vscode.Uri): TreeNode[] {
  const { totalLines, characters, bytes, limits } = index;
  const command = openCommand(file, cutOf(index));
  return [
    gauge(vscode.l10n.t('Lines'), totalLines, limits.lines, command),
    gauge(vscode.l10n.t('Characters'), characters, limits.characters, command),
    ...(bytes > limits.bytes && characters <= limits.characters
      ? [gauge(vscode.l10n.t('Bytes'), bytes, limits.bytes, command)]
      : []),
  ];
}

function topicRows({ path, topics, orphans }: FoundIndex, project: Project): TreeNode[] {
  const unlinked = firstRows(orphans, (orphan) => ({
    id: orphan,
    label: basename(orphan),
    description: vscode.l10n.t('nothing links to it'),
    icon: severityIcon('warning'),
    kind: 'orphanTopic',
    value: { index: path, topic: orphan },
    command: openCommand(project.uri(orphan)),
  }));
  const linked = firstRows(topics, (topic) => ({
    id: topic.path,
    label: topic.title || topic.file,
    description: topic.exists
      ? topic.loaded
        ? topic.note
        : vscode.l10n.t('past the load limit')
      : vscode.l10n.t('{0} is missing', topic.file),
    tooltip: [topic.file, topic.note].filter(Boolean).join('\n'),
    icon: topic.exists ? (topic.loaded ? 'note' : 'eye-closed') : severityIcon('warning'),
    command: topic.exists ? openCommand(project.uri(topic.path)) : openCommand(project.uri(path), topic.line),
  }));
  return [...unlinked, ...linked];
}

function indexNodes(index: FoundIndex, project: Project, isOnly: boolean): TreeNode[] {
  const { path, loadedLines, totalLines, findings } = index;
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return findingRows(errors, project);
  const isCut = cutOf(index) !== undefined;
  const load = isCut
    ? vscode.l10n.t('only {0} of {1} lines load', loadedLines, totalLines)
    : vscode.l10n.t('loads whole');
  const shared = findings.filter(({ code }) => code === 'memory-shared');
  const remarks = [
    ...shared.map(({ subject = '' }) => vscode.l10n.t('shared with {0}', basename(subject))),
    load,
    ...(isOnly ? [] : [path]),
  ];
  return [
    {
      id: path,
      label: vscode.l10n.t('Memory'),
      description: remarks.join(' · '),
      tooltip: path,
      icon: isCut || shared.length > 0 ? severityIcon('warning') : 'book',
      kind: 'memoryIndex',
      value: path,
      expanded: true,
      children: () => {
        const topics = topicRows(index, project);
        const count = index.topics.length + index.orphans.length;
        const hasProblems = index.orphans.length > 0 || index.topics.some(({ exists }) => !exists);
        const group = {
          id: 'topics',
          label: vscode.l10n.t('Topic Files'),
          description: String(count),
          icon: hasProblems ? severityIcon('warning') : 'files',
          // A long list would push the lessons out of sight.
          expanded: count <= UNFOLDED_TOPICS,
          children: () => topics,
        };
        return [
          ...findingRows(shared, project),
          ...gauges(index, project.uri(path)),
          ...(count > 0 ? [group] : []),
        ];
      },
    },
  ];
}

export const memorySection = section({
  view: 'knowledge',
  order: 10,
  slice: memories,
  nodes: ({ indexes }, project) =>
    indexes.flatMap((index) => indexNodes(index, project, indexes.length === 1)),
});
