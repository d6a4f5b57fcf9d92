/** Conflicts in the lessons and the decision log. Both only grow, so both sides are kept. */
import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { logPath } from '../decisions/log';
import { fileAt } from '../git/objects';
import { toldOfConflict } from '../ledger/check';
import { stage } from '../ledger/merge-sides';
import { setAside } from '../ledger/set-aside';
import { lessonsPath } from '../lessons/lessons';
import { mergeKeepingBoth } from '../markdown/merge-lines';
import { confine } from '../store/confine';
import { rewriteText } from '../store/edit';
import { decode } from '../store/encoding';
import { readText } from '../store/read';
import { ownLedgers } from './ledgers';

/** One that has no markers left is resolved, and waits only for `git add`. */
function conflictedNotes(context: Context, unmerged: readonly string[]): string[] {
  if (unmerged.length === 0) return [];
  const notes = ownLedgers(context).flatMap((each) => [lessonsPath(each), logPath(each, context.root)]);
  return unmerged.filter((path) => notes.includes(path) && /^<{7} /m.test(readText(path)?.text ?? ''));
}

export function checkNotes(context: Context, unmerged: readonly string[]): Finding[] {
  return conflictedNotes(context, unmerged).map((file) => {
    const path = displayPath(context.root, file);
    return {
      severity: 'error',
      code: 'merge-conflict',
      path,
      line: 1,
      ...toldOfConflict(context, path),
      fixable: true,
    };
  });
}

export async function mergeNotes(context: Context, unmerged: readonly string[]): Promise<string[]> {
  const notes: string[] = [];
  for (const path of conflictedNotes(context, unmerged)) {
    const sides = await Promise.all([':2', ':1', ':3'].map((side) => fileAt(context, side, path)));
    const file = readText(path);
    if (!file) continue;
    const [ours = '', base = '', theirs = ''] = sides.map((bytes) => bytes && decode(bytes, file).text);
    const copy = setAside(context, path, file.bytes);
    rewriteText(confine(context.root, path), file, mergeKeepingBoth(ours, base, theirs));
    await stage(context, [path]);
    notes.push(`Kept both sides of ${displayPath(context.root, path)}; the marked text is in ${copy}.`);
  }
  return notes;
}
