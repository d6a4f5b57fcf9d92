import assert from 'node:assert/strict';
import fc from 'fast-check';
import picomatch from 'picomatch';
import { compilePattern, covers, patternsOverlap } from '../../src/core/team/pattern';
import { parsePlan } from '../../src/core/team/plan-parser';
import { indexWriters } from '../../src/core/team/writers';
import { Sandbox } from '../support/sandbox';
import { PLAN, task } from '../support/team';

const waves = (plan: string | Buffer) => new Sandbox({ 'tasks/team.md': plan }).call('team waves');
const located = ({ findings }) => findings.map(({ code, line }) => `${code}:${line}`);
const overlap = (a: string, b: string) => patternsOverlap(compilePattern(a), compilePattern(b));

describe('ownership patterns', () => {
  it('tells whether two can name one file', () => {
    for (const [a, b, expected] of [
      ['src/*.ts', 'src/user*', true],
      ['src/**', '**/*.test.ts', true],
      ['src/{a,b}.ts', 'src/[b-d].ts', true],
      ['src/api', 'src/api/*.ts', true],
      ['𠮷a.ts', '𠮷a*', true],
      ['src/api/', 'src/**/x.ts', true],
      ['README.md', 'readme.md', true],
      ['한글.md'.normalize('NFD'), '한?.md', true],
      ['app/[id]/page.tsx', 'app/*/page.tsx', true],
      ['app/[id]/page.tsx', 'app/[userId]/page.tsx', false],
      ['src/*.ts', 'src/*.css', false],
      ['src/*.ts', 'src/api/*.ts', false],
      ['src/api', 'src/api2/x.ts', false],
      ['Makefile', '**/*.md', false],
      ['src/[!a]*', 'src/a*', false],
    ] as const) {
      assert.deepEqual([overlap(a, b), overlap(b, a)], [expected, expected], `${a} and ${b}`);
    }
  });

  it('matches as picomatch does, and finds every overlap that a path proves', () => {
    const joined = (parts: string[]) =>
      fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
    const glob = joined(['a', 'b', '*', '**', 'a*', '*b', '?', '{a,ab}', 'a[a-b]']).map(
      (start) => `${start}/*.x`,
    );
    const path = joined(['a', 'b', 'ab', 'ba']).map((start) => `${start}/f.x`);
    const property = fc.property(glob, glob, path, (a, b, file) => {
      assert.equal(covers(compilePattern(a), file), picomatch(a)(file));
      if (picomatch(a)(file) && picomatch(b)(file)) assert.ok(overlap(a, b));
      const writersOf = indexWriters(parsePlan(task('T', [`\`${a}\``]), '/project').tasks);
      for (const other of [b, file, file.slice(0, -4)])
        assert.equal(writersOf(other).length > 0, overlap(a, other));
    });
    fc.assert(property, { seed: 6, numRuns: 1500 });
  });
});

