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

/** The only error that surfaces show. `message` names the file and the cause; `next` says what to do. */
export class HandoffError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly next?: string,
    readonly location?: { path: string; line: number },
  ) {
    super(message);
    this.name = 'HandoffError';
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would pass the size limit of the system',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program holds it open',
};

/** The `code` of a system error, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  if (error instanceof HandoffError || !(error instanceof Error) || !('code' in error)) return undefined;
  return typeof error.code === 'string' ? error.code : undefined;
}

export function toHandoffError(error: unknown, path?: string): HandoffError {
  if (error instanceof HandoffError) return error;
  if (!(error instanceof Error)) return new HandoffError('internal', String(error));
  const code = systemCode(error);
  if (code === undefined || !('syscall' in error)) return new HandoffError('internal', error.message);
  const file = path ?? ('path' in error ? String(error.path) : 'a file');
  const next = code === 'ENOSPC' || code === 'EDQUOT' ? 'Free some space, then try again.' : undefined;
  return new HandoffError('io', `Cannot use ${file}: ${SYSTEM_CAUSES[code] ?? error.message}.`, next);
}
