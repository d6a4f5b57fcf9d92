import * as vscode from 'vscode';
import { isRecord } from '../../core/base/json';
import { showError } from '../ui/messages';
import type { CommandHandler } from './feature';
import type { Project } from './project';
import type { Projects } from './projects';
import { Row } from './rows';

/** Every command passes through here: it gets its project, and its errors become messages. */
export function registerCommand(id: string, handler: CommandHandler, projects: Projects): vscode.Disposable {
  return vscode.commands.registerCommand(id, async (argument?: unknown, selection?: unknown) => {
    const { project: named, value } = unwrap(argument, projects);
    const project = named ?? (await projects.pick());
    if (!project) return undefined;
    try {
      return await handler(project, value as never, selection as never);
    } catch (error) {
      showError(error, project);
      return undefined;
    }
  });
}

function unwrap(argument: unknown, projects: Projects): { project?: Project; value: unknown } {
  if (argument instanceof Row) return { project: argument.project, value: argument.node.value };
  if (argument instanceof vscode.Uri) return { project: projects.containing(argument), value: argument };
  if (isRecord(argument) && typeof argument.handoffFolder === 'string') {
    return { project: projects.at(argument.handoffFolder), value: argument.value };
  }
  return { value: argument };
}
