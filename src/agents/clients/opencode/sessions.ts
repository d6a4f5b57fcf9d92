import { resolve } from 'node:path';
import { toHandoffError } from '../../../core/base/errors';
import type { FoundSession, Sessions } from '../../../core/clients/client';
import { movableFolder, type Surroundings } from '../../../core/clients/folders';
import { markRunning } from '../../../core/clients/running';
import { asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import { quietly } from '../../../core/store/kept';
import { query } from './database';
import { opencodeEvents } from './events';

export const DATA_VARIABLE = 'XDG_DATA_HOME';
export const DATABASE_VARIABLE = 'OPENCODE_DB';

const databaseOf = (host: Surroundings): string =>
  resolve(
    movableFolder(host, DATA_VARIABLE, '.local/share'),
    'opencode',
    host.env[DATABASE_VARIABLE] || 'opencode.db',
  );

const SESSIONS = `
  SELECT id, directory, title, time_updated FROM session
  WHERE parent_id IS NULL AND time_archived IS NULL AND ?1 IN (id, '')`;
/** Only the newest parts, up to a size. */
const PARTS = `
  SELECT * FROM (
    SELECT part.id, part.message_id, part.time_created AS time, part.data,
      message.data ->> 'role' AS role, message.data ->> 'summary' = 1 AS isSummary,
      message.data ->> '$.error.data.message' AS error, message.time_created AS sent,
      sum(length(part.data)) OVER (ORDER BY part.id DESC) - length(part.data) AS later
    FROM message LEFT JOIN part ON part.message_id = message.id WHERE message.session_id = ?
  ) WHERE coalesce(later, 0) < ? ORDER BY sent, message_id, id`;
const PLACEHOLDER_TITLE = /^New session - \d{4}-/;

export const isRun = (args: string[]): boolean => args.includes('run');

export const sessions: Sessions = {
  events: opencodeEvents,
  resumeArguments: (id) => ['--session', id],
  firstMessageArguments: (lead, file) => ['--prompt', `${lead} ${file}`],
  promptArguments: (text) => ['--prompt', text],
  npmEntries: ['opencode-ai/bin/opencode.exe', 'opencode-ai/bin/opencode'],
  rewritesTranscript: true,
  hidesOneShot: true,
  // Its server can hold sessions of any folder.
  mayRunUnseen: () => true,
  list(context, id = '') {
    const path = databaseOf(context);
    const found = (quietly(() => query(path, SESSIONS, id)) ?? []).map((row) => describe(path, row));
    return found.length > 0
      ? markRunning(context, found, { program: 'opencode', isOneShot: isRun, hostsMany: true })
      : [];
  },
  records(transcript, bytes) {
    const at = transcript.lastIndexOf('#');
    return query(
      transcript.slice(0, at),
      PARTS,
      transcript.slice(at + 1),
      Math.min(bytes, Number.MAX_SAFE_INTEGER),
    );
  },
  trouble(context) {
    try {
      query(databaseOf(context), SESSIONS, '-');
      return undefined;
    } catch (error) {
      return toHandoffError(error).message;
    }
  },
};

function describe(path: string, row: JsonRecord): FoundSession {
  const [id = '', title = ''] = [asText(row.id), asText(row.title)];
  return {
    id,
    title: PLACEHOLDER_TITLE.test(title) ? '' : title,
    cwd: resolve(asText(row.directory) ?? '/'),
    branch: null,
    lastActive: asTime(row.time_updated) ?? new Date(0).toISOString(),
    running: false,
    unattended: false,
    context: null,
    transcript: `${path}#${id}`,
  };
}
