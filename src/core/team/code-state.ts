/** Tells whether the code is still what a gate checked. */
import { lstatSync, readlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { toPosix } from '../base/paths';
import { say } from '../base/phrase';
import { git, gitBytes, type GitContext } from '../git/run';
import { readGitState } from '../git/state';
import { quietly } from '../store/kept';
import { listFolder, statOf } from '../store/read';
import { covers, type Glob } from './pattern';

/** Each file's path, with a value that changes when the file does. */
export type CodeFiles = Map<string, string>;

const MAX_WALKED_FILES = 100_000;
const SKIPPED_FOLDERS =
  /^(?!\.handoff$|\.claude$)(?:.*\/)?(?:\.[^/]*|node_modules|__pycache__|venv)$|^\.claude\/worktrees$/;
/** A script that someone keeps in one of these folders is code like any other. */
const NOTES = [
  /^\.handoff\/(?:config\.json|accepted\.md|team\/(?:log\.md|claims\.md|\.gitignore)|tracks\/[^/]+\/[^/]+\.md)$/i,
  /^\.claude\/(?:(?:handoffs|memory|worktrees)\/|(?:settings(?:\.local)?\.json|.*\.(?:md|lock))$)/i,
  /\.handoff-tmp$|(?:^|\/)\.[^/]+\.lock\//,
];
const [PLAIN, EXECUTABLE, LINK] = ['100644', '100755', '120000'];
const OWNER_MAY_RUN = 0o100;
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
    NOTES.some((note) => note.test(path)) ||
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

/** By mode and content, as git would store them: committing what a gate checked does not date the gate. */
async function filesInGit(context: GitContext): Promise<CodeFiles | undefined> {
  const isOn = async (setting: string): Promise<boolean> =>
    (await git(context, ['config', '--bool', setting]))?.trim() !== 'false';
  const [state, index, hasModes, hasLinks] = await Promise.all([
    readGitState(context),
    git(context, ['ls-files', '--stage', '-z']),
    isOn('core.fileMode'),
    isOn('core.symlinks'),
  ]);
  if (!state || index === undefined) return undefined;
  const files: CodeFiles = new Map();
  for (const record of index.split('\0').filter(Boolean)) {
    files.set(record.slice(record.indexOf('\t') + 1), record.split(' ', 2).join(' '));
  }
  // What the file system cannot tell, as on Windows, git keeps from its index.
  const modeOf = (path: string, onDisk: number): string => {
    const staged = files.get(path)?.split(' ')[0];
    if (staged === LINK && !hasLinks) return LINK;
    const isRunnable =
      hasModes && process.platform !== 'win32' ? onDisk & OWNER_MAY_RUN : staged === EXECUTABLE;
    return isRunnable ? EXECUTABLE : PLAIN;
  };
  const modes = new Map<string, string>();
  for (const { path } of state.changed) {
    const place = join(context.root, path);
    const stats = quietly(() => lstatSync(place));
    if (!stats) files.delete(path);
    else if (stats.isFile()) modes.set(path, modeOf(path, stats.mode));
    else if (stats.isDirectory()) files.set(path, digestOf(filesOnDisk(place)));
    else if (stats.isSymbolicLink()) files.set(path, `${LINK} ${await linkId(context, place)}`);
  }
  // In batches that fit a Windows command line.
  const regular = [...modes];
  for (let start = 0; start < regular.length; start += 100) {
    const batch = regular.slice(start, start + 100);
    const ids = (await git(context, ['hash-object', '--', ...batch.map(([path]) => path)]))?.split('\n');
    batch.forEach(([path, mode], at) =>
      files.set(path, `${mode} ${ids?.[at] ?? stampOf(join(context.root, path))}`),
    );
  }
  return files;
}

/** Git stores where a link leads, but `hash-object` would follow it. */
async function linkId(context: GitContext, link: string): Promise<string> {
  const target = toPosix(quietly(() => readlinkSync(link)) ?? '');
  return (await gitBytes(context, ['hash-object', '--stdin'], target))?.toString().trim() ?? target;
}

function filesOnDisk(root: string): CodeFiles {
  const files: CodeFiles = new Map();
  const folders = [''];
  for (const folder of folders) {
    for (const entry of listFolder(join(root, folder))) {
      const path = folder + entry.name;
      if (!entry.isDirectory()) files.set(path, stampOf(join(root, path)));
      else if (!SKIPPED_FOLDERS.test(path)) folders.push(`${path}/`);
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
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.mode & OWNER_MAY_RUN}` : '';
}
