import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { fold } from '../base/text';
import { pad } from '../base/time';

export const formatId = (number: number): string => `H-${pad(number, 4)}`;

/** The number of the first id in `text`; 0 when there is none. */
export const idNumberIn = (text: string | undefined): number =>
  Number(/H-(\d{4,15})(?!\S*\/)/.exec(text ?? '')?.[1] ?? 0);

export interface Address {
  number: number;
  /** The start of a digest, which tells apart two entries with one id. */
  digest: string;
}

/** Reads `H-0042`, `h-42`, `42` and `H-0042@1a2b3c4d`. */
export function readAddress(text: string): Address | undefined {
  const [, digits, digest = ''] = /^(?:h-?)?(\d{1,15})(?:@([0-9a-f]{1,64}))?$/.exec(fold(text).trim()) ?? [];
  return digits === undefined ? undefined : { number: Number(digits), digest };
}

export const VERSION_PREFIX = 'git-';

/** The start of the commit's hash in `git-1a2b3c4d`, which names a committed version of the handoff. */
export const readVersionAnchor = (text: string): string | undefined =>
  /^git-([0-9a-f]{7,64})$/.exec(fold(text).trim())?.[1];

export function parseAddress(text: string): Address {
  const address = readAddress(text);
  if (!address) {
    throw new HandoffError(
      'usage',
      say('not-an-anchor', '"{text}" is not an anchor.', { text }),
      say('anchor-form', 'Anchors look like H-0042; {log} lists them.', { log: step('log') }),
    );
  }
  return address;
}
