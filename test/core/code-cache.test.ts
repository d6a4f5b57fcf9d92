import assert from 'node:assert/strict';
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { CodeCache } from '../../src/core/store/code-cache';
import { Sandbox } from '../support/sandbox';

describe('the cache of compiled code', () => {
  let box: Sandbox;
  let folder: string;
  const run = (home = box.home) => {
    const cache = new CodeCache(home, 'test');
    const answer = (cache.load(box.path('main.js')) as () => string)();
    cache.save();
    return answer;
  };
  const inodes = () => readdirSync(folder).map((name) => statSync(join(folder, name)).ino);

  beforeEach(() => {
    box = new Sandbox({
      'main.js': "module.exports = () => require('node:path').extname(require('./lib/name.js').name);",
      'lib/name.js': "exports.name = 'a.one';",
    });
    folder = join(box.home, 'compiled');
  });

  it('is written once for a bundle and for each that it requires', () => {
    assert.equal(run(), '.one');
    const written = inodes();
    assert.equal(written.length, 2);
    assert.equal(run(), '.one');
    assert.deepEqual(inodes(), written);
  });

  it('never runs the old code of a changed source of the same length', () => {
    run();
    box.write('lib/name.js', "exports.name = 'a.two';");
    assert.equal(run(), '.two');
  });

  it('creates no home for itself', () => {
    assert.equal(run(box.path('absent')), '.one');
    assert.equal(existsSync(box.path('absent')), false);
  });

  it('does without a home that cannot be written', () => {
    assert.equal(run(box.write('a-file', '')), '.one');
  });

  it('is not written after a long run, in which V8 drops compiled code', () => {
    const { now } = Date;
    let time = now();
    Date.now = () => (time += 60_000);
    try {
      assert.deepEqual([run(), existsSync(folder)], ['.one', false]);
    } finally {
      Date.now = now;
    }
  });

  it('clears out old caches when it writes one', () => {
    const old = box.write(join(folder, 'of-an-old-node'), '');
    utimesSync(old, 0, 0);
    run();
    assert.equal(existsSync(old), false);
  });

  it("leaves alone another user's home", () => {
    run();
    const written = inodes();
    const { getuid } = process;
    process.getuid = () => statSync(folder).uid + 1;
    try {
      box.write('lib/name.js', "exports.name = 'a.two';");
      assert.equal(run(), '.two');
    } finally {
      process.getuid = getuid;
    }
    assert.deepEqual(inodes(), written);
  });
});
