/** Invented, model-labelled sentences and handoffs. */
import assert from 'node:assert/strict';
import { citedPaths, concerns } from '../../src/core/handoff/cited-paths';
import { comparable, cueOf } from '../../src/core/handoff/concerns';
import { parseHandoff } from '../../src/core/handoff/document';
import { deadEndText } from '../../src/core/handoff/template';

describe('the paths that prose names', () => {
  const table: Record<string, string[]> = {
    'Close `src/db/pool.ts:12` first, then cache.ts.': ['src/db/pool.ts', 'cache.ts'],
    'See [the plan](docs/my%20plan.md#top) and https://example.org/a/b.html': ['docs/my plan.md'],
    'Run `node scripts/build.mjs --watch` in **tools/gen/**': ['scripts/build.mjs', 'tools/gen/'],
    'In src\\db\\pool.ts:40-44, and C:\\app\\main.py': ['src/db/pool.ts', 'C:/app/main.py'],
    '`docs/road map.md` (and ./a.ts, b.ts)': ['docs/road map.md', 'a.ts', 'b.ts'],
    '`src/a.ts src/b.ts`': ['src/a.ts', 'src/b.ts'],
    '修改src/db/pool.ts时先看cache.ts和src/api目录。': ['src/db/pool.ts', 'cache.ts', 'src/api'],
    '见docs/设计文档.md中的说明，以及（ｓｒｃ／ａ．ｔｓ）': ['docs/设计文档.md', 'src/a.ts'],
    'pool.ts에서는 src/db/를 쓰고 docs/설계.md를 본다': ['pool.ts', 'src/db/', 'docs/설계.md'],
    'The Dockerfile reads .env and .editorconfig': ['Dockerfile', '.env', '.editorconfig'],
    'app/(shop)/[id].tsx and pkg/__init__.py': ['app/(shop)/[id].tsx', 'pkg/__init__.py'],
    'All of `src/db/**`, and @src/a.ts': ['src/db/', 'src/a.ts'],
    'Node.js 20.1, e.g. on 2026/01/02 and/or *.test.ts, by ann@example.org': [],
  };
  for (const [text, paths] of Object.entries(table))
    it(text, () => assert.deepEqual(citedPaths(text), paths));
});

describe('what a cited path means', () => {
  const table: [string, string, boolean][] = [
    ['pool.ts', 'src/db/pool.ts', true],
    ['db/pool.ts', 'src/db/pool.ts', true],
    ['src/db/', 'src/db/pool.ts', true],
    ['src/db', 'src/db/deep/pool.ts', true],
    ['../src/db/Pool.ts', 'src/db/pool.ts', true],
    ['/src/db', 'src/db/pool.ts', true],
    ['C:/work/app/src/db/pool.ts', 'src/db/pool.ts', true],
    ['请看设计.md', '设计.md', true],
    ['a/pool.ts', 'b/pool.ts', false],
    ['a/pool.ts', 'pool.ts', false],
    ['pool.ts', 'spool.ts', false],
    ['pool.ts', 'pool.tsx', false],
    ['src/db', 'src/dbx/pool.ts', false],
    ['/db', 'src/db/pool.ts', false],
    ['/etc/config.json', 'config.json', false],
  ];
  for (const [cited, path, is] of table)
    it(`${cited} ${is ? 'means' : 'does not mean'} ${path}`, () => {
      assert.equal(concerns(cited, path), is);
      if (is) assert.ok(comparable(path).includes(cueOf(cited)));
    });
});

describe('dead ends', () => {
  const read = (body: string) =>
    parseHandoff(`# Handoff\n\n${body}\n`).deadEnds.map(({ line, text }) => `${line} ${text}`);
  for (const language of ['en', 'zh', 'ko'] as const) {
    it(`are read as an update writes them in ${language}`, () => {
      const text = deadEndText('a pool', 'it leaks', language);
      assert.deepEqual(read(`## Notes\n\n- ${text}`), [`5 ${text}`]);
    });
  }
  const table: Record<string, string[]> = {
    "## What didn't work\n\n- A `pool`\n  - It leaks\n- A queue": ['5 A pool; It leaks', '7 A queue'],
    '## What we tried\n\n### A pool\n\nIt leaks.': ['5 A pool: It leaks.'],
    '## Failed approaches\n\n| What | Why |\n|---|---|\n| A pool | leaks |': ['7 A pool — leaks'],
    '**Already tried:**\n- Tried: a pool\n\nOther:\n- A queue': ['4 Tried: a pool'],
    '## 失败的尝试\n\n连接池会泄漏。': ['5 连接池会泄漏。'],
    '## 실패한 시도\n\n- 연결 풀': ['5 연결 풀'],
    '## Dead ends\n\nNone.': [],
    '## Not yet tried\n\n- A pool': [],
    "## What worked and what didn't work\n\n- A pool": [],
    '## Decisions and dead ends\n\n- Use a queue\n- Dead end: a pool': ['6 Dead end: a pool'],
    '## Notes\n\n```\nTried: a pool\n```': [],
  };
  for (const [body, wanted] of Object.entries(table))
    it(JSON.stringify(body), () => assert.deepEqual(read(body), wanted));
});
