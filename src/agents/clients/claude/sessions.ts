import { basename, join } from 'node:path';
import type { FoundSession, HostContext, Sessions } from '../../../core/clients/client';
import { firstRequest, namesIn, readEnds, transcriptsIn } from '../../../core/clients/readers';
import type { TranscriptEnds } from '../../../core/sessions/ends';
import { readPresence } from '../../../core/sessions/presence';
import { asCount, asRecord, asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import { contextUse, type ContextUse } from '../../../core/sessions/session';
import { exists } from '../../../core/store/read';
import { claudeEvents } from './events';
import { inboundRule } from './inbound';
import { claudeHome } from './paths';
import { isHeadless, liveClaudeSessions, registryFolder, type LiveClaude } from './registry';
import { waker } from './wake';

const USAGE_FIELDS = [
  'input_tokens',
  'cache_creation_input_tokens',
  'cache_read_input_tokens',
  'output_tokens',
];
const [SMALL_WINDOW, LARGE_WINDOW] = [200_000, 1_000_000];
const LARGE_WINDOW_MODEL = /\[1m\]|claude-(?!haiku)[a-z]+-[5-9]/;

export const sessions: Sessions = {
  events: claudeEvents,
  resumeArguments: (id) => ['--resume', id],
  // A mention puts the file's text into the first message.
  firstMessageArguments: (lead, file) => [`${lead} @"${file}"`],
  promptArguments: (text) => ['--', text.replace(/(?<![\w\\])@/g, '\\@')],
  npmEntries: ['@anthropic-ai/claude-code/bin/claude.exe', '@anthropic-ai/claude-code/cli.js'],
  toolOutput: /"(?:tool_result|api-request-blob)"/,
  recordsInstructions: 'by-file',
  watched: (context) => [{ folder: registryFolder(context), names: /\.json$/ }],
  waker,
  inbound: inboundRule,
  list(context, id) {
    const found = transcripts(context, id).flatMap((path) => describe(context, path) ?? []);
    const live = liveClaudeSessions(context).filter((entry) => id === undefined || entry.id === id);
    return [
      ...found.filter((session) => !live.some((entry) => entry.id === session.id)),
      ...live.map((entry) =>
        running(
          context,
          entry,
          found.filter((session) => session.id === entry.id),
        ),
      ),
    ];
  },
};

function transcripts(context: HostContext, id: string | undefined): string[] {
  const projects = join(claudeHome(context), 'projects');
  // Older versions kept subagents' transcripts beside the sessions'.
  if (id === undefined) return transcriptsIn(projects, 1, (name) => !name.startsWith('agent-'));
  return namesIn(projects)
    .map((name) => join(projects, name, `${basename(id)}.jsonl`))
    .filter(exists);
}

function running(context: HostContext, live: LiveClaude, copies: FoundSession[]): FoundSession {
  const [stored] = copies.sort((a, b) => Date.parse(b.lastActive) - Date.parse(a.lastActive));
  return {
    id: live.id,
    title: (live.named && live.name) || stored?.title || live.name || '',
    cwd: live.cwd || (stored?.cwd ?? ''),
    branch: stored?.branch ?? null,
    lastActive: stored?.lastActive ?? live.updated ?? context.now().toISOString(),
    running: true,
    unattended: live.unattended,
    context: stored?.context ?? null,
    transcript: stored?.transcript ?? null,
  };
}

const located = (record: JsonRecord): JsonRecord | undefined => (asText(record.cwd) ? record : undefined);

function describe(context: HostContext, path: string): FoundSession | undefined {
  return readEnds(path, (ends, modified) => {
    const first = ends.first('"cwd"', 'utmost', located);
    const last = ends.last('"cwd"', 'utmost', located) ?? first;
    if (!last) return undefined;
    const id = basename(path, '.jsonl');
    return {
      id,
      title: titleOf(ends) ?? '',
      cwd: asText((first ?? last).cwd) ?? '',
      branch: asText(last.gitBranch ?? first?.gitBranch) ?? null,
      lastActive: asTime(last.timestamp) ?? modified,
      running: false,
      unattended: isHeadless(last.entrypoint ?? first?.entrypoint),
      context: contextOf(context, id, ends),
      transcript: path,
    };
  });
}

function titleOf(ends: TranscriptEnds): string | undefined {
  // A short needle with a rare first letter is several times faster to miss.
  const stated = (field: string, needle = 'Title"'): string | undefined => {
    const pick = (record: JsonRecord): string | undefined => asText(record[field]);
    return ends.last(needle, 'near', pick) ?? ends.first(needle, 'near', pick);
  };
  return (
    stated('customTitle') ??
    stated('aiTitle') ??
    firstRequest(ends, claudeEvents) ??
    stated('lastPrompt', 'Prompt"')
  );
}

function contextOf(context: HostContext, id: string, ends: TranscriptEnds): ContextUse | null {
  const usage = ends.last('"usage"', 'far', usageIn);
  if (!usage) return null;
  // Until the next reply, the last usage still describes the conversation from before a compaction.
  const compaction = ends.last('compact_boundary', 'near', (record) =>
    record.subtype === 'compact_boundary' && (asTime(record.timestamp) ?? '') > usage.time
      ? record
      : undefined,
  );
  const tokens = compaction ? asCount(asRecord(compaction.compactMetadata).postTokens) : usage.tokens;
  const reported = readPresence(context, id)?.window;
  if (reported) return contextUse(tokens, reported, false);
  const isLarge = usage.tokens > SMALL_WINDOW || LARGE_WINDOW_MODEL.test(usage.model);
  return contextUse(tokens, isLarge ? LARGE_WINDOW : SMALL_WINDOW, true);
}

function usageIn(record: JsonRecord): { tokens: number; model: string; time: string } | undefined {
  const { usage, model } = asRecord(record.message);
  const tokens = USAGE_FIELDS.reduce((sum, field) => sum + asCount(asRecord(usage)[field]), 0);
  if (record.type !== 'assistant' || record.isSidechain === true || tokens === 0) return undefined;
  return {
    tokens,
    model: asText(record.requestedModel ?? model) ?? '',
    time: asTime(record.timestamp) ?? '',
  };
}