describe('the plan', () => {
  const read = (text: string) =>
    parsePlan(text, '/project').tasks.map(({ title, reads, writes, criteria }) => ({
      title,
      reads: reads.map(({ path }) => path),
      writes: writes.map(({ path }) => path),
      criteria,
    }));

  for (const [name, text] of Object.entries({
    'plain labels':
      '## Task: T\nfiles_to_read:\n- a.ts\nfiles_to_write:\n- b/c.ts\n- d.ts\nAcceptance criteria:\n- ok',
    'inline lists': '### Task 1: T\n**Reads**: `a.ts`\n**Writes:** b/c.ts, d.ts\n**Done when:** ok',
    'nested lists':
      '## Task 2 — T\n- **files_to_read:**\n  - a.ts\n- **files_to_write:**\n  - b/c.ts\n    - keep the exports\n  - d.ts\n- Owner: bob\n- Acceptance criteria:\n  - [x] ok',
    'flat lists':
      '## Task: T\n- files_to_read:\n- a.ts\n- files_to_write:\n- b/c.ts\n- d.ts\n- Acceptance criteria:\n- ok',
    headings:
      '# Plan\n## T\n### Files to read\n1. a.ts\n### Files to write\n* b/c.ts\n* d.ts\n### Acceptance Criteria\nok\n## Notes\n- e.ts',
    'bold titles':
      '## Wave 1\n**Task: T**\nfiles\\_to\\_read: [a.ts]\nfiles_to_write:\n```\nb/c.ts\nd.ts\n```\nAcceptance: ok',
    verbs:
      '## ✅ Task 3. T\n**Files:**\n- Create: `b/c.ts`\n- Test: `d.ts`\n- Read: `a.ts`\n\n**Acceptance criteria**\n- [ ] ok',
    'prose after a list':
      '## Task: T\nReads:\na.ts\nWrites:\n- b/c.ts\n- d.ts\n\nMind e.ts too.\n\nAcceptance criteria:\n- ok',
    'a title above the tasks':
      '# Task: All of it\n## Task 1: T\n**Task:** do it\nReads: a.ts\nWrites:\n- Create: b/c.ts\n- d.ts\nAC: ok\n## References\n- e.ts',
    Chinese:
      '## 任务一：T\n**读取文件：**\n- a.ts（参考）\n**写入文件：** b/c.ts、d.ts\n**验收标准：**\n- [ ] ok',
    Korean:
      '## 작업 1: T\n**읽을 파일:**\n- a.ts - 참고\n**수정할 파일:**\n- b/c.ts\n- d.ts\n**완료 기준:**\n- [ ] ok'.normalize(
        'NFD',
      ),
  })) {
    it(`reads ${name}`, () => {
      assert.deepEqual(read(text), [
        { title: 'T', reads: ['a.ts'], writes: ['b/c.ts', 'd.ts'], criteria: ['ok'] },
      ]);
      assert.deepEqual(parsePlan(text, '/project').problems, []);
    });
  }

  it('reads a path in any spelling', () => {
    for (const [entry, ...paths] of [
      ['`./src/a.ts` - see `b.ts`', 'src/a.ts'],
      ['.\\src\\a.ts (new)', 'src/a.ts'],
      ['/project/src//a.ts:12-30', 'src/a.ts'],
      ['**src/a.ts**: the model', 'src/a.ts'],
      ['[src/a.ts](../src/a.ts) — why', 'src/a.ts'],
      ['src/a.ts new file, with tests', 'src/a.ts'],
      ['update src/a.ts', 'src/a.ts'],
      ['Test: src/a.ts', 'src/a.ts'],
      ['Makefile: build.sh calls it', 'Makefile'],
      ['pkg/__init__.py', 'pkg/__init__.py'],
      ['pkg\\__init__.py', 'pkg/__init__.py'],
      ['pkg/my\\_file.py', 'pkg/my_file.py'],
      ['**/*.test.ts', '**/*.test.ts'],
      ['**/api/**', '**/api/**'],
      ['src/{a, b}.ts', 'src/{a, b}.ts'],
      ['app/(shop)/[id]/page.tsx - route', 'app/(shop)/[id]/page.tsx'],
      ['docs/user guide.md', 'docs/user guide.md'],
      ['`My Docs/a - b.md`', 'My Docs/a - b.md'],
      ['文档/说明.md：新建', '文档/说明.md'],
      ['`a.ts` (new), `b.ts` and `c.ts`', 'a.ts', 'b.ts', 'c.ts'],
      ['a.ts (new), b.ts', 'a.ts', 'b.ts'],
      ['None'],
      ['(none)'],
      ['无'],
    ]) {
      const text = task('T', [entry]);
      assert.deepEqual([read(text)[0].writes, parsePlan(text, '/project').problems], [paths, []], entry);
    }
  });

  it('orders tasks by what they read, and by what they say they depend on', async () => {
    const more = [
      task('Tests', ['t.ts'], ['src/**/*.ts', 't.ts']),
      task('Ship', ['v']) + 'Depends on: tests, Docs\n',
    ];
    const result = await waves(
      Buffer.from(`\ufeff${PLAN}${more.join('')}`.replaceAll('\n', '\r\n'), 'utf16le'),
    );
    assert.deepEqual(result.waves, [['Schema', 'Docs'], ['API'], ['Tests'], ['Ship']]);
    assert.deepEqual([result.conflicts, result.findings], [[], []]);
  });

  it('reports two writers in a wave, but not in different waves', async () => {
    const result = await waves(
      task('A', ['src/*.ts']) + task('B', ['src/user*']) + task('C', ['src/c.ts'], ['src/a.ts']),
    );
    assert.deepEqual(result.conflicts, [
      { wave: 1, path: 'src/user*', otherPath: 'src/*.ts', tasks: ['A', 'B'], line: 10 },
    ]);
    assert.deepEqual(located(result), ['plan-write-conflict:10']);
  });

  it('reports a cycle with its path, and keeps the other tasks', async () => {
    const box = new Sandbox({
      'tasks/team.md': [
        task('After', ['z'], ['a']),
        task('A', ['a'], ['c']),
        task('B', ['b'], ['a']),
        task('C', ['c'], ['b']),
        task('Free', ['f']),
      ].join(''),
    });
    const result = box.json(['team', 'waves'], { status: 1 });
    assert.deepEqual([result.waves, result.unplaced], [[['Free']], ['After', 'A', 'B', 'C']]);
    assert.deepEqual(located(result), ['plan-cycle:10']);
    assert.match(result.findings[0].message, /A → C → B → A/);
    await assert.rejects(box.call('team claim', { task: 'After', as: 'alice' }), /cycle/);
  });

  it('gives a malformed plan findings with lines', async () => {
    const plan = [
      'files_to_write: stray.ts',
      '## Task: A',
      '**files_to_write:**',
      '- the whole auth module',
      '- ../outside.ts',
      '- a.ts',
      '**files_to_wirte:**',
      '- b.ts',
      'Depends on: Nothing like it',
      '## Task: a',
      'Acceptance criteria: ok',
      '```',
      '## Task: Hidden',
    ];
    assert.deepEqual(located(await waves(plan.join('\n'))), [
      'plan-outside-task:1',
      'plan-no-criteria:2',
      'plan-bad-path:4',
      'plan-bad-path:5',
      'plan-unknown-label:7',
      'plan-unknown-dependency:9',
      'plan-duplicate-task:10',
      'plan-no-files:10',
      'plan-unclosed-code:12',
    ]);
    assert.deepEqual(located(await waves(task('A', ['a', 'x'.repeat(1 << 20)]))), ['plan-entry-too-long:5']);
    assert.deepEqual(located(await waves('# Plan\n\nSoon.')), ['plan-no-tasks:1']);
  });

  it('gets the waves of 500 tasks, and refuses a plan past the limit', async () => {
    const tasks = Array.from({ length: 500 }, (_, n) =>
      task(`T${n}`, [`src/m${n}.ts`, `test/m${n}-*.ts`], n < 10 ? [] : [`src/m${n - 10}.ts`]),
    );
    const result = await waves(tasks.join('\n'));
    const expected = Array.from({ length: 50 }, (_, wave) =>
      Array.from({ length: 10 }, (_, n) => `T${wave * 10 + n}`),
    );
    assert.deepEqual([result.waves, result.findings], [expected, []]);
    await assert.rejects(waves('## Task: T\n'.repeat(5001)), { code: 'too-large' });
  });

  it('survives any text, and keeps its lines inside the file', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        '\n',
        '\n',
        '\r\n',
        '\n- ',
        '  ',
        '## Task: ',
        '\nfiles_to_write:',
        '\nReads: ',
        '\nAC:',
        '```',
        '<!--',
        '-->',
      ),
      fc.constantFrom('`', '**', '{a,', '}', '[', ']', '(', ')', '/', '\\', '..', ' - ', ', ', '：'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const text = `## Task: T\n${pieces.join('')}`;
      const { tasks, problems } = parsePlan(text, '/project');
      const lines = [...problems, ...tasks, ...tasks.flatMap(({ writes }) => writes)].map(({ line }) => line);
      assert.ok(
        tasks.length > 0 && lines.every((line) => line >= 1 && line <= text.split(/\r\n|\r|\n/).length),
      );
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});
