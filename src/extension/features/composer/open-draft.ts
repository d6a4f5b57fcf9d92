import { includesEdits } from '../../../core/handoff/briefs/edits';
import type { Form } from '../../../protocol/composer';
import type { DraftStore } from './store';
import type { Records, StoredDraft } from './stored';

export interface DraftEvents {
  /** This copy has a new id. `other` is the one that the stored text has kept. */
  onFork: (other: string) => void;
  onDiscard: () => void;
}

/** One tab's copy of a draft. Other tabs, in this window or another, may hold theirs. */
export class OpenDraft {
  private unstoredRecords: Partial<Records> = {};
  private nextSync: Promise<void> | undefined;

  constructor(
    private readonly store: DraftStore,
    public stored: StoredDraft,
    private readonly events: DraftEvents,
  ) {}

  /** A page that was restored may bring a form that is long out of date. */
  accept(form: Form): void {
    if (!includesEdits(this.stored.form.edits, form.edits)) this.stored = { ...this.stored, form };
  }

  record(changes: Partial<Records>): void {
    this.stored = { ...this.stored, ...changes };
    this.unstoredRecords = { ...this.unstoredRecords, ...changes };
  }

  /** Stores what is new here, and takes what is new there. Changes that come during a wait are written as one. */
  sync(): Promise<void> {
    if (this.nextSync) return this.nextSync;
    const sync = Promise.resolve()
      .then(() =>
        this.store.locked(() => {
          this.nextSync = undefined;
          this.reconcile();
        }),
      )
      .finally(() => {
        if (this.nextSync === sync) this.nextSync = undefined;
      });
    return (this.nextSync = sync);
  }

  private reconcile(): void {
    const { id } = this.stored;
    const kept = this.store.reconcile(this.stored, this.unstoredRecords);
    this.unstoredRecords = {};
    this.stored = kept ?? this.stored;
    if (!kept) this.events.onDiscard();
    else if (kept.id !== id) this.events.onFork(id);
  }
}
