import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { runHook, setUpProject } from '../support/hooks';
import { state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

/** The hook's command needs a shell. */
function withoutGit(box: Sandbox) {
  mkdirSync(box.path('../bin'));
  symlinkSync('/bin/sh', box.path('../bin/sh'));
  symlinkSync(process.execPath, box.path('../bin/node'));
  return { PATH: box.path('../bin') };
}

/** The environment in which git has each trouble, and the words that name it. */
const TROUBLES: Record<string, [(box: Sandbox) => object, RegExp]> = {
  missing: [withoutGit, /git was not found/],
  refused: [() => ({ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }), /dubious ownership/],
  failed: [(box) => (box.write('.git/index', 'damaged'), {}), /git failed: .*index/],
  // A script cannot stand in for git.exe.
  ...(process.platform !== 'win32' && {
    timeout: [
      (box) => {
        const git = box.writeProgram('../bin/git', '#!/bin/sh\nexec sleep 600\n');
        // This git never answers, so the product's wait can be cut to nothing.
        const hurry = 'const real = setTimeout; setTimeout = (run, ms) => real(run, ms === 20000 ? 1 : ms);';
        return {
          PATH: dirname(git) + delimiter + box.env.PATH,
          NODE_OPTIONS: `--require ${box.write('../hurry.cjs', hurry)}`,
        };
      },
      /git timed out/,
    ],
  }),
};

describe('a git that cannot be used', () => {
  for (const [code, [provoke, words]] of Object.entries(TROUBLES)) {
    it(`is named when it is ${code}, is no staleness, and hides no wrong branch`, async () => {
      const box = await setUpProject({ 'a.ts': '' });
      box.commit();
      await box.call('close', { text: state('one') });
      box.commit();
      assert.equal(box.json(['status']).gitTrouble, null);
      // As a checkout would.
      box.write('a.ts', '');
      const env = provoke(box);

      const { gitTrouble, stale } = box.json(['status'], { env });
      assert.deepEqual([gitTrouble.code, stale], [code, false]);
      for (const command of ['status', 'check', 'resume'])
        assert.match(box.cli([command], { env }).stdout, words);
      assert.doesNotMatch(box.cli(['status'], { env }).stdout, /current/);
      const troubled = Object.assign(box.at('.'), { env: { ...box.env, ...env } });
      const { reply } = runHook(troubled, 'claude', 'SessionStart', { source: 'startup' });
      assert.match(reply.hookSpecificOutput.additionalContext, words);
      assert.deepEqual(
        box.json(['check'], { env }).findings.map((each) => each.code),
        ['git-unusable'],
      );

      box.write('.git/HEAD', 'ref: refs/heads/other\n');
      assert.deepEqual(box.json(['status'], { env }).reasons, [
        'written on branch main, but other is checked out',
      ]);
    });
  }

  it('is not missed outside a repository, nor blamed before the first commit', () => {
    const box = new Sandbox({ 'HANDOFF.md': state('one') });
    assert.equal(box.json(['status'], { env: { PATH: box.home } }).gitTrouble, null);
    box.git('init', '-q');
    assert.equal(box.json(['status']).gitTrouble, null);
  });
});
