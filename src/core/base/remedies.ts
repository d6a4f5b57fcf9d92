/** The remedies that many refusals share. */
import { say, step } from './phrase';

export const NOTHING_CHANGED = say('nothing-changed', 'Nothing was changed.');
export const TRY_AGAIN = say('try-again', 'Try again.');
export const RUN_REPAIR = say('run-repair', 'Run {repair}.', { repair: step('check --fix') });
export const SHORTEN = say('shorten', 'Shorten it, and name a file that holds the detail.');
export const SPLIT_FIRST = say('split-first', 'Nothing was changed. Run {split} first.', {
  split: step('split'),
});
