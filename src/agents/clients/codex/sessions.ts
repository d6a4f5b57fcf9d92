import { join } from 'node:path';
import { isRecord } from '../../../core/base/json';
import type { FoundSession, HostContext, Sessions } from '../../../core/clients/client';
import type { HookData } from '../../../core/clients/hook-events';
import { askAncestor, hasFlag, isLockHeld } from '../../../core/clients/processes';
import { firstRequest, readEnds, transcriptsIn } from '../../../core/clients/readers';
import {
  asCount,
  asRecord,
  asText,
  asTime,
  recordsOf,
  type JsonRecord,
} from '../../../core/sessions/records';
import { contextUse, type ContextUse } from '../../../core/sessions/session';
import { statOf, withOpenFile } from '../../../core/store/read';
import { codexEvents } from './events';
import { codexHome } from './paths';
import { npmEntries, waker } from './wake';

/** Transcripts are filed by year, month and day. */
const DATE_FOLDERS = 3;
const LOCKS = 'thread-writer-locks';

export const sessions: Sessions = {
  events: codexEvents,
  resumeArguments: (id) => ['resume', id],
  firstMessageArguments: (lead, file) => [`${lead} ${file}`],
  promptArguments: (text) => ['--', text],
  npmEntries,
  toolOutput: /"(?:\w+_call_output|item_completed)"/,
  recordsInstructions: 'joined',
  watched: (context) => [join(codexHome(context), LOCKS)],
  waker,
  list(context, id) {
    const home = codexHome(context);
    const paths = transcriptsIn(join(home, 'sessions'), DATE_FOLDERS, (name) => name.includes(id ?? ''));
    const titles =
      paths.length > 0 ? readTitles(join(home, 'session_index.jsonl')) : new Map<string, string>();
    return paths.flatMap((path) => describe(home, path, titles) ?? []);
  },
};

/** For a hook. A run that keeps no transcript shows only in its command line. */
export function isOneShot(_: HostContext, { transcript }: HookData): boolean | undefined {
  const trigger = transcript && readEnds(transcript, (ends) => ends.last('turn_trigger', 'far', triggerIn));
  return trigger ? trigger === 'exec' : askAncestor('codex', ({ args }) => hasFlag(args, 'exec', 'e'));
}

function readTitles(index: string): Map<string, string> {
  const titles = new Map<string, string>();
  if (!statOf(index)?.isFile()) return titles;
  withOpenFile(index, (file) => {
    for (const { id, thread_name: title } of recordsOf(file, 0))
      if (typeof id === 'string' && typeof title === 'string') titles.set(id, title);
  });
  return titles;
}

function describe(home: string, path: string, titles: Map<string, string>): FoundSession | undefined {
  return readEnds(path, (ends, modified) => {
    const meta = ends.first('session_meta', 'far', (record) =>
      record.type === 'session_meta' ? asRecord(record.payload) : undefined,
    );
    const id = asText(meta?.id);
    if (!meta || !id || (isRecord(meta.source) && 'subagent' in meta.source)) return undefined;
    // A thread that began as a one-shot run may since have been resumed by a person.
    const beganAsOneShot = meta.source === 'exec' || meta.originator === 'codex_exec';
    return {
      id,
      title: titles.get(id) ?? firstRequest(ends, codexEvents) ?? '',
      cwd: asText(meta.cwd) ?? '',
      branch: asText(asRecord(meta.git).branch) ?? null,
      lastActive: ends.last('"timestamp"', 'far', (record) => asTime(record.timestamp)) ?? modified,
      running: isLockHeld(join(home, LOCKS, `${id}.lock`)),
      unattended: beganAsOneShot && (ends.last('turn_trigger', 'far', triggerIn) ?? 'exec') === 'exec',
      context: ends.last('token_count', 'far', usageIn) ?? null,
      transcript: path,
    };
  });
}

const triggerIn = (record: JsonRecord): string | undefined =>
  asText(asRecord(asRecord(record.payload).turn_attribution).turn_trigger);

function usageIn(record: JsonRecord): ContextUse | undefined {
  const info = asRecord(asRecord(record.payload).info);
  const window = asCount(info.model_context_window);
  return window
    ? contextUse(asCount(asRecord(info.last_token_usage).total_tokens), window, false)
    : undefined;
}
