import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import iconv from 'iconv-lite';
import { ledgerWith, state, utf16 } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

describe('the ledger from the command line', () => {
  it('starts, closes, lists, shows and finds, also from a subfolder', () => {
    const box = new Sandbox({}, '项目 one');
    mkdirSync(box.path('src/deep'), { recursive: true });
    const options = { cwd: box.path('src/deep') };
    assert.equal(box.json(['init']).anchor, 'H-0001');
    box.write('HANDOFF.md', state('Tune the tide cache'));
    const { revision, nextAction } = box.json(['status'], options);
    assert.equal(nextAction, 'Tune the tide cache');

    const args = [
      'close',
      '--title',
      'Tides',
      '--keywords',
      'cache, 潮汐',
      '--if-revision',
      revision,
      '--from',
      '-',
    ];
    assert.equal(box.json(args, { ...options, input: utf16(state('下一件事')) }).anchor, 'H-0002');
    assert.equal(box.json(['status']).nextAction, '下一件事');
    assert.deepEqual(
      box.json(['log', '--limit', '1']).entries.map(({ title, keywords }) => [title, keywords]),
      [['Tides', ['cache', '潮汐']]],
    );
    assert.match(box.cli(['show', 'h-2']).stdout, /H-0002[^]*Tune the tide cache/);
    assert.equal(box.json(['search', 'cache', 'tune']).hits[0].anchor, 'H-0002');
    assert.equal(box.json(['split']).volume, 'ARCHIVE-01-H-0001~H-0002.md');
    assert.deepEqual(box.json(['check']).findings, []);
  });

  it('prints the original bytes with show --raw', async () => {
    const bodies = [
      utf16('# 交接\r\nno final newline'),
      iconv.encode('# 交接\r\n下一步：修复归档的问题\r\n', 'gbk'),
    ];
    const box = await ledgerWith(...bodies);
    assert.deepEqual(box.cli(['show', 'H-0001', '--raw']).bytes, bodies[0]);
    assert.deepEqual(box.cli(['show', 'H-0002', '--raw']).bytes, bodies[1]);
  });

  it('writes nothing into a project that never ran init when reading it', () => {
    const box = new Sandbox({ 'HANDOFF.md': state('one') });
    const before = box.snapshot();
    for (const args of [['status'], ['log'], ['search', 'one'], ['check']]) box.json(args);
    assert.deepEqual(box.snapshot(), before);
  });

  it('tells wrong usage from a refusal, without a stack trace', () => {
    const box = new Sandbox();
    const expected = [
      [['frobnicate'], 2, /unknown command/],
      [['log', '--limit', '0'], 2, /limit: must be at least 1/],
      [['show', 'soon'], 2, /not an anchor/],
      [['show', 'H-0009'], 1, /no entry H-0009/],
      [['close'], 1, /no HANDOFF\.md[^]*handoff init/],
      [['close', '--from', 'absent.md'], 1, /absent\.md: no such file/],
    ];
    for (const [args, status, message] of expected) {
      const result = box.cli(args);
      assert.equal(result.status, status, args.join(' '));
      assert.match(result.stderr, message);
      assert.doesNotMatch(result.stderr, /\n\s+at /);
    }
  });

  it('keeps control sequences away from the terminal', async () => {
    const box = await ledgerWith('# A\x1b]0;title\x07\n\n## Next\n- go \x1b[2J\x9b2J now\n');
    for (const args of [['log'], ['show', '1'], ['status'], ['search', 'go'], ['show', '1', '--json']]) {
      const { status, stdout } = box.cli(args);
      assert.equal(status, 0);
      assert.doesNotMatch(stdout, /[^\P{Cc}\n]/u);
    }
  });
});
