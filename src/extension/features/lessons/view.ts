import * as vscode from 'vscode';
import { truncate } from '../../../core/base/text';
import type { FiledLesson } from '../../../core/lessons/lessons';
import type { OutputOf } from '../../../operations';
import { section, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { foundRow, usualTargets } from '../../ui/adopt';
import { openCommand } from '../../ui/files';
import { findingRows, firstRows } from '../../ui/long-lists';
import { tooltip } from '../../ui/text';

type Listed = OutputOf<'lessons list'> & { filter: string };

/** One filter for the view, whichever folders it shows. */
let filter = '';
export const filterChanges = new vscode.EventEmitter<void>();

export const listed = slice({
  load: async (call): Promise<Listed> => ({ filter, ...(await call('lessons list', { filter })) }),
  watch: ({ config }, data?: Listed) => [config.lessonsFile, data?.path ?? 'lessons.md', ...usualTargets()],
  contextKeys: (data) => ({
    'handoff.hasLessons': data.total > 0,
    'handoff.lessonsFiltered': data.filter !== '',
  }),
});

export function setFilter(words: string): void {
  filter = words.trim();
  filterChanges.fire();
}

/** The list narrows while the user types; Escape brings the earlier filter back. */
export async function askForFilter(): Promise<void> {
  const before = filter;
  const words = await vscode.window.showInputBox({
    prompt: vscode.l10n.t('Show the lessons that hold all of these words'),
    value: before,
    validateInput: (typed) => {
      setFilter(typed);
      return undefined;
    },
  });
  setFilter(words ?? before);
}

function stateOf({ pinned, retired }: FiledLesson): Pick<TreeNode, 'icon' | 'kind'> & { meaning?: string } {
  if (retired) {
    return {
      icon: new vscode.ThemeIcon('archive', new vscode.ThemeColor('disabledForeground')),
      kind: 'retiredLesson',
      meaning: vscode.l10n.t('Retired: it is in no briefing.'),
    };
  }
  return pinned
    ? {
        icon: 'pinned',
        kind: 'activeLesson pinnedLesson',
        meaning: vscode.l10n.t('Pinned: it is in every briefing.'),
      }
    : { icon: 'lightbulb', kind: 'activeLesson unpinnedLesson' };
}

function lessonNode(lesson: FiledLesson, file: vscode.Uri): TreeNode {
  const { title, rule, date, section: category, line } = lesson;
  const { icon, kind, meaning } = stateOf(lesson);
  const ownRule = truncate(rule, title.length) === title ? null : rule;
  return {
    id: title,
    label: title,
    description: [lesson.retired && vscode.l10n.t('retired'), date, ownRule].filter(Boolean).join(' · '),
    tooltip: tooltip(
      title,
      ownRule && vscode.l10n.t('Rule: {0}', ownRule),
      [date, category].filter(Boolean).join(' · '),
      meaning,
    ),
    icon,
    kind,
    value: lesson,
    command: openCommand(file, line),
  };
}

function nodes(
  { path, found, lessons, total, findings, filter: words }: Listed,
  project: Project,
): TreeNode[] {
  const problems = findingRows(
    findings.filter(({ severity }) => severity !== 'info'),
    project,
  );
  if (total === 0) return problems;
  return [
    {
      id: 'lessons',
      label: vscode.l10n.t('Lessons'),
      description: words
        ? vscode.l10n.t('{0} of {1} match "{2}"', lessons.length, total, words)
        : String(total),
      tooltip: path,
      icon: 'mortar-board',
      kind: 'lessons',
      expanded: true,
      children: () => [
        ...problems,
        ...found.flatMap((each) => foundRow({ role: 'lessons', paths: [each] }, project)),
        ...firstRows(lessons, (lesson) => lessonNode(lesson, project.uri(lesson.path))),
      ],
    },
  ];
}

export const lessonsSection = section({ view: 'knowledge', order: 20, slice: listed, nodes });
