import { REMINDER_PREFIX } from '../../../core/clients/dialect';
import { describeCall, spoken, type Untimed } from '../../../core/clients/readers';
import { commandOf, filesWritten } from '../../../core/clients/tools';
import { asRecord, asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import type { SessionEvent } from '../../../core/sessions/session';
import { CLI_TOOLS, toolInput } from './tools';

const SHELLS = ['bash', 'powershell'];
const SHELL_STATUS = /\n?<(?:shellId: \S+ completed|exited) with exit code (\d+)>\s*$/;
const REFUSALS = ['denied', 'rejected'];

export function* copilotEvents(records: Iterable<JsonRecord>, start: string): Generator<SessionEvent> {
  let cwd = start;
  for (const { type, data, timestamp, agentId } of records) {
    // A subagent's records stand among the session's.
    if (agentId) continue;
    const fields = asRecord(data);
    if (type === 'session.context_changed') cwd = asText(fields.cwd) ?? cwd;
    for (const event of eventsOf(type, fields, cwd)) yield { ...event, time: asTime(timestamp) ?? null };
  }
}

function eventsOf(type: unknown, data: JsonRecord, cwd: string): Untimed[] {
  switch (type) {
    case 'user.message':
      return userTurn(data);
    case 'assistant.message':
      return spoken('assistant', data.content);
    case 'tool.execution_start':
      return [toolCall(data, cwd)];
    case 'tool.execution_complete':
      return [result(data)];
    case 'session.error':
      return spoken('notice', data.message);
    case 'session.compaction_complete':
      return data.success === false ? [] : [{ kind: 'compaction', text: asText(data.trigger) ?? '' }];
    default:
      return [];
  }
}

/** What hooks add stands only in the text that the model got. A message with a source is the client's own. */
function userTurn({ content, transformedContent, source = 'user' }: JsonRecord): Untimed[] {
  const [typed = '', sent = ''] = [asText(content), asText(transformedContent)];
  const added = sent.includes('<system_reminder>') ? sent.replace(typed, '') : undefined;
  const isOwn = source !== 'user' || typed.startsWith(REMINDER_PREFIX);
  return [...spoken(isOwn ? 'context' : 'user', typed), ...spoken('context', added)];
}

function toolCall(data: JsonRecord, cwd: string): Untimed {
  const [name, input] = [asText(data.toolName) ?? 'tool', toolInput(data.arguments)];
  const isShell = SHELLS.includes(name);
  const files = isShell ? [] : filesWritten(CLI_TOOLS, name, input, cwd);
  return {
    kind: 'tool',
    text: describeCall(name, { ...input, path: input.path ?? files.join(', ') }),
    callId: asText(data.toolCallId),
    cwd,
    files,
    ...(isShell && { command: commandOf(input) }),
  };
}

/** A command that fails is still a call that succeeded. */
function result({ toolCallId, success, result, error }: JsonRecord): Untimed {
  const text = asText(asRecord(result).content) ?? asText(asRecord(error).message) ?? '';
  const code = Number(SHELL_STATUS.exec(text.slice(-200))?.[1] ?? 0);
  return {
    kind: 'result',
    text,
    callId: asText(toolCallId),
    failed: success === false || code !== 0,
    refused: REFUSALS.includes(asText(asRecord(error).code) ?? ''),
  };
}
