import * as vscode from 'vscode';
import { sha256 } from '../../../core/base/digest';
import { warn } from '../../ui/messages';
import { isUnfinished, parseStoredDraft, type StoredDraft } from './stored';

const FINISHED_KEPT = 20;
const { fs } = vscode.workspace;

const isNotFound = (error: unknown): boolean =>
  error instanceof vscode.FileSystemError && error.code === 'FileNotFound';

/**
 * One folder's drafts, a file each in the editor's own storage. Files, because the editor writes its key-value
 * state only now and then; its storage, because drafts must be kept in an untrusted workspace too.
 */
export class DraftStore {
  private readonly folder: vscode.Uri;
  /** Work on the folder runs in order, so a read sees every change that came before it. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly unwritten = new Map<string, StoredDraft>();

  constructor(storage: vscode.Uri, project: vscode.Uri) {
    this.folder = vscode.Uri.joinPath(storage, 'drafts', sha256(project.toString()).slice(0, 16));
  }

  /** Changes that come faster than the disk takes them are written as one. */
  save(draft: StoredDraft): Promise<void> {
    this.unwritten.set(draft.id, draft);
    return this.inTurn(async () => {
      const latest = this.unwritten.get(draft.id);
      if (!latest) return;
      this.unwritten.delete(draft.id);
      const temporary = vscode.Uri.joinPath(this.folder, `${draft.id}.tmp`);
      await fs.writeFile(temporary, Buffer.from(JSON.stringify(latest)));
      await fs.rename(temporary, this.fileOf(draft.id), { overwrite: true });
    });
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      for (const name of await this.names()) {
        if (name.startsWith(`${id}.`)) await fs.delete(vscode.Uri.joinPath(this.folder, name));
      }
    });
  }

  /** The latest first. A file that cannot be read is reported and left as it is. */
  list(): Promise<StoredDraft[]> {
    return this.inTurn(async () => {
      const drafts = new Map<string, StoredDraft>();
      for (const name of await this.names()) {
        const file = vscode.Uri.joinPath(this.folder, name);
        const draft = await fs.readFile(file).then(
          (bytes) => parseStoredDraft(Buffer.from(bytes).toString()),
          () => undefined,
        );
        // A whole temporary file is the latest version, from a write that stopped before its rename.
        const isTemporary = name.endsWith('.tmp');
        if (draft && (isTemporary || !drafts.has(draft.id))) drafts.set(draft.id, draft);
        if (!draft && !isTemporary) warn(vscode.l10n.t('The draft in {0} cannot be read.', file.fsPath));
      }
      return [...drafts.values()].sort((a, b) => b.changed - a.changed);
    });
  }

  /** Drops the oldest of the drafts that hold nothing unsaved. An unfinished one goes only when the user says so. */
  async prune(): Promise<void> {
    const finished = (await this.list()).filter((draft) => !isUnfinished(draft));
    for (const { id } of finished.slice(FINISHED_KEPT)) await this.remove(id);
  }

  private fileOf(id: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, `${id}.json`);
  }

  private async names(): Promise<string[]> {
    try {
      return (await fs.readDirectory(this.folder))
        .map(([name]) => name)
        .filter((name) => /\.(json|tmp)$/.test(name));
    } catch (error) {
      if (isNotFound(error)) return [];
      throw error;
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
