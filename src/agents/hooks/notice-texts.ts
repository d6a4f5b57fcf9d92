/** The words of the rare notices, which take the second bundle's readers. */
import { oneLine, truncate, visible } from '../../core/base/text';
import type { HostContext } from '../../core/clients/client';
import { memoryIndexes } from '../../core/clients/memory-index';
import { memoryStatus } from '../../core/memory/status';
import { realPath } from '../../core/store/confine';
import { nameKey, readClaims } from '../../core/team/claims';
import { readEvents } from '../../core/team/events';
import { isInSession, shellWord } from '../../core/team/identity';
import type { Lapse } from '../../core/team/lapses';
import { commandSpelling } from '../setup/teaching';

const seen = (text: string): string => visible(oneLine(text));
const quoted = (text: string): string => JSON.stringify(truncate(seen(text), 120));

/** Undefined where the owner has ended the task, or holds it again. */
export function describeLapse(context: HostContext, { task, owner, wasIdle }: Lapse): string | undefined {
  const holder = readClaims(context).find((claim) => claim.task === task);
  const events = readEvents(context).filter((event) => event.task === task);
  const isOwners = ({ by }: { by: string }): boolean => nameKey(by) === nameKey(owner);
  const claimed = events.findLastIndex((event) => event.kind === 'CLAIMED' && isOwners(event));
  const ends = events.slice(claimed + 1).filter(({ kind }) => ['DONE', 'STUCK', 'RELEASED'].includes(kind));
  if (ends.some(isOwners) || (holder && isInSession(holder, context.actor))) return undefined;

  const cause = wasIdle ? ` after ${context.config.claimIdleMinutes} minutes without an edit` : '';
  const claim = `${commandSpelling(context)} team claim ${shellWord(seen(task))} --as ${shellWord(seen(owner))}`;
  const advice = holder
    ? `${quoted(holder.owner)} holds the task now: leave its files alone.`
    : claimed < 0 || ends.some(({ kind }) => kind !== 'RELEASED')
      ? 'The task is no longer open.'
      : `Another agent can take its files. If you still work on it, run \`${claim}\`.`;
  return `Your claim on the task ${quoted(task)} has lapsed${cause}. ${advice}`;
}

/** Undefined for a file that only has the name of an index. */
export function describeOverflow(context: HostContext, path: string): string | undefined {
  const index = memoryIndexes(context).find((each) => realPath(each) === realPath(path));
  const finding =
    index && memoryStatus(context, index).findings.find(({ code }) => code === 'memory-over-limit');
  if (!finding) return undefined;
  const split = `${commandSpelling(context)} memory split --file ${shellWord(seen(index))}`;
  return `After your edit, ${seen(finding.path)} is longer than what a session loads. Line ${finding.line}: ${finding.message} Shorten it, or move sections into topic files with \`${split}\`.`;
}
