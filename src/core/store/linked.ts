import { realPath } from './confine';
import { exists, readText, type TextFile } from './read';

/** Follows a link out of the project. Only for a client's settings and instructions, whose text is never shown. */
export const readLinked = (path: string, limit?: number): TextFile | undefined =>
  exists(path) ? readText(realPath(path), limit) : undefined;
