import { basename, dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { fold } from '../base/text';
import { linesOf } from '../markdown/parse';
import { confine, type WritablePath } from '../store/confine';
import { lockFor, rewriteText } from '../store/edit';
import { encode, isGuessed, UTF8 } from '../store/encoding';
import { holds } from '../store/holds';
import { withLock } from '../store/lock';
import { listFolder, statOf, type TextFile } from '../store/read';
import { createFile } from '../store/write';
import { planSplit, type SplitPlan } from './plan';
import { referencesIn } from './references';
import { readIndex } from './status';

export interface SplitOptions {
  sections?: readonly string[];
  /** The `revision` of a preview: the split is refused if the index has changed since. */
  ifRevision?: string;
}

export interface Split extends SplitPlan {
  path: string;
  revision: string;
}

/** New files are UTF-8, but bytes whose encoding is a guess must arrive as they were. */
function topicBytes(text: string, index: TextFile): Buffer {
  return encode(text, isGuessed(index) ? { encoding: index.encoding, bom: false } : UTF8);
}

function plan(
  { root }: Context,
  index: string,
  file: TextFile,
  { sections, ifRevision }: SplitOptions,
): Split {
  const revision = sha256(file.bytes).slice(0, 12);
  const path = displayPath(root, index);
  if (ifRevision !== undefined && ifRevision !== revision) {
    throw new HandoffError(
      'conflict',
      say('changed-since-preview', '{path} has changed since the preview.', { path }),
      say('preview-again', 'Nothing was changed. Preview the split again.'),
    );
  }
  const folder = dirname(index);
  const present = new Map(listFolder(folder).map((entry) => [fold(entry.name), entry]));
  const linked = new Set(referencesIn(linesOf(file.text)).map((reference) => fold(reference.file)));
  const isFree = (name: string, text: string): boolean => {
    const entry = present.get(fold(name));
    if (linked.has(fold(name))) return false;
    // An interrupted split leaves its topic files behind, and the next one takes them over.
    return (
      !entry || (entry.name === name && entry.isFile() && holds(join(folder, name), topicBytes(text, file)))
    );
  };
  return { path, revision, ...planSplit(file.text, sections, isFree) };
}

export function previewSplit(context: Context, index: string, options: SplitOptions): Split {
  return plan(context, index, readIndex(index), options);
}

/** Every topic file is on disk before the index loses a line, so a crash at any point leaves each line somewhere. */
export function splitMemory(context: Context, index: WritablePath, options: SplitOptions): Promise<Split> {
  return withLock(lockFor(index), () => {
    const file = readIndex(index);
    const split = plan(context, index, file, options);
    for (const move of split.moves) {
      const path = confine(dirname(index), move.file);
      const bytes = topicBytes(move.text, file);
      if (createFile(path, bytes, { mode: statOf(index)?.mode }) || holds(path, bytes)) continue;
      throw new HandoffError(
        'conflict',
        say('topic-just-created', 'Someone else created {file} just now.', { file: move.file }),
        say('index-unchanged', '{name} is unchanged. Try again.', { name: basename(index) }),
      );
    }
    if (split.moves.length > 0) rewriteText(index, file, split.index);
    return split;
  });
}
