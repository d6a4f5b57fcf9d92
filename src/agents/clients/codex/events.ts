import { resolve } from 'node:path';
import { parseRecord } from '../../../core/base/json';
import { describeCall, todoList, type Untimed } from '../../../core/clients/readers';
import { patchedFiles } from '../../../core/clients/tools';
import { asRecord, asText, asTime, textParts, type JsonRecord } from '../../../core/sessions/records';
import type { EventKind, SessionEvent } from '../../../core/sessions/session';

/** What the client itself puts in the user's turn. */
const CLIENT_TEXT =
  /^\s*(?:<(?:environment_context|user_instructions|turn_aborted|skill|user_shell_command|hook_prompt)\b|# AGENTS\.md instructions)/;
const FAILURE =
  /^(?:apply_patch verification failed|patch rejected|unsupported call|(?:Process exited with code|Exit code:) [1-9])/m;

const SHELLS = ['exec_command', 'shell', 'shell_command'];
const STILL_RUNNING = /^Process running with session ID (\d+)/m;
const REFUSAL = /^.{0,100}(?:rejected by user|aborted by user|blocked by PreToolUse hook)/i;

export function* codexEvents(records: Iterable<JsonRecord>, start: string): Generator<SessionEvent> {
  let cwd = start;
  const callOf = longCommands();
  for (const record of records) {
    const payload = asRecord(record.payload);
    if (record.type === 'session_meta' || record.type === 'turn_context') cwd = asText(payload.cwd) ?? cwd;
    for (const event of eventsOf(record.type, payload, cwd))
      yield { ...event, callId: callOf(event, payload), time: asTime(record.timestamp) ?? null };
  }
}

/** A long command ends in the output of a later call that polls its process. Gives the call that an event belongs to. */
function longCommands(): (event: Untimed, payload: JsonRecord) => string | undefined {
  const starters = new Map<string, string | undefined>();
  const polls = new Map<string | undefined, string | undefined>();
  return ({ kind, callId, text }, payload) => {
    if (payload.name === 'write_stdin')
      polls.set(callId, starters.get(String(parseRecord(asText(payload.arguments) ?? '')?.session_id)));
    if (kind !== 'result') return callId;
    const starter = polls.get(callId) ?? callId;
    const running = STILL_RUNNING.exec(text.slice(0, 200))?.[1];
    if (running) starters.set(running, starter);
    return starter;
  };
}

function eventsOf(type: unknown, payload: JsonRecord, cwd: string): Untimed[] {
  if (type === 'compacted') return [{ kind: 'compaction', text: '' }];
  if (type === 'world_state') {
    const { text, directory } = asRecord(asRecord(payload.state).agents_md);
    return typeof text === 'string' ? [{ kind: 'instructions', text, path: asText(directory) }] : [];
  }
  // All other `event_msg` records repeat a response item.
  if (type === 'event_msg' && payload.type === 'error')
    return [{ kind: 'notice', text: asText(payload.message) ?? '' }];
  if (type !== 'response_item') return [];
  switch (payload.type) {
    case 'message':
      return textParts(payload.content).map((text) => ({ kind: messageKind(payload.role, text), text }));
    case 'function_call':
    case 'custom_tool_call':
      return [toolCall(payload, cwd)];
    case 'function_call_output':
    case 'custom_tool_call_output':
      return [result(payload)];
    default:
      return [];
  }
}

function result(payload: JsonRecord): Untimed {
  const recorded = textParts(payload.output).join('\n');
  // Older versions wrapped a command's output in JSON.
  const { output, metadata } = (recorded.startsWith('{"output"') && parseRecord(recorded)) || {};
  const code = asRecord(metadata).exit_code;
  const text = typeof code === 'number' ? `Exit code: ${code}\n${asText(output) ?? ''}` : recorded;
  const head = text.slice(0, 200).split('\nOutput:\n')[0] ?? '';
  return {
    kind: 'result',
    text: text.replace(/^Chunk ID: .*\nWall time: .*\n(.*\n)Original token count: .*\nOutput:\n/, '$1'),
    callId: asText(payload.call_id),
    failed: STILL_RUNNING.test(head) ? undefined : FAILURE.test(head),
    refused: REFUSAL.test(head),
  };
}

/** Older versions gave a program and its arguments, as a rule a shell and its line. */
function commandLine({ cmd, command = cmd }: JsonRecord): string {
  const words = textParts(command);
  return (words.length === 3 && /^-\w*c$/.test(words[1] ?? '') ? words.slice(2) : words).join(' ');
}

function messageKind(role: unknown, text: string): EventKind {
  if (role === 'assistant') return 'assistant';
  return role === 'user' && !CLIENT_TEXT.test(text) ? 'user' : 'context';
}

function toolCall(payload: JsonRecord, cwd: string): Untimed {
  const name = asText(payload.name) ?? 'tool';
  const input = parseRecord(asText(payload.arguments) ?? '') ?? {};
  // A patch comes as a tool's own input, or inside a shell command.
  const patch = [payload.input, input.input, input.cmd, input.command].flatMap(textParts).join('\n');
  const paths = patchedFiles(patch);
  const folder = resolve(cwd, asText(input.workdir) ?? '.');
  return {
    kind: 'tool',
    text: paths.length > 0 ? `apply_patch: ${paths.join(', ')}` : describeCall(name, input),
    callId: asText(payload.call_id),
    cwd: folder,
    files: paths.map((path) => resolve(folder, path)),
    ...(SHELLS.includes(name) && paths.length === 0 && { command: commandLine(input) }),
    ...(name === 'update_plan' && { todos: todoList(input.plan, 'step') }),
  };
}
