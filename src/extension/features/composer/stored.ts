import { isRecord, parseRecord } from '../../../core/base/json';
import { KINDS } from '../../../core/handoff/briefs/templates';
import type { Form } from '../../../protocol/composer';

/** A draft as it is kept between sessions of the editor. */
export interface StoredDraft {
  version: 1;
  id: string;
  /** Milliseconds since the epoch. */
  changed: number;
  form: Form;
  /** The value of `form.edits` when it was last copied, saved or sent. */
  finishedAtEdit: number | null;
  file: { path: string; revision: string } | null;
  /** The ids of the messages that were sent from it. */
  sent: string[];
}

export function storedDraft(id: string, form: Form, file: StoredDraft['file'] = null): StoredDraft {
  return { version: 1, id, changed: Date.now(), form, finishedAtEdit: null, file, sent: [] };
}

/** It holds words of the user's that are nowhere else. */
export function isUnfinished({ form, finishedAtEdit }: StoredDraft): boolean {
  return form.edits > (finishedAtEdit ?? 0);
}

/** Undefined for a damaged file, or one of a later version. */
export function parseStoredDraft(json: string): StoredDraft | undefined {
  const stored = parseRecord(json);
  const draft = stored?.version === 1 && isRecord(stored.form) ? stored.form.draft : undefined;
  const isDraft =
    isRecord(draft) && KINDS.some((kind) => kind === draft.kind) && Array.isArray(draft.sections);
  return isDraft ? (stored as unknown as StoredDraft) : undefined;
}
