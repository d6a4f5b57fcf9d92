import type { Context } from '../../core/base/context';
import { sha256 } from '../../core/base/digest';
import { parseRecord } from '../../core/base/json';
import type { PartCache } from '../../core/flows/briefing';
import type { BriefingPart } from '../../core/flows/briefing-fit';
import { projectStatePath } from '../../core/store/project-state';
import { readBytes, readText } from '../../core/store/read';
import { replaceFile } from '../../core/store/write';

/**
 * Lessons and decisions seldom change between sessions, and parsing them takes as long as starting Node. The key
 * covers their bytes and the folder of this build, so an entry cannot be stale.
 */
export function partCache(context: Context): PartCache {
  return (id, sources, make) => {
    const contents = sources.flatMap((path) => readBytes(path)?.bytes ?? []);
    if (contents.length === 0) return make();
    const key = sha256([__dirname, ...sources, ...contents.map(sha256)].join('\n'));
    const path = quietly(() => projectStatePath(context, `cache/${id}.json`));
    const stored = path && quietly(() => parseRecord(readText(path)?.text ?? ''));
    if (stored?.key === key && Array.isArray(stored.parts)) return stored.parts as BriefingPart[];
    const parts = make();
    if (path) quietly(() => replaceFile(path, JSON.stringify({ key, parts }), { mode: 0o600 }));
    return parts;
  };
}

/** A cache that cannot be used only costs time. */
function quietly<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
