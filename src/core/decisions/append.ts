/** Puts an entry at the end of a log. It counts only if it reads back word for word, and hides no earlier one. */
import { isDeepStrictEqual } from 'node:util';
import type { Language } from '../base/config';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { lineEnding } from '../base/text';
import { closingFence, parseMarkdown } from '../markdown/parse';
import { parseDecisions, type LoggedDecision } from './parse';

type NewEntry = Record<'topic' | 'choice' | 'why' | 'author' | 'time', string> & { supersedes?: string };

const VERSION_MARK = '<!-- handoff-decisions v1 -->';
const WORDS: Record<Language, { title: string; labels: string[] }> = {
  en: { title: 'Decisions', labels: ['Choice', 'Why', 'By', 'At', 'Supersedes'] },
  zh: { title: '决策记录', labels: ['决定', '理由', '决策人', '时间', '取代'] },
  ko: { title: '결정 기록', labels: ['결정', '이유', '결정자', '일시', '대체'] },
};

/** For a file that has every mark escaped, and is unescaped before it is read. */
const escaped = (line: string): string => line.replace(/\\|^#/g, '\\$&');

export function appendEntry(
  text: string,
  { topic, choice, why, author, time, supersedes }: NewEntry,
  language: Language,
  path: string,
): { text: string; decision: LoggedDecision } {
  const { title, labels } = WORDS[language];
  const fields = [choice, why, author, time, ...(supersedes === undefined ? [] : [supersedes])];
  const lines = [
    ...(text.trim() ? [] : [`# ${title}`, '', VERSION_MARK, '']),
    `## [DECISION] ${topic}`,
    '',
    ...fields.map((value, at) => `- ${labels[at] ?? ''}: ${value}`),
  ];
  const earlier = parseDecisions(text);
  for (const spelled of [lines, lines.map(escaped)]) {
    const extended = appended(text, spelled);
    const decisions = parseDecisions(extended);
    const decision = decisions.at(-1);
    const read = decision && [decision.topic, decision.choice, decision.why, decision.author];
    if (
      decision &&
      isDeepStrictEqual(read, [topic, choice, why, author]) &&
      decisions.length > earlier.length
    )
      return { text: extended, decision };
  }
  throw new HandoffError(
    'invalid',
    say('decision-not-read', 'At the end of {path}, this entry would be misread or would hide another.', {
      path,
    }),
    say(
      'decision-close-block',
      'Nothing was logged. Close the comment or code block that the file leaves open, or use other words.',
    ),
  );
}

function appended(text: string, lines: readonly string[]): string {
  const eol = lineEnding(text);
  // An unclosed code block would swallow the entry.
  const closing = closingFence(parseMarkdown(text));
  const lead = text === '' ? [] : [...(/[\r\n]$/.test(text) ? [] : ['']), ...closing, ''];
  return text + [...lead, ...lines, ''].join(eol);
}
