import type { SessionEvent, Todo } from './session';

/** What a session was doing, as far as its events tell. */
export interface Work {
  /** The first request. */
  goal: string | null;
  lastRequest: string | null;
  /** What the agent last said after that request. */
  lastReply: string | null;
  /** An error or warning that nothing followed, such as a usage limit. */
  lastNotice: string | null;
  /** Absolute paths that it wrote, the latest first. Refused and failed edits do not count. */
  files: string[];
  openTodos: string[];
}

export function summarizeWork(events: Iterable<SessionEvent>): Work {
  const work: Work = {
    goal: null,
    lastRequest: null,
    lastReply: null,
    lastNotice: null,
    files: [],
    openTodos: [],
  };
  const writes = new Map<string | number, string[]>();
  let todos = new Map<string, Todo>();
  let position = 0;
  for (const event of events) {
    position++;
    if (event.kind === 'user' || event.kind === 'peer') {
      work.goal ??= event.text;
      [work.lastRequest, work.lastReply, work.lastNotice] = [event.text, null, null];
    }
    if (event.kind === 'assistant') [work.lastReply, work.lastNotice] = [event.text, null];
    if (event.kind === 'notice') work.lastNotice = event.text;
    if (event.files?.length) writes.set(event.callId ?? position, event.files);
    if (event.failed) writes.delete(event.callId ?? position);
    if (event.todos) todos = new Map(event.todos.map((todo) => [todo.id, todo]));
    if (event.todo)
      todos.set(event.todo.id, { text: '', done: false, ...todos.get(event.todo.id), ...event.todo });
  }
  work.files = [...new Set([...writes.values()].flat().reverse())];
  work.openTodos = [...todos.values()].filter(({ text, done }) => text && !done).map(({ text }) => text);
  return work;
}
