import { told, type Told } from '../base/finding';
import { say } from '../base/phrase';

/** Why git gave no answer. */
export interface GitTrouble extends Told {
  code: 'missing' | 'refused' | 'timeout' | 'failed';
}

export const MISSING: GitTrouble = {
  code: 'missing',
  ...told(say('git-missing', 'git was not found.'), say('install-git', 'Install it, or put it on the PATH.')),
};

export const NOT_RUN = say('git-not-run', 'git is not run in an untrusted workspace.');

export const timedOut = (milliseconds: number): GitTrouble => ({
  code: 'timeout',
  ...told(
    say('git-timed-out', 'git timed out after {seconds} seconds.', { seconds: milliseconds / 1000 }),
    say('try-git-status', 'See whether "git status" answers.'),
  ),
});

/** Git translates its messages, but not the name of the setting. */
export function troubleIn(stderr: string): GitTrouble {
  if (stderr.includes('safe.directory')) {
    return {
      code: 'refused',
      ...told(
        say('git-refuses-folder', 'git refuses this folder, since another user owns it (dubious ownership).'),
        say('add-safe-directory', 'If you trust it, add it to git\'s "safe.directory".'),
      ),
    };
  }
  const [said = ''] = stderr.trim().slice(0, 200).split('\n');
  return {
    code: 'failed',
    ...told(
      said ? say('git-failed-saying', 'git failed: {said}', { said }) : say('git-failed', 'git failed.'),
    ),
  };
}
