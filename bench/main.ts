// `npm run bench [-- PART…]`: prints the tables of docs/performance.md. A missed target is marked, not hidden.
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { groupBy } from '../src/core/base/collections';
import { editorNode } from '../test/support/editor/locate';
import { REPO } from '../test/support/sandbox';
import { measureBacklog } from './backlog';
import { ENTRIES, measureBoard, PROJECTS } from './board';
import { measureBudget } from './budget';
import { measureCommands, measurePrivate, measureSearch } from './commands';
import { makeEntries, makeProject, QUERIES, unsealed } from './corpus';
import { measureEditor } from './editor';
import { growthTables } from './growth';
import { measureGrowth } from './linear';
import { measureRecall, SHAPES } from './questions';
import { benchSessions } from './sessions';
import { median } from './timing';
import { FINISHED, measureTracks, WORKTREES } from './tracks';

const SIZES = [100, 1500, 15_000];

function printTable(header: string[], rows: string[][]) {
  console.log(
    ['', ...[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)].join('\n'),
  );
}

const atMost = (value: number, limit: number, unit: string, digits = 1) =>
  `${value.toFixed(digits)}${unit}${value > limit ? ` (misses ${limit}${unit})` : ''}`;
const bySize = ['Work', ...SIZES.map((size) => `${size.toLocaleString('en')} entries`)];

/** `results` are in the order of `SIZES`. */
const rowsOf =
  <Result>(results: Result[]) =>
  (name: string, cell: (result: Result, size: number) => string) => [
    name,
    ...results.map((result, at) => cell(result, SIZES[at])),
  ];

async function budget() {
  const ledgers = [false, true].flatMap((isHandKept) => [1500, 15_000].map((size) => ({ isHandKept, size })));
  for (const [label, node] of [
    ["The editor's Node", await editorNode()],
    ['Node', process.execPath],
  ]) {
    const columns = ledgers.map(({ isHandKept, size }) => measureBudget(node, makeEntries(size), isHandKept));
    const cell = ({ ratio, budget }: (typeof columns)[0][0]) => {
      const text = `${ratio.toFixed(budget < 2 ? 2 : 1)}×`;
      return ratio > budget ? `**${text}**` : text;
    };
    const baselines = columns.map(
      (works) => `${median(works.map(({ baseline }) => baseline)).toFixed(0)} ms`,
    );
    printTable(
      [
        `${label} ${execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim()}`,
        ...ledgers.map(
          ({ isHandKept, size }) => `${size.toLocaleString('en')} ${isHandKept ? 'by hand' : 'sealed'}`,
        ),
        'Target',
      ],
      [
        ...columns[0].map(({ name, budget }, at) => [
          name,
          ...columns.map((works) => cell(works[at])),
          `${budget}×`,
        ]),
        ['`node -e 0`', ...baselines, ''],
      ],
    );
  }
}

function commands() {
  const results = SIZES.map((size) => measureCommands(makeProject(makeEntries(size))));
  const row = rowsOf(results);
  printTable(bySize, [
    row('Session-start hook, with 300 lessons', ({ startWithLessons }) =>
      atMost(startWithLessons.ratio, 3, '×'),
    ),
    row('Per-tool hook, with 300 lessons', ({ toolWithLessons }) =>
      atMost(toolWithLessons.ratio, 1.5, '×', 2),
    ),
    row('`why`', ({ why }) => `${why.ratio.toFixed(1)}×`),
    row('Per-tool hook, an edit to a claimed file', ({ allowed }) => atMost(allowed.ratio, 1.5, '×', 2)),
    row('Per-tool hook, refusing an edit', ({ refused }) => atMost(refused.ratio, 1.5, '×', 2)),
  ]);
  return results;
}

function privateLedger() {
  const { blank, start, tool, search, close } = measurePrivate(makeEntries(1500));
  printTable(
    ['Work', 'Private, 1,500 entries'],
    [
      ['Session-start hook, before there are notes', atMost(blank.ratio, 3, '×')],
      ['Session-start hook', atMost(start.ratio, 3, '×')],
      ['Per-tool hook', atMost(tool.ratio, 1.5, '×', 2)],
      ['`search`', atMost(search.ratio, 3, '×')],
      ['`close`', atMost(close.ratio, 4, '×')],
    ],
  );
}

function search() {
  const sizes = [...SIZES, 150_000];
  for (const [name, write] of [
    ['Sealed, with an agent set up', undefined],
    ['Kept by hand', unsealed],
  ] as const) {
    const results = sizes.map((size) => ({ size, ...measureSearch(makeEntries(size), write) }));
    const row = (label: string, cell: (result: (typeof results)[number]) => string) => [
      label,
      ...results.map(cell),
    ];
    const time = (ratio: number, size: number) => atMost(ratio, size > 15_000 ? 4 : 3, '×');
    printTable(
      [name, ...sizes.map((size) => size.toLocaleString('en'))],
      [
        row('Median query', ({ searches, size }) => time(searches[searches.length >> 1].ratio, size)),
        row(
          'Slowest query',
          ({ searches, size }) => `${time(searches.at(-1).ratio, size)} \`${searches.at(-1).query}\``,
        ),
        row('Peak memory', ({ searches }) =>
          atMost(Math.max(...searches.map(({ megabytes }) => megabytes)), 80, ' MB', 0),
        ),
        row('A phrase with `--json`', ({ counted }) => `${counted.ratio.toFixed(1)}×`),
        row('First search after a new entry', ({ afterEntry }) => `${afterEntry.ratio.toFixed(1)}×`),
        row('Building the index, CPU', ({ buildSeconds, size }) =>
          atMost(buildSeconds, size > 15_000 ? Infinity : 8, ' s'),
        ),
        row('Its size', ({ share, size }) => atMost(share * 100, size < 15_000 ? Infinity : 40, '%', 0)),
      ],
    );
  }
}

