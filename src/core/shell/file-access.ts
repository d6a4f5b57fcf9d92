/** One thing that a tool call is about to do to one file. */
export interface FileAccess {
  /** Absolute. */
  path: string;
  /**
   * `read` puts the whole file into the context. `append` adds at the end, `insert` adds anywhere, and `change` may
   * drop text. `mention` is a shell command's word whose effect is unknown.
   */
  kind: 'read' | 'append' | 'insert' | 'change' | 'mention';
}

/** A read of more lines than this counts as reading the whole file. */
export const MAX_PARTIAL_LINES = 400;

export function writes({ kind }: FileAccess): boolean {
  return kind !== 'read' && kind !== 'mention';
}
