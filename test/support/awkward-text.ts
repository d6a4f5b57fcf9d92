// Text that a reader could take for structure, and what it means for such text to come back.
import assert from 'node:assert/strict';
import fc from 'fast-check';

const WORDS = [
  'restart',
  'the runner',
  'Build failed.',
  '构建失败。',
  '重启',
  '다시 시작',
  'ビルド',
  'café',
  '42',
  'x',
];
const LABELS = [
  ...[
    'Fix:',
    'Rule:',
    '**Rule:**',
    'Lesson:',
    'Context:',
    'Title:',
    'Date:',
    'Why:',
    'Choice:',
    'Status: rejected',
  ],
  ...[
    'Supersedes:',
    '[DECISION]',
    'Tried:',
    'Blocked on:',
    'Next:',
    'Done:',
    'Later:',
    '(done)',
    '(cancelled)',
  ],
  ...['next_action:', 'updated_at: 2020-01-02', 'git_head:', 'L3:', '2020-01-02', '(2020-01-02)', '[pinned]'],
  ...[
    '规则：',
    '解决：',
    '理由：',
    '【置顶】',
    '已完成：',
    '규칙:',
    '해결:',
    'Regel:',
    'Template',
    'None',
    'TBD',
    '[title]',
  ],
];
const MARKS = [
  ...[
    '|',
    '｜',
    ':',
    '：',
    '—',
    '→',
    ';',
    '.',
    '。',
    '·',
    '"',
    '(',
    ')',
    '（',
    '）',
    '[',
    ']',
    '<',
    '>',
    '&amp;',
    '✅',
  ],
  ...[
    '#',
    '##',
    '-',
    '1.',
    '[x]',
    '---',
    '```',
    '~~~',
    '`',
    '*',
    '**',
    '_',
    '~~',
    '\\',
    '\\|',
    '\\.',
    '<!--',
    '-->',
  ],
  ...['`a | b`', '**bold**', '~~old~~', '[docs](https://example.org)', 'rows[i](x)', '<!-- note -->', '<b>'],
  ...['src/**/*.ts', '__init__.py', 'C:\\temp\\new', '\\\\server\\share'],
];

const piece = fc.oneof(...[WORDS, LABELS, MARKS].map((pieces) => fc.constantFrom(...pieces)));
const textWith = (...gaps: string[]) =>
  fc
    .array(fc.tuple(piece, fc.constantFrom(...gaps)), { minLength: 1, maxLength: 5 })
    .map((pieces) => pieces.flat().join('').trim())
    .filter((text) => /[\p{L}\p{N}]/u.test(text));

export const awkwardLine = textWith(' ', ' ', ' ', '');
export const awkwardLines = textWith(' ', ' ', '\n', '\n\n');

/** Emphasis, code and links are Markdown: the file keeps their marks, and a reading need not. All else must be there. */
const withoutInlineMarks = (text: string) =>
  text
    .replaceAll('[docs](https://example.org)', 'docs')
    .replace(/[*_`~]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export const isAsGiven = (read: string, given: string) =>
  withoutInlineMarks(read) === withoutInlineMarks(given);

export function assertAsGiven(read: string, given: string, written: string) {
  assert.ok(
    isAsGiven(read, given),
    `${JSON.stringify(given)} reads as ${JSON.stringify(read)} in:\n${written}`,
  );
}

/** For text whose line breaks, bullets and escapes are the layout's business. */
export const lettersOf = (text: string) =>
  text.replace(/\(https:\/\/example.org\)/g, '').replace(/[^\p{L}]/gu, '');
