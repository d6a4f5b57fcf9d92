/** The team's log. What is done, stuck, verified or signed off is always worked out from it, never stored. */
import type { Context } from '../base/context';
import { localTimestamp } from '../base/time';
import { tableRow, unescapeCell } from '../markdown/table';
import { readText } from '../store/read';
import { appendFile } from '../store/write';
import { readRows, statePath, tableHead, writableStatePath } from './state-files';

export type EventKind =
  | 'CLAIMED'
  | 'RELEASED'
  | 'DONE'
  | 'FAILED'
  | 'STUCK'
  | 'REOPENED'
  | 'PRE-EXISTING'
  | 'GATE'
  | 'SIGN-OFF'
  | 'RESET';

const FIRST_DETAILS = ['time', 'task', 'by', 'note', 'exit', 'commit', 'code', 'folder'] as const;
/** Rows of earlier versions end before the last three, and those versions ignore them. */
const DETAILS = [...FIRST_DETAILS, 'plan', 'command', 'changed'] as const;

/**
 * `code`, `plan` and `command` are digests of what the event saw. For a gate, `note` is the command, `folder` its
 * worktree, and `changed` names files that changed while it ran.
 */
export type TeamEvent = { kind: EventKind } & Record<(typeof DETAILS)[number], string>;
export type NewEvent = Pick<TeamEvent, 'kind' | 'by'> & Partial<TeamEvent>;

const LOG_FILE = 'log.md';
const COLUMNS = ['event', ...DETAILS].map((name) => name.charAt(0).toUpperCase() + name.slice(1));

/** Oldest first, since the last reset. */
export function readEvents(context: Context): TeamEvent[] {
  const rows = readRows(statePath(context, LOG_FILE), 1 + FIRST_DETAILS.length);
  const events = rows.map(([kind = '', ...cells]) => {
    const details = DETAILS.map((name, index) => [name, unescapeCell(cells[index] ?? '')]);
    return { kind: kind.slice(1, -1), ...Object.fromEntries(details) } as TeamEvent;
  });
  return events.slice(events.findLastIndex(({ kind }) => kind === 'RESET') + 1);
}

/** Call it under the team's lock. */
export function logEvents(context: Context, ...events: NewEvent[]): void {
  const path = writableStatePath(context, LOG_FILE);
  const text = readText(path)?.text;
  const lead = !text ? tableHead('Team log', COLUMNS) : text.endsWith('\n') ? '' : '\n';
  const rows = events.map((event) => {
    const stamped = { ...event, time: localTimestamp(context.now()) };
    return `| [${event.kind}] ${tableRow(DETAILS.map((name) => stamped[name] ?? ''))}\n`;
  });
  appendFile(path, lead + rows.join(''));
}
