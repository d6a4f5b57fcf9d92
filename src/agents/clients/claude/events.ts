import {
  describeCall,
  isFinished,
  mainChain,
  spoken,
  todoList,
  type Untimed,
} from '../../../core/clients/readers';
import { filesWritten } from '../../../core/clients/tools';
import { asRecord, asRecords, asText, textParts, type JsonRecord } from '../../../core/sessions/records';
import type { EventKind } from '../../../core/sessions/session';
import { TOOLS } from './tools';

/** What the client itself puts in the user's turn. */
const CLIENT_TEXT =
  /^\s*(?:<(?:command-|local-command-|system-reminder|bash-|ide_|task-notification)|\[Request interrupted)/;

const SHELLS = ['Bash', 'PowerShell'];
/** Slash commands that work the client, and ask nothing of the agent. */
const HOUSEKEEPING =
  /^\/(?:add-dir|agents|clear|compact|config|context|copy|cost|doctor|effort|exit|export|fast|help|hooks|ide|login|logout|mcp|memory|model|permissions|plugin|quit|rename|resume|rewind|stats|status|theme|usage)$/;
const REFUSAL =
  /^(?:The user doesn't want|\[Request interrupted|Permission (?:to use|for this)|PreToolUse:|<tool_use_error>|.{0,200}(?:requires approval|haven't granted it))/;

const REASON_FOR_REFUSAL =
  /^The user doesn't want.{0,300}the user said:\s*(?!\s|The user wants to clarify)([^]+?)(?:\n\nNote: The user's next message[^]*)?$/;

export const claudeEvents = mainChain(eventsOf);

/** Other record types repeat text or hold the system prompt, so they yield nothing. */
function eventsOf(record: JsonRecord, cwd: string): Untimed[] {
  const { content } = asRecord(record.message);
  switch (record.type) {
    case 'user':
      return [...results(record, content), ...saidInDialogs(record, content), ...userTurn(record, content)];
    case 'assistant':
      return [
        ...spoken(record.isApiErrorMessage === true ? 'notice' : 'assistant', content),
        ...blocks(content, 'tool_use').map((block) => toolCall(block, cwd)),
      ];
    case 'attachment':
      return attached(asRecord(record.attachment));
    case 'system':
      if (record.subtype === 'compact_boundary')
        return [{ kind: 'compaction', text: asText(asRecord(record.compactMetadata).trigger) ?? '' }];
      return record.subtype === 'informational' ? spoken('notice', record.content) : [];
    default:
      return [];
  }
}

const blocks = (content: unknown, type: string): JsonRecord[] =>
  asRecords(content).filter((block) => block.type === type);

const userTurn = (record: JsonRecord, content: unknown): Untimed[] =>
  textParts(content)
    .map(asTyped)
    .map((text) => ({ kind: userKind(record, text), text }));

/** A slash command is recorded in tags. */
function asTyped(text: string): string {
  const name = /^\s*<command-/.test(text) && /<command-name>\/?([^<]+)<\/command-name>/.exec(text)?.[1];
  if (!name || HOUSEKEEPING.test(`/${name}`)) return text;
  return `/${name} ${/<command-args>([^]*)<\/command-args>/.exec(text)?.[1] ?? ''}`.trim();
}

function userKind(record: JsonRecord, text: string): EventKind {
  if (asRecord(record.origin).kind === 'peer') return 'peer';
  return record.isMeta === true || record.isCompactSummary === true || CLIENT_TEXT.test(text)
    ? 'context'
    : 'user';
}

function results(record: JsonRecord, content: unknown): Untimed[] {
  // A new task gets its id only in the result.
  const task = asRecord(asRecord(record.toolUseResult).task);
  const [id, subject] = [asText(task.id), asText(task.subject)];
  return blocks(content, 'tool_result').map((block) => ({
    kind: 'result',
    text: textParts(block.content).join('\n'),
    callId: asText(block.tool_use_id),
    failed: block.is_error === true,
    refused: block.is_error === true && REFUSAL.test(textParts(block.content)[0] ?? ''),
    ...(id && subject && { todo: { id, text: subject } }),
  }));
}

/** Why the user refused a call, and their answers to the agent's questions, are recorded as a tool's result. */
function saidInDialogs(record: JsonRecord, content: unknown): Untimed[] {
  const reasons = blocks(content, 'tool_result')
    .filter((block) => block.is_error === true)
    .flatMap((block) => REASON_FOR_REFUSAL.exec(textParts(block.content)[0] ?? '')?.[1] ?? []);
  const answers = Object.entries(asRecord(asRecord(record.toolUseResult).answers)).flatMap(
    ([question, answer]) => (typeof answer === 'string' ? `${question} → ${answer}` : []),
  );
  return spoken('user', [...reasons, ...answers]);
}

function toolCall(block: JsonRecord, cwd: string): Untimed {
  const [name, input] = [asText(block.name) ?? 'tool', asRecord(block.input)];
  const event: Untimed = { kind: 'tool', text: describeCall(name, input), callId: asText(block.id), cwd };
  if (SHELLS.includes(name)) event.command = asText(input.command);
  else event.files = filesWritten(TOOLS, name, input, cwd);
  const taskId = asText(input.taskId);
  if (name === 'TodoWrite') event.todos = todoList(input.todos, 'content');
  if (name === 'TaskUpdate' && taskId) {
    event.todo = { id: taskId };
    if (input.status) event.todo.done = isFinished(input.status);
    if (typeof input.subject === 'string') event.todo.text = input.subject;
  }
  return event;
}

function attached(attachment: JsonRecord): Untimed[] {
  switch (attachment.type) {
    case 'queued_command':
      return userTurn(attachment, attachment.prompt);
    case 'hook_additional_context':
      return spoken('context', attachment.content);
    case 'instructions':
      return asRecords(attachment.files).map((file) => ({
        kind: 'instructions',
        text: asText(file.content) ?? '',
        path: asText(file.path),
      }));
    default:
      return [];
  }
}
