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
