import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { oneLine } from '../../src/core/base/text';
import { checkDecisions } from '../../src/core/decisions/log';
import { REPO, Sandbox } from '../support/sandbox';

const POSTGRES = { topic: 'Database', choice: 'Postgres', why: 'We need joins' };
const SQLITE = { topic: ' database ', choice: 'SQLite', why: 'Smaller' };
const standing = async (box: Sandbox, overrides = {}) =>
  (await box.call('decisions', {}, overrides)).decisions.map(({ topic, choice, why }) => [
    topic,
    choice,
    why,
  ]);

describe('decisions', () => {
  it('keeps all 200 when 8 processes log 25 each', async () => {
    const box = new Sandbox();
    const outfile = join(box.base, 'decide-many.cjs');
    const entryPoints = [join(REPO, 'test/support/decide-many.ts')];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', external: ['@secretlint/*'] });
    const authors = Array.from('abcdefgh');
    await Promise.all(
      authors.map((name) =>
        promisify(execFile)(process.execPath, [outfile, name], { cwd: box.root, env: box.env }),
      ),
    );
    const expected = authors.flatMap((name) => Array.from({ length: 25 }, (_, n) => `${name} topic ${n}`));
    assert.deepEqual(
      box
        .json(['decisions'])
        .decisions.map(({ topic }) => topic)
        .sort(),
      expected.sort(),
    );
  });

  it('refuses another choice, showing the earlier one, unless it supersedes', async () => {
    const box = new Sandbox();
    await box.call('decide', { ...POSTGRES, as: 'alice' });
    const first = box.read('DECISIONS.md');
    const refused = box.cli([
      'decide',
      '--topic',
      SQLITE.topic,
      '--choice',
      SQLITE.choice,
      '--why',
      SQLITE.why,
    ]);
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /"Postgres" \(by alice, on 20.*DECISIONS.md:5\)\. Why: We need joins/);
    assert.equal((await box.call('decide', { ...POSTGRES, choice: 'postgres' })).logged, false);
    assert.equal(box.read('DECISIONS.md'), first);

    await box.call('decide', { ...SQLITE, supersede: true });
    assert.ok(box.read('DECISIONS.md').startsWith(first));
    assert.deepEqual(await standing(box), [['database', 'SQLite', 'Smaller']]);
    assert.equal((await box.call('decisions', { all: true })).decisions.length, 2);
    assert.deepEqual(checkDecisions(box.context()), []);
  });

  for (const [first, ...others] of [
    [
      'Auth (web)',
      'auth web',
      'AUTH/WEB',
      '[auth] web!',
      '“Auth” — web',
      'Ａｕｔｈ（ｗｅｂ）',
      'auth\u200bweb',
    ],
    ['认证（网页）', '认证 网页', '认证、网页', '「认证」网页？', '【认证】《网页》', '认证・网页'],
    ['로그인 방식', '로그인방식', '로그인·방식', '로그인 방식'.normalize('NFD')],
    ['C# style', 'c#-style', 'C♯ (style)'],
    ['Issue #12', 'issue 12', 'issue#12'],
    ['API v1.2', 'api (v1_2)', 'API ｖ１．２'],
    ['1,000 rows', '1000 rows'],
  ]) {
    it(`takes every spelling of "${first}" for one topic`, async () => {
      const box = new Sandbox();
      await box.call('decide', { ...POSTGRES, topic: first });
      for (const topic of others)
        await assert.rejects(box.call('decide', { ...SQLITE, topic }), { code: 'conflict' }, topic);
      box.write('DECISIONS.md', `${box.read('DECISIONS.md')}\n## ${others[0]}\nDecision: MySQL\n`);
      assert.deepEqual(
        checkDecisions(box.context()).map(({ code }) => code),
        ['decision-conflict'],
      );
    });
  }

  it('keeps topics apart that differ in a sign or a number', async () => {
    const topics = [
      'C',
      'C#',
      'C++',
      'C#12',
      'C 12',
      'v1.2',
      'v12',
      'phase 1-3',
      'phase 13',
      'a = b',
      'a != b',
      '?',
      '!',
    ];
    const box = new Sandbox();
    for (const topic of topics) await box.call('decide', { topic, choice: `On ${topic}`, why: 'So' });
    assert.deepEqual(
      (await standing(box)).map(([topic]) => topic),
      topics,
    );
  });

  it('keeps both unmarked entries whose names come round in another spelling', async () => {
    const box = new Sandbox({
      'DECISIONS.md':
        '# Decisions\n\n## Web\n- **Storage (local)**: IndexedDB\n\n## Server\n- **storage local**: Postgres\n',
    });
    assert.equal((await standing(box)).length, 2);
  });

  it('supersedes only the choice that was named', async () => {
    const box = new Sandbox();
    await box.call('decide', POSTGRES);
    await box.call('decide', { ...POSTGRES, choice: 'MySQL', supersede: true });
    const before = box.read('DECISIONS.md');
    const late = { ...SQLITE, supersede: true, ifChoice: 'Postgres' };
    await assert.rejects(box.call('decide', late), { code: 'conflict', message: /MySQL/ });
    assert.equal((await box.call('decide', { ...late, choice: 'MySQL' })).logged, false);
    assert.equal(box.read('DECISIONS.md'), before);
    assert.equal((await box.call('decide', { ...late, ifChoice: 'MySQL' })).decision.supersedes, 'MySQL');
  });

  it('lets one of two simultaneous rivals win, across worktrees', async () => {
    const box = new Sandbox();
    box.commit();
    const root = join(box.base, 'second');
    box.git('worktree', 'add', '-q', root);
    const results = await Promise.allSettled([
      box.call('decide', POSTGRES, { root }),
      box.call('decide', SQLITE),
    ]);
    assert.deepEqual(results.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
    assert.deepEqual(await standing(box, { root }), await standing(box));
  });

  for (const [name, text] of Object.entries({
    'a table':
      '# Log\n\n| Date | Topic | Decision | Reason |\n|---|---|---|---|\n| 2026-01-02 | Database | **Postgres** | We need joins |',
    'tagged lines': '- [DECISION] Database: Postgres — We need joins\n',
    'labelled sections':
      '# Log\r\n\r\n## 2026-01-02: Database\r\n**Decision:** Postgres\r\n**Why:** We need joins\r\n',
    records:
      '## ADR-001: Database\n### Status\nAccepted\n### Decision\nPostgres\n### Rationale\nWe need joins\n\n## ADR-002: Cache\nDecision: Redis\nStatus: rejected\n',
    'an unclosed code block':
      '- 主题：Database\n- 决定：Postgres\n- 理由：We need joins\n\n````md\n[DECISION] x: y',
  })) {
    it(`honours a log written as ${name}, and keeps its bytes`, async () => {
      const before = Buffer.from(`\ufeff${text}`, 'utf16le');
      const box = new Sandbox({ 'decisions.md': before });
      await assert.rejects(box.call('decide', SQLITE), /Postgres/);
      await box.call('decide', { topic: '缓存', choice: '无', why: '不需要' });
      assert.deepEqual(box.bytes('decisions.md').subarray(0, before.length), before);
      assert.deepEqual(await standing(box), [Object.values(POSTGRES), ['缓存', '无', '不需要']]);
    });
  }

  it('reports a contradiction that was written by hand, until it is superseded', async () => {
    const box = new Sandbox({
      'DECISIONS.md': '[DECISION] Database: Postgres\n\n[DECISION] database: MySQL\n',
    });
    assert.deepEqual(
      checkDecisions(box.context()).map(({ code, line }) => [code, line]),
      [['decision-conflict', 3]],
    );
    await box.call('decide', { ...POSTGRES, supersede: true });
    assert.deepEqual(checkDecisions(box.context()), []);
  });

  it('refuses a secret and an oversized field', async () => {
    const box = new Sandbox();
    await assert.rejects(box.call('decide', { ...POSTGRES, why: `ghp_${'aB3dE6gH9'.repeat(4)}` }), {
      code: 'secret',
    });
    await assert.rejects(box.call('decide', { ...POSTGRES, topic: 'x'.repeat(201) }), { code: 'too-large' });
    assert.deepEqual(box.snapshot(), {});
  });

  it('reads back any words after any text, and loses no byte', async () => {
    const pieces = fc.oneof(
      fc.constantFrom(
        '\n',
        '\r\n',
        '## ',
        '[DECISION] ',
        '- Choice: ',
        'Why:',
        '|',
        '```',
        '**',
        '`',
        ' #',
        '\\',
        '<!--',
        ': ',
      ),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    );
    const text = (maxLength: number) => fc.array(pieces, { maxLength }).map((parts) => parts.join(''));
    const words = text(6).filter((each) => oneLine(each) !== '');
    const box = new Sandbox();
    const property = fc.asyncProperty(text(20), words, words, words, async (before, topic, choice, why) => {
      box.write('DECISIONS.md', before);
      await box.call('decide', { topic, choice, why, supersede: true, allowSecrets: true });
      assert.ok(box.read('DECISIONS.md').startsWith(before));
      assert.deepEqual(
        (await standing(box)).at(-1),
        [topic, choice, why].map((each) => oneLine(each).normalize('NFC')),
      );
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });

  it('opens the frozen version 1 log', async () => {
    const box = new Sandbox({
      'DECISIONS.md': readFileSync(join(REPO, 'test/fixtures/frozen/v1/decisions/DECISIONS.md')),
    });
    const { decisions } = await box.call('decisions');
    assert.deepEqual(
      decisions.map(({ topic, choice, author, time, supersedes }) => [
        topic,
        choice,
        author,
        time,
        supersedes,
      ]),
      [
        ['Database', 'Postgres', 'bob', '2026-03-14T09:30:00+00:00', 'SQLite'],
        ['日期格式', 'ISO 8601', 'user', '2026-03-14T09:30:00+00:00', null],
        ['로그', 'JSON', 'user', '2026-03-14T09:30:00+00:00', null],
      ],
    );
  });
});
