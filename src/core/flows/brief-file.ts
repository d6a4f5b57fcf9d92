import { dirname, resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath, isInside } from '../base/paths';
import { say } from '../base/phrase';
import { lineEnding } from '../base/text';
import { inboxFolders, withFolderLock } from '../inbox/folders';
import { revisionOf } from '../ledger/handoff-file';
import { confine, realPath, type WritablePath } from '../store/confine';
import { lockFor, rewriteText } from '../store/edit';
import { withLock } from '../store/lock';
import { readText, type TextFile } from '../store/read';
import { MAX_BRIEF_BYTES, refuseOversized } from './brief-check';

interface SaveRequest {
  path: string;
  text: string;
  /** The revision of the file to replace, which must still be there. Without it or `overwrite`, the file must be new. */
  ifRevision?: string;
  overwrite?: boolean;
}

/** A brief lives in the project or in the inbox. */
export function briefPath({ root, cwd, homes }: Context, path: string): WritablePath {
  const target = realPath(resolve(cwd, path));
  return confine(isInside(realPath(homes.inbox), target) ? homes.inbox : root, target);
}

export function readBriefFile(path: string): TextFile {
  const file = readText(path, MAX_BRIEF_BYTES);
  if (!file) throw new HandoffError('not-found', say('no-such-file', 'There is no file {path}.', { path }));
  if (file.text.includes('\0'))
    throw new HandoffError('invalid', say('brief-not-text', '{path} is not text.', { path }));
  return file;
}

/** Consuming renames an item under its inbox's lock, and a write at that moment would make it pending again. */
function whileLocked<Result>(context: Context, target: WritablePath, work: () => Result): Promise<Result> {
  const inbox = inboxFolders(context).find(({ path }) => realPath(path) === dirname(target));
  return inbox ? withFolderLock(context, inbox, work) : withLock(lockFor(target), work);
}

/** A replaced file keeps its encoding and its line endings. */
export async function saveBrief(
  context: Context,
  request: SaveRequest,
): Promise<{ path: string; revision: string }> {
  const { text, ifRevision, overwrite } = request;
  const target = briefPath(context, request.path);
  const path = displayPath(context.root, target);
  refuseOversized(text);
  // Also before the lock, which would create a folder again that has been renamed.
  if (ifRevision) readBriefFile(target);
  return whileLocked(context, target, () => {
    const file = ifRevision ? readBriefFile(target) : readText(target);
    if (file && !overwrite && revisionOf(file) !== ifRevision) {
      const cause = ifRevision
        ? say('changed-since-opened', '{path} has changed since it was opened.', { path })
        : say('file-exists', '{path} already exists.', { path });
      throw new HandoffError(
        'conflict',
        cause,
        say('choose-another-name', 'Nothing was changed. Choose another name.'),
      );
    }
    rewriteText(target, file, text.replaceAll('\n', lineEnding(file?.text ?? '')), MAX_BRIEF_BYTES);
    return { path, revision: revisionOf(readBriefFile(target)) };
  });
}
