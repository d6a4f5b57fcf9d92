/** A draft goes to the inbox as a checkpoint, so it never replaces a handoff that somebody wrote. */
import { resolve } from 'node:path';
import { sha256 } from '../base/digest';
import { displayPath } from '../base/paths';
import type { HostContext } from '../clients/client';
import { knownLines } from '../flows/checkpoints';
import { stashedSince, worktreeName } from '../git/commits-made';
import { findRepository } from '../git/repository';
import { addToInbox } from '../inbox/add';
import { CHECKPOINT_SLUG, type CheckpointMark, type Occasion } from '../inbox/checkpoint-mark';
import { markHandoffs } from '../inbox/consume';
import { pendingCheckpoints, type Checkpoint } from '../inbox/ours';
import { checkoutStatePath } from '../project/state';
import { maskSecrets } from '../secrets/secrets';
import { asCheckpoint } from '../sessions/draft';
import { entriesOf, note, readJournal } from '../sessions/journal';
import { withLock } from '../store/lock';
import type { Drafted } from './drafter';

/** The tag must end within the start of the file, which is all that is searched for it. */
const ROOM_FOR_FILES = 4000;
const JOURNALED_FILES = 500;

/** Some clients fire one event several times at once. */
export const withCheckpointLock = <Result>(
  context: HostContext,
  work: () => Promise<Result>,
): Promise<Result> => withLock(checkoutStatePath(context, '.checkpoint.lock'), work);

export const checkpointsOf = (context: HostContext, sessionId: string): Checkpoint[] =>
  pendingCheckpoints(context).filter(({ checkpoint }) => checkpoint.session === sessionId);

export async function consumeAll(context: HostContext, checkpoints: readonly Checkpoint[]): Promise<void> {
  if (checkpoints.length > 0)
    await markHandoffs(
      context,
      checkpoints.map(({ path }) => path),
      true,
    );
}

/** Call it under the lock. It takes the place of the session's earlier checkpoint. Gives an absolute path. */
export async function saveDraft(drafted: Drafted, occasion: Occasion): Promise<string> {
  const { context, session, work, changed, name } = drafted;
  const checkpoint = await markOf(drafted, occasion);
  const { files, commit, committed, worktree } = checkpoint;
  const facts = [
    changed.toSorted(),
    files,
    commit,
    committed,
    worktree,
    work.requests.length,
    work.lastReply,
  ];
  const digest = sha256(JSON.stringify([...facts, work.commands.length, work.lastNotice, work.openTodos]));
  const earlier = checkpointsOf(context, session.id);
  const previous = entriesOf(readJournal(context, session.id), 'checkpoint').at(-1);
  if (previous?.digest === digest) {
    const path = resolve(context.root, previous.path);
    const same = earlier.find((each) => each.path === path);
    // A state that was consumed comes back only when it is asked for, or is about to be lost.
    const isNeeded = occasion === 'request' || occasion === 'compact';
    const mustEnd = same?.checkpoint.committed === true && same.checkpoint.occasion !== occasion;
    if (same ? !mustEnd : !isNeeded) return path;
  }

  const text = asCheckpoint(drafted, context.config.language, occasion);
  const slug = `${CHECKPOINT_SLUG}-${name}`;
  const added = await addToInbox(context, { slug, text, checkpoint });
  const path = resolve(context.root, added.path);
  const journaled = {
    path: displayPath(context.root, path),
    digest,
    files: changed.slice(0, JOURNALED_FILES),
  };
  note(context, session.id, { kind: 'checkpoint', ...journaled });
  // What it left in another worktree is not in this draft.
  await consumeAll(
    context,
    earlier.filter((each) => (each.checkpoint.worktree ?? worktree) === worktree),
  );
  return path;
}

async function markOf(
  { context, session, work, changed, isInCommits, git, name }: Drafted,
  occasion: Occasion,
): Promise<CheckpointMark> {
  const repository = findRepository(context.root);
  const state = typeof git === 'string' ? undefined : git;
  const stashed = await stashedSince(context, work.stretches[0]?.[0] ?? 0);
  const uncommitted = new Set([...(state?.changed.map(({ path }) => path) ?? changed), ...stashed]);
  const left = changed.filter((path) => uncommitted.has(path));
  let room = ROOM_FOR_FILES;
  const fitting = left.filter((path) => (room -= JSON.stringify(path).length + 1) >= 0);
  const masked = maskSecrets(fitting.join('\n')).split('\n');
  const files = fitting.filter((path) => masked.includes(path));
  return {
    session: session.id,
    at: context.now().getTime(),
    occasion,
    worktree: repository ? worktreeName(repository) : '',
    branch: state?.branch ?? null,
    commit: state?.commit ?? null,
    files,
    ...(files.length < left.length && { more: true }),
    // Whoever asks for a draft wants it, even if nothing is left to commit.
    ...(occasion !== 'request' &&
      state &&
      left.length === 0 &&
      changed.length > 0 &&
      isInCommits && { committed: true }),
    known: knownLines(context, { topic: name, files }),
  };
}
