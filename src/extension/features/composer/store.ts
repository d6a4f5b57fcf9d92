import { join } from 'node:path';
import { sha256 } from '../../../core/base/digest';
import { parseRecord } from '../../../core/base/json';
import { includesEdits, type Edits } from '../../../core/handoff/briefs/edits';
import { confine, type WritablePath } from '../../../core/store/confine';
import { withLock } from '../../../core/store/lock';
import { exists, listFolder, readBytes, statOf } from '../../../core/store/read';
import { removeFile, removeTemporaryFiles, replaceFile } from '../../../core/store/write';
import type { Form } from '../../../protocol/composer';
import {
  isUnfinished,
  isUntouched,
  parseStoredDraft,
  storedDraft,
  type Records,
  type StoredDraft,
} from './stored';

const FINISHED_KEPT = 20;
/** Waiting for the disk at every key would hold up the extension host. In between, changes go to the `.tmp` file. */
const DURABLE_EVERY_MS = 2000;

const textAt = (path: string): string => readBytes(path, Infinity)?.bytes.toString() ?? '';

/** Nothing of a copy that went its own way has been handed off, and its files may hold the other copy. */
function forked(draft: StoredDraft): StoredDraft {
  const files = Object.entries(draft.files).map(
    ([kind, { path }]) => [kind, { path, revision: null }] as const,
  );
  // Derived, so that the same copy coming a second time finds the draft that it has already become.
  const id = sha256(`${draft.id} ${draft.form.edits.at(-1)?.author ?? ''}`).slice(0, 32);
  return { ...draft, id, finishedAtEdit: null, files: Object.fromEntries(files) };
}

/**
 * One project's drafts, shared by all windows: a file each in the editor's own storage, where they can be kept for an
 * untrusted workspace too. It uses Node's file system, because the editor's needs the window, which a reload takes away.
 */
export class DraftStore {
  readonly folder: string;

  constructor(storage: string, projectUri: string) {
    this.folder = join(storage, 'drafts', sha256(projectUri).slice(0, 16));
  }

  /** Undefined for one that is missing, discarded or unreadable. */
  read(id: string): StoredDraft | undefined {
    if (this.isDiscarded(id)) return undefined;
    // In this order, since a writer removes the first only after it has written the second.
    const [recent, durable] = this.filesOf(id).map((path) => parseStoredDraft(textAt(path)));
    return recent && recent.changed >= (durable?.changed ?? 0) ? recent : durable;
  }

  /** The latest first. A file that cannot be read is named, and left as it is. */
  list(): { drafts: StoredDraft[]; unreadable: string[] } {
    const ids = listFolder(this.folder).flatMap(({ name }) => /^(.+)\.(?:json|tmp)$/.exec(name)?.[1] ?? []);
    const [drafts, unreadable]: [StoredDraft[], string[]] = [[], []];
    for (const id of new Set(ids)) {
      const file = join(this.folder, `${id}.json`);
      try {
        const draft = this.read(id);
        if (draft) drafts.push(draft);
        else if (exists(file) && !this.isDiscarded(id)) unreadable.push(file);
      } catch {
        unreadable.push(file);
      }
    }
    return { drafts: drafts.sort((a, b) => b.changed - a.changed), unreadable };
  }

  isDiscarded(id: string): boolean {
    return exists(this.discardedMark(id));
  }

  /** Runs `work` while no other window changes a draft. */
  locked<Result>(work: () => Result): Promise<Result> {
    return withLock(confine(this.folder, '.lock'), work);
  }

  /**
   * Brings a tab's copy and the stored one together, and returns what the tab now holds. Of two that grew out of each
   * other the later wins. A copy that went its own way gets a new id; one that was discarded gives undefined.
   * Call it inside `locked`.
   */
  reconcile(mine: StoredDraft, records: Partial<Records> = {}): StoredDraft | undefined {
    const { edits } = mine.form;
    const stored = this.read(mine.id);
    const discarded = this.discardedEdits(mine.id);
    if (discarded && includesEdits(discarded, edits)) return undefined;
    if (stored && includesEdits(stored.form.edits, edits))
      return Object.keys(records).length > 0 ? this.write({ ...stored, ...records }) : stored;
    if (stored && includesEdits(edits, stored.form.edits))
      return this.write({ ...stored, ...records, form: mine.form });
    const isTaken = stored ?? discarded ?? exists(this.filesOf(mine.id)[1]);
    return isTaken ? this.reconcile(forked(mine)) : this.write(mine);
  }

  /**
   * Takes in the last form of a page that has ended. It was typed before any discard, and so does not outlive one.
   * Gives the new draft if the form had gone its own way.
   */
  recover(id: string, form: Form): Promise<StoredDraft | undefined> {
    return this.locked(() => {
      if (this.isDiscarded(id)) return undefined;
      const kept = this.reconcile({ ...(this.read(id) ?? storedDraft(id, form)), form });
      return kept?.id === id ? undefined : kept;
    });
  }

  discard(id: string): Promise<void> {
    return this.locked(() => {
      const stored = this.read(id);
      if (stored) this.bury(stored);
      removeTemporaryFiles(confine(this.folder, '.'), /./);
    });
  }

  /** After the tab of `closed` has gone. An unfinished draft goes only when the user says so. */
  prune(closed: string, open: readonly string[]): Promise<void> {
    return this.locked(() => {
      const spare = this.list().drafts.filter((draft) => !isUnfinished(draft) && !open.includes(draft.id));
      for (const draft of spare.filter((each) => !isUntouched(each)).slice(FINISHED_KEPT)) this.bury(draft);
      for (const [index, { id }] of spare.filter(isUntouched).entries()) {
        if (id === closed || index >= FINISHED_KEPT) this.remove(id);
      }
    });
  }

  private write(draft: StoredDraft): StoredDraft {
    const written = { ...draft, changed: Math.max(Date.now(), draft.changed + 1) };
    const [recent, durable] = this.filesOf(draft.id);
    if (Math.abs(Date.now() - (statOf(durable)?.mtimeMs ?? 0)) < DURABLE_EVERY_MS) {
      replaceFile(recent, JSON.stringify(written), { durable: false });
    } else {
      replaceFile(durable, JSON.stringify(written));
      removeFile(recent);
    }
    return written;
  }

  /** Leaves the revision without the words, for the tabs that still hold a copy and would store it again. */
  private bury({ id, form }: StoredDraft): void {
    replaceFile(this.discardedMark(id), JSON.stringify({ edits: form.edits }));
    this.remove(id);
  }

  private remove(id: string): void {
    for (const path of this.filesOf(id)) removeFile(path);
  }

  private discardedEdits(id: string): Edits | undefined {
    const mark = this.discardedMark(id);
    if (!exists(mark)) return undefined;
    const edits = parseRecord(textAt(mark))?.edits;
    return Array.isArray(edits) ? (edits as Edits) : [];
  }

  private discardedMark(id: string): WritablePath {
    return confine(this.folder, join('discarded', id));
  }

  private filesOf(id: string): [recent: WritablePath, durable: WritablePath] {
    return [confine(this.folder, `${id}.tmp`), confine(this.folder, `${id}.json`)];
  }
}
