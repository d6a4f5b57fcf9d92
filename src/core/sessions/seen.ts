/** The handoff as each session last read it: what a whole new text from that session is merged against. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { DAY } from '../base/time';
import { sharedStatePath } from '../project/state';
import { forgetOld, quietly } from '../store/kept';
import { listFolder, readBytes } from '../store/read';
import { safeName } from '../store/safe-name';
import { replaceFile } from '../store/write';

const FOLDER = 'seen';
const KEEP_MS = 30 * DAY;

const stemOf = (sessionId: string): string => `${safeName(sessionId)}.`;
const nameOf = (sessionId: string, file: string): string =>
  `${stemOf(sessionId)}${sha256(file).slice(0, 12)}.md`;

/** `file` tells one handoff from another. Where nothing can be noted, the earlier note errs on the side of keeping. */
export function noteSeen(context: Context, sessionId: string, file: string, text: string): void {
  quietly(() =>
    replaceFile(sharedStatePath(context, join(FOLDER, nameOf(sessionId, file))), text, {
      mode: 0o600,
      durable: false,
    }),
  );
}

/** Of `file`, or else of the handoff that the session read last. */
export function lastSeen(
  context: Context,
  sessionId: string,
  file: string,
): { text: string; isThisFile: boolean } | undefined {
  return quietly(() => {
    const folder = sharedStatePath(context, FOLDER);
    const own = readBytes(join(folder, nameOf(sessionId, file)));
    const [latest] = own
      ? [own]
      : listFolder(folder)
          .flatMap(({ name }) =>
            name.startsWith(stemOf(sessionId)) ? (readBytes(join(folder, name)) ?? []) : [],
          )
          .sort((a, b) => b.modified - a.modified);
    return latest && { text: latest.bytes.toString(), isThisFile: own !== undefined };
  });
}

export function forgetOldSeen(context: Context): void {
  forgetOld(sharedStatePath(context, FOLDER), context.now(), KEEP_MS);
}
