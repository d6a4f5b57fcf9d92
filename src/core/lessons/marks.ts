/** `[pinned]` and `[retired]`, which open or end a line of a lesson, or end a cell of its row. */
import { isProse, type Line, type Markdown } from '../markdown/blocks';

export type Mark = 'pinned' | 'retired';

export const markOf = ({ pinned, retired }: Record<Mark, boolean>): Mark | undefined =>
  retired ? 'retired' : pinned ? 'pinned' : undefined;

const WORDS: Record<Mark, string> = {
  pinned: 'pinned|ｐｉｎｎｅｄ|置顶|置頂|고정',
  retired: 'retired|ｒｅｔｉｒｅｄ|已停用|폐기됨',
};
// The text is not composed here, since the other bytes of a line must stay.
const spellings = (words: string): string => `${words}|${words.normalize('NFD')}`;
const MARK = `\\\\?[[［【](?:${spellings(`${WORDS.pinned}|${WORDS.retired}`)})\\\\?[\\]］】]`;
const RUN = `${MARK}(?:\\s?${MARK}){0,3}`;
/** Spaces, and what pasting leaves behind: a NUL, a zero-width space, a terminal's colour code. */
const UNSEEN = '(?:[\\s\\0\\u200b]|\\x1b\\[[\\d;]{0,20}m)';
const ANYWHERE = new RegExp(MARK, 'i');
const RETIRED = new RegExp(spellings(WORDS.retired), 'i');
/** Inside a sentence, in code, as a link's label or as in `rows[pinned]`, the word is the writer's own. */
const PLACED = new RegExp(
  [
    '(?<code>`[^`]{1,500}`)',
    `(?=\\\\?[[［【])(?<=^\\s{0,60}(?:(?:#{1,6}|[-*+•・|]|\\d{1,9}[.)、])\\s{0,4})?(?:[^:：]{0,20}\\d[:：]\\s?)?(?:\\*\\*)?)${RUN}(?![(:])\\s?(?=\\S)`,
    `(?:\\s|(?<![\\w\\]\\\\])|(?=[［【]))${RUN}(?=(?:\\*\\*)?${UNSEEN}*(?:$|[|｜]|#+\\s*$))`,
  ].join('|'),
  'gi',
);

/** A line as it would be without its marks. Of two marks, `retired` holds. */
function unmarked(raw: string): { raw: string; mark: Mark | undefined } {
  let mark: Mark | undefined;
  const rest = raw.replace(PLACED, (found, code?: string) => {
    if (code !== undefined) return found;
    mark = mark === 'retired' || RETIRED.test(found) ? 'retired' : 'pinned';
    return '';
  });
  return { raw: rest, mark };
}

/** `text` with each word that could be taken for a mark set as code, and the rest as `spell` gives it. */
export function withMarksAsCode(text: string, spell: (rest: string) => string): string {
  return text
    .split(new RegExp(`(${MARK})`, 'i'))
    .map((piece, at) => (at % 2 ? `\`${piece}\`` : spell(piece)))
    .join('');
}

export interface MarkedLine {
  /** As it is written. */
  line: Line;
  /** Without the mark. */
  raw: string;
  mark: Mark;
}

/** By line number. */
export function markedLines({ text, lines }: Markdown): Map<number, MarkedLine> {
  const marked = new Map<number, MarkedLine>();
  if (!ANYWHERE.test(text)) return marked;
  for (const line of lines.filter((each) => isProse(each) && ANYWHERE.test(each.raw))) {
    const { raw, mark } = unmarked(line.raw);
    if (mark) marked.set(line.number, { line, raw, mark });
  }
  return marked;
}
