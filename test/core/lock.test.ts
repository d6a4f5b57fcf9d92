import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs, { readdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { confine } from '../../src/core/store/confine';
import { withLock } from '../../src/core/store/lock';
import { replaceFile } from '../../src/core/store/write';
import { Sandbox } from '../support/sandbox';

describe('lock', () => {
  it('names a read-only file system at once', async () => {
    const lock = confine(new Sandbox().root, 'state/lock');
    // As Node answers on one: only without `recursive` does it tell the cause.
    const mkdir = mock.method(fs, 'mkdirSync', (path, options) => {
      const [code, cause] = options?.recursive
        ? ['ENOENT', 'no such file']
        : ['EROFS', 'read-only file system'];
      throw Object.assign(new Error(`${code}: ${cause}`), { code, path });
    });
    try {
      await assert.rejects(
        withLock(lock, () => assert.fail('ran')),
        /read-only/,
      );
    } finally {
      mkdir.mock.restore();
    }
  });

  it('lets one caller in at a time when all of them find a dead holder', async () => {
    const box = new Sandbox();
    const lock = confine(box.root, 'lock');
    const deadPid = spawnSync(process.execPath, ['-e', '0'], { env: box.env }).pid;
    await withLock(lock, () => {
      const [token] = readdirSync(lock);
      renameSync(join(lock, token), join(lock, token.replace(/^\d+/, String(deadPid))));
    });
    assert.equal(readdirSync(lock).length, 1);

    let [inside, most] = [0, 0];
    const visit = async () => {
      most = Math.max(most, ++inside);
      await new Promise((wake) => setTimeout(wake, 2));
      inside--;
    };
    await Promise.all(Array.from({ length: 20 }, () => withLock(lock, visit)));
    assert.equal(most, 1);
    assert.equal(box.exists('lock'), false);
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
