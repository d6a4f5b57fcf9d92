import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { findings, raw, utf16 } from '../support/ledger';
import { REPO, Sandbox } from '../support/sandbox';

describe('a ledger stored by format version 1', () => {
  it('opens whole, and can be closed again', async () => {
    const box = new Sandbox();
    cpSync(join(REPO, 'test/fixtures/frozen/v1/ledger'), box.root, { recursive: true });
    const { nextAction, anchor, maxLines } = await box.call('status');
    assert.deepEqual([nextAction, anchor, maxLines], ['Open this ledger', 'H-0006', 100]);
    assert.deepEqual(
      (await box.call('log')).entries.map(({ title }) => title),
      ['Retried', 'by-hand', 'Bytes', 'UTF-16 | wide', '旧编码'],
    );
    assert.deepEqual(await raw(box, 'H-0001'), iconv.encode('# 交接\r\n\r\n下一步：修复归档的问题', 'gbk'));
    assert.deepEqual(await raw(box, 'H-0002'), utf16('# A\r\n'));
    assert.equal(String(await raw(box, 'H-0003')), 'NUL \0 and 100% of some more plain text\n');
    assert.equal(String(await raw(box, 'H-0004')), 'written by hand\n');
    assert.equal((await box.call('close')).anchor, 'H-0007');
    assert.deepEqual(await findings(box), []);
  });
});
