import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { normalize } from '../../src/core/baseline/fingerprint';
import { agentDoes, hook, record, SESSION, userSays } from '../support/hooks';
import { Sandbox } from '../support/sandbox';

const RULES = '# Rules\r\n<!-- for people -->\r\n- 先写测试 🌊\r\n- Be brief\r\n\r\n## More\r\n';
const AS_RECORDED = '# Rules\n- 先写测试 🌊\n- Be brief\n\n## More';
const SKILL = '.claude/skills/tides/SKILL.md';
const COMPACTION = { type: 'system', subtype: 'compact_boundary' };

const loads = (box: Sandbox, content: string) => ({
  type: 'attachment',
  attachment: { type: 'instructions', files: [{ path: box.path('CLAUDE.md'), content }] },
});
const verdict = async (box: Sandbox, input = {}) => {
  const { state, reason, files } = await box.call('baseline verify', input);
  return [state, reason, ...files.map(({ outcome }) => outcome)].join(' ');
};
async function locked(files = {}) {
  const box = new Sandbox({ 'CLAUDE.md': RULES, ...files });
  await box.call('baseline lock');
  return box;
}

describe('the compaction check', () => {
  it('records sizes, digests and counts of the files that each client loads', async () => {
    const box = new Sandbox({
      'CLAUDE.md': RULES,
      'CLAUDE.local.md': 'See @docs/style.md and not `@docs/other.md` or @../outside.md',
      'docs/style.md': '@../CLAUDE.local.md',
      'docs/other.md': '',
      '../outside.md': '',
      'AGENTS.md': '',
      '.claude/rules/all.md': '',
      '.claude/rules/some.md': '---\npaths: src/**\n---\n',
      [SKILL]: '',
    });
    const { files } = await box.call('baseline lock');
    assert.deepEqual(
      files.map(({ path, clients }) => `${path} ${clients}`),
      [
        'CLAUDE.md claude',
        'CLAUDE.local.md claude',
        'docs/style.md claude',
        '.claude/rules/all.md claude',
        'AGENTS.md codex,opencode,qwen',
        `${SKILL} claude`,
      ],
    );
    const { bytes, characters, listItems, sections, digest, normalizedDigest } = files[0];
    assert.deepEqual(
      [bytes, characters, listItems, sections],
      [Buffer.byteLength(RULES), [...RULES].length, 2, 2],
    );
    assert.notEqual(digest, normalizedDigest);
  });

  it('is pending until the text is back after the last compaction', async () => {
    assert.equal(await verdict(new Sandbox()), 'pending no-baseline');
    const box = await locked({ [SKILL]: '---\nname: tides\n---\n' });
    assert.equal(await verdict(box), 'pending no-session waiting loads');
    record(box, loads(box, AS_RECORDED), userSays('Hello'));
    assert.equal(await verdict(box), 'pending not-compacted waiting loads');
    record(box, COMPACTION, userSays(AS_RECORDED));
    assert.equal(await verdict(box), 'pending not-back-yet waiting loads');
    record(box, loads(box, AS_RECORDED));
    assert.equal(await verdict(box, { session: SESSION }), 'pass pass reinjected loads');
    record(box, COMPACTION);
    assert.equal(await verdict(box), 'pending not-back-yet waiting loads');
    await assert.rejects(verdict(box, { session: 'unknown' }), /No session has the id unknown/);
  });

  it('fails when the text did not come back, came back otherwise, or changed on disk', async () => {
    const box = await locked({ [SKILL]: '---\nname: tides\n---\n' });
    record(box, COMPACTION, agentDoes({ type: 'text', text: 'Hi' }));
    assert.equal(await verdict(box), 'fail fail dropped loads');
    record(box, loads(box, '# Rules'));
    assert.equal(await verdict(box), 'fail fail different loads');
    record(box, COMPACTION, loads(box, AS_RECORDED));
    rmSync(box.path(SKILL));
    assert.equal(await verdict(box), 'fail fail reinjected missing');
    box.write('CLAUDE.md', RULES.replace('- Be brief\r\n', ''));
    assert.match(
      (await box.call('baseline verify')).files[0].message,
      /changed on disk .*list items: 2 to 1/,
    );
  });

  it("does not pass for an instruction file of the session's client that the lock never saw", async () => {
    const box = await locked();
    record(box, COMPACTION, loads(box, AS_RECORDED));
    box.write('GEMINI.md', RULES);
    assert.equal(await verdict(box), 'pass pass reinjected');
    box.write('.claude/rules/new.md', '- Never push\n');
    assert.equal(await verdict(box), 'fail fail reinjected added');
  });

  it('never passes on skills alone', async () => {
    const box = new Sandbox({ [SKILL]: '---\nname: tides\n---\n' });
    await hook(box, 'compact');
    record(box, COMPACTION, agentDoes({ type: 'text', text: 'Hi' }));
    assert.equal(await verdict(box), 'pending no-instructions loads');
  });

  it('runs a gate only when the command line asks, and answers by exit code', async () => {
    const box = new Sandbox({ 'CLAUDE.md': RULES, 'gate.js': 'process.exit(4)' });
    assert.deepEqual((await box.call('baseline lock', { gate: 'node gate.js' })).gate, {
      command: 'node gate.js',
      exitCode: 4,
    });
    await assert.rejects(box.call('baseline verify', { gate: true }, { actor: { surface: 'mcp' } }), {
      code: 'refused',
    });
    assert.equal(box.json(['baseline', 'verify'], { status: 3 }).state, 'pending');
    record(box, COMPACTION, loads(box, AS_RECORDED));
    box.write('gate.js', '');
    assert.equal(box.json(['baseline', 'verify']).state, 'pass');
    assert.equal(box.json(['baseline', 'verify', '--gate'], { status: 1 }).reason, 'gate-changed');
  });

  it('refuses a damaged baseline', async () => {
    const box = await locked();
    box.write(join((await box.call('baseline verify')).folder, 'manual.json'), '{"v":1,"files":[7]}');
    await assert.rejects(verdict(box), /damaged/);
  });

  it('normalises any text the same way whatever its line endings', () => {
    const lines = fc.array(fc.constantFrom('', '---', 'a: b', '<!--', '-->', ' - 한글 ', '```'));
    fc.assert(
      fc.property(
        lines,
        (each) => normalize(each.join('\r\n').normalize('NFD')) === normalize(`${each.join('\n')}\n`),
      ),
      { seed: 4 },
    );
  });
});
