/** markdown-it's block parser, told where people end a block without a blank line. */
import type MarkdownIt from 'markdown-it';
import type { StateBlock, Token } from 'markdown-it';
import type { Line } from './blocks';
import { opensAnew } from './labels';

type Parser = InstanceType<typeof MarkdownIt>;

let parser: Parser | undefined;

function newParser(): Parser {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most hooks parse nothing, and parsing is synchronous
  const loaded = require('markdown-it') as typeof MarkdownIt | { default: typeof MarkdownIt };
  const made = new ('default' in loaded ? loaded.default : loaded)({ html: true, maxNesting: 200 });
  made.block.ruler.disable('reference');
  made.block.ruler.before('lheading', 'new_start', endsBlock, { alt: ['paragraph', 'blockquote'] });
  return made;
}

/** Only asked whether the open block ends before `index`; it makes no block of its own. */
function endsBlock(state: StateBlock, index: number, _end: number, isAsked: boolean): boolean {
  if (!isAsked) return false;
  const { lines } = state.env as { lines: readonly Line[] };
  const [previous = '', text = ''] = [lines[index - 1]?.text, lines[index]?.text];
  if (state.parentType === 'blockquote') return true;
  if (state.parentType === 'table') return !text.includes('|');
  return (
    text.startsWith('|') !== previous.startsWith('|') ||
    opensAnew(text, previous, (state.sCount[index] ?? 0) > 0)
  );
}

/** Each token is passed on and dropped, since all those of a large file would take gigabytes. */
export function forEachToken(
  commonMark: string,
  lines: readonly Line[],
  visit: (token: Token) => void,
): void {
  parser ??= newParser();
  const state = new parser.block.State(commonMark, parser, { lines }, []);
  const push = state.push.bind(state);
  // A token is filled in after it is pushed, so it is complete when the next one comes.
  const flush = (): void => state.tokens.splice(0).forEach(visit);
  state.push = (...token) => (flush(), push(...token));
  parser.block.tokenize(state, 0, state.lineMax);
  flush();
}
