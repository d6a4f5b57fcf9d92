/** What a briefing says of the inbox. A checkpoint ranks below any written note. */
import type { Context } from '../base/context';
import { oneLine } from '../base/text';
import { openEntry, toItem, topicIn, type InboxItem, type Retired } from '../inbox/items';
import { pendingCheckpoints, pendingHere, type Checkpoint } from '../inbox/ours';
import { eachReadable, type Surveyed } from '../inbox/survey';
import { ledgerLayout } from '../ledger/layout';
import { openStampedCache } from '../project/cache';
import { LATER_REQUEST } from '../sessions/draft-words';
import { stampOf } from '../store/cache';
import { statOf } from '../store/read';
import { handoffItems } from './briefing-blocks';
import type { BriefingPart } from './briefing-fit';
import { brief } from './briefing-parts';
import { placeOf } from './checkpoint-committed';
import { isForItsSession, retiredCheckpoints } from './checkpoints';

const LISTED_HANDOFFS = 20;
const NAMED_EARLIER = 5;
export const UNTAGGED = '- Also pending, and not listed because they name no project: ';

type Read = InboxItem & { blocks?: ReturnType<typeof handoffItems> };
type Reader = (entry: Surveyed, isQuoted?: boolean) => Read;

export async function inboxParts(context: Context): Promise<BriefingPart[]> {
  const retired = await retiredCheckpoints(context);
  // Loading the parser costs half of Node's start, and one note can wait through many starts.
  const cache = openStampedCache<Read>(context, 'inbox');
  const parts = partsOf(context, retired, (entry, isQuoted = false) =>
    cache.get(`${isQuoted} ${entry.path}`, stampOf([entry.path]), () => ({
      ...toItem(context, entry),
      blocks: isQuoted ? handoffItems(openEntry(context, entry).text) : undefined,
    })),
  );
  cache.save();
  return parts;
}

function partsOf(context: Context, retired: Retired, read: Reader): BriefingPart[] {
  const pending = pendingHere(context).filter(({ path }) => !retired.has(path));
  const ours = pending.filter(({ scope }) => scope === 'project');
  const own = pendingCheckpoints(context).find(
    ({ checkpoint, path }) =>
      checkpoint.session === context.actor.sessionId && (!retired.has(path) || isForItsSession(checkpoint)),
  );
  const isHere = ({ checkpoint }: Surveyed): boolean =>
    !checkpoint || placeOf(context.root, checkpoint) === context.root;
  // The handoff is the later word on the project, but has not taken up their work.
  const handoffAt = statOf(ledgerLayout(context).handoff)?.mtimeMs ?? 0;
  const earlier = ours.filter(
    (entry): entry is Checkpoint =>
      entry.path !== own?.path && (entry.checkpoint?.at ?? Infinity) < Math.floor(handoffAt) && isHere(entry),
  );
  const isEarlier = new Set<Surveyed>(earlier);
  const current = ours.filter((entry) => !isEarlier.has(entry));

  const lines = eachReadable(context, current.slice(0, LISTED_HANDOFFS), [], (entry) => {
    const { name, createdAt, title, summary } = read(entry);
    const rest = isHere(entry)
      ? `${brief(title, 80)} — ${brief(summary, 160)}`
      : 'a checkpoint of another worktree';
    return `- ${oneLine(name)} (${createdAt ?? 'undated'}): ${rest}`;
  });
  const topics = eachReadable(context, earlier.slice(0, NAMED_EARLIER), [], (entry) =>
    brief(topicIn(read(entry).title), 60),
  );
  const untagged = pending.filter(({ scope }) => scope === 'untagged').length;
  const sums = [
    earlier.length > 0 &&
      `- Checkpoints from before the handoff, whose work is not known to be committed: ${earlier.length} (${topics.join('; ')}).`,
    untagged > 0 && `${UNTAGGED}${untagged}.`,
  ].filter((line) => line !== false);
  const list: BriefingPart = {
    id: 'inbox',
    heading: 'Pending in the inbox. Take one with "handoff inbox consume NAME" only if you work on it',
    items: [...lines, ...sums],
    total: current.length + sums.length,
    remarks: sums.length > 0 ? ['See "handoff inbox list".'] : [],
    noun: 'handoff',
    fetch: 'Run "handoff inbox list".',
    share: 0.12,
  };
  const first = current.find((entry) => !entry.checkpoint || (!own && isHere(entry)));
  const firstLead = first?.checkpoint ? 'The newest checkpoint of this worktree' : 'The newest written note';
  return [
    list,
    ...quoted(context, read, first, { id: 'newest-inbox-item', heading: firstLead, share: 0.08 }),
    ...quoted(context, read, own, {
      id: 'own-checkpoint',
      heading: "This session's own checkpoint",
      share: 0.2,
    }),
  ];
}

function quoted(
  context: Context,
  read: Reader,
  entry: Surveyed | undefined,
  part: Pick<BriefingPart, 'id' | 'heading' | 'share'>,
): BriefingPart[] {
  return eachReadable(context, entry ? [entry] : [], [], (found) => {
    const { name, createdAt, checkpoint, blocks = handoffItems('') } = read(found, true);
    // A long session's requests must not crowd out where it stopped.
    const isLater = (step: number[]): number =>
      Number(checkpoint && LATER_REQUEST.test(blocks.items[step.at(-1) ?? 0] ?? ''));
    return {
      ...part,
      heading: `${part.heading}: ${brief(name, 80)}, written ${createdAt ?? 'at an unknown time'}`,
      ...blocks,
      ranking: blocks.ranking.toSorted((a, b) => isLater(a) - isLater(b)),
      noun: 'block',
      fetch: 'Run "handoff inbox show NAME".',
    };
  });
}
