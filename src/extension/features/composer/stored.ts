import { isRecord, parseRecord } from '../../../core/base/json';
import { editCount, type Edits } from '../../../core/handoff/briefs/edits';
import { KINDS, type Kind } from '../../../core/handoff/briefs/templates';
import type { Form } from '../../../protocol/composer';

export interface BoundFile {
  path: string;
  /** What the draft last read or wrote there. Null when that is not known, so that Save asks first. */
  revision: string | null;
}

/** What has been done with a draft. */
export interface Records {
  /** The number of edits that it had when it was last copied, saved or sent. */
  finishedAtEdit: number | null;
  /** Each template is another document, and so has a file of its own. */
  files: Partial<Record<Kind, BoundFile>>;
  /** The ids of the messages that were sent from it. */
  sent: string[];
}

/** A draft as it is kept between sessions of the editor. */
export interface StoredDraft extends Records {
  version: 2;
  id: string;
  /** Milliseconds since the epoch. */
  changed: number;
  form: Form;
}

/** Version 1 only counted the edits. */
type AnyForm = Omit<Form, 'edits'> & { edits: Edits | number };
type Version1 = Omit<StoredDraft, 'version' | 'form' | 'files'> & { form: AnyForm; file: BoundFile | null };

export function storedDraft(id: string, form: Form, files: Records['files'] = {}): StoredDraft {
  return { version: 2, id, changed: Date.now(), form, finishedAtEdit: null, files, sent: [] };
}

/** The file of the template that is showing. */
export const fileOf = ({ files, form }: StoredDraft): BoundFile | undefined => files[form.draft.kind];

/** It holds words of the user's that are nowhere else. */
export function isUnfinished({ form, finishedAtEdit }: StoredDraft): boolean {
  return editCount(form.edits) > (finishedAtEdit ?? 0);
}

export function isUntouched({ form, finishedAtEdit }: StoredDraft): boolean {
  return form.edits.length === 0 && finishedAtEdit === null;
}

/** Also for the state that the editor kept for a tab across an update. */
export function upgradeForm({ edits, ...form }: AnyForm): Form {
  if (typeof edits !== 'number') return { ...form, edits };
  return { ...form, edits: edits > 0 ? [{ author: '', count: edits }] : [] };
}

function upgrade({ form, file, ...rest }: Version1): StoredDraft {
  // Where the template can be switched, version 1 does not say which one was saved.
  const bound = file && form.alternates.length > 0 ? { ...file, revision: null } : file;
  return { ...rest, version: 2, form: upgradeForm(form), files: bound ? { [form.draft.kind]: bound } : {} };
}

/** Undefined for a damaged file, or one of a later version. */
export function parseStoredDraft(json: string): StoredDraft | undefined {
  const stored = parseRecord(json);
  const { draft, alternates, edits } = isRecord(stored?.form) ? stored.form : ({} as Record<string, unknown>);
  const isDraft =
    isRecord(draft) && KINDS.some((kind) => kind === draft.kind) && Array.isArray(draft.sections);
  if (!isDraft || !Array.isArray(alternates)) return undefined;
  if (stored?.version === 1 && typeof edits === 'number') return upgrade(stored as unknown as Version1);
  const isCurrent = stored?.version === 2 && Array.isArray(edits) && isRecord(stored.files);
  return isCurrent ? (stored as unknown as StoredDraft) : undefined;
}
