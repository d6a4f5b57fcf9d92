// The texts of the editor's extension page, derived from README.md, the manual and CHANGELOG.md.
// That page drops every link and image that is not on the web, and follows links within itself.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { BOARD_DRAWING } from './board-drawing';

const REPOSITORY_ONLY = /<!-- repository only -->[^]*?<!-- end -->\n*/g;
const MANUAL_TABLE = /(?<=^## Manual\n\n)(?:\|.*\n)+/m;
/** Code comes first, so that a link or a heading in an example is passed over. */
const CODE_OR_MARKUP =
  /(?<ticks>`+)[^]*?(?<!`)\k<ticks>(?!`)|^(?<heading>#+ )|(?<image>!?)\[(?<text>[^\]]*)\]\((?<target>[^)\s]+)\)/gm;

const anchorOf = (page: string) => `manual-${posix.basename(page, '.md')}`;

/** `manual` lists the pages that links may lead to. Any other relative link becomes its words. */
function adapt(text: string, path: string, manual: readonly string[]) {
  const isInManual = manual.includes(path);
  return text.replace(CODE_OR_MARKUP, (match, ...rest) => {
    const { ticks, heading, image, text: words, target } = rest.at(-1);
    if (heading) return isInManual ? `#${heading}` : heading;
    if (ticks || /^\w+:/.test(target)) return match;
    const file = posix.join(posix.dirname(path), target.replace(/#.*/, ''));
    if (image) return path === 'README.md' ? BOARD_DRAWING : '';
    // The editor cannot scroll to a section of a page that is folded, so a link leads to the page.
    return manual.includes(file) && file !== path ? `[${words}](#${anchorOf(file)})` : words;
  });
}

/** The README without what is for a clone, and with each page of its manual folded in. */
export function detailsPage(root: string) {
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const readme = read('README.md').replace(REPOSITORY_ONLY, '');
  const rows = MANUAL_TABLE.exec(readme)[0].matchAll(/^\| \[(.+?)\]\((.+?)\) *\| (.+?) *\|$/gm);
  const pages = Array.from(rows, ([, title, path, covers]) => ({ title, path, covers }));
  const manual = pages.map(({ path }) => path);
  const folded = pages.map(({ title, path, covers }) => {
    const body = adapt(read(path).replace(/^# .*\n/, ''), path, manual);
    const summary = new MarkdownIt().renderInline(`**${title}.** ${covers}`);
    return `<details id="${anchorOf(path)}"><summary>${summary}</summary>\n${body}\n</details>\n`;
  });
  const [before, after] = readme.split(MANUAL_TABLE).map((part) => adapt(part, 'README.md', manual));
  return before + folded.join('\n') + after;
}

export const changelogPage = (root: string) =>
  adapt(readFileSync(join(root, 'CHANGELOG.md'), 'utf8'), 'CHANGELOG.md', []);
