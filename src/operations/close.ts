/** The two ways to write HANDOFF.md. They take the same items. */
import type { Context } from '../core/base/context';
import { wordTold } from '../core/base/finding';
import { displayPath } from '../core/base/paths';
import { settleAfterHandoff } from '../core/flows/checkpoints';
import { closeAsSession, updateAsSession } from '../core/flows/write-handoff';
import { ledgerLayout } from '../core/ledger/layout';
import type { Updated } from '../core/ledger/update';
import { flag, input, list, optional, text, texts, track } from './fields';
import { operation } from './operation';

const items = {
  done: optional(texts('Tick the item with these words, or record the work as done')),
  next: optional(text('The next action')),
  add: optional(texts('A new open item')),
  blocker: optional(texts('A new blocker')),
  tried: optional(texts('A dead end, which survives closes')),
  why: optional(texts('Why it failed; one for each --tried')),
};
const ifRevision = optional(text('Refuse if the revision is another'));
export const allowSecrets = flag('Write even a likely secret');

function remarks({ carried, settled, notes, lines, maxLines }: Updated & { maxLines: number }): string[] {
  const listed = (heading: string, texts: string[]): string[] =>
    texts.length > 0 ? [heading, ...texts.map((each) => `- ${each}`)] : [];
  return [
    ...notes,
    ...listed('Carried over, since another session added it after you read the handoff:', carried),
    ...listed('No longer open, since another session finished or removed it:', settled),
    ...(lines > maxLines ? [`The new HANDOFF.md has ${lines} lines; keep it within ${maxLines}.`] : []),
  ];
}

type Words = Partial<Record<keyof typeof items | 'title', string | string[]>>;

/** Retires the checkpoints whose work has just been handed off, and says so. */
async function settling<Written extends Updated>(
  context: Context,
  words: Words,
  written: Written,
): Promise<Written> {
  const { title, done, next, add, blocker, tried } = words;
  const said = [title, done, next, add, blocker, tried].flatMap((each) => each ?? []);
  return { ...written, notes: [...written.notes, ...(await settleAfterHandoff(context, said))] };
}

const update = operation({
  name: 'update',
  summary:
    'Add or tick items of HANDOFF.md, set its next action, or record what was tried and why it failed.',
  input: input({ ...items, text: optional(text('A whole new text')), ifRevision, allowSecrets, track }),
  effect: 'write',
  cli: { files: { text: 'from' } },
  mcp: { tool: 'update', fields: [...Object.keys(items), 'text', 'track'] },
  run: async (context, request) => ({
    ...(await settling(context, request, await updateAsSession(context, request))),
    path: displayPath(context.root, ledgerLayout(context).handoff),
    maxLines: context.config.handoffMaxLines,
  }),
  render: (updated) =>
    [
      `${updated.changed ? 'Updated' : 'Nothing was new for'} ${updated.path}; revision ${updated.revision}.`,
      ...remarks(updated),
    ].join('\n'),
});

const close = operation({
  name: 'close',
  summary: 'Close a task with done, next and title: applies the items, then archives HANDOFF.md.',
  input: input({
    ...items,
    text: optional(text('The new HANDOFF.md; default: all but the ticked items')),
    title: optional(text('Title of the archived state')),
    keywords: optional(list('Its search keywords')),
    ifRevision,
    allowSecrets,
    track,
  }),
  effect: 'write',
  cli: { files: { text: 'from' } },
  mcp: { tool: 'close' },
  run: async (context, request) => ({
    ...(await settling(context, request, await closeAsSession(context, request))),
    maxLines: context.config.handoffMaxLines,
  }),
  render: (closed, _, voice) =>
    [
      `Archived as ${closed.anchor}: ${closed.title}`,
      ...closed.cautions.map((each) => wordTold(each, voice)),
      ...remarks(closed),
    ].join('\n'),
});

export const closeOperations = [update, close] as const;
