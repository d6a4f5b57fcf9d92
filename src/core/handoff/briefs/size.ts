import { splitLines } from '../../base/text';

export interface Size {
  lines: number;
  /** A rough figure: four ASCII characters make a token, and any other character makes one. */
  tokens: number;
}

export function measure(text: string): Size {
  const wide = text.replace(/[ -~\s]+/g, '').length;
  return { lines: splitLines(text).length, tokens: Math.ceil((text.length - wide) / 4) + wide };
}
