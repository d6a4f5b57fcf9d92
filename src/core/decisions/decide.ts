import { actorName } from '../base/actor-name';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { oneLine } from '../base/text';
import { localTimestamp } from '../base/time';
import { requireSetting } from '../project/reach';
import { confine } from '../store/confine';
import { editText } from '../store/edit';
import { appendEntry } from './append';
import { logPath, logRoot, standingDecisions, type Decision } from './log';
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

const LIMITS = { topic: 200, choice: 2000, why: 4000, author: 100 };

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
      earlier && request.supersede && isSameChoice(earlier.choice, request.ifChoice ?? earlier.choice);
    if (earlier && !replaces) {
      if (!isSameChoice(earlier.choice, choice)) throw alreadySettled(earlier);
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

function cleaned(field: keyof typeof LIMITS, value: string): string {
  if (value.length > LIMITS[field]) {
    const message = `The ${field} of a decision has at most ${LIMITS[field]} characters, not ${value.length}.`;
    throw new HandoffError('too-large', message, 'Shorten it, and name a file that holds the detail.');
  }
  const text = oneLine(value).normalize('NFC');
  if (text === '') throw new HandoffError('usage', `The ${field} of a decision must not be empty.`);
  return text;
}

function alreadySettled({ topic, choice, why, author, time, path, line, track }: Decision): HandoffError {
  const origin = [
    author && `by ${author}`,
    time && `on ${time}`,
    track && `in the track ${track}`,
    `at ${path}:${line}`,
  ].filter(Boolean);
  return new HandoffError(
    'conflict',
    `"${topic}" is already settled as "${choice}" (${origin.join(', ')}).${why && ` Why: ${why}`}`,
    'Follow it, or replace it on purpose with --supersede.',
    { path, line },
  );
}
