// What agents run all day, each against its budget: on one Node, for one kind and size of ledger.
import { appendFileSync, rmSync, utimesSync } from 'node:fs';
import { DAY } from '../src/core/base/time';
import type { Sandbox } from '../test/support/sandbox';
import { claudeTranscript } from '../test/support/sessions';
import { cli, close, hook } from './commands';
import { makeProject, unsealed, type BenchEntry } from './corpus';
import { measure, type Run } from './timing';

interface Work {
  name: string;
  /** As a multiple of `node -e 0`. */
  budget: number;
  run: Run;
}

/** With Claude Code set up, by the Node that the launcher is then to run. */
function makeWorkplace(node: string, entries: BenchEntry[], isHandKept: boolean) {
  const box = makeProject(entries, isHandKept ? unsealed : undefined);
  box.node = node;
  box.json(['setup', 'claude', '--yes']);
  box.commit();
  return box;
}

/** One session's, in order. In a ledger that is kept by hand, each close follows an entry appended by hand. */
function worksIn(box: Sandbox, entries: BenchEntry[], isHandKept: boolean): Work[] {
  const { id, path, ask, say } = claudeTranscript(box, {});
  ask('Cache the feed.');
  say('It is cached now.');
  const event = (name: string, payload: object, expect = /^$/) =>
    hook(box, name, { session_id: id, transcript_path: path, ...payload }, expect);
  const edit = { tool_name: 'Edit', tool_input: { file_path: box.path('src/main.ts') } };
  const shell = { tool_name: 'Bash', tool_input: { command: 'npm test 2>&1 | tail -20' } };
  // After enough turns without a handoff, each stop asks git whether there is work to remind of.
  const stop = (handedOff: () => Date) => ({
    ...event('Stop', {}),
    prepare: () => utimesSync(box.path('HANDOFF.md'), handedOff(), handedOff()),
  });
  let number = entries.length - 1;
  const appendByHand = () => appendFileSync(box.path('ARCHIVE.md'), unsealed(entries[0], (number += 2)));
  const closing = close(box);
  const update = cli(['update', '--next', 'Cache the feed'], /Updated/);
  const works: [string, number, Run][] = [
    ['`show`', 3, cli(['show', String(entries.length / 2)], /## Goal/)],
    ['`search`, a common word', 3, cli(['search', 'invoice'], /^H-\d+/m)],
    ['`search`, a question', 3, cli(['search', 'why did we retry the invoice export?'], /^H-\d+/m)],
    ['Start hook', 3, event('SessionStart', { source: 'startup' }, /additionalContext/)],
    ['Prompt hook', 1.5, event('UserPromptSubmit', { prompt: 'Go on.' })],
    ['Tool hook, an edit', 1.5, event('PreToolUse', edit)],
    ['Tool hook, a shell line', 1.5, event('PreToolUse', shell)],
    ['Stop hook', 1.5, stop(() => new Date())],
    ['Stop hook, long after a handoff', 1.5, stop(() => new Date(Date.now() - DAY))],
    ['Compaction hook', 1.5, event('PreCompact', { trigger: 'auto' })],
    ['End hook', 1.5, event('SessionEnd', { reason: 'other' })],
    ['`update`', 4, { ...update, prepare: () => box.write('HANDOFF.md', closing.input) }],
    ['`close`', 4, { ...closing, prepare: isHandKept ? appendByHand : undefined }],
  ];
  return works.map(([name, budget, run]) => ({ name, budget, run }));
}

export function measureBudget(node: string, entries: BenchEntry[], isHandKept: boolean) {
  const box = makeWorkplace(node, entries, isHandKept);
  // code-server's Node takes four times as long to start, and so its ratios vary less.
  const runs = node === process.execPath ? 11 : 7;
  const results = worksIn(box, entries, isHandKept).map(({ run, ...work }) => ({
    ...work,
    ...measure(box, run, runs),
  }));
  rmSync(box.base, { recursive: true });
  return results;
}
