// Cold commands and hooks, each as a new process.
import { appendFileSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, type Sandbox } from '../test/support/sandbox';
import { claudeTranscript, listAsRunning } from '../test/support/sessions';
import { PLAN } from '../test/support/team';
import { makeEntries, makeProject, QUERIES, sealed, unsealed, type BenchEntry } from './corpus';
import { measure, usageOf, type Run } from './timing';

export const cli = (args: string[], expect: RegExp): Run => ({
  args: [CLI, ...args],
  expect,
});

/** The command that set-up wrote, in a shell, as Claude Code runs it. */
export function hook(box: Sandbox, event: string, payload: object, expect?: RegExp): Run {
  const settings = [box.root, box.home].map((each) => join(each, '.claude/settings.json')).find(existsSync);
  const [{ hooks }] = JSON.parse(box.read(settings)).hooks[event];
  const input = JSON.stringify({ session_id: 'bench', cwd: box.root, hook_event_name: event, ...payload });
  return { command: 'sh', args: ['-c', hooks[0].command], input, expect };
}

export const close = (box: Sandbox): Run => ({
  ...cli(['close', '--from', '-'], /Archived as/),
  input: box.read('HANDOFF.md'),
});

const sizeOf = (folder: string, isWanted: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => isWanted.test(name))
    .reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

/** With `write`, the entries are kept by hand and no agent is set up. */
export function measureSearch(entries: BenchEntry[], write?: typeof unsealed) {
  const box = makeProject(entries, write);
  if (!write) box.json(['setup', 'claude', '--yes']);
  const search = (query: string, ...flags: string[]) =>
    cli(['search', query, ...flags], query === 'zeppelin' ? /Nothing found/ : /H-\d+/);
  const buildSeconds = usageOf(box, search('invoice')).seconds;
  const share = sizeOf(box.home, /cache.search-[\w-]+.\w+$/) / sizeOf(box.root, /^ARCHIVE(?:-.*)?\.md$/);
  const searches = QUERIES.map((query) => ({
    query,
    ...measure(box, search(query), 9),
    megabytes: usageOf(box, search(query)).megabytes,
  })).sort((a, b) => a.ratio - b.ratio);
  const counted = measure(box, search('"queue export"', '--json'), 3);
  let number = entries.length;
  const prepare = () =>
    appendFileSync(box.path('ARCHIVE.md'), `\n${(write ?? sealed)(entries[0], ++number)}`);
  const afterEntry = measure(box, { ...search('invoice'), prepare }, 3);
  rmSync(box.base, { recursive: true });
  return { buildSeconds, share, searches, counted, afterEntry };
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

/** One lesson names the file that is edited. The session has heard of it at the warm-up. */
function measureWithLessons(box: Sandbox, edit: object) {
  box.remove('tasks/team.md');
  const lessons = makeEntries(300).map(
    ({ title, keywords }, at) =>
      `## 2026-01-01: ${title}\n\n**Context:** ${keywords.join()}\n\n**Rule:** In \`src/${at || 'main'}.ts\`: ${title}.\n`,
  );
  box.write('tasks/lessons.md', `# Lessons\n\n${lessons.join('\n')}`);
  box.commit();
  return {
    startWithLessons: measure(box, hook(box, 'SessionStart', { source: 'startup' }, /In src.main.ts:/)),
    toolWithLessons: measure(box, hook(box, 'PreToolUse', edit), 31),
  };
}

export function measureCommands(box: Sandbox) {
  box.json(['setup', 'claude', '--yes']);
  box.commit();
  const edit = { tool_name: 'Edit', tool_input: { file_path: box.path('src/main.ts') } };
  return {
    search: measure(box, cli(['search', 'invoice'], /^H-\d+/m)),
    why: measure(box, cli(['why', 'src/main.ts'], /H-\d+/), 5),
    close: measure(box, close(box)),
    ...measureOwnership(box),
    ...measureWithLessons(box, edit),
  };
}

/** With the client set up for the user: first with no notes, then with `entries` in a private ledger. */
export function measurePrivate(entries: BenchEntry[]) {
  const box = makeProject(entries);
  const files = ['HANDOFF.md', 'ARCHIVE.md', 'ARCHIVE_INDEX.md'].map((name) => [name, box.read(name)]);
  for (const [name] of files) box.remove(name);
  box.commit();
  box.json(['setup', 'claude', '--user', '--yes']);
  const start = (expect: RegExp) => measure(box, hook(box, 'SessionStart', { source: 'startup' }, expect));
  const blank = start(/has no notes/);
  for (const [name, text] of files) box.write(`.git/session-handoff/${name}`, text);
  const edit = { tool_name: 'Edit', tool_input: { file_path: box.path('src/main.ts') } };
  return {
    blank,
    start: start(/This ledger is private/),
    tool: measure(box, hook(box, 'PreToolUse', edit), 31),
    search: measure(box, cli(['search', 'invoice'], /^H-\d+/m)),
    close: measure(box, { ...cli(['close', '--from', '-'], /Archived as/), input: files[0][1] }),
  };
}
