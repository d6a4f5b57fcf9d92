/** The team's state: Markdown tables in the main worktree, which git ignores and every worktree shares. */
import { join } from 'node:path';
import { TEAM_FOLDER } from '../base/config';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { splitLines } from '../base/text';
import { sharedRoot } from '../git/shared-root';
import { isDelimiterRow, tableCells } from '../markdown/table';
import { confine, type WritablePath } from '../store/confine';
import { withLock } from '../store/lock';
import { exists, readText } from '../store/read';
import { createFile } from '../store/write';

const FORMAT_VERSION = 1;

/** A team that was at work before the ledger became private keeps its claims. */
function stateRoot({ root, privateRoot }: Context): string {
  const shared = sharedRoot(root);
  return privateRoot && !exists(join(shared, TEAM_FOLDER)) ? privateRoot : shared;
}

export function statePath(context: Context, name = ''): string {
  return join(stateRoot(context), TEAM_FOLDER, name);
}

export function writableStatePath(context: Context, name: string): WritablePath {
  return confine(stateRoot(context), statePath(context, name));
}

/** One lock for claims and log, so that a check and the change it allows are one step. */
export async function withTeamLock<Result>(
  context: Context,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const ignore = writableStatePath(context, '.gitignore');
  try {
    if (!exists(ignore)) createFile(ignore, '*\n');
    return await withLock(writableStatePath(context, '.lock'), work);
  } catch (error) {
    if (!(error instanceof HandoffError) || error.code !== 'io' || error.next) throw error;
    const next = say('allow-state-writes', 'In a sandbox, allow writes to {folder}, or use the MCP tool.', {
      folder: statePath(context),
    });
    throw new HandoffError('io', error.reason, next);
  }
}

export function tableHead(title: string, columns: readonly string[]): string {
  const header = `| ${columns.join(' | ')} |\n|${'---|'.repeat(columns.length)}\n`;
  return `# ${title}\n\n<!-- handoff-team v${FORMAT_VERSION} -->\n\n${header}`;
}

/** The cells, still escaped, of each complete row. A row that a crash cut short is not one. */
export function readRows(path: string, width: number): string[][] {
  const text = readText(path)?.text ?? '';
  const version = Number(/<!-- handoff-team v(\d+) -->/.exec(text)?.[1] ?? FORMAT_VERSION);
  if (version > FORMAT_VERSION) {
    throw new HandoffError(
      'invalid',
      say('state-of-later-version', '{path} was written by a later version.', { path }),
      say('update-product', 'Update Session Handoff.'),
    );
  }
  const rows = splitLines(text).filter((line) => line.startsWith('|') && line.trimEnd().endsWith('|'));
  return rows
    .slice(rows.findIndex(isDelimiterRow) + 1)
    .map(tableCells)
    .filter((cells) => cells.length >= width);
}
