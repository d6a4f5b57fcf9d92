import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { claudeProjectName } from '../../src/agents/clients/claude/paths';
import { planSplit } from '../../src/core/memory/plan';
import { SAMPLES, Sandbox } from '../support/sandbox';
import { SPELLINGS } from '../support/spellings';

const FOLDER = '.claude/memory';
const INDEX = `${FOLDER}/MEMORY.md`;
const times = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const section = (title, count) => `## ${title}\n${times(count, (index) => `- ${title} fact ${index}`)}\n`;
const problems = ({ findings }) =>
  findings.map(({ code, path, line }) => [code, path.split('/').at(-1), line]);

function assertNoLineLost(before, texts) {
  const left = new Map();
  for (const line of texts.flatMap((text) => text.split(/\r\n|\n|\r/)))
    left.set(line, (left.get(line) ?? 0) + 1);
  for (const line of before.split(/\r\n|\n|\r/)) {
    assert.ok(left.get(line) > 0, `Lost: ${line}`);
    left.set(line, left.get(line) - 1);
  }
}

describe('memory status', () => {
  const expected = JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8'));
  for (const path of Object.keys(expected).filter((each) => each.startsWith('memory/'))) {
    it(`reads ${path} in every spelling`, async () => {
      const text = readFileSync(join(SAMPLES, path), 'utf8');
      for (const [spelling, spell] of Object.entries(SPELLINGS)) {
        const box = new Sandbox({ [spelling === 'BOM' ? 'memory.md' : INDEX]: spell(text) });
        const { topics, totalLines, loadedLines } = await box.call('memory status');
        assert.deepEqual(
          topics.map(({ file }) => file),
          expected[path].topics,
          spelling,
        );
        assert.deepEqual([totalLines, loadedLines], Array(2).fill(text.split('\n').length - 1), spelling);
      }
    });
  }

  it("takes none of the product's own files for an orphan", async () => {
    const box = new Sandbox({
      'HANDOFF.md': '# Tides\n\n## Next steps\n- Draw the chart\n',
      'MEMORY.md': '- [Build](build.md)\n',
      'build.md': '# Build\n',
      'forgotten.md': '# Deploys\n\n## Context\nTwice a week.\n\n## Next steps\n- Automate\n',
      'handoff-archive.md': '# Earlier\n',
      'context-handoff.md': 'Notes\n',
      'rules.md': '# Lessons\n',
      '.handoff/config.json': '{ "lessonsFile": "rules.md" }',
    });
    await box.call('close');
    await box.call('split');
    for (const kind of ['brief', 'session', 'message'])
      await box.call('brief new', { kind, out: `a-${kind}.md` });
    box.write('renamed.md', box.read('a-brief.md').replace(/^# .*/, '# For Sam'));
    assert.ok(box.exists('ARCHIVE-01-H-0001~H-0001.md'));
    assert.deepEqual((await box.call('memory status')).orphans, ['forgotten.md']);
  });

  it('follows a [[link]] to a front-matter name, unless a file has that name', async () => {
    const topic = (name, body = '') => `---\nname: ${name}\n---\n${body}\n`;
    const box = new Sandbox({
      [INDEX]: '- [[tide-tables]]\n- [[moon]]\n',
      [`${FOLDER}/tides.md`]: topic('tide-tables', 'See [[Harbour Rules|the rules]] and [[buoys]].'),
      [`${FOLDER}/rules_1.md`]: topic('"harbour rules"'),
      [`${FOLDER}/moon.md`]: '# Moon\n',
      [`${FOLDER}/phases.md`]: topic('moon', 'name: buoys'),
    });
    const status = await box.call('memory status');
    assert.deepEqual(
      status.topics.map(({ file }) => file),
      ['tides.md', 'moon.md'],
    );
    assert.deepEqual(problems(status), [
      ['memory-broken-link', 'tides.md', 4],
      ['memory-orphan', 'phases.md', 1],
    ]);
  });

  it('warns of a link that leads out of the project', async () => {
    const box = new Sandbox({
      'MEMORY.md': '- [a](a.md)\n- [x](../out/d.md)\n',
      'a.md': '',
      '../out/d.md': '',
    });
    assert.deepEqual(problems(await box.call('memory status')), [['memory-link-outside', 'MEMORY.md', 2]]);
    await assert.rejects(box.call('brief check', { path: '../out/d.md' }), {
      next: 'Use a path inside the project.',
    });
  });

  it("prefers Claude Code's folder, which worktrees share and a setting can move", async () => {
    const box = new Sandbox({ 'MEMORY.md': 'root\n', '../home/moved/MEMORY.md': '1\n2\n3\n' });
    box.commit();
    box.git('worktree', 'add', '-q', '../tree');
    const own = box.write(
      `../home/.claude/projects/${claudeProjectName(box.root)}/memory/MEMORY.md`,
      section('Big', 220),
    );
    assert.equal((await box.call('memory status', {}, { root: box.path('../tree') })).path, own);
    assert.equal((await box.call('memory split')).fits, true);
    box.write('../home/.claude/settings.json', '{"autoMemoryDirectory":"~/moved"}');
    assert.equal((await box.call('memory status')).totalLines, 3);
    assert.equal((await box.call('memory status', { file: 'MEMORY.md' })).totalLines, 1);
    assert.equal((await new Sandbox().call('memory status')).path, null);
  });

  it('names the project folder as Claude Code does', () => {
    assert.equal(claudeProjectName('/w/my.proj_x 交接'), '-w-my-proj-x---');
    assert.match(claudeProjectName(`/${'a'.repeat(300)}`), /^-a{199}-[0-9a-z]{1,6}$/);
  });

  it('stops at 200 lines or 25,000 characters, and warns of bytes', async () => {
    const load = async (text) => {
      const status = await new Sandbox({ [INDEX]: text }).call('memory status');
      return [status.loadedLines, ...problems(status).map(([code, , line]) => `${code} ${line}`)];
    };
    assert.deepEqual(await load(times(200, String)), [200]);
    assert.deepEqual(await load(times(201, String)), [200, 'memory-over-limit 201']);
    assert.deepEqual(await load(times(100, () => 'x'.repeat(499))), [50, 'memory-over-limit 51']);
    assert.deepEqual(await load(times(100, () => '记'.repeat(100))), [100, 'memory-over-bytes 84']);
  });

  it('tells topics from other files, and finds broken links and unlinked files', async () => {
    const box = new Sandbox({
      [INDEX]: [
        '| `배포.md` | 절차 |',
        '- [Tips](./my%20tips.md#top) and [[wiki]]',
        '- See `memory/rules.md`, not `CLAUDE.md`, `docs/guide.md`, `*.md` or [the web](https://example.com/a.md)',
        '- Write lines as `- [Title](file.md)`',
        '- [Gone](gone.md)',
        '```\n[Code](code.md)\n```',
      ].join('\n'),
      ...Object.fromEntries(
        ['배포'.normalize('NFD'), 'my tips', 'wiki', 'deep', 'Lonely (old)'].map((name) => [
          `${FOLDER}/${name}.md`,
          '',
        ]),
      ),
      [`${FOLDER}/rules.md`]: '[Deep](deep.md) [Lost](lost.md)',
      'docs/guide.md': '',
    });
    const status = await box.call('memory status');
    assert.deepEqual(
      status.topics.map(({ file }) => file),
      ['배포.md', 'my tips.md', 'wiki.md', 'memory/rules.md', 'gone.md'],
    );
    assert.deepEqual(problems(status), [
      ['memory-broken-link', 'MEMORY.md', 5],
      ['memory-broken-link', 'rules.md', 1],
      ['memory-orphan', 'Lonely (old).md', 1],
    ]);
    await box.call('memory link', { index: INDEX, topic: status.orphans[0] });
    assert.deepEqual((await box.call('memory status')).orphans, []);
  });

  it("does not take a project's own documents for topics of an index at its root", async () => {
    const box = new Sandbox({
      'MEMORY.md': '- [A](a.md), see `README.md`\n',
      'a.md': '',
      'b.md': '',
      'README.md': '[x](nowhere.md)',
      'HANDOFF.md': '',
    });
    assert.deepEqual(problems(await box.call('memory status')), [['memory-orphan', 'b.md', 1]]);
  });
});

describe('memory split', () => {
  const LONG = `# Memory\n\n${section('Small', 5)}${section('Decisions', 150)}${section('部署', 90)}`;

  it('previews without writing, then moves just enough and overwrites nothing', async () => {
    const box = new Sandbox({ [INDEX]: LONG, [`${FOLDER}/Topic-Decisions.md`]: 'mine' });
    const before = box.snapshot();
    const preview = await box.call('memory split', { dryRun: true });
    assert.deepEqual(box.snapshot(), before);
    assert.deepEqual(await box.call('memory split', { ifRevision: preview.revision }), preview);
    assert.deepEqual(
      preview.moves.map(({ file }) => file),
      ['topic-decisions-2.md'],
    );
    assert.equal(box.read(`${FOLDER}/topic-decisions-2.md`), section('Decisions', 150));
    assert.equal(box.read(`${FOLDER}/Topic-Decisions.md`), 'mine');
    assert.match(
      box.read(INDEX),
      /\n## Decisions\n- \[Decisions\]\(topic-decisions-2\.md\) — Decisions fact 0; .*\n\n## 部署\n/,
    );
    assert.deepEqual((await box.call('memory split')).moves, []);
  });

  it('moves chosen sections, and refuses unknown ones and a stale preview', async () => {
    const box = new Sandbox({ [INDEX]: SPELLINGS['UTF-16'](LONG.replaceAll('\n', '\r\n')) });
    await assert.rejects(box.call('memory split', { sections: ['Nope'] }), { code: 'not-found' });
    await assert.rejects(box.call('memory split', { ifRevision: 'old' }), { code: 'conflict' });
    const { moves } = await box.call('memory split', { sections: ['部署', '3'] });
    const index = box.bytes(INDEX).toString('utf16le');
    assert.deepEqual(
      moves.map(({ title }) => title),
      ['Small', '部署'],
    );
    assert.doesNotMatch(index, /(?<!\r)\n/);
    assertNoLineLost(LONG, [index.slice(1), ...moves.map(({ file }) => box.read(`${FOLDER}/${file}`))]);
  });

  const shapes = {
    'a bare list of links': times(450, (index) => `- [Note ${index}](note.md) — about ${index}`),
    'a list of links under one heading': `# M\n## Index\n${times(300, (index) => `- [Note ${index}](note.md)\n  more on ${index}`)}`,
    'a table': `| File | Note |\n|---|---|\n${times(300, (index) => `| \`note.md\` | ${index} |`)}`,
    'hundreds of short sections': times(300, (index) => `## S${index}\n[n](note.md)`),
    'Chinese text past the byte limit': `[n](note.md)\n${times(20, (index) => `## 节${index}\n${'记'.repeat(600)}`)}`,
    'one huge line': `[n](note.md) ${'x'.repeat(30_000)}`,
  };
  for (const [name, text] of Object.entries(shapes)) {
    it(`makes ${name} fit, with every line and link kept`, async () => {
      const box = new Sandbox({ [INDEX]: text, [`${FOLDER}/note.md`]: '' });
      const { moves, totalLines } = await box.call('memory split');
      assert.deepEqual((await box.call('memory status')).findings, []);
      assert.ok(totalLines > 30 || name === 'one huge line', 'More moved than had to.');
      assertNoLineLost(
        text,
        [INDEX, ...moves.map(({ file }) => `${FOLDER}/${file}`)].map((path) => box.read(path)),
      );
      if (name === 'a table')
        assert.ok(moves.every((move) => move.text.startsWith('| File | Note |\n|---|---|\n| `')));
    });
  }

  it('takes over the topic files of an interrupted split', async () => {
    const box = new Sandbox({ [INDEX]: LONG });
    await box.call('memory split');
    const finished = box.snapshot();
    box.write(INDEX, LONG);
    await box.call('memory split');
    assert.deepEqual(box.snapshot(), finished);
  });

  it('writes nowhere outside the project and the memory folder', async () => {
    const box = new Sandbox({ '../elsewhere/MEMORY.md': LONG, '.claude/x': '' });
    symlinkSync(box.path('../elsewhere'), box.path(FOLDER), 'junction');
    for (const input of [{}, { file: '../elsewhere/MEMORY.md' }])
      await assert.rejects(box.call('memory split', input), { code: 'outside-project' });
    assert.deepEqual(Object.keys(box.snapshot(box.path('../elsewhere'))), ['MEMORY.md']);
  });

  it('fits any text and loses no line of it', () => {
    const line = fc.oneof(
      fc.constantFrom(
        '',
        '# T',
        '## A',
        '### B',
        '- [a](a.md)',
        '  wrapped',
        '```',
        '---',
        'k: v',
        '| a | b |',
        '<!--',
        '-->',
        '记'.repeat(300),
        '[x](%zz.md)',
      ),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(line, { minLength: 150, maxLength: 400 }), (lines) => {
        const text = lines.join('\n');
        const { index, moves, fits } = planSplit(text, undefined, () => true);
        assertNoLineLost(text, [index, ...moves.map((move) => move.text)]);
        assert.ok(fits && moves.every(({ file }) => index.includes(`](${file})`)));
      }),
      { seed: 3, numRuns: 60 },
    );
  });
});
