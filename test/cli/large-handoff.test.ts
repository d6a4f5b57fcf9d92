import assert from 'node:assert/strict';
import { runHook, setUpProject } from '../support/hooks';

describe('a handoff just within the size limit', () => {
  it('is briefed by a start hook that may use only 300 MB of heap', async () => {
    const box = await setUpProject();
    box.write('HANDOFF.md', `# Handoff\n\n## Blockers\n${'- a\n'.repeat(2_000_000)}\n## Next\n- Go on\n`);
    box.env.NODE_OPTIONS = '--max-old-space-size=300';
    const { additionalContext } = runHook(box, 'claude', 'SessionStart', { source: 'startup' }).reply
      .hookSpecificOutput;
    assert.match(additionalContext, /\): Go on\n.*Only the first and the last 15000 lines are read/);
  });
});
