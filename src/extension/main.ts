import type * as vscode from 'vscode';
import { features } from './features';
import { registerCommand, type Declared } from './platform/commands';
import { publishContextKeys } from './platform/context-keys';
import { VIEWS, type ViewName } from './platform/contributions';
import { registerDocuments } from './platform/documents';
import type { CommandHandler } from './platform/feature';
import { publishFindings } from './platform/findings';
import { Projects } from './platform/projects';
import { SectionTree } from './platform/tree';
import { registerPreviews } from './ui/preview';

/** What the tests and the benchmark read. Not a stable interface for other extensions. */
export interface Internals {
  projects: Projects;
  trees: ReadonlyMap<ViewName, SectionTree>;
}

let running: Projects | undefined;

/** Only registers: every file is read later, in a worker thread. */
export function activate(context: vscode.ExtensionContext): Internals {
  const sections = features.flatMap((feature) => feature.sections ?? []);
  const slices = [
    ...new Set([
      ...features.flatMap((feature) => feature.slices ?? []),
      ...sections.map(({ slice }) => slice),
    ]),
  ];
  const projects = (running = new Projects(context.asAbsolutePath('dist/worker.js'), slices));
  const views = Object.keys(VIEWS) as ViewName[];
  const trees = new Map(views.map((view) => [view, new SectionTree(view, sections, projects)]));
  const commands = features.flatMap((feature) => Object.entries<CommandHandler>(feature.commands ?? {}));
  const { contributes } = context.extension.packageJSON as { contributes: Declared };
  const documents = new Map(features.flatMap((feature) => Object.entries(feature.documents ?? {})));

  context.subscriptions.push(
    ...trees.values(),
    ...commands.map(([id, handler]) => registerCommand(id, handler, projects, contributes)),
    ...registerDocuments(documents, projects),
    ...registerPreviews(),
    ...publishFindings(features, projects),
    publishContextKeys(slices, projects),
    ...features.flatMap((feature) => feature.activate?.(projects, context) ?? []),
  );
  return { projects, trees };
}

export async function deactivate(): Promise<void> {
  await running?.close();
}
