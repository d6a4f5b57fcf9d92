import { isAbsolute, resolve } from 'node:path';
import * as vscode from 'vscode';
import { displayPath } from '../../core/base/paths';
import type { InputOf, OperationName, OutputOf } from '../../operations';
import { noteWrite } from '../ui/errand';
import { withReportedProgress } from '../ui/progress';
import type { Places } from '../worker/protocol';
import type { SnapshotLoader } from './loader';
import type { Slice, Snapshot } from './snapshot';
import type { Thread } from './thread';

/** A command's argument that also names its project. JSON-safe, so it can go into a command link. */
export interface Addressed {
  handoffFolder: string;
  value: unknown;
}

/** One workspace folder, as features see it. */
export class Project {
  constructor(
    readonly folder: vscode.WorkspaceFolder,
    private readonly loader: SnapshotLoader,
    private readonly thread: Thread,
  ) {}

  get snapshot(): Snapshot {
    return this.loader.snapshot;
  }

  /** Undefined while the project's config cannot be read. */
  get places(): Places | undefined {
    return this.snapshot.get(this.loader.places);
  }

  /** For a command, which may run before the first load or just after `git init`. */
  loadPlaces(): Promise<Places> {
    return this.load(this.loader.places);
  }

  /**
   * Runs an operation in a worker thread; rejects with a HandoffError. A write reloads the snapshot.
   * A call that takes long shows progress: in the status bar, or as a notification titled `progress`.
   */
  async call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
    { progress }: { progress?: string } = {},
  ): Promise<OutputOf<Name>> {
    const root = this.folder.uri.fsPath;
    const request = { type: 'call', root, trusted: vscode.workspace.isTrusted, name, input } as const;
    const { output, wrote } = await withReportedProgress(
      (report) => this.thread.request(request, report),
      progress,
    );
    if (wrote) {
      noteWrite();
      void this.loader.reloadAll();
    }
    return output as OutputOf<Name>;
  }

  /** Loads a slice afresh and returns its data, or throws what kept it from loading. */
  async load<Data>(part: Slice<Data>): Promise<Data> {
    await this.loader.reload(part);
    const error = this.snapshot.errorOf(part);
    if (error) throw error;
    return this.snapshot.get(part) as Data;
  }

  /** For a change that the watcher cannot see. */
  reload(part: Slice): Promise<void> {
    return this.loader.reload(part);
  }

  /** Resolves once a slice has loaded or failed for the first time. */
  ready(part: Slice): Promise<void> {
    return this.loader.ready(part);
  }

  refresh(): Promise<void> {
    return this.loader.reloadAll();
  }

  /** The file behind a path from an operation. Inside the project it goes through the folder as it was opened. */
  uri(path: string): vscode.Uri {
    const { fsPath } = this.folder.uri;
    const { root = fsPath, opened = fsPath } = this.places ?? {};
    const shown = displayPath(opened, resolve(root, path));
    return isAbsolute(shown) ? vscode.Uri.file(shown) : vscode.Uri.joinPath(this.folder.uri, shown);
  }

  /** The inverse of `uri`: relative to the project, or absolute outside it. */
  pathOf({ fsPath }: vscode.Uri): string {
    const { root = this.folder.uri.fsPath, opened = root } = this.places ?? {};
    return displayPath(root, resolve(opened, displayPath(this.folder.uri.fsPath, fsPath)));
  }

  /** A command of this extension, bound to this project. Its handler receives `value`. */
  command(id: string, value?: unknown, title = ''): vscode.Command {
    return { command: id, title, arguments: [this.address(value)] };
  }

  async run(id: string, value?: unknown): Promise<unknown> {
    return vscode.commands.executeCommand(id, this.address(value));
  }

  private address(value: unknown): Addressed {
    return { handoffFolder: this.folder.uri.toString(), value };
  }
}
