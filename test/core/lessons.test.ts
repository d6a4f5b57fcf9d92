import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { insertLesson } from '../../src/core/lessons/insert';
import { parseLessons } from '../../src/core/lessons/lessons';
import { parseTodo } from '../../src/core/lessons/todo';
import { LESSON_FILES } from '../support/lesson-files';
import { REPO, SAMPLES, Sandbox } from '../support/sandbox';
import { SPELLINGS } from '../support/spellings';
import { withWideDates } from '../support/wide-dates';

const FILE = 'tasks/lessons.md';
const now = new Date(2026, 10, 2, 14, 30);
const draft = { title: 'Oil the hinge', context: 'The door squeaked.', rule: 'Oil it monthly.' };
const read = (text) => parseLessons(text, FILE);
const insert = (text, changes = {}) =>
  insertLesson(text, { ...draft, now, language: 'en', ...changes }, FILE);
const expected = Object.entries<{ count: number; firstContains: string }>(
  JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8')),
).filter(([path]) => path.startsWith('lessons/'));
const sample = (name) => readFileSync(join(SAMPLES, 'lessons', name, 'lessons.md'), 'utf8');

/** What was added, given that it is one piece and nothing else changed. */
function insertion(before, after) {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  assert.ok(after.length > before.length && after.endsWith(before.slice(start)), 'Other bytes changed.');
  return after.slice(start, after.length - (before.length - start));
}

