import { word } from '../core/base/phrase';
import { describeDuration } from '../core/base/time';
import { describeLostTrack } from '../core/flows/cleaned-track';
import { HOW_TO_CONFIRM, type Status } from '../core/flows/status';
import { howToAdopt } from '../core/ledger/found';
import { describeHiddenPrivate, describePrivate } from '../core/project/private';
import { describeLostPrivate } from '../core/project/private-copy';

export function renderStatus(status: Status): string {
  const { privateFolder, hiddenPrivateFolder, lostPrivateCopy } = status;
  if (lostPrivateCopy) return describeLostPrivate(lostPrivateCopy).message;
  return [
    renderHandoff(status),
    ...(privateFolder
      ? [`${describePrivate(privateFolder)} "handoff share" moves it into the repository.`]
      : []),
    ...(hiddenPrivateFolder ? [describeHiddenPrivate(hiddenPrivateFolder).message] : []),
  ].join('\n');
}

function renderHandoff(status: Status): string {
  const { path, updated, writtenAt, nextAction, steps, lines, maxLines, revision, anchor, reasons, doubts } =
    status;
  if (status.track && status.lostTrackCopy) return describeLostTrack(status.track.name);
  if (writtenAt === null && status.track)
    return `The track ${status.track.name} is new. Its first update or close writes ${path}.`;
  if (writtenAt === null && status.privateFolder)
    return `There is no handoff yet. The first update or close writes ${path}.`;
  if (writtenAt === null) return `There is no ${path} yet. Run \`handoff init\` to start one.`;
  const age = describeDuration(Date.now() - Date.parse(writtenAt));
  const { stale, gitTrouble, isDateLeftOver, sources, found } = status;
  const isGuess = sources.nextAction?.guessed;
  const date =
    updated && !isDateLeftOver ? ` (${updated}${sources.updated?.guessed ? ', a guess' : ''})` : '';
  const verdict = stale ? 'stale' : gitTrouble ? 'not fully checked' : 'current';
  return [
    `${path}: ${verdict}, written ${age} ago${date}`,
    ...reasons.map((reason) => `  - ${reason}`),
    ...(gitTrouble ? [`Commits and changed files were not checked: ${gitTrouble.message}`] : []),
    `Next action${isGuess ? ' (a guess)' : ''}: ${nextAction ?? 'none stated'}`,
    ...(isGuess ? [HOW_TO_CONFIRM] : []),
    `Open items: ${steps.filter(({ done }) => !done).length}`,
    `Lines: ${lines} of ${maxLines}`,
    revision
      ? `Revision: ${revision}${anchor ? `, after ${anchor}` : ''}`
      : `This file was found by its name, and is read-only. ${word(howToAdopt(path))}`,
    ...(found.length > 1 ? [`Also found: ${found.slice(1).join(', ')}`] : []),
    ...doubts.map(({ line, message }) => `Note on line ${line}: ${message}`),
  ].join('\n');
}
