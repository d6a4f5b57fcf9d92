import * as vscode from 'vscode';
import { toHandoffError, type HandoffError } from '../../core/base/errors';
import { MINUTE } from '../../core/base/time';
import { showError } from '../ui/messages';
import { viewId, type ViewName } from './contributions';
import type { Resource, Section, TreeNode } from './feature';
import type { Project } from './project';
import type { Projects } from './projects';
import { ViewPresence, type Contents } from './presence';
import { problemNode, Row, toRows, toTreeItem } from './rows';

/** One of the views: the sections that features gave it, for each project. */
export class SectionTree implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  readonly view: vscode.TreeView<Row>;
  readonly getTreeItem = toTreeItem;
  private readonly sections: readonly Section[];
  private readonly presence: ViewPresence;
  private readonly disposables: Resource[];

  constructor(
    name: ViewName,
    sections: readonly Section[],
    private readonly projects: Projects,
  ) {
    this.sections = sections.filter(({ view }) => view === name).sort((a, b) => a.order - b.order);
    this.view = vscode.window.createTreeView(viewId(name), {
      treeDataProvider: this,
      manageCheckboxStateManually: true,
    });
    this.presence = new ViewPresence(name, () => this.getChildren());
    // Rows tell ages, which change without any event.
    const clock = setInterval(() => this.redraw(), MINUTE);
    this.disposables = [
      this.view,
      this.changes,
      this.presence,
      { dispose: () => clearInterval(clock) },
      this.view.onDidChangeCheckboxState(({ items }) => this.toggle(items)),
      projects.onDidChange(
        this.sections.map(({ slice }) => slice),
        () => this.redraw(),
      ),
    ];
    this.presence.show(this.contents());
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (row) return toRows(await childrenOf(row), row.id, row.project);
    await this.loaded(this.sections.filter(({ slice }) => !slice.slow));
    const rows = this.topRows();
    if (rows.length > 0) return rows;
    // The view shows its progress bar for as long as rows may still come.
    await this.loaded(this.sections);
    return this.topRows();
  }

  dispose(): void {
    for (const disposable of this.disposables) disposable.dispose();
  }

  private async loaded(sections: readonly Section[]): Promise<void> {
    await Promise.all(
      this.projects.all.flatMap((project) => sections.map(({ slice }) => project.ready(slice))),
    );
  }

  private contents(): Contents {
    if (this.view.message || this.topRows().length > 0) return 'filled';
    const isLoaded = this.projects.all.every(({ snapshot }) =>
      this.sections.every(({ slice }) => snapshot.has(slice)),
    );
    return isLoaded ? 'empty' : 'loading';
  }

  private topRows(): Row[] {
    const { all } = this.projects;
    const contents = all.map((project) => ({ project, parts: this.partsOf(project) }));
    if (contents.every(({ parts }) => parts.every(({ nodes }) => nodes.length === 0))) return [];
    return contents.flatMap(({ project, parts }) => {
      const nodes = parts.flatMap(({ nodes: own, placeholder }) =>
        own.length > 0 ? own : (placeholder ?? []),
      );
      const { name, uri } = project.folder;
      if (all.length === 1 || nodes.length === 0) return toRows(nodes, uri.toString(), project);
      const group = { id: 'folder', label: name, icon: 'root-folder', expanded: true, children: () => nodes };
      return toRows([group], uri.toString(), project);
    });
  }

  private partsOf(project: Project): { nodes: TreeNode[]; placeholder?: TreeNode }[] {
    const reported = new Set<string>();
    const problem = (error: HandoffError): { nodes: TreeNode[] } => {
      // One cause, such as a broken config, can fail every slice.
      const isNew = !reported.has(error.message);
      reported.add(error.message);
      return { nodes: isNew ? [problemNode(error, project)] : [] };
    };
    return this.sections.map((section) => {
      const error = project.snapshot.errorOf(section.slice);
      if (error) return problem(error);
      const data = project.snapshot.get(section.slice);
      if (data === undefined) return { nodes: [] };
      try {
        return { nodes: section.nodes(data, project), placeholder: section.placeholder?.(project) };
      } catch (thrown) {
        return problem(toHandoffError(thrown));
      }
    });
  }

  private redraw(): void {
    this.changes.fire(undefined);
    const loaded = this.projects.all.flatMap((project) =>
      this.sections
        .map((section) => ({ section, project, data: project.snapshot.get(section.slice) }))
        .filter(({ data }) => data !== undefined),
    );
    const badges = loaded
      .flatMap(({ section, data }) => section.badge?.(data) ?? [])
      .filter(({ value }) => value);
    const value = badges.reduce((sum, badge) => sum + badge.value, 0);
    this.view.badge =
      value > 0 ? { value, tooltip: badges.map(({ tooltip }) => tooltip).join(', ') } : undefined;
    const messages = loaded.flatMap(({ section, data, project }) => section.message?.(data, project) ?? []);
    this.view.message = [...new Set(messages)].join(' ') || undefined;
    this.presence.show(this.contents());
  }

  private async toggle(items: vscode.TreeCheckboxChangeEvent<Row>['items']): Promise<void> {
    for (const [{ node, project }, state] of items) {
      try {
        await node.checkbox?.toggle(state === vscode.TreeItemCheckboxState.Checked);
      } catch (error) {
        showError(error, project);
        this.redraw();
      }
    }
  }
}

async function childrenOf({ node, project }: Row): Promise<TreeNode[]> {
  try {
    return (await node.children?.()) ?? [];
  } catch (error) {
    return [problemNode(toHandoffError(error), project)];
  }
}
