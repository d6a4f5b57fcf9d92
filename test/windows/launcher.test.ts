import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { NODE, SYSTEM, WindowsBox } from '../support/windows/box';
import { inWine, windowsPath } from '../support/windows/wine';

const inHome = (box: WindowsBox, path: string) => join(box.home, '.session-handoff', path);

/** `node` says where the Node lies that installs the launcher. */
function setUp(node?: (box: WindowsBox) => string) {
  const box = new WindowsBox({ 'HANDOFF.md': 'next_action: 继续\n' });
  box.windowsCli(['setup', 'claude', '--yes'], node && box.copyNode(node(box)));
  return box;
}

function setUpWithoutNode() {
  const box = setUp(({ base }) => join(base, 'gone/node.exe'));
  box.remove(join(box.base, 'gone'));
  return box;
}

/** Leaves a file named `ran` if it is started. */
const plant = (box: WindowsBox, path: string) => box.write(path, '@echo ran>ran\r\n');

describe('handoff.cmd', () => {
  it('passes on every exit code', () => {
    const box = setUp();
    const [copy] = readdirSync(inHome(box, 'runtime'));
    assert.equal(box.launch('baseline verify').status, 3);
    box.write(inHome(box, `runtime/${copy}/cli.js`), 'process.exitCode = Number(process.argv[2]);');
    const results = inWine(['0', '1', '2', '3'].map((code) => box.launcherJob(code)));
    assert.deepEqual(
      results.map(({ status }) => status),
      [0, 1, 2, 3],
    );
  });

  it('ends cleanly when an update replaces it while it runs', () => {
    const box = setUp();
    const [copy] = readdirSync(inHome(box, 'runtime'));
    const longer = `@echo off\r\n${'echo stray\r\n'.repeat(400)}${box.read(inHome(box, 'bin/handoff.cmd'))}`;
    const update = `require('fs').writeFileSync(...${JSON.stringify([box.launcher, longer])});`;
    box.write(inHome(box, `runtime/${copy}/cli.js`), `${update} process.exitCode = 3;`);
    assert.deepEqual(box.launch('mcp'), { status: 3, stdout: '', stderr: '' });
  });

  const PLACES = {
    'in the home folder': ({ home }: WindowsBox) => join(home, 'Programs (x86)/node.exe'),
    'in another folder with CJK': ({ base }: WindowsBox) => join(base, '程序 v1.2/node.exe'),
  };
  for (const [where, node] of Object.entries(PLACES)) {
    it(`runs a Node ${where}, and leaves the code page and the input alone`, () => {
      const box = setUp(node);
      plant(box, 'chcp.bat');
      const page = box.job(`${SYSTEM}\\chcp.com`, []);
      const hook = box.launcherJob('hook claude start', { input: '{}' });
      const [before, status, briefing, after] = inWine([page, box.launcherJob('status'), hook, page]);
      assert.equal(box.exists('ran'), false);
      assert.match(status.stdout, /继续/);
      assert.match(JSON.stringify(JSON.parse(briefing.stdout)), /继续/);
      assert.match(before.stdout, /: 437/);
      assert.equal(after.stdout, before.stdout);
    });
  }

  it('falls back on a Node in an absolute folder of the PATH, and on no other', () => {
    const box = setUpWithoutNode();
    plant(box, 'node.bat');
    for (const path of ['node.exe', 'tools/node.exe']) box.write(path, 'not a program');
    const relative = `.;;tools;Z:tools;${SYSTEM}`;
    const spaced = win32.dirname(box.copyNode(join(box.base, 'Program Files (x86)/node.exe')));
    const [none, ...found] = inWine(
      ['', win32.dirname(NODE), `${spaced}\\`, `"${spaced}"`].map((folder) =>
        box.launcherJob('status', { env: { PATH: `${relative};${folder}` } }),
      ),
    );
    assert.equal(box.exists('ran'), false);
    assert.match(none.stderr, /no Node/);
    for (const { stdout, stderr } of found) assert.match(stdout, /继续/, stderr);
  });

  const without = (path: string) => () => {
    const box = setUp();
    box.remove(inHome(box, `runtime/${readdirSync(inHome(box, 'runtime'))[0]}/${path}`));
    return box;
  };
  const LOSSES = { 'its copy': without(''), 'a library': without('lib/lexicon.js'), Node: setUpWithoutNode };
  for (const [what, damaged] of Object.entries(LOSSES)) {
    it(`keeps hooks quiet without ${what}, says so elsewhere, and is repaired even if it is newer`, () => {
      const box = damaged();
      const script = inHome(box, 'bin/handoff');
      box.write(script, box.read(script).replace(/launcher \S+/, 'launcher 10.0.0'));
      const input = JSON.stringify({ cwd: windowsPath(box.root) });
      const hook = box.launcherJob('hook claude start', { input });
      const [quiet, { status, stdout, stderr }] = inWine([hook, box.launcherJob('status')]);
      assert.deepEqual(quiet, { status: 0, stdout: '', stderr: '' });
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, /^handoff: .*Run set-up again.*\r\n$/);

      box.windowsCli(['setup', 'claude', '--yes']);
      assert.match(JSON.stringify(JSON.parse(inWine([hook])[0].stdout)), /继续/);
    });
  }

  it('is left alone when it is newer and works', () => {
    const box = setUp();
    const script = inHome(box, 'bin/handoff');
    box.write(script, box.read(script).replace(/launcher \S+/, 'launcher 10.0.0'));
    box.windowsCli(['setup', 'claude', '--yes']);
    assert.match(box.read(script), /launcher 10\.0\.0/);
  });
});
