// Calls hooks as a client does: the command from the project's settings, in a shell, with JSON on standard input.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CLIENTS } from '../../src/agents/clients';
import { decodeCall } from '../../src/agents/hooks/call';
import { toolAccesses } from '../../src/core/clients/tools';
import { RESPONDER_OF } from '../../src/hook/bundle-names';
import * as responders from '../../src/hook/respond';
import { Sandbox } from './sandbox';

export const SESSION = '11111111-2222-4333-8444-555555555555';

export async function setUpProject(files = {}, client = 'claude') {
  const box = new Sandbox(files);
  await box.call('setup', { client, yes: true });
  return box;
}

/** `event` is the client's own name for it. */
export function runHook(
  box: Sandbox,
  client: string,
  event: string,
  payload: object | string = {},
  file = CLIENTS[client].hooks.file,
) {
  const [entry] = JSON.parse(box.read(file)).hooks[event];
  const input =
    typeof payload === 'string'
      ? payload
      : JSON.stringify({ session_id: SESSION, cwd: box.root, hook_event_name: event, ...payload });
  const { command } = entry.hooks?.[0] ?? entry;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
    cwd: box.root,
    env: box.env,
    input,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  return { reply: stdout ? JSON.parse(stdout) : undefined, stderr };
}

/** The same without a process, where any step that fails fails the test. */
export async function hook(box: Sandbox, event: string, payload = {}, client = 'claude') {
  const call = decodeCall({
    client: CLIENTS[client],
    event,
    payload: { session_id: SESSION, cwd: box.root, transcript_path: transcriptPath(box), ...payload },
    env: box.env,
    cwd: box.root,
    onError: (error) => assert.ifError(error),
  });
  return call && (await responders[RESPONDER_OF[event]](call, event));
}

/** Why the before-tool hook refuses the call; undefined when it lets it through. */
export async function refusal(box: Sandbox, tool: string, input: object, payload = {}) {
  const reply = await hook(box, 'tool', { tool_name: tool, tool_input: input, ...payload });
  return reply?.hookSpecificOutput.permissionDecisionReason;
}

export const shellEffects = (command: string, cwd: string) =>
  toolAccesses(CLIENTS.claude.hooks.tools, 'Bash', { command }, cwd);

const transcriptPath = (box: Sandbox) => join(box.home, `.claude/projects/project/${SESSION}.jsonl`);

/** Adds records to the session's transcript, in Claude Code's format. */
export function record(box: Sandbox, ...records: object[]) {
  const common = { sessionId: SESSION, cwd: box.root, timestamp: new Date().toISOString() };
  const earlier = box.exists(transcriptPath(box)) ? box.read(transcriptPath(box)) : '';
  box.write(
    transcriptPath(box),
    earlier + records.map((each) => `${JSON.stringify({ ...common, ...each })}\n`).join(''),
  );
}

export const userSays = (content: string) => ({ type: 'user', message: { role: 'user', content } });
export const agentDoes = (...content: object[]) => ({ type: 'assistant', message: { content } });

/** Lets the file system's coarse clock pass the journal's. */
export const nextTick = () => new Promise((wake) => setTimeout(wake, 25));
