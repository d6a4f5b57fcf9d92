import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { findProgram } from '../../src/core/base/find-program';
import { askGit } from '../../src/core/git/run';
import { Sandbox } from '../support/sandbox';

const IS_WINDOWS = process.platform === 'win32';
const TOOL = IS_WINDOWS ? 'tool.exe' : 'tool';

function program(box: Sandbox, path: string, script = '') {
  return box.writeProgram(path, `#!/bin/sh\n${script}\n`);
}

const pathOf = (...folders: string[]) => ({ PATH: folders.join(delimiter) });

describe('finding a program', () => {
  it('takes the first folder of the PATH that has it, and further folders after those', () => {
    const box = new Sandbox();
    const [first, second, more] = ['a', 'b', 'c'].map((folder) => program(box, `${folder}/${TOOL}`));
    assert.equal(findProgram('tool', pathOf(dirname(first), dirname(second)), [dirname(more)]), first);
    assert.equal(findProgram('tool', pathOf(box.home), [dirname(more)]), more);
    assert.equal(findProgram('tool', {}), undefined);
  });

  it('never looks in the current folder, nor in one that is relative to it', () => {
    const box = new Sandbox();
    for (const path of [TOOL, `bin/${TOOL}`]) program(box, path);
    const before = process.cwd();
    process.chdir(box.root);
    try {
      const folders = ['', '.', 'bin'];
      assert.equal(findProgram('tool', pathOf(...folders), folders), undefined);
    } finally {
      process.chdir(before);
    }
  });

  it('passes over a folder of that name, and entries that are no folders', () => {
    const box = new Sandbox({ file: '' });
    mkdirSync(box.path(`a/${TOOL}`), { recursive: true });
    const real = program(box, `b/${TOOL}`);
    const folders = ['a', 'file', 'gone', 'x'.repeat(5000), 'b'].map((folder) => box.path(folder));
    assert.equal(findProgram('tool', pathOf(...folders)), real);
  });

  it("follows Windows' rules for the variable's name, quotes and extensions", () => {
    const box = new Sandbox({ 'a/tool': '', 'a/tool.cmd': '', 'b; c/tool.exe': '', 'd/old.com': '' });
    const env = { Path: `;.;${box.path('a')};"${box.path('b; c')}";${box.path('d')}` };
    const platform = Object.getOwnPropertyDescriptor(process, 'platform');
    Object.defineProperty(process, 'platform', { value: 'win32' });
    try {
      assert.deepEqual(
        ['tool', 'tool.exe', 'old'].map((name) => findProgram(name, env)),
        ['b; c/tool.exe', 'b; c/tool.exe', 'd/old.com'].map((path) => box.path(path)),
      );
    } finally {
      Object.defineProperty(process, 'platform', platform);
    }
  });
});

// Windows has no mode bits, and a script cannot stand in for git.exe.
if (!IS_WINDOWS)
  describe('finding a program on POSIX', () => {
    const { PATH } = process.env;
    afterEach(() => Object.assign(process.env, { PATH }));
    const answer = async ({ root }: Sandbox) => {
      const { output, trouble } = await askGit({ root, trusted: true }, ['--version']);
      return trouble?.code ?? output.toString().trim();
    };

    it('wants an executable file, and follows links', () => {
      const box = new Sandbox({ 'a/tool': '', 'b/other': '', 'c/other': '' });
      symlinkSync('tool', box.path('b/tool'));
      symlinkSync(program(box, 'real'), box.path('c/tool'));
      assert.equal(
        findProgram('tool', pathOf(...['a', 'b', 'c'].map((each) => box.path(each)))),
        box.path('c/tool'),
      );
    });

    it("does not run the project's own git", async () => {
      const box = new Sandbox();
      for (const path of ['git', 'bin/git']) program(box, path, 'echo planted');
      for (const entry of ['', '.', 'bin']) {
        process.env.PATH = `${entry}:${PATH}`;
        assert.match(await answer(box), /^git version/);
        process.env.PATH = entry;
        assert.equal(await answer(box), 'missing');
      }
    });

    it('notices a git that is installed or moved later', async () => {
      const box = new Sandbox();
      Object.assign(process.env, pathOf(box.path('../a'), box.path('../b')));
      assert.equal(await answer(box), 'missing');
      program(box, '../b/git', 'echo b');
      assert.equal(await answer(box), 'b');
      program(box, '../a/git', 'echo a');
      assert.equal(await answer(box), 'b');
      box.remove('../b');
      assert.deepEqual([await answer(box), await answer(box)], ['missing', 'a']);
    });
  });
