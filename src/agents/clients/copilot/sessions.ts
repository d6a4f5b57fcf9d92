/** Copilot CLI keeps a folder for each session. VS Code's chats are not read. */
import { basename, dirname, join } from 'node:path';
import { isProcessAlive } from '../../../core/base/process';
import type { FoundSession, HostContext, Sessions } from '../../../core/clients/client';
import { movableFolder, type Surroundings } from '../../../core/clients/folders';
import { firstRequest, namesIn, readEnds } from '../../../core/clients/readers';
import { TranscriptEnds } from '../../../core/sessions/ends';
import { asCount, asRecord, asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import { contextUse } from '../../../core/sessions/session';
import { quietly } from '../../../core/store/kept';
import { readText } from '../../../core/store/read';
import { copilotEvents } from './events';

export const HOME_VARIABLE = 'COPILOT_HOME';
export const copilotHome = (host: Surroundings): string => movableFolder(host, HOME_VARIABLE, '.copilot');

const stateFolder = (context: HostContext): string => join(copilotHome(context), 'session-state');

export const sessions: Sessions = {
  events: copilotEvents,
  resumeArguments: (id) => [`--resume=${id}`],
  firstMessageArguments: (lead, file) => ['--add-dir', dirname(file), '--interactive', `${lead} ${file}`],
  promptArguments: (text) => ['--interactive', text.replace(/(?<![\w\\])@/g, '\\@')],
  npmEntries: ['@github/copilot/npm-loader.js'],
  toolOutput: /"(?:tool\.execution_complete|system\.message|hook\.\w+)"/,
  list: (context, id) =>
    (id === undefined ? namesIn(stateFolder(context)) : [id]).flatMap(
      (name) => describe(join(stateFolder(context), name)) ?? [],
    ),
};

const dataOf =
  (...types: string[]) =>
  ({ type, data }: JsonRecord): JsonRecord | undefined =>
    types.includes(asText(type) ?? '') ? asRecord(data) : undefined;

/** Only its words to the model tell. Each run of a session records them anew. */
function endsInOneShot(ends: TranscriptEnds): boolean {
  const pick = dataOf('system.message');
  const prompt = ends.last('"system.message"', 'far', pick) ?? ends.first('"system.message"', 'far', pick);
  return (asText(prompt?.content) ?? '').slice(0, 500).includes('non-interactive mode');
}

export const isOneShotTranscript = (path: string | undefined): boolean =>
  path !== undefined && readEnds(path, endsInOneShot) === true;

function describe(folder: string): FoundSession | undefined {
  const transcript = join(folder, 'events.jsonl');
  return readEnds(transcript, (ends, modified) => {
    const start = ends.first('"session.start"', 'near', dataOf('session.start'));
    if (!start) return undefined;
    const place = asRecord(start.context);
    const usage = asRecord(ends.last('"session.usage_record"', 'far', dataOf('session.usage_record'))?.usage);
    const window = asCount(usage.maxPromptTokens);
    return {
      id: basename(folder),
      title: nameIn(folder) ?? firstRequest(ends, copilotEvents, '"user.message"') ?? '',
      cwd: asText(place.cwd) ?? '',
      branch: asText(place.branch) ?? null,
      lastActive: ends.last('"timestamp"', 'far', (record) => asTime(record.timestamp)) ?? modified,
      running: namesIn(folder).some((name) => isProcessAlive(Number(/^inuse\.(\d+)\.lock$/.exec(name)?.[1]))),
      unattended: endsInOneShot(ends),
      context: window
        ? contextUse(asCount(usage.inputTokens) + asCount(usage.outputTokens), window, false)
        : null,
      transcript,
    };
  });
}

/** The name that the user or the model gave it. One that takes more than a plain line of YAML is its first request. */
function nameIn(folder: string): string | undefined {
  const text = quietly(() => readText(join(folder, 'workspace.yaml'))?.text) ?? '';
  return /^name: ([^'"|>\s].*)$(?!\r?\n[ \t])/m.exec(text)?.[1];
}
