import { basename, resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { fold, oneLine } from '../base/text';
import { comparableFolder } from './membership';
import type { Session } from './session';

const MIN_ID_PREFIX = 4;
const MAX_CANDIDATES = 10;

export const describeSession = ({ client, title, id }: Session): string =>
  `${client} session "${title}" (${id})`;

/** The one session that `reference` means: an id or its start, a title or part of one, or a folder. */
export function pickSession(context: Context, sessions: readonly Session[], reference: string): Session {
  const wanted = fold(oneLine(reference));
  const folder = comparableFolder(
    resolve(
      context.cwd,
      reference.replace(/^~(?=$|[\\/])/, () => context.homes.user),
    ),
  ).normalize();
  const where = (test: (session: Session) => boolean): Session[] => sessions.filter(test);
  const readings = [
    () => where(({ id }) => fold(id) === wanted),
    () => where(({ title }) => fold(title) === wanted),
    () => where(({ id }) => wanted.length >= MIN_ID_PREFIX && fold(id).startsWith(wanted)),
    () =>
      likeliest(
        context,
        where(({ cwd }) => cwd !== '' && comparableFolder(cwd).normalize() === folder),
      ),
    () =>
      likeliest(
        context,
        where(({ cwd }) => fold(basename(cwd)) === wanted),
      ),
    () => where(({ title }) => wanted.length > 1 && fold(title).includes(wanted)),
  ];
  for (const read of readings) {
    const [only, ...others] = read();
    if (only && others.length > 0) throw ambiguous(reference, [only, ...others]);
    if (only) return only;
  }
  throw new HandoffError(
    'not-found',
    say('no-such-session', 'No session has the id, title or folder "{reference}".', { reference }),
    say('list-sessions', 'List them with {sessionsList}.', { sessionsList: step('sessions list') }),
  );
}

/** A folder gathers old sessions. Whoever names one means someone else who is at work there, if there is such. */
function likeliest({ actor }: Context, sessions: Session[]): Session[] {
  const others = sessions.filter(({ id, unattended }) => id !== actor.sessionId && !unattended);
  return [others.filter(({ running }) => running), others].find(({ length }) => length > 0) ?? sessions;
}

function ambiguous(reference: string, candidates: Session[]): HandoffError {
  const lines = candidates
    .slice(0, MAX_CANDIDATES)
    .map(
      (session) => `\n  ${describeSession(session)} in ${session.cwd}${session.running ? ', running' : ''}`,
    );
  const more = candidates.length > MAX_CANDIDATES ? '\n  …' : '';
  return new HandoffError(
    'ambiguous',
    say('several-sessions', '"{reference}" matches {count|session}:{lines}{more}', {
      reference,
      count: candidates.length,
      lines: lines.join(''),
      more,
    }),
    say('name-by-id', 'Name one by its id.'),
  );
}
