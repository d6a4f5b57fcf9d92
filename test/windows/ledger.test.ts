import assert from 'node:assert/strict';
import { WindowsBox } from '../support/windows/box';

describe('the ledger on Windows', () => {
  it('goes through a round with Chinese and Korean, in folders with spaces and CJK', () => {
    const box = new WindowsBox();
    box.windowsCli(['init']);
    box.windowsCli(['update', '--next', '修复 登录 超时', '--add', '데이터베이스 마이그레이션']);
    const handoff = box.read('HANDOFF.md');
    assert.match(handoff, /修复 登录 超时[^]*데이터베이스 마이그레이션/);

    const closed = box.windowsCli(['close', '--title', '登录 작업']);
    const [, id] = /^Archived as (H-\d+): 登录 작업/.exec(closed);
    box.windowsCli(['update', '--next', '다음 단계']);
    assert.match(box.read('HANDOFF.md'), /다음 단계/);
    assert.equal(box.windowsCli(['show', id, '--raw']), handoff);
    for (const word of ['超时', '마이그레이션'])
      assert.match(box.windowsCli(['search', word]), new RegExp(id));
    assert.deepEqual(JSON.parse(box.windowsCli(['check', '--json'])).findings, []);

    // A teammate on Linux reads the same files.
    assert.equal(box.cli(['show', id, '--raw']).stdout, handoff);
    assert.deepEqual(box.json(['check']).findings, []);
  });

  it('guards the archive under a Windows path, in any letter case', () => {
    const box = new WindowsBox();
    box.windowsCli(['setup', 'claude', '--yes']);
    const { cwd } = box.launcherJob('');
    const write = (path: string) => {
      const input = JSON.stringify({ cwd, tool_name: 'Write', tool_input: { file_path: path } });
      return box.launch('hook claude tool', { input }).stdout;
    };
    assert.match(write(`${cwd}\\ARCHIVE.md`), /"deny"/);
    assert.match(write(`${cwd}\\archive.md`.replace('Z:', 'z:')), /"deny"/);
    assert.equal(write(`${cwd}\\notes.md`), '');
  });
});
