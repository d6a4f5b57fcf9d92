import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

describe('standard input', () => {
  it('is kept as it came when its encoding is a guess, and only then', () => {
    const box = new Sandbox({ 'HANDOFF.md': state('First') });
    const text = state('下一步：给借阅列表加上分页');
    assert.equal(box.cli(['close', '--from', '-'], { input: text }).stderr, '');
    const input = iconv.encode(text, 'gbk');
    const { stderr } = box.cli(['close', '--from', '-'], { input });
    assert.deepEqual(box.bytes(/read as gb18030.* kept in (.+)\.$/m.exec(stderr)[1]), input);
    assert.match(box.read('HANDOFF.md'), /加上分页/);
  });
});