async function recall() {
  const columns = {
    ours: 'Ours',
    oursFirst: 'Ours, first',
    everyTerm: '`hits` alone',
    overEntries: 'minisearch, entries',
    overItems: 'minisearch, items',
  };
  printTable(['Questions', 'Archive', 'Language', ...Object.values(columns)], []);
  for (const wording of ['question', 'reworded'] as const) {
    for (const [shape, kept] of Object.entries(SHAPES)) {
      const all = await measureRecall(kept, wording);
      for (const [language, own] of [['all', all] as const, ...groupBy(all, (each) => each.language)]) {
        const shares = Object.keys(columns).map(
          (key) => `${((100 * own.filter((each) => each[key]).length) / own.length).toFixed(1)}%`,
        );
        console.log(`| ${[wording, shape, `${language} (${own.length})`, ...shares].join(' | ')} |`);
      }
    }
  }
}

function peer() {
  const ours = commands();
  const theirs = SIZES.map((size) => measureBacklog(makeEntries(size), size > 1500 ? 3 : 7));
  const compare = (their: { ratio: number }, our: { ratio: number }) =>
    `${their.ratio.toFixed(0)}×, ${(their.ratio / our.ratio).toFixed(0)} times ours`;
  printTable(bySize, [
    ['Backlog.md `task create`', ...theirs.map(({ create }, at) => compare(create, ours[at].close))],
    ['Backlog.md `search`', ...theirs.map(({ search }, at) => compare(search, ours[at].search))],
  ]);
}

async function editor() {
  const results = [];
  for (const size of SIZES)
    results.push({ size, ...(await measureEditor(makeProject(makeEntries(size)).root, QUERIES)) });
  printTable(bySize, [
    [
      'Search as you type, p95',
      ...results.map(({ searchP95, size }) => atMost(searchP95, size > 1500 ? 50 : 5, ' ms')),
    ],
    ['First opening of the search box', ...results.map(({ firstSearch }) => `${firstSearch.toFixed(0)} ms`)],
    [
      'Activation as the editor reports it',
      ...results.map(({ reportedActivation }) => atMost(reportedActivation, 50, ' ms', 0)),
    ],
    ['Activation, own code', ...results.map(({ activation }) => atMost(activation, 50, ' ms', 0))],
    [
      'Longest block of the extension host',
      ...results.map(({ longestBlock }) => atMost(longestBlock, 50, ' ms', 0)),
    ],
    [
      'An outside save until the view shows it',
      ...results.map(({ saveToView }) => atMost(saveToView, 250, ' ms', 0)),
    ],
  ]);
  const vsix = readdirSync(REPO).find((name) => name.endsWith('.vsix'));
  console.log(`\n${vsix}: ${atMost(statSync(join(REPO, vsix)).size / 1e6, 2.5, ' MB', 2)}`);
}

function sessions() {
  const { sessions, bytes, ratio, peakMegabytes } = benchSessions();
  const size = `${sessions} sessions, ${(bytes / 1e9).toFixed(1)} GB`;
  console.log(
    `\n\`sessions list\`, ${size}: ${atMost(ratio, 10, '×')}, ${atMost(peakMegabytes, 150, ' MB', 0)}`,
  );
}

async function tracks() {
  const { onDefault, onTrack, onNewTrack, afterDecision, update, search } = await measureTracks();
  printTable(
    ['Work', `${FINISHED} finished tracks, ${WORKTREES} worktrees`],
    [
      ['Session-start hook, on the default branch', atMost(onDefault.ratio, 4, '×')],
      ['The same, on a track', atMost(onTrack.ratio, 4, '×')],
      ['The same, on a new track', atMost(onNewTrack.ratio, 4, '×')],
      ['The same, when a decision log has just changed', `${afterDecision.ratio.toFixed(1)}×`],
      ['`update`', `${update.ratio.toFixed(1)}×`],
      ['`search`', `${search.ratio.toFixed(1)}×`],
    ],
  );
}

async function board() {
  const timings = await measureBoard();
  const row = (name: string, limit: number, value: number) => [name, atMost(value, limit, ' ms', 0)];
  printTable(
    ['Work', `${PROJECTS} projects, one with ${ENTRIES.toLocaleString('en')} entries`],
    [
      row('`status --all`, without caches', 5000, timings.statusCold),
      row('`status --all`', 3000, timings.statusWarm),
      row('Opening the Board, until its cards show', 4000, timings.opening),
      row('An update in another project, until its card shows it', 1000, timings.updateToCard),
      row('The longest timeline, the first time', 1500, timings.timelineCold),
      row('The same, when it is chosen again', 250, timings.timelineWarm),
    ],
  );
}

async function linear() {
  printTable(['Reader', 'Slowest 1 MB input', 'Most growth from 100 KB'], []);
  for await (const { reader, slowest, steepest } of measureGrowth()) {
    console.log(
      `| ${reader} | ${slowest.milliseconds.toFixed(0)} ms | ${atMost(steepest.growth, 20, '×', 0)} |`,
    );
  }
}

async function growth() {
  for await (const [header, rows] of growthTables()) printTable(header, rows);
}

const PARTS = {
  budget,
  commands,
  peer,
  private: privateLedger,
  search,
  recall,
  tracks,
  board,
  editor,
  sessions,
  linear,
  growth,
};

async function main(names: string[]) {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`No part is named ${unknown}. There are: ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names) await PARTS[name]();
}

void main(
  process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS).filter((name) => name !== 'commands'),
);
