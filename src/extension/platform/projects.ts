import * as vscode from 'vscode';
import { isInside } from '../../core/base/paths';
import { plain } from '../ui/text';
import { SnapshotLoader } from './loader';
import { Project } from './project';
import type { Slice } from './snapshot';
import { Thread, type Threads } from './thread';

/** The open workspace folders, each with its live snapshot. */
export class Projects {
  private readonly open = new Map<string, { project: Project; loader: SnapshotLoader }>();
  private readonly changes = new vscode.EventEmitter<Slice | undefined>();
  private readonly threads: Threads;
  private readonly listeners: Pick<vscode.Disposable, 'dispose'>[];

  constructor(
    workerScript: string,
    private readonly slices: readonly Slice[],
  ) {
    this.threads = {
      views: new Thread(workerScript, (change) => {
        for (const { loader } of this.open.values()) loader.onFileChange(change);
      }),
      background: new Thread(workerScript),
      commands: new Thread(workerScript),
    };
    this.listeners = [
      this.changes,
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.matchWorkspace()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => {
        this.changes.fire(undefined);
        for (const project of this.all) void project.refresh();
      }),
    ];
    this.matchWorkspace();
  }

  /** In the workspace's order. */
  get all(): Project[] {
    return (vscode.workspace.workspaceFolders ?? []).flatMap(({ uri }) => this.at(uri.toString()) ?? []);
  }

  /** The project of the active editor's file, else the first. */
  get active(): Project | undefined {
    const uri = vscode.window.activeTextEditor?.document.uri;
    return (uri && this.containing(uri)) ?? this.all[0];
  }

  at(folderUri: string): Project | undefined {
    return this.open.get(folderUri)?.project;
  }

  /** The project of a file, or of one of this extension's read-only documents. */
  containing(uri: vscode.Uri): Project | undefined {
    const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri.toString();
    return this.at(folder ?? new URLSearchParams(uri.query).get('folder') ?? '') ?? this.reaching(uri);
  }

  /**
   * For a command that names no folder: the only project, or the `likely` one, or the active editor's; otherwise asks.
   * With `asks` it takes no guess, and lists it first.
   */
  async pick({ likely, asks }: { likely?: Project; asks?: boolean } = {}): Promise<Project | undefined> {
    const { all } = this;
    if (all.length === 0) void vscode.window.showInformationMessage(vscode.l10n.t('Open a folder first.'));
    if (all.length <= 1) return all[0];
    const uri = vscode.window.activeTextEditor?.document.uri;
    const guess = likely ?? (uri && this.containing(uri));
    if (guess && !asks) return guess;
    const items = [...new Set([...(guess ? [guess] : []), ...all])].map((project) => ({
      label: plain(project.folder.name),
      description: plain(project.folder.uri.fsPath),
      project,
    }));
    return (await vscode.window.showQuickPick(items, { placeHolder: vscode.l10n.t('Which folder?') }))
      ?.project;
  }

  /** Calls `listener` when one of `parts` changes in any project, and when the workspace's folders or trust do. */
  onDidChange(parts: readonly Slice[], listener: () => void): vscode.Disposable {
    return this.changes.event((part) => {
      if (!part || parts.includes(part)) listener();
    });
  }

  async close(): Promise<void> {
    for (const listener of this.listeners) listener.dispose();
    for (const { loader } of this.open.values()) loader.dispose();
    await Promise.all(Object.values(this.threads).map((thread) => thread.stop()));
  }

  /** A ledger may lie above the open folder, or in the main worktree's git folder. Of two that share it, neither is chosen. */
  private reaching({ scheme, fsPath }: vscode.Uri): Project | undefined {
    const owners = this.all.filter(({ places }) =>
      [places?.root, places?.privateRoot].some((folder) => folder && isInside(folder, fsPath)),
    );
    return scheme === 'file' && owners.length === 1 ? owners[0] : undefined;
  }

  private matchWorkspace(): void {
    const folders = (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
    const wanted = new Map(folders.map((folder) => [folder.uri.toString(), folder]));
    for (const [key, { loader }] of this.open) {
      if (wanted.has(key)) continue;
      loader.dispose();
      this.open.delete(key);
    }
    for (const [key, folder] of wanted) {
      if (this.open.has(key)) continue;
      const onChange = (part: Slice): void => this.changes.fire(part);
      const loader = new SnapshotLoader(folder.uri.fsPath, this.slices, this.threads, onChange);
      this.open.set(key, { project: new Project(folder, loader, this.threads.commands), loader });
      // Starting a thread takes some milliseconds, which activation need not wait for.
      setImmediate(() => void loader.reloadAll());
    }
    this.changes.fire(undefined);
  }
}
