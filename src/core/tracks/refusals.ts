import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step, type Phrase } from '../base/phrase';

export const noSuchTrack = (name: string): HandoffError =>
  new HandoffError(
    'not-found',
    say('no-such-track', 'There is no track named {name}.', { name }),
    say('list-tracks', '{tracks} lists them.', { tracks: step('tracks --all') }),
  );

export function doItOnDefault({ tracks }: Context): Phrase {
  const branch = tracks?.defaultBranch ?? say('the-default-branch', 'the default branch');
  return say('do-it-on-default', 'Do it on {branch}.', { branch });
}
