import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { FiledLesson } from '../../../core/lessons/lessons';
import type { Project } from '../../platform/project';
import { saveIfDirty } from '../../ui/files';

export const marking =
  (operation: 'lessons pin' | 'lessons retire', undo: boolean) =>
  async (project: Project, chosen: FiledLesson | undefined): Promise<void> => {
    // A click during a redraw of the view arrives without its row.
    if (!chosen) throw new vscode.CancellationError();
    const { path, line, text } = chosen;
    await saveIfDirty(project.uri(path));
    // The row may be older than the file, and its line another lesson's by now.
    const { lessons } = await project.call('lessons list', {});
    const same = lessons.filter((each) => each.path === path && each.text === text);
    const lesson = same.length === 1 ? same[0] : same.find((each) => each.line === line);
    if (!lesson)
      throw new HandoffError('conflict', say('lesson-changed', 'That lesson has changed. Choose it again.'));
    await project.call(operation, { lesson: `${path}:${lesson.line}`, undo });
  };
