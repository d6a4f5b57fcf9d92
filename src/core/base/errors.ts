import { quoted, say, word, type Phrase, type Voice } from './phrase';

export type ErrorCode =
  | 'usage' // the call itself is wrong
  | 'not-found'
  | 'ambiguous'
  | 'invalid' // a file or value cannot be understood
  | 'too-large'
  | 'conflict' // someone else got there first
  | 'refused' // a rule forbids it
  | 'secret'
  | 'foreign-file'
  | 'outside-project'
  | 'untrusted'
  | 'locked'
  | 'io'
  | 'internal';

/** A line of a file that exists. */
export interface Location {
  path: string;
  line: number;
}

/** The only error that surfaces show. `reason` names the file and the cause; `remedy` says what to do. */
export class HandoffError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly reason: Phrase,
    readonly remedy?: Phrase,
    readonly location?: Location,
  ) {
    super(word(reason));
    this.name = 'HandoffError';
  }

  /** The remedy in English, as `message` is the reason. */
  get next(): string | undefined {
    return this.remedy && word(this.remedy);
  }
}

/** The cause, and the remedy if there is one. */
export function wordError({ reason, remedy }: HandoffError, voice: Voice): string[] {
  return (remedy ? [reason, remedy] : [reason]).map((phrase) => word(phrase, voice));
}

function systemCause(code: string): Phrase | undefined {
  const denied = say('system-denied', 'permission denied');
  const causes: Record<string, Phrase> = {
    ENOSPC: say('system-disk-full', 'the disk is full'),
    EDQUOT: say('system-quota', 'the disk quota is used up'),
    EFBIG: say('system-file-size', 'the file would pass the size limit of the system'),
    EACCES: denied,
    EPERM: denied,
    EROFS: say('system-read-only', 'the file system is read-only'),
    ENOENT: say('system-missing', 'no such file or folder'),
    EISDIR: say('system-is-folder', 'it is a folder'),
    ENOTDIR: say('system-not-folder', 'part of the path is not a folder'),
    ELOOP: say('system-link-loop', 'its symbolic links form a loop'),
    ENAMETOOLONG: say('system-long-name', 'the name is too long'),
    EBUSY: say('system-busy', 'another program holds it open'),
  };
  return causes[code];
}

/** The `code` of a system error, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  if (error instanceof HandoffError || !(error instanceof Error) || !('code' in error)) return undefined;
  return typeof error.code === 'string' ? error.code : undefined;
}

export function toHandoffError(error: unknown, path?: string): HandoffError {
  if (error instanceof HandoffError) return error;
  if (!(error instanceof Error)) return new HandoffError('internal', quoted(String(error)));
  const code = systemCode(error);
  if (code === undefined || !('syscall' in error)) return new HandoffError('internal', quoted(error.message));
  const file = path ?? ('path' in error ? String(error.path) : say('a-file', 'a file'));
  const isFull = code === 'ENOSPC' || code === 'EDQUOT';
  return new HandoffError(
    'io',
    say('cannot-use', 'Cannot use {file}: {cause}.', { file, cause: systemCause(code) ?? error.message }),
    isFull ? say('free-space', 'Free some space, then try again.') : undefined,
  );
}
