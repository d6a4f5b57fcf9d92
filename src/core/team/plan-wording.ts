/** What lines of a plan say, apart from ticks, bullets and spacing. Any other mark may be a sign, or strike words out. */
import type { Line } from '../markdown/blocks';

/** `[-]` is no tick: it calls the item off. */
const BULLET_AND_TICK = /^([\s>]*)(?:[-*+•·－＊]|\d+[.)])\s+(?:\[[\sxX✓✔]?\]|[✓✔✅]\ufe0f?)?/;
/** Chinese has no spaces between words, so one beside its characters parts nothing. */
const IDLE_SPACE =
  /(?<=[\p{sc=Han}\u3001-\u303f\uff01-\uff5e]) | (?=[\p{sc=Han}\u3001-\u303f\uff01-\uff5e\n])|(?<=\n) /gu;

function wordsOn({ kind, raw }: Line): string {
  const words = raw.replace(/\s+/g, ' ');
  if (kind === 'item') return `\n${words.replace(BULLET_AND_TICK, '$1').trim()}`;
  if (kind !== 'table') return words;
  return words.replace(/ ?\| ?/g, '|').replace(/^[-|: ]+$/, (row) => row.replace(/-+/g, '-'));
}

export function planWording(lines: readonly Line[]): string {
  return lines.map(wordsOn).join(' ').normalize('NFC').replace(/ +/g, ' ').replace(IDLE_SPACE, '').trim();
}
