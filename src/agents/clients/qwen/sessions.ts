import { basename, dirname, join } from 'node:path';
import type { FoundSession, HostContext, Sessions } from '../../../core/clients/client';
import { movableFolder, type Surroundings } from '../../../core/clients/folders';
import { isSameProcess } from '../../../core/clients/processes';
import { firstRequest, namesIn, readEnds, readJsonFile, transcriptsIn } from '../../../core/clients/readers';
import { readPresence } from '../../../core/sessions/presence';
import { asCount, asRecord, asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import { contextUse } from '../../../core/sessions/session';
import { qwenEvents } from './events';

export const HOME_VARIABLE = 'QWEN_HOME';
export const RUNTIME_VARIABLE = 'QWEN_RUNTIME_DIR';
export const qwenHome = (host: Surroundings): string => movableFolder(host, HOME_VARIABLE, '.qwen');

/** It does not record the size, and tells it only to the stop hook. */
const USUAL_WINDOW = 1_000_000;

const registryFolder = (context: HostContext): string => join(qwenHome(context), 'sessions');

export const sessions: Sessions = {
  events: qwenEvents,
  resumeArguments: (id) => ['--resume', id],
  firstMessageArguments: (lead, file) => [
    '--include-directories',
    dirname(file),
    '--prompt-interactive',
    `${lead} ${file}`,
  ],
  promptArguments: (text) => ['--prompt-interactive', text.replace(/(?<!\\)@/g, '\\@')],
  npmEntries: ['@qwen-code/qwen-code/cli-entry.js'],
  toolOutput: /"type":"(?:tool_result|system)"/,
  hidesOneShot: true,
  mayRunUnseen: ({ unattended }) => unattended,
  watched: (context) => [{ folder: registryFolder(context), names: /\.json$/ }],
  list(context, id) {
    const projects = join(context.env[RUNTIME_VARIABLE] || qwenHome(context), 'projects');
    const wanted = (name: string): boolean => id === undefined || name === `${id}.jsonl`;
    const paths = namesIn(projects).flatMap((name) =>
      transcriptsIn(join(projects, name, 'chats'), 0, wanted),
    );
    const live = paths.length > 0 ? liveIds(context) : [];
    return paths.flatMap((path) => describe(context, path, live) ?? []);
  },
};

/** Each session that a person or an editor drives keeps a `<pid>.json`. A one-shot run keeps none. */
function liveIds(context: HostContext): string[] {
  const folder = registryFolder(context);
  return namesIn(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const { pid, pidNs, procStart, sessionId } = readJsonFile(join(folder, name));
      const namespace = typeof pidNs === 'number' ? `pid:[${pidNs}]` : undefined;
      const isAlive = isSameProcess(asCount(pid), { namespace, ticks: asText(procStart)?.split(':').at(-1) });
      return isAlive ? (asText(sessionId) ?? []) : [];
    });
}

/** For a hook. */
export const isListed = (context: HostContext): boolean =>
  liveIds(context).includes(context.actor.sessionId ?? '');

function describe(context: HostContext, path: string, live: string[]): FoundSession | undefined {
  return readEnds(path, (ends, modified) => {
    const located = (record: JsonRecord): JsonRecord | undefined => (asText(record.cwd) ? record : undefined);
    const first = ends.first('"cwd"', 'utmost', located);
    if (!first) return undefined;
    const last = ends.last('"cwd"', 'far', located) ?? first;
    const id = basename(path, '.jsonl');
    const presence = readPresence(context, id);
    const titleIn = (record: JsonRecord): string | undefined =>
      asText(asRecord(record.systemPayload).customTitle);
    const tokens = ends.last(
      '"usageMetadata"',
      'far',
      (record) => asCount(asRecord(record.usageMetadata).totalTokenCount) || undefined,
    );
    return {
      id,
      title:
        ends.last('custom_title', 'near', titleIn) ??
        ends.first('custom_title', 'near', titleIn) ??
        firstRequest(ends, qwenEvents) ??
        '',
      cwd: asText(first.cwd) ?? '',
      branch: asText(last.gitBranch) ?? null,
      lastActive: asTime(last.timestamp) ?? modified,
      running: live.includes(id),
      unattended: !live.includes(id) && presence?.oneShot === true,
      context: tokens ? contextUse(tokens, presence?.window || USUAL_WINDOW, !presence?.window) : null,
      transcript: path,
    };
  });
}
