import assert from 'node:assert/strict';
import { chownSync, existsSync, mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { editorNode } from '../support/editor/locate';
import { runHook } from '../support/hooks';
import { Sandbox } from '../support/sandbox';

describe("Node's cache of compiled code, on the editor's Node", () => {
  let node: string;
  let box: Sandbox;
  let folder: string;

  before(async function () {
    // It may have to be installed.
    this.timeout(0);
    node = await editorNode();
  });

  beforeEach(() => {
    box = new Sandbox({ 'HANDOFF.md': 'next_action: Calibrate the kiln\n' });
    box.node = node;
    folder = join(box.home, '.session-handoff/compiled');
  });

  const DAMAGES: Record<string, (bytes: Buffer) => Buffer> = {
    'a block of zeros': (bytes) =>
      bytes.fill(0, Math.floor(bytes.length * 0.85), Math.floor(bytes.length * 0.95)),
    'half its length': (bytes) => bytes.subarray(0, bytes.length / 2),
  };
  for (const [name, damage] of Object.entries(DAMAGES)) {
    it(`costs only time with ${name}`, () => {
      box.json(['setup', 'claude', '--yes']);
      const work = () => {
        const { reply, stderr } = runHook(box, 'claude', 'SessionStart');
        assert.equal(stderr, '');
        assert.match(reply.hookSpecificOutput.additionalContext, /Calibrate the kiln/);
        assert.match(box.cli(['close', '--next', 'Calibrate the kiln']).stdout, /Archived as/);
        assert.match(box.cli(['search', 'kiln']).stdout, /H-0001/);
      };
      work();
      const files = Object.keys(box.snapshot(folder));
      assert.ok(files.length >= 3);
      for (const file of files) box.write(join(folder, file), damage(box.bytes(join(folder, file))));
      const damaged = box.snapshot(folder);
      work();
      assert.ok(files.some((file) => box.snapshot(folder)[file] !== damaged[file]));
    });
  }

  it('costs only time with a file in the place of its folder', () => {
    box.write(folder, 'no folder');
    const { stdout, stderr } = box.cli(['close', '--next', 'Fire it']);
    assert.deepEqual([/Archived as/.test(stdout), stderr], [true, '']);
  });

  it("does not create the product's home", () => {
    assert.equal(box.cli(['--version']).status, 0);
    assert.equal(existsSync(join(folder, '..')), false);
  });

  it("is not used in another user's home", () => {
    const home = join(folder, '..');
    mkdirSync(home);
    const isRoot = process.getuid?.() === 0;
    if (isRoot) chownSync(home, 4242, 4242);
    assert.equal(box.cli(['log']).status, 0);
    // Only root can give a folder away. For anyone else it is their own, and used.
    assert.equal(existsSync(folder), !isRoot);
  });

  it('is cleared of what earlier versions left, by a new launcher or with age', () => {
    const earlier = join(folder, 'close_cli-ledger_11.3.244.8-node.38_x64');
    box.write(earlier, 'code');
    box.json(['setup', 'claude', '--yes']);
    assert.equal(existsSync(earlier), false);

    utimesSync(box.write(earlier, 'code'), 0, 0);
    runHook(box, 'claude', 'SessionStart');
    assert.equal(existsSync(earlier), false);
  });
});
