import { resolve } from 'node:path';
import { isRecord } from '../../../core/base/json';
import { REMINDER_PREFIX } from '../../../core/clients/dialect';
import { describeCall, mainChain, spoken, todoList, type Untimed } from '../../../core/clients/readers';
import { filesWritten } from '../../../core/clients/tools';
import { asRecord, asRecords, asText, textParts, type JsonRecord } from '../../../core/sessions/records';
import { TOOLS } from './tools';

const SHELL = 'run_shell_command';

const HOOK_CONTEXT = '<qwen:user-prompt-submit-context>';

export const qwenEvents = mainChain(eventsOf);

function eventsOf(record: JsonRecord, cwd: string): Untimed[] {
  const parts = asRecords(asRecord(record.message).parts).filter(({ thought }) => !thought);
  switch (record.type) {
    case 'user':
      return userTurn(record, textParts(parts));
    case 'assistant':
      return [
        ...spoken('assistant', parts),
        ...parts.flatMap(({ functionCall }) => (isRecord(functionCall) ? toolCall(functionCall, cwd) : [])),
      ];
    case 'tool_result':
      return parts.flatMap(({ functionResponse }) =>
        isRecord(functionResponse) ? result(functionResponse, asRecord(record.toolCallResult)) : [],
      );
    default:
      return record.subtype === 'chat_compression' ? [{ kind: 'compaction', text: '' }] : [];
  }
}

/** The model gets a slash command or a mention expanded. What was typed is recorded beside that. */
function userTurn({ provenance = 'real_user', systemPayload }: JsonRecord, texts: string[]): Untimed[] {
  const added = texts.filter((text) => text.startsWith(HOOK_CONTEXT));
  const typed =
    asText(asRecord(systemPayload).displayText) ?? texts.filter((text) => !added.includes(text)).join('\n');
  const isUsers = provenance === 'real_user' && !typed.startsWith(REMINDER_PREFIX);
  return [...spoken(isUsers ? 'user' : 'context', typed), ...spoken('context', added)];
}

function toolCall({ id, name: given, args }: JsonRecord, cwd: string): Untimed {
  const [name, input] = [asText(given) ?? 'tool', asRecord(args)];
  return {
    kind: 'tool',
    text: describeCall(name, input),
    callId: asText(id),
    cwd: resolve(cwd, (name === SHELL && asText(input.directory)) || '.'),
    ...(name === SHELL
      ? { command: asText(input.command) }
      : { files: filesWritten(TOOLS, name, input, cwd) }),
    ...(name === 'todo_write' && { todos: todoList(input.todos, 'content') }),
  };
}

function result({ id, response }: JsonRecord, { status, executionStatus }: JsonRecord): Untimed {
  const { output, error } = asRecord(response);
  // A command's output comes between a copy of the command and a few lines on how it ended.
  const text = (asText(output) ?? asText(error) ?? '').replace(
    /^Command: [^]*?\nDirectory: .*\nOutput: |\nError: \(none\)(?=\nExit Code)|\nSignal: \(none\)\n.*$/g,
    '',
  );
  return {
    kind: 'result',
    text,
    callId: asText(id),
    failed: error !== undefined || status === 'error' || status === 'cancelled',
    refused: status === 'cancelled' || executionStatus === 'not_started',
  };
}
