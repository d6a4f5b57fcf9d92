/** What a cited path means. Apart from the reader of prose, since the hook before each edit needs only this. */

export const CJK = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7a3';

export const comparable = (path: string): string => path.normalize('NFKC').toLowerCase().replace(/\/$/, '');
const endsInCjk = (text: string): boolean => new RegExp(`[${CJK}]$`).test(text);

/**
 * Whether `cited` means `path`, which is relative to the project, or a folder above it.
 * A short path may leave out folders at its start, but no part of a name.
 */
export function concerns(cited: string, path: string): boolean {
  const [name, file] = [comparable(cited).replace(/^(?:\.\.?\/)+/, ''), comparable(path)];
  if (/^(?:[a-z]:|~)?\//.test(name)) {
    // From the project's root, or from that of some machine on which the project lies anywhere.
    return `/${file}/`.startsWith(`${name}/`) || (file.includes('/') && name.endsWith(`/${file}`));
  }
  if (name !== '' && `/${file}/`.includes(`/${name}/`)) return true;
  // Nothing shows where a sentence in Chinese ends and a name in Chinese begins.
  return name.endsWith(file) && endsInCjk(file.charAt(0)) && endsInCjk(name.slice(0, -file.length));
}

/** `above`: only a folder that holds it is named. */
export type Nearness = 'itself' | 'above';

/** How the nearest of `cited` concerns `path`, if any does. */
export function nearness(cited: readonly string[], path: string): Nearness | undefined {
  const meant = cited.filter((each) => concerns(each, path));
  if (meant.length === 0) return undefined;
  const folder = path.slice(0, Math.max(0, path.lastIndexOf('/')));
  return meant.every((each) => folder !== '' && concerns(each, folder)) ? 'above' : 'itself';
}

/** A text that the `comparable` form of every path holds which `cited` concerns: a cheap test to run first. */
export function cueOf(cited: string): string {
  const name = comparable(cited).split('/').at(-1) ?? '';
  // Words in Chinese may stand before the name.
  return name.replace(new RegExp(`^.*[${CJK}](?=[${CJK}])`), '');
}
