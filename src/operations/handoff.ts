import { HandoffError } from '../core/base/errors';
import { say } from '../core/base/phrase';
import { readBoard, type Overview } from '../core/board/board';
import { originOf } from '../core/flows/origin';
import { readStatus, type Status } from '../core/flows/status';
import { describeHandoff } from '../core/handoff/describe';
import { setTicked } from '../core/handoff/tick';
import { editHandoff, noHandoffError, revisionOf } from '../core/ledger/handoff-file';
import { ledgerLayout } from '../core/ledger/layout';
import { originOn, stamped } from '../core/ledger/stamps';
import { noteMet } from '../core/project/state';
import { readText } from '../core/store/read';
import { writeOnTrack } from '../core/tracks/write';
import { renderOverview } from './board-text';
import { count, flag, input, optional, text, track, words } from './fields';
import { operation } from './operation';
import { renderStatus } from './status-text';

const ownStatus = operation({
  name: 'status',
  summary: "Show HANDOFF.md's next action, revision and staleness.",
  input: input({ track }),
  effect: 'read',
  mcp: { tool: 'status', fields: [] },
  async run(context) {
    const status = await readStatus(context);
    if (status.found.length > 0) noteMet(context, true);
    return status;
  },
  render: renderStatus,
});

const anyStatus = operation({
  ...ownStatus,
  input: input({
    track,
    all: flag('List every project that has been met, with its tracks, from any folder'),
  }),
  async run(context, given): Promise<Status | Overview> {
    if (!given.all) return ownStatus.run(context, given);
    if (given.track !== undefined)
      throw new HandoffError('usage', say('flags-all-or-track', 'status takes --all or --track, not both.'));
    return { projects: (await readBoard(context)).projects };
  },
  render: (output) => ('projects' in output ? renderOverview(output.projects) : renderStatus(output)),
});

/** Callers with types are not offered `all`, and so always get a `Status`. */
const status = anyStatus as unknown as typeof ownStatus;

const touch = operation({
  name: 'touch',
  summary: 'Declare HANDOFF.md still right: set its date, branch and commit to the present.',
  input: input({ date: optional(words('Only confirm or correct the day on which it was written')), track }),
  effect: 'write',
  async run(context, { date }) {
    const origin = date === undefined ? undefined : originOn(context, date);
    await writeOnTrack(context, () =>
      editHandoff(context, (current) => stamped(context, current, { origin })),
    );
    return readStatus(context);
  },
  render: renderStatus,
});

const tick = operation({
  name: 'tick',
  summary: 'Tick or untick an item of HANDOFF.md.',
  input: input({
    line: count("The item's line"),
    ticked: flag('Tick it; otherwise untick it'),
    ifRevision: optional(text('The revision in which that line was seen')),
  }),
  effect: 'write',
  cli: false,
  async run(context, { line, ticked, ifRevision }) {
    // The tick resets the file's time, which may be all that dates its words.
    const file = readText(ledgerLayout(context).handoff);
    if (file) await originOf(context, file);
    await writeOnTrack(context, () =>
      editHandoff(context, (current) => setTicked(current, line, ticked), ifRevision),
    );
    return { line, ticked };
  },
});

const suggest = operation({
  name: 'close suggestion',
  summary: 'The title and keywords that a close would use, and the revision that they describe.',
  input: input({}),
  effect: 'read',
  cli: false,
  run(context) {
    const layout = ledgerLayout(context);
    const file = readText(layout.handoff);
    if (!file) throw noHandoffError(context, layout);
    return { ...describeHandoff(file.text), revision: revisionOf(file) };
  },
});

export const handoffOperations = [status, touch, tick, suggest] as const;
