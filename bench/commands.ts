// Cold commands and hooks, each as a new process.
import { appendFileSync } from 'node:fs';
import { CLI, type Sandbox } from '../test/support/sandbox';
import { claudeTranscript, listAsRunning } from '../test/support/sessions';
import { PLAN } from '../test/support/team';
import { makeProject, QUERIES, unsealed, type BenchEntry } from './corpus';
import { measure, peakMemory, type Run } from './timing';

export const cli = (args: string[], expect: RegExp): Run => ({
  command: process.execPath,
  args: [CLI, ...args],
  expect,
});

/** The command that set-up wrote, in a shell, as Claude Code runs it. */
export function hook(box: Sandbox, event: string, payload: object, expect?: RegExp): Run {
  const [{ hooks }] = JSON.parse(box.read('.claude/settings.json')).hooks[event];
  const input = JSON.stringify({ session_id: 'bench', cwd: box.root, hook_event_name: event, ...payload });
  return { command: 'sh', args: ['-c', hooks[0].command], input, expect };
}

const close = (box: Sandbox): Run => ({
  ...cli(['close', '--from', '-'], /Archived as/),
  input: box.read('HANDOFF.md'),
});

function measureReads(box: Sandbox, count: number) {
  const searches = QUERIES.map((query) => {
    const run = cli(['search', query], query === 'zeppelin' ? /Nothing found/ : /^H-\d+/m);
    return { query, ...measure(box, run, 9), megabytes: peakMemory(box, run) };
  });
  return {
    searches: searches.sort((a, b) => a.ratio - b.ratio),
    show: measure(box, cli(['show', String(count / 2)], /## Goal/)),
  };
}

/** Each close follows an entry appended by hand, which makes it read the whole volume. */
export function measureHandKept(entries: BenchEntry[]) {
  const box = makeProject(entries, unsealed);
  let number = entries.length - 1;
  const prepare = () => appendFileSync(box.path('ARCHIVE.md'), unsealed(entries[0], (number += 2)));
  return { ...measureReads(box, entries.length), close: measure(box, { ...close(box), prepare }) };
}

/** A running session has claimed a file. It edits that file, and so does another session. */
function measureOwnership(box: Sandbox) {
  const { id } = claudeTranscript(box, {});
  listAsRunning(box, id);
  box.write('tasks/team.md', PLAN);
  box.json(['team', 'claim', 'Schema', '--as', 'owner'], { env: { CLAUDE_CODE_SESSION_ID: id } });
  const edit = { tool_name: 'Edit', tool_input: { file_path: box.path('src/schema.ts') } };
  return {
    allowed: measure(box, hook(box, 'PreToolUse', { ...edit, session_id: id }, /^$/), 31),
    refused: measure(box, hook(box, 'PreToolUse', edit, /owned by owner/), 31),
  };
}

export function measureCommands(box: Sandbox, count: number) {
  box.json(['setup', 'claude', '--yes']);
  box.commit();
  const edit = { tool_name: 'Edit', tool_input: { file_path: box.path('src/main.ts') } };
  return {
    ...measureReads(box, count),
    start: measure(box, hook(box, 'SessionStart', { source: 'startup' }, /additionalContext/)),
    prompt: measure(box, hook(box, 'UserPromptSubmit', { prompt: 'Go on.' }), 31),
    tool: measure(box, hook(box, 'PreToolUse', edit), 31),
    close: measure(box, close(box)),
    ...measureOwnership(box),
  };
}
