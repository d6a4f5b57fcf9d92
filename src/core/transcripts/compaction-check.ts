import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { latestBaseline, type Baseline } from '../baseline/baseline';
import { overallState, verifyFiles, type Evidence, type FileResult, type State } from '../baseline/verify';
import type { HostContext } from '../clients/client';
import { instructionFiles } from '../clients/instruction-files';
import { findClient } from '../clients/lookup';
import { findRepository } from '../git/repository';
import type { SessionEvent } from '../sessions/session';
import { findSession, listSessions, withEvents } from './catalog';

type Subject = NonNullable<Baseline['session']>;

const SUMMARIES = {
  pass: 'The instructions survived the compaction.',
  fail: 'The instructions are not as they were locked.',
  'gate-changed': 'The gate command ends with another exit code than the locked one.',
  'no-baseline':
    'There is no baseline. Run "handoff baseline lock", or set up an agent to lock before each compaction.',
  'no-instructions': 'This client loads no instruction file here, so there is nothing to prove.',
  'no-session': 'No session of this project has a transcript to look in.',
  'not-compacted': 'The session has not been compacted yet.',
  'not-back-yet':
    'The transcript does not show the instructions since the compaction. They come with the next prompt.',
} as const;

export interface CompactionCheck {
  state: State;
  reason: keyof typeof SUMMARIES;
  summary: string;
  lockedAt: string | null;
  session: Subject | null;
  files: FileResult[];
}

/** Checks the named session; else the caller's own, the one last compacted, or the project's most recent. */
export function checkCompaction(
  context: HostContext,
  named: string | undefined,
  gateChanged: boolean,
): CompactionCheck {
  const id = named ?? context.actor.sessionId;
  const baseline = latestBaseline(context, id);
  if (!baseline) {
    const reason = 'no-baseline';
    return { state: 'pending', reason, summary: SUMMARIES[reason], lockedAt: null, session: null, files: [] };
  }
  const session = subjectOf(context, baseline, id);
  if (!session && named !== undefined) {
    throw new HandoffError(
      'not-found',
      say('no-session-with-id', 'No session has the id {id}.', { id: named }),
      say('see-sessions', 'Run {sessionsList} to see them.', { sessionsList: step('sessions list') }),
    );
  }
  const evidence = session?.transcript
    ? withEvents(context, { ...session, cwd: context.root }, (events) =>
        gather(context, session.client, events),
      )
    : undefined;
  const files = verifyFiles(context.root, baseline, instructionFiles(context), evidence);
  const state = gateChanged ? 'fail' : overallState(files);
  const reason = gateChanged ? 'gate-changed' : state === 'pending' ? whyPending(files, evidence) : state;
  return { state, reason, summary: SUMMARIES[reason], lockedAt: baseline.lockedAt, session, files };
}

/** A session in another worktree loads that one's copies of the files. */
const worktreeOf = (folder: string): string | undefined => findRepository(folder)?.worktree;

function subjectOf(context: HostContext, baseline: Baseline, id: string | undefined): Subject | null {
  if (baseline.session) return baseline.session;
  const found =
    id === undefined
      ? listSessions(context)
          .filter(
            ({ inProject, transcript, cwd }) =>
              inProject && transcript && worktreeOf(cwd) === worktreeOf(context.root),
          )
          .sort((a, b) => Date.parse(b.lastActive) - Date.parse(a.lastActive))[0]
      : findSession(context, id);
  return found ? { id: found.id, client: found.client, transcript: found.transcript } : null;
}

function gather(context: HostContext, client: string, events: Iterable<SessionEvent>): Evidence {
  const recorded = findClient(context, client)?.sessions?.recordsInstructions;
  let evidence: Evidence = { client, compacted: false, settled: false, injected: [] };
  for (const { kind, path, text } of events) {
    if (kind === 'compaction') evidence = { client, compacted: true, settled: false, injected: [] };
    if (kind === 'instructions') evidence.injected.push({ text, ...(recorded === 'by-file' && { path }) });
    if ((kind === 'assistant' || kind === 'tool') && recorded) evidence.settled = true;
  }
  return evidence;
}

function whyPending(files: readonly FileResult[], evidence: Evidence | undefined): CompactionCheck['reason'] {
  if (!files.some(({ state }) => state === 'pending')) return 'no-instructions';
  if (!evidence) return 'no-session';
  return evidence.compacted ? 'not-back-yet' : 'not-compacted';
}
