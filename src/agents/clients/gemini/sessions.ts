import { dirname, join } from 'node:path';
import type { FoundSession, Sessions } from '../../../core/clients/client';
import { askAncestor, hasFlag } from '../../../core/clients/processes';
import { firstRequest, namesIn, readEnds, readJsonFile, transcriptsIn } from '../../../core/clients/readers';
import { markRunning } from '../../../core/clients/running';
import { asCount, asRecord, asText, asTime } from '../../../core/sessions/records';
import { contextUse } from '../../../core/sessions/session';
import { readText, statOf } from '../../../core/store/read';
import { geminiEvents } from './events';
import { geminiHome } from './paths';

const WINDOW = 1_048_576;

const hasPrompt = (args: string[]): boolean => hasFlag(args, '-p', '--prompt');

/** For a hook. The transcript does not tell. Input from a pipe is a prompt too, unless an editor talks through it. */
export const isOneShot = (): boolean | undefined =>
  askAncestor(
    'gemini',
    ({ args, readsTerminal }) =>
      hasPrompt(args) || !(readsTerminal() || hasFlag(args, '--acp', '--experimental-acp')),
  );

export const sessions: Sessions = {
  events: geminiEvents,
  resumeArguments: (id) => ['--resume', id],
  // A mention puts the file's text into the first message, if the file lies in an included folder.
  firstMessageArguments: (lead, file) => [
    '--include-directories',
    dirname(file),
    '--prompt-interactive',
    `${lead} @${file.replace(/[ ()]/g, '\\$&')}`,
  ],
  promptArguments: (text) => ['--prompt-interactive', text.replace(/(?<!\\)@/g, '\\@')],
  npmEntries: ['@google/gemini-cli/bundle/gemini.js'],
  toolOutput: /"toolCalls"/,
  rewritesTranscript: true,
  hidesOneShot: true,
  list(context, id) {
    const home = geminiHome(context);
    const projects = Object.entries(asRecord(readJsonFile(join(home, 'projects.json')).projects));
    const found = namesIn(join(home, 'tmp')).flatMap((slug) => {
      const paths = transcriptsIn(join(home, 'tmp', slug, 'chats'), 0, () => true);
      if (!paths.some((path) => path.includes(id?.slice(0, 8) ?? ''))) return [];
      const cwd = projects.find(([, name]) => name === slug)?.[0] ?? markedRoot(join(home, 'tmp', slug));
      return paths.flatMap((path) => describe(path, cwd) ?? []);
    });
    return found.length > 0 ? markRunning(context, found, { program: 'gemini', isOneShot: hasPrompt }) : [];
  },
};

function markedRoot(folder: string): string {
  const marker = join(folder, '.project_root');
  return statOf(marker)?.isFile() ? (readText(marker)?.text.trim() ?? '') : '';
}

function describe(path: string, cwd: string): FoundSession | undefined {
  return readEnds(path, (ends, modified) => {
    const header = ends.first('"sessionId"', 'near', (record) =>
      asText(record.sessionId) ? record : undefined,
    );
    if (!header || header.kind === 'subagent') return undefined;
    const tokens = ends.last(
      '"total"',
      'near',
      (record) => asCount(asRecord(record.tokens).total) || undefined,
    );
    const summary = ends.last('"summary"', 'near', (record) => asText(asRecord(record.$set).summary));
    const lastActive = ends.last('":', 'far', (record) =>
      asTime(record.timestamp ?? asRecord(record.$set).lastUpdated ?? record.startTime),
    );
    return {
      id: asText(header.sessionId) ?? '',
      title: summary ?? firstRequest(ends, geminiEvents) ?? '',
      cwd,
      branch: null,
      lastActive: lastActive ?? modified,
      running: false,
      unattended: false,
      context: tokens ? contextUse(tokens, WINDOW, true) : null,
      transcript: path,
    };
  });
}
