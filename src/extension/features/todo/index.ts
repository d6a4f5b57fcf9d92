import * as vscode from 'vscode';
import type { OutputOf } from '../../../operations';
import { section, type Feature, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { openCommand } from '../../ui/files';
import { findingRows, firstRows } from '../../ui/long-lists';
import type { manifest } from './manifest';

type Todo = OutputOf<'todo'>;

const openItems = slice({
  load: (call) => call('todo', {}),
  watch: ({ config }, data?: Todo) => [data?.path ?? config.todoFile],
});

function nodes({ path, items, total, findings }: Todo, project: Project): TreeNode[] {
  if (items.length === 0) return findingRows(findings, project);
  const file = project.uri(path);
  return [
    {
      id: 'todo',
      label: vscode.l10n.t('To Do'),
      description: vscode.l10n.t('{0} of {1} open', items.length, total),
      tooltip: path,
      icon: 'checklist',
      expanded: true,
      children: () =>
        firstRows(items, ({ text, section: heading, line }) => ({
          id: text,
          label: text,
          description: heading ?? undefined,
          icon: 'circle-large',
          command: openCommand(file, line),
        })),
    },
  ];
}

export const todo: Feature<typeof manifest> = {
  sections: [section({ view: 'current', order: 50, slice: openItems, nodes })],
};
