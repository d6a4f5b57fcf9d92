import * as z from 'zod/mini';
import { readBoard } from '../core/board/board';
import { locateProject } from '../core/board/cards';
import { forgetProject } from '../core/board/met';
import { SPANS } from '../core/board/shapes';
import { readTimeline } from '../core/board/timeline';
import { fetchAnywhere } from '../core/flows/ledgers';
import { expandHome } from '../core/inbox/folders';
import { textOf } from '../core/ledger/entry';
import { choice, count, flag, input, optional, text, words } from './fields';
import { operation } from './operation';

const root = words("The project's folder");

const forget = operation({
  name: 'forget',
  summary: 'Take a project that is gone off the Board. Its safety copies stay.',
  input: input({ folder: words('Where the project was') }),
  effect: 'write',
  cli: { positional: ['folder'] },
  run: (context, { folder }) => forgetProject(context, expandHome(context, folder)),
  render: ({ root, kept }) =>
    `Forgot ${root}.${kept.length > 0 ? ` Its safety copies stay in ${kept.join(' and ')}.` : ''}`,
});

const board = operation({
  name: 'board',
  summary: 'Every project that has been met, and the files to watch for it.',
  input: input({ afresh: flag('Reuse no earlier reading') }),
  effect: 'read',
  cli: false,
  run: (context, { afresh }) => readBoard(context, !afresh),
});

const timeline = operation({
  name: 'board timeline',
  summary: "A project's closes, decisions and merges, counted in columns of time.",
  input: input({
    root,
    span: optional(choice(SPANS, 'How far back')),
    columns: count('The most columns', 4),
    lanes: count('The most lanes'),
    events: count('The most events to list'),
    cell: optional(input({ lane: text("A track's id"), time: z.number() })),
  }),
  effect: 'read',
  cli: false,
  run: async (context, { root, ...query }) => readTimeline(await locateProject(context, root), query),
});

const entry = operation({
  name: 'board entry',
  summary: 'An archived state of any project, even one with a faulty config.',
  input: input({ root, anchor: words('The entry') }),
  effect: 'read',
  cli: false,
  async run(context, { root, anchor }) {
    const fetched = await fetchAnywhere(await locateProject(context, root), anchor);
    return { text: textOf(fetched.entry) };
  },
});

export const boardOperations = [forget, board, timeline, entry] as const;
