/** A handoff made without a model. It goes to the inbox, so it never replaces one that somebody wrote. */
import { resolve } from 'node:path';
import { sha256 } from '../../core/base/digest';
import { oneLine, plural, splitLines, truncate } from '../../core/base/text';
import { localTimestamp } from '../../core/base/time';
import type { GitState } from '../../core/git/state';
import { newDraft } from '../../core/handoff/briefs/draft';
import { renderDraft } from '../../core/handoff/briefs/render';
import { addToInbox } from '../../core/inbox/add';
import { markHandoffs } from '../../core/inbox/consume';
import { maskSecrets } from '../../core/secrets/secrets';
import type { SessionEvent } from '../../core/sessions/session';
import { summarizeWork, type Work } from '../../core/sessions/work';
import { withLock } from '../../core/store/lock';
import { checkoutStatePath } from '../../core/project/state';
import { exists } from '../../core/store/read';
import type { HookCall } from './call';
import { entriesOf, note, readJournal } from './journal';
import { REMINDER_PREFIX } from './reminder';
import { changedFiles, CHECKPOINT_SLUG, CLOCK_SLACK_MS, lastHandoffAt, withTranscript } from './session-work';

const OCCASIONS = {
  compact: 'before a compaction',
  end: 'when the session ended',
  stop: 'at the end of a turn',
};
type Occasion = keyof typeof OCCASIONS;

const LISTED = 20;
const QUOTED_CHARACTERS = 1500;
/** More is masked than is quoted, so that the cut cannot leave half a secret that no pattern knows. */
const MASKED_CHARACTERS = 12_000;

/** A session has at most one pending checkpoint, and none once it has handed off all its work itself. */
export async function saveCheckpoint(call: HookCall, occasion: Occasion): Promise<void> {
  const { context, sessionId } = call;
  const work = withTranscript(call, (events) => summarizeWork(withoutReminders(events)));
  const isEmpty = readJournal(context, sessionId).every(({ kind }) => kind === 'start');
  if (isEmpty && work.lastRequest === null && work.files.length === 0) return;

  // Some clients fire one event several times at once.
  await withLock(checkoutStatePath(context, '.checkpoint.lock'), async () => {
    const journal = readJournal(context, sessionId);
    const intent = entriesOf(journal, 'handoff').at(-1)?.at;
    const handoffAt = lastHandoffAt(context);
    const handedOff = intent !== undefined && handoffAt >= intent - CLOCK_SLACK_MS;
    const { files, state } = await changedFiles(call, journal, work.files, handedOff ? handoffAt : 0);
    const previous = entriesOf(journal, 'checkpoint').at(-1);
    const digest = sha256(JSON.stringify([files.toSorted(), work.lastRequest, state?.commit]));
    const isDue = files.length > 0 || (occasion === 'compact' && !handedOff && work.lastRequest !== null);

    if (isDue ? digest === previous?.digest : !handedOff && occasion !== 'end') return;
    if (isDue) {
      const slug = `${CHECKPOINT_SLUG}-${call.client.id}-${sessionId.slice(-8)}`;
      const text = await maskSecrets(await checkpointText(call, occasion, work, files, state));
      const { path } = await addToInbox(context, { slug, text, allowSecrets: true });
      note(context, sessionId, { kind: 'checkpoint', path, digest, files: files.slice(0, 500) });
    }
    if (previous && exists(resolve(context.root, previous.path)))
      await markHandoffs(context, [previous.path], true);
  });
}

/** Some clients record the stop reminder as a request of the user's. */
function* withoutReminders(events: Iterable<SessionEvent>): Generator<SessionEvent> {
  for (const event of events) if (!event.text.startsWith(REMINDER_PREFIX)) yield event;
}

async function checkpointText(
  { context, client, sessionId }: HookCall,
  occasion: Occasion,
  { lastRequest, lastReply, openTodos }: Work,
  files: string[],
  state: GitState | undefined,
): Promise<string> {
  const excerpt = async (text: string): Promise<string> =>
    truncate(await maskSecrets(text.slice(0, MASKED_CHARACTERS)), QUOTED_CHARACTERS);
  const quote = (label: string, text: string): string[] =>
    text
      ? [
          `${label}:`,
          ...splitLines(text)
            .slice(0, 15)
            .map((line) => `> ${line}`),
          '',
        ]
      : [];
  const list = (items: string[]): string[] => [
    ...items.slice(0, LISTED).map((item) => `- ${oneLine(item)}`),
    ...(items.length > LISTED ? [`- … and ${items.length - LISTED} more`] : []),
  ];
  const [request, reply] = await Promise.all([excerpt(lastRequest ?? ''), excerpt(lastReply ?? '')]);
  const gist = truncate(oneLine(request), 200);
  const texts = {
    title: `Checkpoint: ${truncate(gist, 60) || `${plural(files.length, 'file')} changed`}`,
    preamble: [
      `> Generated: ${localTimestamp(context.now())} | Session: ${client.label} ${oneLine(sessionId)}`,
      `> Saved automatically ${OCCASIONS[occasion]}, without a model. A written handoff takes precedence.`,
    ].join('\n'),
    done:
      [...quote('The last request', request), ...quote('The last reply', reply)].join('\n') ||
      'Not recorded.',
    state: state
      ? [
          `Branch ${state.branch ?? '(detached)'} at ${state.commit?.slice(0, 12) ?? 'no commit'}, with ${plural(state.changed.length, 'uncommitted file')}.`,
          ...list(state.changed.map(({ status, path }) => `${status.trim()} \`${path}\``)),
        ].join('\n')
      : 'The project is not in git.',
    next: list([`Check how far this got: ${gist || 'the changes to the files below'}`, ...openTodos]).join(
      '\n',
    ),
    decisions: 'Not recorded.',
    files: list(files.map((path) => `\`${path}\``)).join('\n') || 'No file was changed.',
  };
  return renderDraft(newDraft('session', context.config.language, texts));
}
