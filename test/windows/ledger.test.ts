import assert from 'node:assert/strict';
import { NODE, WindowsBox } from '../support/windows/box';
import { windowsPath } from '../support/windows/wine';
import { CLI } from '../support/sandbox';
import { claudeTranscript } from '../support/sessions';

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

  it("guards the archive against PowerShell's and cmd's commands", () => {
    const box = new WindowsBox({ 'notes.md': 'Notes' });
    box.windowsCli(['setup', 'claude', '--yes']);
    const { cwd } = box.launcherJob('');
    const isRefused = (command: string) => {
      const input = JSON.stringify({ cwd, tool_name: 'PowerShell', tool_input: { command } });
      return box.launch('hook claude tool', { input }).stdout.includes('"deny"');
    };
    const lines = [
      'del .\\ARCHIVE.md',
      `Copy-Item notes.md -Destination '${cwd}\\archive.md'`,
      'Copy-Item ARCHIVE.md copy.md',
    ];
    assert.deepEqual(lines.map(isRefused), [true, true, false]);
  });

  it('never takes git from the project', () => {
    const box = new WindowsBox({ 'HANDOFF.md': '# Now\n', '.git/HEAD': 'ref: refs/heads/main\n' });
    box.copyNode(box.path('git.exe'));
    assert.equal(JSON.parse(box.windowsCli(['status', '--json'])).gitTrouble.code, 'missing');
  });

  it('sends a message to a live SDK session, whose command line it cannot see', () => {
    const box = new WindowsBox({ 'note.md': 'Use cents' });
    const { id, ask } = claudeTranscript(box, { cwd: windowsPath(box.root), entrypoint: 'sdk-ts' });
    ask('Round the invoices');
    const session = `const entry = { pid: process.pid, sessionId: '${id}', kind: 'interactive', entrypoint: 'sdk-ts' };
      fs.writeFileSync(process.env.USERPROFILE + '/.claude/sessions/1.json', JSON.stringify(entry));
      child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' });`;
    box.write(`${box.home}/.claude/sessions/1.json`, '');
    const send = [windowsPath(CLI), 'send', '--to', id, '--from', 'note.md', '--json'];
    const { stdout, stderr } = box.run(NODE, ['-e', session, ...send]);
    assert.equal(stderr, '');
    assert.equal(JSON.parse(stdout).state, 'queued');
  });
});
