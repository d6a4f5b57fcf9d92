import assert from 'node:assert/strict';
import { insertLesson } from '../../src/core/lessons/insert';
import { parseLessons } from '../../src/core/lessons/lessons';
import { LESSON_FILES } from '../support/lesson-files';

const FILE = 'tasks/lessons.md';
const read = (text) => parseLessons(text, FILE).lessons;
const stateOf = ({ pinned, retired }) => `${pinned ? 'pinned' : ''}${retired ? 'retired' : ''}`;

describe('a mark typed into a lesson', () => {
  for (const [name, [text]] of Object.entries(LESSON_FILES))
    it(`changes nothing else in ${name}`, () => {
      const before = read(text);
      for (const mark of ['pinned', 'retired'])
        for (const [at, lesson] of before.entries()) {
          const lines = text.split('\n');
          lines[lesson.line - 1] += ` [${mark}]`;
          assert.deepEqual(read(lines.join('\n')), before.with(at, { ...lesson, [mark]: true }));
        }
    });

  for (const [body, state] of Object.entries({
    '- [pinned] Oil the hinge': 'pinned',
    '1. [Retired] Oil the hinge': 'retired',
    '- **Oil the hinge [PINNED]**': 'pinned',
    '- Oil the\n  hinge [retired]  ': 'retired',
    '- Oil the hinge \\[pinned\\]': 'pinned',
    '- \x1b[1mOil the hinge [pinned]\x1b[0m': 'pinned',
    '- Oil the hinge【置顶】': 'pinned',
    '- Oil the hinge ［retired］': 'retired',
    [`- Oil the hinge [${'폐기됨'.normalize('NFD')}]`]: 'retired',
    '- Oil the hinge [retired] [pinned]': 'retired',
    '## [pinned] 2026-03-04: Oil the hinge\nIt squeaked.': 'pinned',
    '## 2026-03-04: [pinned] Oil the hinge\nIt squeaked.': 'pinned',
    '## 2026-03-04: Oil the hinge [pinned] ##\nIt squeaked.': 'pinned',
    '## 2026-03-04: Oil the hinge\n[retired]\nIt squeaked.': 'retired',
    '## 2026-03-04: Oil the hinge\nIt squeaked.\n\n[retired]': 'retired',
    '| Problem | Rule |\n|--|--|\n| Oil the hinge [pinned] | Monthly |': 'pinned',
  }))
    it(`reads ${JSON.stringify(body)}`, () =>
      assert.deepEqual(
        read(`# Lessons\n\n${body}`).map((lesson) => [lesson.title, stateOf(lesson)]),
        [['Oil the hinge', state]],
      ));

  for (const body of [
    '- Move [retired] users to the archive',
    '- Never index rows[pinned]',
    '- End the line with `[pinned]`',
    '- Write `a [pinned] | b` there',
    '- [pinned](docs/pins.md) has the versions',
    '- Keep lodash at 4.17 (pinned)',
    '## 2026-03-04: Tags\n```ini\n[retired]\n```',
  ])
    it(`takes ${JSON.stringify(body)} for the writer's words`, () =>
      assert.deepEqual(
        read(`# Lessons\n\n${body}\n`).map((lesson) => [lesson.text, stateOf(lesson)]),
        [[body, '']],
      ));

  it('does not pass to a lesson that is added after it', () => {
    const draft = {
      title: 'Sand it',
      context: 'Rough.',
      rule: 'Sand.',
      now: new Date(),
      language: 'en',
    } as const;
    for (const text of [
      '## 2026-03-04: Oil [pinned]\nIt squeaked.\n',
      '## 2026-03-04: Oil\nDry.\n\n[pinned]\n',
    ])
      assert.deepEqual(read(insertLesson(text, draft, FILE).text).map(stateOf), ['pinned', '']);
  });
});
