import { basename } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { splitLines } from '../base/text';
import { localTimestamp } from '../base/time';
import { MAX_DOCUMENT_BYTES, tooLarge } from '../store/read';
import { createFile } from '../store/write';
import type { CheckpointMark } from './checkpoint-mark';
import { tidyHomeInbox } from './clean';
import { allEntries, homeFolder, withFolderLock } from './folders';
import { newName } from './names';
import { ownTag } from './owner';
import { underFreeName } from './place';
import { withoutTag, withTag } from './project-tag';
import { eachReadable, readHandoff, survey } from './survey';

const MAX_LINES = 100;

export interface NewHandoff {
  slug: string;
  text: string;
  checkpoint?: CheckpointMark;
  /** Adds nothing while the same text is pending for this project. */
  once?: boolean;
}

/** A checkpoint does not count: it retires by itself. */
function pendingCopy(context: Context, text: string): string | undefined {
  const wordsOf = (whole: string): string => splitLines(withoutTag(whole).trim()).join('\n');
  const wanted = wordsOf(text);
  const pending = allEntries(context, ['inbox']).filter(({ consumed }) => !consumed);
  const own = survey(context, pending, []).filter(
    ({ scope, checkpoint }) => scope === 'project' && !checkpoint,
  );
  return eachReadable(context, own, [], ({ path }) =>
    wordsOf(readHandoff(path).text) === wanted ? path : undefined,
  ).find(Boolean);
}

/** Publishes a complete handoff for this project in the home inbox. */
export async function addToInbox(
  context: Context,
  { slug, text, checkpoint, once }: NewHandoff,
): Promise<{ name: string; path: string; warnings: string[]; repeated?: true }> {
  if (text.trim() === '' || text.includes('\0')) {
    throw new HandoffError(
      'invalid',
      text.trim()
        ? say('inbox-not-text', 'The handoff is not text.')
        : say('inbox-empty', 'The handoff is empty.'),
      say('nothing-written', 'Nothing was written.'),
    );
  }
  const now = context.now();
  const content = withTag(text, { ...ownTag(context), created: localTimestamp(now), checkpoint });
  if (Buffer.byteLength(content) > MAX_DOCUMENT_BYTES)
    throw tooLarge(say('the-inbox-text', 'The handoff'), MAX_DOCUMENT_BYTES);

  const folder = homeFolder(context);
  const { path, isRepeat } = await withFolderLock(context, folder, () => {
    const earlier = once ? pendingCopy(context, text) : undefined;
    return {
      path:
        earlier ?? underFreeName(context, folder, newName(now, slug), (free) => createFile(free, content)),
      isRepeat: earlier !== undefined,
    };
  });
  await tidyHomeInbox(context);
  const { length } = splitLines(text);
  return {
    name: basename(path),
    path: displayPath(context.root, path),
    ...(isRepeat && { repeated: true }),
    warnings:
      length > MAX_LINES
        ? [`It has ${length} lines; a handoff reads best within ${MAX_LINES}. Nothing was cut.`]
        : [],
  };
}
