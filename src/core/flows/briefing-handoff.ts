/** What a briefing takes from HANDOFF.md: its text, its dead ends, and the task that the other parts are chosen for. */
import { once } from '../base/collections';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import type { AskedState } from '../git/state';
import { citedPaths } from '../handoff/cited-paths';
import { goalOf, type HandoffDocument } from '../handoff/document';
import { revisionOf } from '../ledger/handoff-file';
import { openStampedCache } from '../project/cache';
import { handoffItems } from './briefing-blocks';
import type { BriefingPart } from './briefing-fit';
import { dateOf } from './briefing-head';
import { brief, withAbsences } from './briefing-parts';
import { statedTask, type StatedTask } from './briefing-task';
import type { Absence } from './gone-paths';
import type { Freshness } from './staleness';
import { examineHandoff, prepare, type Status } from './status';
import { inheritedText, noteRead } from './write-handoff';

interface Reading {
  document: HandoffDocument;
  blocks: ReturnType<typeof handoffItems>;
  task: StatedTask;
  /** Those that the text cites, as far as a briefing could show it. */
  paths: string[];
}

export interface BriefedHandoff extends Pick<Reading, 'task' | 'paths'> {
  status: Status;
  freshness: Freshness | undefined;
  parts: (absent: ReadonlyMap<string, Absence>) => BriefingPart[];
}

const MOST_BLOCKS = 300;
const MOST_PATHS = 200;
const MOST_DEAD_ENDS = 30;

function readingOf(text: string, document: HandoffDocument): Reading {
  const blocks = handoffItems(text, document);
  const task = statedTask(document);
  const likely = new Set(blocks.ranking.slice(0, MOST_BLOCKS).flat());
  const cited = [...likely].flatMap((index) => citedPaths(blocks.items[index]?.slice(0, 2000) ?? ''));
  return { document, blocks, task, paths: [...new Set(cited)].slice(0, MOST_PATHS) };
}

/** Loading the parser and reading one handoff costs half of Node's start, which a start hook cannot spare. */
function kept(context: Context, revision: string, read: () => Reading): Reading {
  const cache = openStampedCache<Reading>(context, 'handoff');
  const reading = cache.get('handoff', revision, read);
  cache.save();
  return reading;
}

/** `text` with its marks. Only a line that holds the name of an absent path is read for paths again. */
export function marked(text: string, absent: ReadonlyMap<string, Absence>): string {
  const start = text.slice(0, 4000);
  const suspects = [...absent.keys()].filter((path) =>
    start.includes(path.split('/').findLast(Boolean) ?? path),
  );
  return suspects.length > 0 ? withAbsences(text, citedPaths(start), absent) : text;
}

export async function briefedHandoff(context: Context, gitState?: AskedState): Promise<BriefedHandoff> {
  const prepared = prepare(context);
  const { file, found } = prepared;
  const inherited = file ? '' : inheritedText(context);
  const read = (): Reading => readingOf(file?.text ?? goalOf(inherited), prepared.document());
  const revision = (): string => (file ? revisionOf(file) : sha256(inherited));
  const reading = once(() => (gitState ? kept(context, revision(), read) : read()));
  const { status, freshness } = await examineHandoff(context, {
    ...prepared,
    gitState,
    document: () => reading().document,
  });
  noteRead(context, found.length > 0 ? '' : (file?.text ?? ''));
  const { document, blocks, task, paths } = reading();
  const path = brief(status.path, 120);
  const parts: BriefedHandoff['parts'] = (absent) => [
    {
      id: 'handoff',
      heading: file
        ? `${path}, ${dateOf(status)}, ${status.revision ? `revision ${status.revision}` : 'read-only'}`
        : "The default branch's goal",
      ...blocks,
      items: absent.size > 0 ? blocks.items.map((item) => marked(item, absent)) : blocks.items,
      noun: 'block',
      fetch: `Read ${path} for the rest.`,
      share: 0.5,
    },
    {
      id: 'dead-ends',
      heading: 'Dead ends in that handoff, the last first. Do not try these again',
      items: document.deadEnds
        .slice(-MOST_DEAD_ENDS)
        .reverse()
        .map(({ text }) => marked(`- ${brief(text, 300)}`, absent)),
      total: document.deadEnds.length,
      noun: 'dead end',
      fetch: 'Read the handoff for the rest.',
      share: 0.12,
    },
  ];
  return { status, freshness, task, paths, parts };
}
