/** One insertion and no other change. It counts only if the result reads back as the same lessons and the new one. */
import { isDeepStrictEqual } from 'node:util';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { lineEnding } from '../base/text';
import { localDate } from '../base/time';
import { joinLines, type Markdown } from '../markdown/blocks';
import { labelKey } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import { insertionsFor, type Request } from './insertion';
import { toLesson, type Lesson } from './lessons';
import { readEntries } from './read';
import { similarLessons } from './similar';
import { misreadPart, spellingsOf, type Part } from './spellings';

export interface AddedLesson {
  path: string;
  lesson: Lesson;
  /** Earlier lessons that say nearly the same, with their lines in the new text. */
  similar: Lesson[];
}

const factsOf = ({ title, rule, text }: Lesson): string[] => [title, rule, text];

export function insertLesson(text: string, request: Request, path: string): AddedLesson & { text: string } {
  const markdown = parseMarkdown(text);
  const { lines } = markdown;
  const { entries } = readEntries(markdown);
  const earlier = entries.map((entry) => factsOf(toLesson(entry)));
  const eol = lineEnding(text);
  const ways = spellingsOf(request).map((draft) =>
    insertionsFor(markdown, entries, { ...request, ...draft }),
  );
  // Every spelling is tried in the file's own layout before the layout is given up.
  const insertions = [0, 1].flatMap((place) => ways.flatMap((places) => places[place] ?? []));
  let misread: Part | undefined;
  for (const { after, lines: added } of insertions) {
    const joint = lines[after - 1]?.eol === '' ? eol : '';
    const changed =
      joinLines(lines.slice(0, after)) + joint + added.join(eol) + eol + joinLines(lines.slice(after));
    const lessons = readEntries(parseMarkdown(changed)).entries.map(toLesson);
    const lesson = lessons.find(({ line }) => line > after && line <= after + added.length);
    const others = lessons.filter((each) => each !== lesson);
    if (!lesson || !isDeepStrictEqual(others.map(factsOf), earlier)) continue;
    const part = misreadPart(lesson, request);
    if (!part && isFiledAsAsked(lesson, request))
      return { path, lesson, similar: similarLessons(others, request), text: changed };
    misread = part ?? misread;
  }
  throw refusal(markdown, path, misread);
}

function isFiledAsAsked({ date, section }: Lesson, request: Request): boolean {
  const isToday = date === null || date === localDate(request.now);
  return isToday && (request.section === undefined || labelKey(section ?? '') === labelKey(request.section));
}

const PARTS = {
  title: say('lesson-title-misread', 'The title of this lesson would not read back as it was given.'),
  context: say('lesson-context-misread', 'What happened would not read back as it was given.'),
  rule: say('lesson-rule-misread', 'The rule of this lesson would not read back as it was given.'),
};

function refusal({ unclosedFence }: Markdown, path: string, misread: Part | undefined): HandoffError {
  if (unclosedFence) {
    const line = unclosedFence.number;
    return new HandoffError(
      'invalid',
      say('lesson-fence-open', '{path} has a code fence on line {line} that is never closed.', {
        path,
        line,
      }),
      say('lesson-close-fence', 'Close it, then add the lesson again.'),
      { path, line },
    );
  }
  return new HandoffError(
    'invalid',
    misread
      ? PARTS[misread]
      : say('lesson-not-read', '{path} is laid out so that this lesson would not be read as one.', { path }),
    say('lesson-reword', 'Nothing was changed. Put it in other words, or add it by hand.'),
  );
}
