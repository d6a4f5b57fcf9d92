import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, { rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { mock } from 'node:test';
import { confine, type WritablePath } from '../../src/core/store/confine';
import { withLock } from '../../src/core/store/lock';
import { replaceFile } from '../../src/core/store/write';
import { REPO, Sandbox } from '../support/sandbox';

function contender(box: Sandbox, kind: string, pause = 'never') {
  const script = ['--require', 'tsx/cjs', join(REPO, 'test/support/lock-contender.ts')];
  const child = spawn(process.execPath, [...script, kind, box.path('lock'), pause], {
    cwd: REPO,
    env: box.env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const steps = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, ended: once(child, 'close'), nextStep: async () => (await steps.next()).value };
}

/** Three processes find a killed holder and stop at `pause`. Each then goes on in turn: where does it end up? */
async function reclaim(box: Sandbox, kind: string, pause: string) {
  const holder = contender(box, kind);
  assert.equal(await holder.nextStep(), 'inside');
  holder.child.kill('SIGKILL');
  await holder.ended;

  const all = [1, 2, 3].map(() => contender(box, kind, pause));
  const reached = [];
  try {
    for (const { nextStep } of all) assert.equal(await nextStep(), 'paused');
    for (const { child, nextStep } of all) {
      child.stdin.write('.');
      reached.push(await nextStep());
    }
  } finally {
    for (const { child } of all) child.stdin.end();
  }
  for (const { ended } of all) assert.deepEqual(await ended, [0, null]);
  return reached;
}

describe('lock', () => {
  it('names a read-only file system at once, as any write does', async () => {
    const box = new Sandbox();
    // As Node answers on one: only without `recursive` does it tell the cause.
    const mkdir = mock.method(fs, 'mkdirSync', (path, options) => {
      const code = options?.recursive ? 'ENOENT' : 'EROFS';
      throw Object.assign(new Error(code), { code, path, syscall: 'mkdir' });
    });
    try {
      await assert.rejects(box.call('inbox add', { slug: 'kiln', text: '# Kiln' }), /read-only/);
      assert.throws(() => replaceFile(confine(box.root, 'new/file.md'), ''), /read-only/);
    } finally {
      mkdir.mock.restore();
    }
  });

  it('does not take a place where no token can be put for a busy lock', async () => {
    const box = new Sandbox();
    symlinkSync(box.path('nowhere'), box.path('lock'));
    await assert.rejects(
      withLock(box.path('lock') as WritablePath, () => assert.fail('ran')),
      { code: 'io', message: /lock: no such file/ },
    );
  });

  for (const pause of ['after-finding-it-dead', 'before-taking-it']) {
    it(`lets in one of the processes that reclaim a dead holder's lock, each held up ${pause}`, async () => {
      const box = new Sandbox();
      assert.deepEqual(await reclaim(box, 'ours', pause), ['inside', 'waiting', 'waiting']);
      assert.equal(box.exists('lock'), false);
    });
  }

  it('is put to a race that a lock with one fixed name loses', async () => {
    const reached = await reclaim(new Sandbox(), 'naive', 'after-finding-it-dead');
    assert.deepEqual(reached, ['inside', 'inside', 'inside']);
  });

  it('takes over from a silent holder on another machine', async () => {
    const box = new Sandbox();
    const token = box.write('lock/1-000000000000-x', '');
    utimesSync(token, new Date(Date.now() - 9000), new Date(Date.now() - 9000));
    assert.equal(await withLock(confine(box.root, 'lock'), () => 'held'), 'held');
  });

  it('stops a holder from writing once its lock was taken over', async () => {
    const box = new Sandbox({ 'file.md': 'before' });
    const lock = confine(box.root, 'lock');
    const write = () => {
      rmSync(lock, { recursive: true });
      replaceFile(confine(box.root, 'file.md'), 'after');
    };
    await assert.rejects(withLock(lock, write), { code: 'locked' });
    assert.equal(box.read('file.md'), 'before');
  });
});
