import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { runHook, setUpProject } from '../support/hooks';

describe('the built start hook, whose bundles each have a copy of the store', () => {
  it('follows no link out of the project, and masks a secret', async () => {
    const box = await setUpProject({ 'HANDOFF.md': `next_action: use npm_${'aB3dE5fG7hJ9'.repeat(3)}\n` });
    symlinkSync(box.write('../private.md', '## Topic\n\n**Decision:** DECOY\n'), box.path('DECISIONS.md'));
    const text = runHook(box, 'claude', 'SessionStart').reply.hookSpecificOutput.additionalContext;
    assert.match(text, /use \[secret\][^]*DECISIONS\.md leads to/);
    assert.doesNotMatch(text, /DECOY|aB3d/);
  });
});
