import { resolve } from 'node:path';
import { REMINDER_PREFIX } from '../../../core/clients/dialect';
import { describeCall, spoken, todoList, type Untimed } from '../../../core/clients/readers';
import { filesWritten } from '../../../core/clients/tools';
import {
  asRecord,
  asRecords,
  asText,
  asTime,
  textParts,
  type JsonRecord,
} from '../../../core/sessions/records';
import type { SessionEvent } from '../../../core/sessions/session';
import { TOOLS } from './tools';

const SHELL = 'run_shell_command';

const HOOK_CONTEXT = ['<hook_context>', '</hook_context>'] as const;

/** The file is a change log: a repeated id replaces that message. What compression removed did happen, so it stays. */
export function geminiEvents(records: Iterable<JsonRecord>, cwd: string): SessionEvent[] {
  const messages = new Map<unknown, SessionEvent[]>();
  for (const record of records) {
    for (const message of [record, ...asRecords(asRecord(record.$set).messages)]) {
      const time = asTime(message.timestamp) ?? null;
      const events = eventsOf(message, cwd).map((event) => ({ ...event, time }));
      if (events.length > 0) messages.set(message.id ?? Symbol(), events);
    }
  }
  return [...messages.values()].flat();
}

function eventsOf(message: JsonRecord, cwd: string): Untimed[] {
  const texts = textParts(
    asRecords(message.content).length > 0
      ? asRecords(message.content).filter((part) => !part.thought)
      : message.content,
  );
  switch (message.type) {
    case 'user':
      return asTyped(texts.flatMap(userEvents), textParts(message.displayContent).flatMap(userEvents));
    case 'gemini':
      return [
        ...spoken('assistant', texts),
        ...asRecords(message.toolCalls).flatMap((call) => [toolCall(call, cwd), ...commandResult(call)]),
      ];
    case 'error':
    case 'warning':
      return spoken('notice', texts);
    default:
      return [];
  }
}

/** The model gets a slash command or a mention expanded. What was typed is recorded beside that. */
function asTyped(sent: Untimed[], shown: Untimed[]): Untimed[] {
  const typed = shown.filter(({ kind }) => kind === 'user');
  return typed.length > 0 ? [...sent.filter(({ kind }) => kind !== 'user'), ...typed] : sent;
}

function userEvents(text: string): Untimed[] {
  if (text.startsWith('<session_context>')) return [{ kind: 'instructions', text }];
  if (text.slice(0, 200).includes('<state_snapshot>')) return [{ kind: 'compaction', text: '' }];
  if (text.startsWith(REMINDER_PREFIX)) return [{ kind: 'context', text }];
  // A hook's context shares one text with the prompt.
  const [open, close] = HOOK_CONTEXT;
  const [start, end] = [text.indexOf(open), text.lastIndexOf(close)];
  if (start < 0 || end < start) return [{ kind: 'user', text }];
  const prompt = (text.slice(0, start) + text.slice(end + close.length)).trim();
  const context: Untimed = { kind: 'context', text: text.slice(start + open.length, end) };
  return prompt ? [context, { kind: 'user', text: prompt }] : [context];
}

function toolCall(call: JsonRecord, cwd: string): Untimed {
  const [name, input] = [asText(call.name) ?? 'tool', asRecord(call.args)];
  return {
    kind: 'tool',
    text: describeCall(name, input),
    callId: asText(call.id),
    cwd: resolve(cwd, (name === SHELL && asText(input.dir_path)) || '.'),
    ...(name === SHELL
      ? { command: asText(input.command) }
      : { files: filesWritten(TOOLS, name, input, cwd) }),
    failed: call.status === 'error' || call.status === 'cancelled',
    ...(name === 'write_todos' && { todos: todoList(input.todos, 'description') }),
  };
}

/** A command that fails is still a call that succeeded: only its output tells. */
function commandResult({ id, name, status, result }: JsonRecord): Untimed[] {
  if (name !== SHELL || (status !== 'success' && status !== 'error')) return [];
  const { output, error } = asRecord(asRecord(asRecords(result)[0]?.functionResponse).response);
  const text = (asText(output) ?? asText(error) ?? '')
    .replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/g, '')
    .replace(/^Output: |\nProcess Group PGID: .*$/g, '');
  const failed = status === 'error' || /^Exit Code: [1-9]/m.test(text.slice(-300));
  return [{ kind: 'result', text, callId: asText(id), failed }];
}
