import { actorName } from '../base/actor-name';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { listed, say, step } from '../base/phrase';
import { SHORTEN } from '../base/remedies';
import { oneLine } from '../base/text';
import { localTimestamp } from '../base/time';
import { requireSetting } from '../project/reach';
import { confine } from '../store/confine';
import { editText } from '../store/edit';
import { appendEntry } from './append';
import { MAX_LENGTHS } from './limits';
import { logPath, logRoot, standingDecisions, type Decision } from './log';
import { withMaskedChoice } from './masked';
import { decisionOn, isSameChoice } from './topic';

export interface NewDecision {
  topic: string;
  choice: string;
  why: string;
  author?: string;
  supersede?: boolean;
  /** The choice that the caller saw standing. Any other is not superseded. */
  ifChoice?: string;
}
export interface Decided {
  decision: Decision;
  /** False when the same choice was standing already. */
  logged: boolean;
}

export async function decide(context: Context, request: NewDecision): Promise<Decided> {
  const topic = cleaned('topic', request.topic);
  const choice = cleaned('choice', request.choice);
  const why = cleaned('why', request.why);
  const author = cleaned('author', request.author ?? actorName(context.actor));
  requireSetting(context, 'decisionsFile');

  const file = confine(logRoot(context), logPath(context));
  const path = displayPath(context.root, file);
  let result!: Decided;
  await editText(file, (text = '') => {
    const earlier = decisionOn(standingDecisions(context), topic);
    const replaces =
      earlier &&
      request.supersede &&
      [earlier, withMaskedChoice(earlier)].some((seen) =>
        isSameChoice(seen.choice, request.ifChoice ?? seen.choice),
      );
    if (earlier && !replaces) {
      if (!isSameChoice(earlier.choice, choice)) throw alreadySettled(withMaskedChoice(earlier));
      result = { decision: earlier, logged: false };
      // Logging a choice that was only recorded is how it becomes settled.
      if (earlier.accepted) return undefined;
    }
    // Between two logs only the time tells which entry replaces which.
    const after =
      (context.tracks ?? context.around) && earlier?.path !== path
        ? Date.parse(earlier?.time ?? '') + 1000 || 0
        : 0;
    const time = localTimestamp(new Date(Math.max(context.now().getTime(), after)));
    const entry = { topic, choice, why, author, time, supersedes: replaces ? earlier.choice : undefined };
    const extended = appendEntry(text, entry, context.config.language, path);
    result = { decision: { ...extended.decision, path, standing: true }, logged: true };
    return extended.text;
  });
  return result;
}

const FIELDS = {
  topic: say('decision-topic', 'topic'),
  choice: say('decision-choice', 'choice'),
  why: say('decision-why', 'why'),
  author: say('decision-author', 'author'),
};

function cleaned(name: keyof typeof FIELDS, value: string): string {
  const [field, limit, { length }] = [FIELDS[name], MAX_LENGTHS[name], value];
  if (length > limit) {
    throw new HandoffError(
      'too-large',
      say('decision-too-long', 'The {field} of a decision has at most {limit} characters, not {length}.', {
        field,
        limit,
        length,
      }),
      SHORTEN,
    );
  }
  const text = oneLine(value).normalize('NFC');
  if (text !== '') return text;
  throw new HandoffError(
    'usage',
    say('decision-empty', 'The {field} of a decision must not be empty.', { field }),
  );
}

function alreadySettled({ topic, choice, why, author, time, path, line, track }: Decision): HandoffError {
  const origin = listed([
    ...(author ? [say('decided-by', 'by {author}', { author })] : []),
    ...(time ? [say('decided-on', 'on {time}', { time })] : []),
    ...(track ? [say('decided-in-track', 'in the track {track}', { track })] : []),
    say('decided-at', 'at {path}:{line}', { path, line }),
  ]);
  const reason = why && say('decided-because', ' Why: {why}', { why: why.replace(/(?<![.!?。])$/, '.') });
  return new HandoffError(
    'conflict',
    say('already-settled', '"{topic}" is already settled as "{choice}" ({origin}).{reason}', {
      topic,
      choice,
      origin,
      reason,
    }),
    say('follow-or-supersede', 'Follow it, or replace it on purpose with {supersede}.', {
      supersede: step('--supersede'),
    }),
    { path, line },
  );
}
