import * as vscode from 'vscode';
import { isRecord } from '../../core/base/json';
import { runErrand, type Answers, type Errand } from '../ui/errand';
import { folderClosed } from '../ui/files';
import { describeError, warn } from '../ui/messages';
import { reportFolder } from '../ui/outcome';
import { showRefusal } from '../ui/questions';
import type { CommandHandler } from './feature';
import type { Project } from './project';
import type { Projects } from './projects';
import { Row } from './rows';

/** What package.json says of the commands. */
export interface Declared {
  commands: { command: string; enablement?: string }[];
  menus: Record<string, { command: string; when?: string }[] | undefined>;
}

/** Every command passes through here: it gets its project, and its errors become messages. */
export function registerCommand(
  id: string,
  handler: CommandHandler,
  projects: Projects,
  { commands, menus }: Declared,
): vscode.Disposable {
  const writes = commands.some(({ command, enablement }) => command === id && enablement !== undefined);
  // A button in a view's title is given the row that last had the focus, which nobody has pointed at.
  const isOnMenuOf = ({ node: { kind = '' } }: Row): boolean =>
    (menus['view/item/context'] ?? []).some(
      ({ command, when = '' }) =>
        command === id && kind.split(' ').some((each) => when.includes(`)${each}(`)),
    );

  return vscode.commands.registerCommand(id, async (argument?: unknown, selection?: unknown) => {
    const { project: named, value, isGone } = unwrap(argument, projects);
    if (isGone) {
      warn(describeError(folderClosed()));
      return undefined;
    }
    const isSure = !(argument instanceof Row) || isOnMenuOf(argument);
    const project = (isSure ? named : undefined) ?? (await projects.pick({ likely: named, asks: writes }));
    return project && perform(project, projects, () => handler(project, value as never, selection as never));
  });
}

function perform(
  project: Project,
  projects: Projects,
  work: () => unknown,
  earlier: Answers = new Map(),
): Promise<unknown> {
  const errand: Errand = {
    folder: projects.all.length > 1 ? project.folder.name : undefined,
    answers: new Map(earlier),
    repeat: (answers) => perform(project, projects, work, answers),
    owesFolder: false,
  };
  return runErrand(errand, async () => {
    try {
      const result = await work();
      reportFolder();
      return result;
    } catch (error) {
      showRefusal(error, project);
      return undefined;
    }
  });
}

function unwrap(
  argument: unknown,
  projects: Projects,
): { project?: Project; value: unknown; isGone?: boolean } {
  if (argument instanceof Row) return { project: argument.project, value: argument.node.value };
  if (argument instanceof vscode.Uri) return { project: projects.containing(argument), value: argument };
  if (isRecord(argument) && typeof argument.handoffFolder === 'string') {
    const project = projects.at(argument.handoffFolder);
    return { project, value: argument.value, isGone: !project };
  }
  return { value: argument };
}
