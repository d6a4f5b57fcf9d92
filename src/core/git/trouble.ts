/** Why git gave no answer. */
export interface GitTrouble {
  code: 'missing' | 'refused' | 'timeout' | 'failed';
  /** The cause and what to do about it. */
  message: string;
}

export const MISSING: GitTrouble = {
  code: 'missing',
  message: 'git was not found. Install it, or put it on the PATH.',
};

export const timedOut = (milliseconds: number): GitTrouble => ({
  code: 'timeout',
  message: `git timed out after ${milliseconds / 1000} seconds. See whether "git status" answers.`,
});

/** Git translates its messages, but not the name of the setting. */
export function troubleIn(stderr: string): GitTrouble {
  if (stderr.includes('safe.directory')) {
    const message =
      'git refuses this folder, since another user owns it (dubious ownership). If you trust it, add it to git\'s "safe.directory".';
    return { code: 'refused', message };
  }
  const [said = ''] = stderr.trim().slice(0, 200).split('\n');
  return { code: 'failed', message: said ? `git failed: ${said}` : 'git failed.' };
}
