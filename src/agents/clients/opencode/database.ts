/** OpenCode keeps all sessions in one SQLite file, which Node reads from version 22.13 on. */
import type { JsonRecord } from '../../../core/sessions/records';
import { isFile } from '../../../core/store/read';

interface Sqlite {
  DatabaseSync: new (
    path: string,
    options: { readOnly: boolean },
  ) => {
    prepare: (sql: string) => { all: (...values: (string | number)[]) => JsonRecord[] };
    close: () => void;
  };
}

function loadSqlite(): Sqlite | undefined {
  // Node calls it experimental on standard error, where a command has only its own errors to tell.
  const listeners = process.listeners('warning');
  process.removeAllListeners('warning');
  const sqlite = process.getBuiltinModule('node:sqlite') as Sqlite | undefined;
  process.nextTick(() => listeners.forEach((listener) => process.on('warning', listener)));
  return sqlite;
}

/** Nothing where there is no file. */
export function query(path: string, sql: string, ...values: (string | number)[]): JsonRecord[] {
  if (!isFile(path)) return [];
  const sqlite = loadSqlite();
  if (!sqlite) throw new Error(`that takes Node 22.13 or later, and this is ${process.versions.node}`);
  const database = new sqlite.DatabaseSync(path, { readOnly: true });
  try {
    database.prepare('PRAGMA busy_timeout = 1000').all();
    return database.prepare(sql).all(...values);
  } finally {
    database.close();
  }
}
