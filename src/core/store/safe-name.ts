/** A session's id as part of a file name. Ids come from other programs. */
export function safeName(id: string): string {
  return id.replace(/[^\w-]/g, '_').slice(0, 100);
}