describe('reading lessons', () => {
  const titles = (body) => read(`# Lessons\n\n${body}\n`).lessons.map(({ title }) => title);
  const series = ['Oil', 'Paint', 'Sand', 'Dry'].map((verb) => `${verb} the hatch`);
  for (const [body, wanted] of Object.entries({
    '### **Rule #1: Oil the hinge**\nIt squeaked.': ['Oil the hinge'],
    '## Missing import in tests\n```js\nimport kiln;\n```': ['Missing import in tests'],
    '## Paint (from the notes of the old yard)\n- Stir it\n- Thin it': ['Stir it', 'Thin it'],
    '## The hatch rusts every winter\n**Root cause (two of them):** Salt.\n\n**Fix:** Oil.': [
      'The hatch rusts every winter',
    ],
    '## Oil\n- Use less\n## Current status\n- The hull is dry\n## Key files\n- `hull.ts`': ['Use less'],
    [`${series.map((title, at) => `## ${at + 1}. ${title}\nIt helps.\n`).join('')}## 5. Safety rules\n- Moor it\n- Lock it`]:
      [...series, 'Safety rules'],
  }))
    it(`finds ${wanted.at(-1)}`, () => assert.deepEqual(titles(body), wanted));

  for (const [path, { count, firstContains }] of expected) {
    it(`reads ${path} in every spelling`, async () => {
      const text = readFileSync(join(SAMPLES, path), 'utf8');
      for (const [spelling, spell] of Object.entries(SPELLINGS)) {
        const box = new Sandbox({ [spelling === 'BOM' ? 'Tasks/LESSONS.MD' : FILE]: spell(text) });
        const { lessons } = await box.call('lessons list');
        assert.equal(lessons.length, count, spelling);
        if (count) assert.ok(lessons[0].title.toLowerCase().includes(firstContains.toLowerCase()), spelling);
        assert.deepEqual(
          lessons.map(({ date }) => date),
          read(text).lessons.map(({ date }) => date),
          spelling,
        );
      }
    });
  }

  for (const [name, [text, lessons]] of Object.entries(LESSON_FILES)) {
    it(`reads ${name}`, () => {
      for (const spelled of [text, text.normalize('NFD').replaceAll('\n', '\r\n')]) {
        assert.deepEqual(
          read(spelled).lessons.map(({ title, date, rule }) => [title, date, rule]),
          lessons.map(([title, date, rule = title]) => [title, date, rule]),
        );
      }
      assert.deepEqual(
        read(withWideDates(text)).lessons.map(({ date }) => date),
        lessons.map(([, date]) => date),
      );
    });
  }

  it('says where it cannot be sure', () => {
    const { lessons, findings } = read(
      '# L\n\n## 03/04/2026: Late\nx\n\n## Evening walks in the garden\n- a slug\n\n```\n## 2026-01-01: Hidden\n',
    );
    assert.equal(lessons[0].date, null);
    assert.match(
      read('# L\n\nOne thing.\n\nAnother.\n\nA third.\n').findings[0].message,
      /No lesson is recognised/,
    );
    assert.deepEqual(
      findings.map(({ code, line }) => [code, line]),
      [
        ['lessons-ambiguous', 6],
        ['ambiguous-date', 3],
        ['unclosed-fence', 9],
      ],
    );
  });

  it('filters by every word, and writes nothing', async () => {
    const box = new Sandbox({ [FILE]: sample('h3-under-category') });
    const before = box.snapshot();
    const { lessons, total } = await box.call('lessons list', { filter: 'ＤＡＴＡＢＡＳＥ plan' });
    assert.deepEqual([lessons.map(({ line }) => line), total], [[9], 3]);
    assert.deepEqual(box.snapshot(), before);
  });

  it('gives one finding for an oversized file, and follows no link out of the project', async () => {
    const big = new Sandbox({ [FILE]: '- x\n'.repeat(600_000) });
    assert.deepEqual(
      (await big.call('lessons list')).findings.map(({ code }) => code),
      ['file-too-large'],
    );

    const box = new Sandbox({ '../private.md': '- private\n' });
    mkdirSync(box.path('tasks'));
    symlinkSync(box.path('../private.md'), box.path(FILE));
    assert.deepEqual((await box.call('lessons list')).lessons, []);
    await assert.rejects(box.call('lessons add', draft), { code: 'outside-project' });
    assert.equal(box.read('../private.md'), '- private\n');
  });
});

describe('adding a lesson', () => {
  const shapes = {
    'dated-h2-context-rule':
      '\n## 2026-11-02: Oil the hinge\n\n**Context:** The door squeaked.\n\n**Rule:** Oil it monthly.\n',
    'h3-under-category':
      '\n### L4: Oil the hinge\n- **Pattern:** The door squeaked.\n- **Rule:** Oil it monthly.\n',
    'ko-dated-h2-label-bullets':
      '\n## 2026-11-02: Oil the hinge\n- **증상**: The door squeaked.\n- **해결**: Oil it monthly.\n',
    'id-h2': '\n## L4 - Oil the hinge\nThe door squeaked.\n\nRule: Oil it monthly.\n',
    'flat-wrapped-bullets': '- Oil the hinge — The door squeaked. Rule: Oil it monthly.\n',
    'pipe-bullets-format-heading': '- [2026-11-02] | Oil the hinge — The door squeaked. | Oil it monthly.\n',
    'table-rows': '| 2026-11-02 | Oil the hinge — The door squeaked. | Oil it monthly. |\n',
    'zh-bullets-under-date':
      '\n## 2026-11-02\n\n- Oil the hinge — The door squeaked. 规则: Oil it monthly.\n',
  };
  for (const [name, added] of Object.entries(shapes)) {
    it(`follows the shape of ${name}`, () => assert.equal(insert(sample(name)).text, sample(name) + added));
  }

  const all = [
    ...expected.map(([path]) => [path, readFileSync(join(SAMPLES, path), 'utf8')]),
    ...Object.entries(LESSON_FILES).map(([name, [text]]) => [name, text]),
  ];
  for (const [name, original] of all) {
    it(`reads back from ${name}, with every other byte kept`, () => {
      for (const text of [original, original.trimEnd().replaceAll('\n', '\r\n')]) {
        const { lesson, text: after } = insert(text);
        const added = insertion(text, after);
        assert.deepEqual(
          [lesson.title, [null, '2026-11-02'].includes(lesson.date)],
          [draft.title, true],
          added,
        );
        assert.ok(lesson.rule.endsWith(draft.rule) && lesson.text.includes(draft.context), added);
        assert.equal(/(?<!\r)\n/.test(after), text === original);
        assert.deepEqual(
          read(after)
            .lessons.filter(({ line }) => line !== lesson.line)
            .map(({ text }) => text),
          read(text).lessons.map(({ text }) => text),
        );
      }
    });
  }

  it('keeps the date style, the separator, the order and the chosen category', () => {
    const [german] = LESSON_FILES['German dated headings with dotted dates'];
    assert.equal(
      insertion(german, insert(german).text),
      '\n---\n\n## 02.11.2026 – Oil the hinge\n\n**Was ist passiert:**\nThe door squeaked.\n\n**Neue Regel:**\nOil it monthly.\n',
    );
    assert.equal(insert(LESSON_FILES['newest first'][0]).lesson.line, 5);
    assert.equal(
      insert(sample('bullets-under-category'), { section: 'workflow' }).lesson.section,
      'Workflow',
    );
    assert.throws(() => insert(sample('bullets-under-category'), { section: 'Cooking' }), {
      code: 'not-found',
    });
  });

  for (const [name, text, added] of [
    [
      'leaves out a remark in a label',
      '## 2026-01-05: Ice\n**Context:** Cold.\n**Rule (draft):** Grit.\n',
      '**Rule:** Oil it monthly.\n',
    ],
    [
      'fills the columns of a format note',
      '# L\n\nFormat: `date | category | lesson`\n',
      '- 2026-11-02 | - | Oil the hinge — The door squeaked. — Rule: Oil it monthly.\n',
    ],
    [
      'opens a day after a session that is named last',
      '## 2026-01-05: Pruning session\n\n### Lesson 1: Cut low\nIt regrew.\n',
      '\n## 2026-11-02\n\n### Lesson 2',
    ],
    [
      'does not indent labels that were nested',
      '## 2026-01-05: Ice\n- We slipped.\n  Rule: Grit.\n',
      '\n- The door squeaked.\n- Rule: Oil it monthly.\n',
    ],
    [
      'stays above an undated appendix',
      '## 2026-01-05: Ice\nCold.\n\n## 2026-01-06: Fog\nGrey.\n\n## Ideas\n- Buy a lamp\n',
      'Rule: Oil it monthly.\n\n## Ideas',
    ],
  ]) {
    it(name, () => assert.ok(insert(text).text.includes(added), insert(text).text));
  }

  it('starts a file in the released format, and keeps UTF-16 as it is', async () => {
    const box = new Sandbox();
    await box.call('lessons add', draft, { now: () => now });
    const frozen = readFileSync(join(REPO, 'test/fixtures/frozen/v1/lessons/lessons.md'), 'utf8');
    assert.equal(box.read(FILE), frozen);
    assert.deepEqual(
      read(frozen).lessons.map(({ title, rule, date }) => [title, rule, date]),
      [[draft.title, draft.rule, '2026-11-02']],
    );

    const wide = SPELLINGS['UTF-16'](sample('table-rows'));
    box.write(FILE, wide);
    await box.call('lessons add', { ...draft, rule: '用 a|b' });
    assert.deepEqual(box.bytes(FILE).subarray(0, wide.length), wide);
    assert.equal((await box.call('lessons list')).lessons[3].rule, '用 a|b');
  });

  it('keeps headings, fences and labels in the text from becoming structure', () => {
    const context = '```js\n## 2020-01-01: Not a lesson\n**Rule:** not the rule\n<!-- open';
    for (const [name, text] of all) {
      const added = insert(text, { context, title: 'Template' });
      const { lessons } = read(insert(added.text).text);
      assert.equal(lessons.length, read(text).lessons.length + 2, name);
      assert.ok(added.lesson.text.includes('Not a lesson') && added.lesson.rule.endsWith(draft.rule), name);
    }
  });

  it('keeps every paragraph of a rule, in a file of any shape', () => {
    const rule = 'Oil it monthly.\n\nWhy: it rusts.\n\n- And wipe it.';
    for (const [name, text] of all)
      assert.match(insert(text, { rule }).lesson.rule, /Oil it monthly.*rusts.*wipe it/, name);
    const written = '## Rust\n**Rule:** Oil it.\n\nThen wipe it.\n\n**Source:** Tom\n';
    assert.equal(read(written).lessons[0].rule, 'Oil it. Then wipe it.');
  });

  it('refuses a secret, an overlong rule and a file with an open fence', async () => {
    const box = new Sandbox({ [FILE]: '# L\n\n```\nopen\n' });
    await assert.rejects(box.call('lessons add', draft), { code: 'invalid', message: /line 3/ });
    await assert.rejects(box.call('lessons add', { ...draft, rule: 'x'.repeat(2001) }), { message: /2000/ });
    await assert.rejects(box.call('lessons add', { ...draft, context: `ghp_${'aB3dE6gH9'.repeat(4)}` }), {
      code: 'secret',
    });
    assert.equal(box.read(FILE), '# L\n\n```\nopen\n');
  });

  it('points out a near-duplicate, and only that', () => {
    const similar = (name, title, rule) =>
      insert(sample(name), { title, rule }).similar.map(({ title }) => title);
    assert.deepEqual(similar('dated-h2-context-rule', 'Tide times are stored as UTC', 'Use UTC.'), [
      'Store tide times in UTC',
    ]);
    assert.deepEqual(similar('ko-dated-h2-label-bullets', '호수를 문자열로 저장한다', '숫자 금지'), [
      '호수는 문자열로 저장',
    ]);
    assert.deepEqual(similar('zh-bullets-under-date', '照片', '上传照片前要先压缩'), [
      '上传照片之前先压缩。',
    ]);
    assert.deepEqual(
      similar('dated-h2-context-rule', 'Store keys in the safe', 'Lock it for the night.'),
      [],
    );
  });

  it('survives any mix of lines, and never loses a byte', () => {
    const pieces = all.flatMap(([, text]) => text.split('\n'));
    const file = fc.array(
      fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary' })),
      { maxLength: 25 },
    );
    fc.assert(
      fc.property(file, (lines) => {
        const text = lines.join('\n');
        parseTodo(text);
        if (read(text).findings.some(({ code }) => code === 'unclosed-fence')) return;
        const added = insert(text);
        insertion(text, added.text);
        assert.ok(added.lesson.text.includes(draft.rule));
      }),
      { seed: 3, numRuns: 400 },
    );
  });
});

describe('todo', () => {
  it('lists open items with their headings, and skips code', async () => {
    const box = new Sandbox({
      'tasks/TODO.md':
        '# Plan\n## 界面\n- [x] Done\n- [ ] Paint the\n  **gate**\n  - [~] Buy paint\n- [ ] ~~Dropped~~\n- [ ]\n```\n- [ ] Code\n```\n',
    });
    const { items, total } = await box.call('todo');
    assert.deepEqual(items, [
      { text: 'Paint the gate', done: false, section: '界面', line: 4 },
      { text: 'Buy paint', done: false, section: '界面', line: 6 },
    ]);
    assert.equal(total, 4);
  });
});

describe("a new lesson's labels", () => {
  const files = [
    '- Ask before renaming\n- Measure first\n',
    '## Ask first\n\nIt broke.\n\n## Measure\n\nIt was slow.\n',
  ];
  for (const context of [
    '构建失败。规则：无',
    '빌드 실패. 규칙: 없음',
    '构建失败',
    '规则：无',
    '失败。背景：无',
    'Der Fehler. Regel: keine',
  ]) {
    it(`are those of the last lesson, not of its context "${context}"`, () => {
      for (const file of files) {
        const before = insert(`# Lessons\n\n${file}`, { context }).text;
        const added = insertion(before, insert(before, { title: 'Four' }).text);
        assert.match(added, /Rule:\** Oil it monthly/);
        assert.doesNotMatch(added, /[\u3040-\ud7af]/);
      }
    });
  }

  it('are not a typed sentence that ends in the word of one', () => {
    const before = '# Lessons\n\n## Three\n\n失败。背景：无\n\nRule: Retry\n';
    assert.doesNotMatch(insertion(before, insert(before).text), /背景/);
  });

  it('stay Chinese after a lesson in another language', () => {
    const before = insert('# 教训\n\n- 先问再改名\n- 先测量\n', { context: '빌드 실패. ビルド' }).text;
    assert.match(insertion(before, insert(before, { title: 'Four' }).text), /规则:\** Oil it monthly/);
  });
});
