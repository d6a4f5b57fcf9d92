import { resolve } from 'node:path';
import { parseRecord } from '../../core/base/json';
import { asRecord, asText, asTime, textParts, type JsonRecord } from '../../core/sessions/records';
import type { EventKind, SessionEvent } from '../../core/sessions/session';
import { describeCall, todoList } from './source';

type Untimed = Omit<SessionEvent, 'time'>;

/** What the client itself puts in the user's turn. */
const CLIENT_TEXT =
  /^\s*(?:<(?:environment_context|user_instructions|turn_aborted|skill|user_shell_command|hook_prompt)\b|# AGENTS\.md instructions)/;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.{1,4096})$/gm;
const FAILURE =
  /^(?:apply_patch verification failed|patch rejected|unsupported call|(?:Process exited with code|Exit code:) [1-9])/m;

export function* codexEvents(records: Iterable<JsonRecord>, start: string): Generator<SessionEvent> {
  let cwd = start;
  for (const record of records) {
    const payload = asRecord(record.payload);
    if (record.type === 'session_meta' || record.type === 'turn_context') cwd = asText(payload.cwd) ?? cwd;
    for (const event of eventsOf(record.type, payload, cwd))
      yield { ...event, time: asTime(record.timestamp) ?? null };
  }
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
    case 'custom_tool_call_output': {
      const text = textParts(payload.output).join('\n');
      return [
        { kind: 'result', text, callId: asText(payload.call_id), failed: FAILURE.test(text.slice(0, 200)) },
      ];
    }
    default:
      return [];
  }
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
  const paths = Array.from(patch.matchAll(PATCHED_FILE), ([, path = '']) => path.trim());
  return {
    kind: 'tool',
    text: paths.length > 0 ? `apply_patch: ${paths.join(', ')}` : describeCall(name, input),
    callId: asText(payload.call_id),
    files: paths.map((path) => resolve(cwd, asText(input.workdir) ?? '.', path)),
    ...(name === 'update_plan' && { todos: todoList(input.plan, 'step') }),
  };
}
