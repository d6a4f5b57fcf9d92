import { toHandoffError } from './errors';

/** Something odd in a user's file. Only errors make `check` fail. */
export interface Finding {
  severity: 'error' | 'warning' | 'info';
  /** Stable and kebab-case: scripts and quick fixes go by it. */
  code: string;
  /** As `displayPath` gives it. */
  path: string;
  /** 1-based. */
  line: number;
  message: string;
  /** True when `check --fix` repairs it. */
  fixable?: boolean;
  /** What a remedy acts on, such as an anchor or a file name. */
  subject?: string;
}

/** One file that cannot be read is one problem, and hides nothing else. */
export function unreadable(path: string, error: unknown): Finding {
  const { code, message, location } = toHandoffError(error, path);
  return {
    severity: 'error',
    code: code === 'too-large' ? 'file-too-large' : 'file-unreadable',
    path,
    line: location?.line ?? 1,
    message,
  };
}

const MOST_ALIKE = 3;

/** The first few of many findings of one kind in one file. A long list of the same remark is not acted on. */
export function firstFew(alike: readonly Finding[]): Finding[] {
  const more = alike.length - MOST_ALIKE;
  return alike
    .slice(0, MOST_ALIKE)
    .map((each, at) =>
      more > 0 && at === MOST_ALIKE - 1
        ? { ...each, message: `${each.message} ${more} more like it follow.` }
        : each,
    );
}
