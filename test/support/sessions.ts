// Stand-ins for agent sessions: transcripts in each client's shape, and a Claude Code inbox that the test owns.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { claudeProjectName } from '../../src/agents/clients/claude/paths';

interface Place {
  home: string;
  root: string;
}

function jsonLinesFile(path: string, stamp: () => object) {
  fs.mkdirSync(dirname(path), { recursive: true });
  return (...records: object[]) =>
    fs.appendFileSync(
      path,
      records.map((record) => `${JSON.stringify({ ...stamp(), ...record })}\n`).join(''),
    );
}

const now = () => new Date().toISOString();

export function claudeTranscript(
  { home, root }: Place,
  { id = randomUUID(), cwd = root, title = '', entrypoint = 'cli' } = {},
) {
  const path = join(home, '.claude/projects', claudeProjectName(cwd), `${id}.jsonl`);
  const add = jsonLinesFile(path, () => ({
    timestamp: now(),
    sessionId: id,
    cwd,
    gitBranch: 'main',
    entrypoint,
  }));
  const assistant = (content: object[], tokens = 1000) =>
    add({
      type: 'assistant',
      message: { model: 'claude-sonnet-4-5', content, usage: { input_tokens: tokens } },
    });
  if (title) add({ type: 'custom-title', customTitle: title });
  return {
    id,
    path,
    add,
    ask: (content: string) => add({ type: 'user', message: { role: 'user', content } }),
    say: (text: string, tokens?: number) => assistant([{ type: 'text', text }], tokens),
    tool(name: string, input: object, { failed = false, result = undefined, output = 'tool output' } = {}) {
      const callId = randomUUID();
      assistant([{ type: 'tool_use', id: callId, name, input }]);
      const content = [{ type: 'tool_result', tool_use_id: callId, is_error: failed, content: output }];
      add({ type: 'user', message: { content }, toolUseResult: result });
    },
  };
}

export function codexTranscript(
  { home, root }: Place,
  { id = randomUUID(), cwd = root, source = 'cli' } = {},
) {
  const path = join(home, '.codex/sessions/2026/03/14', `rollout-2026-03-14T09-30-00-${id}.jsonl`);
  const add = jsonLinesFile(path, () => ({ timestamp: now() }));
  const item = (payload: object) => add({ type: 'response_item', payload });
  const message = (role: string) => (text: string) => item({ type: 'message', role, content: [{ text }] });
  add({ type: 'session_meta', payload: { id, cwd, source, git: { branch: 'main' } } });
  return { id, path, add, item, ask: message('user'), say: message('assistant') };
}

export function geminiTranscript({ home, root }: Place, { id = randomUUID(), cwd = root } = {}) {
  const path = join(home, '.gemini/tmp/project/chats', `session-2026-03-14T09-30-${id.slice(0, 8)}.jsonl`);
  const add = jsonLinesFile(path, () => ({}));
  const message = (type: string) => (text: string) =>
    add({ id: randomUUID(), timestamp: now(), type, content: [{ text }] });
  add({ sessionId: id, startTime: now(), kind: 'main' });
  fs.writeFileSync(join(home, '.gemini/projects.json'), JSON.stringify({ projects: { [cwd]: 'project' } }));
  return { id, path, add, ask: message('user'), say: message('gemini') };
}

/** Lists a session as running, on the strength of the test's own process. `entry` overrides fields of the listing. */
export function listAsRunning({ home, root }: Place, sessionId: string, entry = {}) {
  const path = join(home, '.claude/sessions', `${sessionId}.json`);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(
    path,
    JSON.stringify({ pid: process.pid, sessionId, cwd: root, kind: 'interactive', ...entry }),
  );
  return path;
}

/** A running Claude Code session whose inbox is a socket of this process. */
export async function fakeClaudeSession(
  place: Place,
  { title = 'Receiver', cwd = place.root, entry = {} } = {},
) {
  const transcript = claudeTranscript(place, { title, cwd });
  const name = `${transcript.id.slice(0, 8)}.sock`;
  const socket = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(place.home, name);
  const received: string[] = [];
  const server = createServer((connection) => {
    let line = '';
    connection.setEncoding('utf8').on('data', (chunk) => (line += chunk));
    connection.on('end', () => received.push(JSON.parse(line).message.content));
  });
  await once(server.listen(socket).unref(), 'listening');
  const listing = listAsRunning(place, transcript.id, { cwd, messagingSocketPath: socket, ...entry });
  return {
    ...transcript,
    socket,
    received,
    /** Writes the record that the client writes when the latest message enters the conversation. */
    arrive: () =>
      transcript.add({
        type: 'user',
        isMeta: true,
        origin: { kind: 'peer' },
        message: { content: received.at(-1) },
      }),
    close() {
      server.close();
      fs.rmSync(listing, { force: true });
    },
  };
}

export function copilotTranscript({ home, root }: Place, { id = randomUUID(), isOneShot = false } = {}) {
  const path = join(home, '.copilot/session-state', id, 'events.jsonl');
  const append = jsonLinesFile(path, () => ({ timestamp: now() }));
  const add = (type: string, data: object, more = {}) => append({ type, data, ...more });
  add('session.start', { sessionId: id, context: { cwd: root, branch: 'main' } });
  add('system.message', {
    content: `You are running in ${isOneShot ? 'non-interactive mode' : 'a terminal'}.`,
  });
  return {
    id,
    path,
    add,
    ask: (content: string) => add('user.message', { content }),
    say: (content: string) => add('assistant.message', { content }),
    tool(toolName: string, input: object | string, outcome: object = { success: true }) {
      const toolCallId = randomUUID();
      add('tool.execution_start', { toolCallId, toolName, arguments: input });
      add('tool.execution_complete', { toolCallId, ...outcome });
    },
  };
}

export function qwenTranscript({ home, root }: Place, { id = randomUUID() } = {}) {
  const path = join(home, '.qwen/projects/project/chats', `${id}.jsonl`);
  const add = jsonLinesFile(path, () => ({ timestamp: now(), sessionId: id, cwd: root, gitBranch: 'main' }));
  const message = (type: string, parts: object[], more = {}) => add({ type, message: { parts }, ...more });
  return {
    id,
    path,
    add,
    message,
    ask: (text: string) => message('user', [{ text }], { provenance: 'real_user' }),
    say: (text: string) => message('assistant', [{ text }], { usageMetadata: { totalTokenCount: 1000 } }),
    tool(name: string, args: object, response: object = { output: '' }, toolCallResult = {}) {
      const callId = randomUUID();
      message('assistant', [{ functionCall: { id: callId, name, args } }]);
      message('tool_result', [{ functionResponse: { id: callId, name, response } }], { toolCallResult });
    },
    /** On the strength of the test's own process. */
    listAsRunning(entry = {}) {
      fs.mkdirSync(join(home, '.qwen/sessions'), { recursive: true });
      fs.writeFileSync(
        join(home, '.qwen/sessions/1.json'),
        JSON.stringify({ pid: process.pid, sessionId: id, ...entry }),
      );
    },
  };
}
