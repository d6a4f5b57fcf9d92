import assert from 'node:assert/strict';
import { Sandbox } from '../support/sandbox';

const TEXT = '# Context Handoff\n\n## Next Steps\n1. Paint the gate.\n';

describe('adding to the inbox once', () => {
  const add = (box: Sandbox, text = TEXT, slug = 'gate') => box.call('inbox add', { slug, text, once: true });
  const pending = async (box: Sandbox) => (await box.call('inbox list')).items.length;

  it('gives one item for the same text, whatever its name and line endings, also at the same moment', async () => {
    const box = new Sandbox();
    const added = await Promise.all([
      add(box),
      add(box, TEXT, 'fence'),
      add(box, TEXT.replaceAll('\n', '\r\n')),
    ]);
    assert.equal(new Set(added.map(({ path }) => path)).size, 1);
    assert.equal(added.filter(({ repeated }) => repeated).length, 2);
    assert.equal(await pending(box), 1);
  });

  it("adds a changed text, one that was consumed, and one that is only another project's", async () => {
    const box = new Sandbox();
    box.write(
      '../home/.claude/handoffs/theirs.md',
      `<!-- handoff-inbox {"v":1,"project":"/elsewhere"} -->\n${TEXT}`,
    );
    const { name, repeated } = await add(box);
    assert.equal(repeated, undefined);
    await box.call('inbox consume', { name });
    await add(box);
    await add(box, `${TEXT}2. Oil it.\n`);
    assert.equal(await pending(box), 2);
  });
});
