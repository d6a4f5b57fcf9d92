/** A session's state, written without a model: as a checkpoint for the inbox, or as a brief for another agent. */
import type { Language } from '../base/config';
import { oneLine, splitLines, truncate } from '../base/text';
import { localTimestamp } from '../base/time';
import type { GitState } from '../git/state';
import { newDraft, withTopic } from '../handoff/briefs/draft';
import { renderDraft } from '../handoff/briefs/render';
import { NONE } from '../handoff/briefs/templates';
import { maskSecrets } from '../secrets/secrets';
import { wordsIn, type Say } from './draft-words';
import { bothEnds, excerpt } from './excerpt';
import type { Work } from './work';

export interface SessionState {
  /** What the work was, with secrets masked. */
  name: string;
  /** The client, the session's id and its folder. */
  source: string;
  /** When it was last at work, in milliseconds since the epoch. */
  time: number;
  transcript: string | null;
  work: Work;
  /** As `displayPath` gives them. */
  files: string[];
  /** Oldest first. */
  commits: { hash: string; subject: string }[];
  git: GitState | 'noGit' | 'unread';
}

/** What all requests together may take, in characters. Past it the longest are cut, and none is dropped. */
export const ROOM_FOR_REQUESTS = 48_000;
const SHORTEST_CUT = 120;
const QUOTE_LENGTH = 2000;
const GIST_LENGTH = 200;
const MAX_ITEMS = 200;
const MAX_UNCOMMITTED = 20;

const paragraphs = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join('\n\n');
const quoteLines = (text: string): string[] => splitLines(text).map((line) => `> ${line}`.trimEnd());
const quoted = (label: string, text = ''): string => text && `${label}\n\n${quoteLines(text).join('\n')}`;

function listed(items: string[], limit = MAX_ITEMS): string {
  const more = items.length > limit ? [`… (+${items.length - limit})`] : [];
  return [...items.slice(0, limit), ...more].map((item) => `- ${oneLine(item)}`).join('\n');
}

/** The greatest length at which all of `texts` fit into `room`. */
function fairLength(texts: readonly string[], room: number): number {
  let left = room;
  for (const [index, length] of texts
    .map((text) => text.length)
    .sort((a, b) => a - b)
    .entries()) {
    const share = Math.floor(left / (texts.length - index));
    if (length > share) return Math.max(SHORTEST_CUT, share);
    left -= length;
  }
  return room;
}

/** What both layouts are made of: the masked requests, and Markdown. */
type Pieces = { requests: string[] } & Record<
  'gist' | 'later' | 'outcome' | 'trouble' | 'state' | 'next' | 'files',
  string
>;

function piecesOf(
  { name, transcript, work, files, commits, git }: SessionState,
  say: Say,
  room: number,
): Pieces {
  const length = fairLength(work.requests, room);
  const requests = work.requests.map((request) => excerpt(request, length));
  const shown = (text: string | null | undefined): string => excerpt(text ?? '', QUOTE_LENGTH);
  const later = requests.slice(1, -1).map((text, index) => {
    const number = `${index + 2}. `;
    return number + quoteLines(text).join(`\n${' '.repeat(number.length)}`);
  });
  const gist = truncate(oneLine(requests.at(-1) ?? ''), GIST_LENGTH);
  const todos = work.openTodos.map((todo) => `[ ] ${excerpt(todo, 400)}`);
  const { failure } = work;
  return {
    requests,
    gist,
    later: later.length > 0 ? `${say('later')}\n\n${later.join('\n')}` : '',
    outcome: paragraphs(
      work.requests.some((text) => text.length > length) && `${say('cut')} \`${oneLine(transcript ?? '')}\``,
      quoted(say('reply'), shown(work.lastReply)),
      commits.length > 0 &&
        `${say('commits')}\n\n${listed(commits.map(({ hash, subject }) => `${hash.slice(0, 7)} ${subject}`))}`,
    ),
    trouble: paragraphs(
      failure && quoted(say('failure'), shown(failure.command)),
      failure && quoted(say('error'), bothEnds(failure.output, QUOTE_LENGTH)),
      failure?.passedLater && say('mended'),
      requests.length > 0 && work.lastReply === null && say('unanswered'),
      quoted(say('notice'), shown(work.lastNotice)),
    ),
    state: typeof git === 'string' ? say(git) : describeGit(git, say),
    next: listed(todos) || `1. ${say('carryOn', oneLine(name))}`,
    files: listed(files.map((path) => `\`${path}\``)),
  };
}

function describeGit({ branch, commit, changed }: GitState, say: Say): string {
  const count = say(changed.length === 1 ? 'uncommittedOne' : 'uncommitted', changed.length);
  const paths = changed.map(({ status, path }) => `${status.trim()} \`${path}\``);
  return paragraphs(
    say('branch', branch ?? '(detached)', commit?.slice(0, 12) ?? '(no commit)', count),
    listed(paths, MAX_UNCOMMITTED),
  );
}

const sourceLine = ({ source, time }: SessionState, say: Say): string =>
  oneLine(`> ${say('source')} ${source} | ${localTimestamp(new Date(time))}`);

/** In the inbox's layout. `occasion` says why it was saved. */
export function asCheckpoint(
  state: SessionState,
  language: Language,
  occasion: 'compact' | 'end' | 'stop' | 'request',
): string {
  const say = wordsIn(language);
  const { requests, later, outcome, trouble, next, files, ...rest } = piecesOf(state, say, ROOM_FOR_REQUESTS);
  const first = requests.length > 1 && quoted(say('first'), requests[0]);
  const draft = newDraft('session', language, {
    title: `Checkpoint: ${state.name}`,
    preamble: `${sourceLine(state, say)}\n> ${say(occasion)} ${say('precedence')}`,
    done: paragraphs(first, later, quoted(say('last'), requests.at(-1)), outcome) || say('unrecorded'),
    state: paragraphs(trouble, rest.state),
    next,
    decisions: say('unrecorded'),
    files: files || NONE[language],
  });
  return maskSecrets(renderDraft(draft));
}

/** The same facts as a brief. */
export function asBrief(state: SessionState, language: Language, room = ROOM_FOR_REQUESTS): string {
  const say = wordsIn(language);
  const { requests, gist, later, outcome, trouble, next, files, ...rest } = piecesOf(state, say, room);
  const draft = newDraft('brief', language, {
    preamble: sourceLine(state, say),
    context: paragraphs(quoted(say('first'), requests[0]) || state.name, later),
    done: paragraphs(quoted(say('last'), requests.length > 1 ? requests.at(-1) : gist), outcome, rest.state),
    files: files || NONE[language],
    questions: trouble || NONE[language],
    next,
    hooks: NONE[language],
  });
  return maskSecrets(renderDraft(withTopic(draft, state.name)));
}
