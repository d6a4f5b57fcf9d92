// What must not grow with what it does not need: the hooks beside a crowded home, and commands on a long ledger.
import { utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SESSION, setUpProject } from '../test/support/hooks';
import { CLI, type Sandbox } from '../test/support/sandbox';
import { makeEntries, makeProject } from './corpus';
import { median, usageOf } from './timing';

const CROWD = 20_000;
const LEDGERS = [1500, 100_000];
const EVENTS = ['start', 'prompt', 'tool', 'stop', 'end'];
const LAST_WEEK = new Date(Date.now() - 7 * 24 * 3600 * 1000);

const note = (project: string, at: number, more = {}) =>
  `<!-- handoff-inbox ${JSON.stringify({ v: 1, project, ...more })} -->\n# Note ${at}\n\nNext: go on.\n`;
const inboxFile = (slug: string) => `.claude/handoffs/2026-01-05_090000_${slug}.md`;

/** The file that stands at a place in each crowd, below the home folder. */
const CROWDS: Record<string, (at: number, root: string) => [path: string, text: string]> = {
  "Other projects' inbox items": (at) => [inboxFile(`note-${at}`), note(`/projects/${at % 20}`, at)],
  "Other projects' checkpoints": (at) => [
    inboxFile(`checkpoint-${at}`),
    note(`/projects/${at % 20}`, at, { checkpoint: { session: `s${at}`, at } }),
  ],
  'Its own inbox items': (at, root) => [inboxFile(`note-${at}`), note(root, at)],
  'Old messages': (at) => [`.session-handoff/messages/m-${at.toString(16).padStart(10, '0')}.md`, ''],
  "Other sessions' journals": (at) => [`.session-handoff/journals/s${at}.jsonl`, '\n{"v":1,"at":1}'],
};

function hookMilliseconds(box: Sandbox, event: string) {
  const edit = { tool_name: 'Write', tool_input: { file_path: box.path('main.ts') } };
  const input = JSON.stringify({ session_id: SESSION, cwd: box.root, source: 'startup', ...edit });
  const run = () => usageOf(box, { args: [join(dirname(CLI), 'hook.js'), 'claude', event], input }).seconds;
  run();
  return (1000 * median([run(), run(), run(), run(), run()])).toFixed(0);
}

async function hookRow(name: string, count: number) {
  const box = await setUpProject({ 'HANDOFF.md': makeEntries(1)[0].body });
  box.commit();
  for (let at = 0; at < count; at++) {
    const [path, text] = CROWDS[name](at, box.root);
    utimesSync(box.write(join(box.home, path), text), LAST_WEEK, LAST_WEEK);
  }
  return [name, ...EVENTS.map((event) => `${hookMilliseconds(box, event)} ms`)];
}

const COMMANDS = [
  ['status'],
  ['show', 'H-0500'],
  ['log', '--limit', '20'],
  ['why', 'src/main.ts'],
  ['check'],
  ['update', '--next', 'Go on'],
  ['close'],
];

function peakMegabytes(entries: number) {
  const box = makeProject(makeEntries(entries));
  return COMMANDS.map((args) => `${usageOf(box, { args: [CLI, ...args] }).megabytes.toFixed(0)} MB`);
}

/** Each table is a header and its rows. */
export async function* growthTables(): AsyncGenerator<[string[], string[][]]> {
  const rows = [await hookRow('None', 0)];
  for (const name of Object.keys(CROWDS)) rows.push(await hookRow(name, CROWD));
  yield [[`CPU time of each hook, beside ${CROWD.toLocaleString('en')} of`, ...EVENTS], rows];
  const peaks = LEDGERS.map(peakMegabytes);
  yield [
    ['Peak memory', ...LEDGERS.map((entries) => `${entries.toLocaleString('en')} entries`)],
    COMMANDS.map(([name], at) => [`\`${name}\``, ...peaks.map((column) => column[at])]),
  ];
}
