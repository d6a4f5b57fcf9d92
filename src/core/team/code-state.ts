/** Tells whether the code is still what a gate checked. */
import { join, posix } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { git, type GitContext } from '../git/run';
import { readGitState } from '../git/state';
import { listFolder, statOf } from '../store/read';
import { covers, type Glob } from './pattern';

/** Each file's path, with a value that changes when the file does. */
export type CodeFiles = Map<string, string>;

const MAX_WALKED_FILES = 100_000;
const SKIPPED_FOLDERS = /^(?:\..*|node_modules|__pycache__|venv)$/;
const NOTES = /^\.handoff\/|^\.claude\/|\.handoff-tmp$|(?:^|\/)\.[^/]+\.lock\//;
const LEDGER_FILE = /^(?:HANDOFF|ARCHIVE[^/]*)\.md$/i;
const OUTPUT =
  /(?:^|\/)(?:build|dist|out|target|obj|coverage|htmlcov|logs?|tmp|reports?|test-results|node_modules|__pycache__|\.[\w-]*cache|\.nyc_output)\/|\.(?:log|out|tmp|pyc|o|class|lcov|tsbuildinfo)$|(?:^|\/)(?:\.coverage|\.\w*cache|(?:coverage|junit)[^/]*\.(?:xml|json))$/;

/** Without the notes that agents keep, since logging a decision changes no code. */
export async function readCodeFiles(context: Context, root = context.root): Promise<CodeFiles> {
  const { planFile, teamRulesFile, decisionsFile, lessonsFile, todoFile, handoffFile, ledgerDir } =
    context.config;
  const comparable = (path: string): string => posix.join(path.replaceAll('\\', '/'), '.').toLowerCase();
  const notes = new Set(
    [planFile, teamRulesFile, decisionsFile, lessonsFile, todoFile, handoffFile, 'MEMORY.md'].map(comparable),
  );
  const isNote = (path: string): boolean =>
    NOTES.test(path) ||
    notes.has(path.toLowerCase()) ||
    (LEDGER_FILE.test(posix.basename(path)) && comparable(posix.dirname(path)) === comparable(ledgerDir));
  const files = (await filesInGit({ ...context, root })) ?? filesOnDisk(root);
  for (const path of files.keys()) if (isNote(path)) files.delete(path);
  return files;
}

export function digestOf(files: CodeFiles): string {
  return sha256(
    Array.from(files, (entry) => entry.join('\0'))
      .sort()
      .join('\0'),
  ).slice(0, 16);
}

/**
 * The files that changed while a check ran, whose new text it may not have seen. Nothing tells who wrote one, so a
 * file is taken for the check's own only if it is named like output, and neither git nor the plan knows it.
 */
export async function editsBetween(
  context: Context,
  before: CodeFiles,
  after: CodeFiles,
  planned: readonly Glob[],
): Promise<string[]> {
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
  const tracked = new Set(changed.length > 0 ? (await git(context, ['ls-files', '-z']))?.split('\0') : []);
  return changed.filter((path) => !OUTPUT.test(path) || tracked.has(path) || covers(planned, path)).sort();
}

/** By content, as git would store it: committing what a gate checked does not date the gate. */
async function filesInGit(context: GitContext): Promise<CodeFiles | undefined> {
  const [state, index] = await Promise.all([
    readGitState(context),
    git(context, ['ls-files', '--stage', '-z']),
  ]);
  if (!state || index === undefined) return undefined;
  const files: CodeFiles = new Map();
  for (const record of index.split('\0').filter(Boolean)) {
    files.set(record.slice(record.indexOf('\t') + 1), record.split(' ')[1] ?? '');
  }
  const regular: string[] = [];
  for (const { path } of state.changed) {
    const stats = statOf(join(context.root, path));
    if (!stats) files.delete(path);
    else if (stats.isFile()) regular.push(path);
    else if (stats.isDirectory()) files.set(path, digestOf(filesOnDisk(join(context.root, path))));
  }
  // In batches that fit a Windows command line.
  for (let start = 0; start < regular.length; start += 100) {
    const batch = regular.slice(start, start + 100);
    const ids = (await git(context, ['hash-object', '--', ...batch]))?.split('\n');
    batch.forEach((path, at) => files.set(path, ids?.[at] ?? stampOf(join(context.root, path))));
  }
  return files;
}

function filesOnDisk(root: string): CodeFiles {
  const files: CodeFiles = new Map();
  const folders = [''];
  for (const folder of folders) {
    for (const entry of listFolder(join(root, folder))) {
      const path = folder + entry.name;
      if (!entry.isDirectory()) files.set(path, stampOf(join(root, path)));
      else if (!SKIPPED_FOLDERS.test(entry.name)) folders.push(`${path}/`);
    }
    if (files.size > MAX_WALKED_FILES) {
      throw new HandoffError(
        'too-large',
        say(
          'too-many-files-to-watch',
          '{root} has more than {limit} files, too many to watch for changes without git.',
          { root, limit: MAX_WALKED_FILES },
        ),
        say('make-a-repository', 'Make it a git repository.'),
      );
    }
  }
  return files;
}

function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.size}:${stats.mtimeMs}` : '';
}
