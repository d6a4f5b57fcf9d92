/** What a handoff says, apart from its stamps, its ticks and its layout. A digest of it is stored, so this must not change. */
import { sha256 } from '../base/digest';

const STAMP = /(?:updated\\?_at|archive\\?_anchor|git\\?_head)[*`]{0,2} ?[:：][^|｜·•\r\n]*/gi;
/** Without its label, a next action that moves into a list of finished work is nothing new. */
const MARKS = /next\\?_action[*`]{0,2} ?[:：]|\\?\[[ \xa0xX✓✔/~>-]?\\?\]|[ \t*_`~\\|#>+\-✅]+/g;

function wordingOf(text: string): string {
  return text
    .normalize('NFC')
    .replace(STAMP, '')
    .replace(MARKS, '')
    .replace(/[\r\n]+/g, '\n')
    .trim();
}

export const wordingDigest = (text: string): string => sha256(wordingOf(text)).slice(0, 8);

/** True when `after` has a line that `before` lacks. */
export function addsWording(before: string, after: string): boolean {
  const known = new Set(wordingOf(before).split('\n'));
  return wordingOf(after)
    .split('\n')
    .some((line) => !known.has(line));
}
