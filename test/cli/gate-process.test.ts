import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../support/sandbox';
import { teamProject } from '../support/team';

// The grandchild holds standard error, so the stream closes only when it has been ended too.
const HANGS = {
  'gate.cjs': `require('child_process').spawn(process.execPath, ['-e', 'console.error("started"); setTimeout(() => console.error("survived"), 15000)'], { stdio: 'inherit' });`,
};

describe('a gate that hangs', () => {
  it('is stopped with all it started, and logged as failed', async () => {
    const box = teamProject(HANGS);
    const { status, stderr } = await box.start(['team', 'gate', '--timeout', '1']);
    assert.equal(status, 1);
    assert.match(stderr, /stopped after 1 second/);
    assert.doesNotMatch(stderr, /survived/);
    assert.equal((await box.call('team status')).gate.state, 'failed');
  });

  // Windows has no signals to pass on: its console interrupts every process.
  if (process.platform !== 'win32')
    it('ends on an interrupt, with no result logged', async () => {
      const box = teamProject(HANGS);
      const child = spawn(process.execPath, [CLI, 'team', 'gate'], { cwd: box.root, env: box.env });
      let output = '';
      await once(
        child.stderr.on('data', (chunk) => (output += chunk)),
        'data',
      );
      child.kill('SIGINT');
      assert.deepEqual([await once(child, 'close'), output], [[null, 'SIGINT'], 'started\n']);
      assert.equal((await box.call('team status')).gate, null);
    });
});
