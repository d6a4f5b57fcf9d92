import { oneLine, plural } from '../core/base/text';
import {
  retiredCheckpoints,
  retirementSources,
  settleCheckpoints,
  settleAfterHandoff,
} from '../core/flows/checkpoints';
import { addToInbox } from '../core/inbox/add';
import { cleanInbox } from '../core/inbox/clean';
import { consumeHandoff, importSingleFiles, markHandoffs, restoreHandoff } from '../core/inbox/consume';
import { findEntry } from '../core/inbox/find';
import { GROUPS, inboxOverview, inboxPage } from '../core/inbox/groups';
import { listInbox, openEntry, type InboxItem } from '../core/inbox/items';
import { choice, count, flag, input, list, optional, text, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

const name = words('File name');

const HEADINGS: [string, (item: InboxItem) => boolean][] = [
  ['Pending for this project', ({ scope, consumed }) => !consumed && scope === 'project'],
  ['Pending, with no project named', ({ scope, consumed }) => !consumed && scope === 'untagged'],
  ['Pending for other projects', ({ scope, consumed }) => !consumed && scope === 'other'],
  ['Consumed', ({ consumed }) => consumed],
];

function renderItems(items: readonly InboxItem[]): string[] {
  const describe = (item: InboxItem): string =>
    `  ${oneLine(item.name)} (${item.created ?? 'undated'}${item.scope === 'other' ? `, ${oneLine(item.project ?? '')}` : ''})\n    ${item.summary}`;
  const lines = HEADINGS.flatMap(([heading, belongs]) =>
    items.some(belongs) ? [`${heading}:`, ...items.filter(belongs).map(describe)] : [],
  );
  return lines.length > 0 ? lines : ['No handoff is waiting.'];
}

const add = operation({
  name: 'inbox add',
  summary: "Leave a handoff for this project's next session.",
  input: input({
    slug: words('A few words for its name'),
    text: text('The handoff, in Markdown'),
    allowSecrets: flag('Write it even if it seems to hold a secret'),
    once: flag('Add nothing while the same text is pending'),
  }),
  effect: 'write',
  cli: { files: { text: 'from' } },
  mcp: { tool: 'inbox', action: 'add', fields: ['slug', 'text'] },
  async run(context, handoff) {
    const added = await addToInbox(context, handoff);
    return { ...added, warnings: [...added.warnings, ...(await settleAfterHandoff(context, []))] };
  },
  render: ({ path, warnings, repeated }) =>
    [`${repeated ? 'Already pending as' : 'Wrote'} ${path}`, ...warnings].join('\n'),
});

const listItems = operation({
  name: 'inbox list',
  summary: 'List pending handoffs.',
  input: input({ all: flag("Add consumed and other projects' ones") }),
  effect: 'read',
  mcp: { tool: 'inbox', action: 'list', fields: [] },
  run: async (context, { all }) => listInbox(context, all, await retiredCheckpoints(context)),
  render: ({ items, findings }, _, voice) =>
    renderItems(items).concat(findingLines(findings, voice)).join('\n'),
});

const show = operation({
  name: 'inbox show',
  summary: 'Read one without consuming it.',
  input: input({ name }),
  effect: 'read',
  cli: { positional: ['name'] },
  mcp: { tool: 'inbox', action: 'show' },
  run: (context, given) => openEntry(context, findEntry(context, given.name)),
  render: (item) => `${item.source}\n\n${item.text}`,
});

const consume = operation({
  name: 'inbox consume',
  summary: 'Claim one and read it; only one reader wins.',
  input: input({ name, force: flag('Also if it is for another project') }),
  effect: 'write',
  cli: { positional: ['name'] },
  mcp: { tool: 'inbox', action: 'consume', fields: ['name'] },
  run: (context, given) => consumeHandoff(context, given.name, given.force),
  render: (item) =>
    `Consumed${item.renamed ? ` as ${item.name}; restore it by that name` : ''}. ${item.source}\n\n${item.text}`,
});

const restore = operation({
  name: 'inbox restore',
  summary: 'Undo a consume.',
  input: input({ name }),
  effect: 'write',
  cli: { positional: ['name'] },
  mcp: { tool: 'inbox', action: 'restore' },
  run: (context, given) => restoreHandoff(context, given.name),
  render: (moved) => `${moved.name} is pending again.`,
});

const clean = operation({
  name: 'inbox clean',
  summary: 'Move handoffs consumed a week ago into the searchable history.',
  input: input({
    days: optional(count('Days since consumption; inboxKeepDays by default', 0)),
    dryRun: flag('Only say what would move'),
  }),
  effect: 'write',
  onlyReads: ({ dryRun }) => dryRun,
  async run(context, options) {
    if (!options.dryRun) await settleCheckpoints(context);
    return cleanInbox(context, options);
  },
  render: ({ cleaned, kept, findings }, { dryRun }, voice) =>
    [
      `${dryRun ? 'Would move' : 'Moved'} ${plural(cleaned.length, 'handoff')} into the history. Consumed ones kept: ${kept}.`,
      ...cleaned.map((each) => `  ${oneLine(each.name)} -> ${oneLine(each.history)}`),
      ...findingLines(findings, voice),
    ].join('\n'),
  exitCode: ({ findings }) => (findings.some(({ code }) => code === 'inbox-not-cleaned') ? 1 : 0),
});

const importSingle = operation({
  name: 'inbox import',
  summary: 'Move the older single context-handoff.md into the inbox.',
  input: input({
    file: optional(text("Only this one, where both the project's and the home folder's exist")),
  }),
  effect: 'write',
  run: async (context, { file }) => ({ items: await importSingleFiles(context, file) }),
  render: ({ items }) => items.map(({ path }) => `Moved to ${path}`).join('\n'),
});

const mark = operation({
  name: 'inbox mark',
  summary: 'Consume or restore several handoffs.',
  input: input({
    paths: list('Their paths, as listed'),
    consumed: flag('Consume them; otherwise restore them'),
  }),
  effect: 'write',
  cli: false,
  run: (context, { paths, consumed }) => markHandoffs(context, paths, consumed),
});

const overview = operation({
  name: 'inbox overview',
  summary: 'The first page of each group of handoffs.',
  input: input({}),
  effect: 'read',
  cli: false,
  async run(context) {
    const found = inboxOverview(context, await retiredCheckpoints(context));
    return { ...found, sources: [...found.sources, ...retirementSources(context)] };
  },
});

const page = operation({
  name: 'inbox page',
  summary: 'A later page of one group.',
  input: input({ group: choice(GROUPS, 'The group'), offset: count('Where the page starts', 0) }),
  effect: 'read',
  cli: false,
  run: async (context, { group, offset }) =>
    inboxPage(context, group, offset, await retiredCheckpoints(context)),
});

export const inboxOperations = [
  add,
  listItems,
  show,
  consume,
  restore,
  clean,
  importSingle,
  mark,
  overview,
  page,
] as const;
