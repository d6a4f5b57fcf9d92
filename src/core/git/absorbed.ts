/** Tells whether a branch's work has come into HEAD, also by a squash, which git does not record. */
import { basename, join } from 'node:path';
import { listChanges, type TreeEntry } from './objects';
import { contentOf, findRepository } from './repository';
import { git, type GitContext } from './run';

const LEDGER_FILE = /^(?:handoff|archive.*)\.md$|^\.gitattributes$/i;

/** Only commits made after `time` count. */
export async function isAbsorbed(context: GitContext, tip: string, time: number): Promise<boolean> {
  const gitDir = findRepository(context.root)?.gitDir ?? '';
  if (contentOf(join(gitDir, 'SQUASH_MSG'))?.includes(tip)) return true;
  const later = ['--no-show-signature', '-200', `--max-age=${Math.floor(time / 1000)}`, `${tip}..HEAD`];
  const [isAncestor, named, changed = [], arrived = []] = await Promise.all([
    git(context, ['merge-base', '--is-ancestor', tip, 'HEAD']),
    git(context, ['log', '--format=%H', `--grep=${tip}`, ...later, '--']),
    listChanges(context, ['diff', `HEAD...${tip}`, '--']),
    listChanges(context, ['log', '--format=', ...later, '--']),
  ]);
  if (isAncestor !== undefined || named) return true;
  const known = new Set(arrived.map(({ path, object }) => `${path} ${object}`));
  const hasArrived = ({ path, object }: TreeEntry): boolean => known.has(`${path} ${object}`);
  const work = changed.filter(({ path }) => !LEDGER_FILE.test(basename(path)));
  // A file that both sides changed arrives with other bytes, so half of them are enough.
  const isMostlyHere = work.length > 0 && work.filter(hasArrived).length * 2 >= work.length;
  return (
    isMostlyHere || changed.some((file) => /^handoff\.md$/i.test(basename(file.path)) && hasArrived(file))
  );
}
