import { resolve } from 'node:path';
import { parseRecord } from '../../../core/base/json';
import { describeCall, spoken, todoList, type Untimed } from '../../../core/clients/readers';
import { commandOf, filesWritten } from '../../../core/clients/tools';
import { asCount, asRecord, asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import type { SessionEvent } from '../../../core/sessions/session';
import { TOOLS } from './tools';

/** Each record is one part of a message, with what the message says of it. */
export function* opencodeEvents(records: Iterable<JsonRecord>, cwd: string): Generator<SessionEvent> {
  let lastError: unknown;
  for (const { data, role, isSummary, error, time, sent } of records) {
    const part = parseRecord(asText(data) ?? '') ?? {};
    const events = isSummary ? [] : eventsOf(part, role, cwd);
    if (error !== lastError) events.push(...spoken('notice', error));
    lastError = error;
    for (const event of events) yield { time: asTime(time ?? sent) ?? null, ...event };
  }
}

type Event = Untimed & { time?: string | null };

function eventsOf(part: JsonRecord, role: unknown, cwd: string): Event[] {
  if (part.type === 'compaction') return [{ kind: 'compaction', text: '' }];
  if (part.type === 'tool') return toolEvents(part, cwd);
  if (part.type !== 'text' || part.ignored === true) return [];
  return spoken(role === 'assistant' ? 'assistant' : part.synthetic === true ? 'context' : 'user', part.text);
}

function toolEvents({ tool, callID, state }: JsonRecord, cwd: string): Event[] {
  const { status, input: given, output, error, metadata, time } = asRecord(state);
  const [name, input, callId] = [asText(tool) ?? 'tool', asRecord(given), asText(callID)];
  const isShell = name === 'bash';
  const call: Event = {
    kind: 'tool',
    text: describeCall(name, { ...input, file_path: input.filePath }),
    callId,
    cwd: resolve(cwd, (isShell && asText(input.workdir)) || '.'),
    ...(isShell ? { command: commandOf(input) } : { files: filesWritten(TOOLS, name, input, cwd) }),
    ...(name === 'todowrite' && { todos: todoList(input.todos, 'content') }),
  };
  if (status !== 'completed' && status !== 'error') return [call];
  // A command that fails is still a call that completed. An error means that it did not run to its end.
  const code = asCount(asRecord(metadata).exit);
  const text = (asText(output) ?? asText(error) ?? '') + (code ? `Exit code: ${code}` : '');
  const ended = asTime(asRecord(time).end);
  const isError = status === 'error';
  return [
    call,
    {
      kind: 'result',
      text,
      callId,
      failed: isError || code > 0,
      refused: isError,
      ...(ended && { time: ended }),
    },
  ];
}
