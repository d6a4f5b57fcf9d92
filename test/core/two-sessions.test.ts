import assert from 'node:assert/strict';
import fc from 'fast-check';
import { contentsOf } from '../../src/core/handoff/items';
import { mergeHandoffs } from '../../src/core/handoff/merge';
import { hook } from '../support/hooks';
import { Sandbox } from '../support/sandbox';
import { openItems, PLAN, withTracks } from '../support/tracks';

/** A session whose hooks run. */
async function session(box: Sandbox, id: string, client = 'claude') {
  const tool = (name: string, input: object, payload = {}) =>
    hook(box, 'tool', { session_id: id, tool_name: name, tool_input: input, ...payload }, client);
  await hook(box, 'start', { session_id: id }, client);
  return {
    tool,
    async run(name: string, input: object, payload = {}) {
      await tool('Bash', { command: `handoff ${name}` }, payload);
      // Gemini CLI does not tell its shell which session calls.
      return box.call(name, input, {
        actor: { surface: 'cli', ...(client === 'claude' && { client, sessionId: id }) },
      });
    },
  };
}

async function twoSessions(text = PLAN, client = 'claude') {
  const box = new Sandbox({ 'HANDOFF.md': text });
  return [box, await session(box, 'a', client), await session(box, 'b', client)] as const;
}

const withItem = (item: string, text = PLAN) => text.replace('- [ ] Order the glaze\n', `$&- [ ] ${item}\n`);

describe('two sessions that read one handoff', () => {
  for (const [command, client] of [
    ['close', 'claude'],
    ['update', 'claude'],
    ['close', 'gemini'],
  ]) {
    it(`keep each other's items and blockers in a ${command} from ${client}, and say which`, async () => {
      const [box, a, b] = await twoSessions(PLAN, client);
      await a.run(command, {
        text: withItem('**Alpha** is half applied\n  - see `a.sql`').replace(
          'Mondays\n',
          '$&- Alpha needs a key\n',
        ),
      });
      const { carried } = await b.run(command, { text: withItem('Beta docs') });
      assert.deepEqual(carried, ['Alpha is half applied', 'Alpha needs a key']);
      assert.match(
        box.read('HANDOFF.md'),
        /- \[ \] Beta docs\n- \[ \] \*\*Alpha\*\* is half applied\n {2}- see `a.sql`\n[^]*Mondays\n- Alpha needs a key\n/,
      );
    });
  }

  it('merge their prose too, and do not reopen what the other finished', async () => {
    const [box, a, b] = await twoSessions();
    await a.run('update', { text: PLAN.replace('kiln timer.', 'kiln timer by May.') });
    await a.run('close', { done: ['Order the glaze'] });
    const { settled } = await b.run('close', { text: withItem('Beta docs') });
    assert.deepEqual(
      [settled, await openItems(box)],
      [['Order the glaze'], ['Calibrate the probe', 'Beta docs']],
    );
    assert.match(box.read('HANDOFF.md'), /by May/);
  });

  it('keep the items of a text in quite another shape', async () => {
    const [box, a, b] = await twoSessions();
    await a.run('update', { add: ['Alpha'], blocker: ['Alpha wall'] });
    await b.run('close', { text: '# 交接\n\n## 下一步\n\n先写文档。\n' });
    assert.deepEqual(await openItems(box), ['先写文档。', 'Alpha']);
    assert.deepEqual(
      (await box.call('status')).blockers.map(({ text }) => text),
      ['Alpha wall'],
    );
  });

  it("keep the other's next action, as the next action or as an item", async () => {
    for (const request of [
      { next: 'Beta' },
      { text: PLAN.replace(': Calibrate the probe', ': Beta') },
      { text: withItem('Beta') },
    ]) {
      const [box, a, b] = await twoSessions();
      await a.run('close', { next: 'Alpha' });
      await b.run('close', request);
      const open = [(await box.call('status')).nextAction, ...(await openItems(box))];
      assert.deepEqual(open.sort(), ['Alpha', 'Beta', 'Calibrate the probe', 'Order the glaze']);
    }
  });

  it('drop an item only after they have read it', async () => {
    const [box, a, b] = await twoSessions();
    await a.run('update', { add: ['Alpha'] });
    await b.run('update', { add: ['Beta'] });
    await b.tool('Read', { file_path: box.path('HANDOFF.md') }, { agent_id: 'helper' });
    await b.tool('Bash', { command: 'cat HANDOFF.md && handoff close --from new.md' });
    for (let time = 0; time < 2; time++)
      assert.deepEqual((await b.run('close', { text: PLAN })).carried, ['Alpha']);
    assert.deepEqual((await openItems(box)).slice(2), ['Alpha']);
    await b.tool('Read', { file_path: box.path('HANDOFF.md') });
    await b.run('close', { text: PLAN });
    assert.deepEqual((await openItems(box)).slice(2), []);
  });

  it("count their own subagents' items as another writer's", async () => {
    const [, a] = await twoSessions();
    await a.run('update', { add: ['From a helper'] }, { agent_id: 'helper' });
    assert.deepEqual((await a.run('close', { text: PLAN })).carried, ['From a helper']);
  });

  it('need no merge with a revision that matches, and are refused with one that does not', async () => {
    const [box, a, b] = await twoSessions();
    const old = (await box.call('status')).revision;
    const { revision } = await a.run('update', { add: ['Alpha'] });
    await assert.rejects(b.run('close', { text: PLAN, ifRevision: old }), { code: 'conflict' });
    assert.deepEqual((await b.run('close', { text: PLAN, ifRevision: revision })).carried, []);
  });

  it('keep what the first wrote on a track that was new to both', async () => {
    const side = (await withTracks()).worktree('login');
    const [a, b] = [await session(side, 'a'), await session(side, 'b')];
    await a.run('close', { text: '# A\n\n## Next\n- [ ] Alpha\n' });
    await b.run('close', { text: '# B\n\n## Next\n- [ ] Beta\n' });
    assert.deepEqual(await openItems(side), ['Beta', 'Alpha']);
  });

  it('lose no new item, whatever else each has changed', () => {
    const edit = fc.record({
      at: fc.nat(30),
      drop: fc.nat(4),
      put: fc.constantFrom('', 'Prose.', '## Notes', '- [x] Old work', 'ITEM'),
    });
    const edited = (edits, name: string) => {
      const lines = PLAN.split('\n');
      edits.forEach(({ at, drop, put }, count) =>
        lines.splice(at, drop, put === 'ITEM' ? `- [ ] ${name} ${count}` : put),
      );
      return lines.join('\n');
    };
    const newItems = (text: string) =>
      contentsOf(text).open.flatMap((item) => /^(?:mine|theirs) \d+/.exec(item.text) ?? []);
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 6 }), fc.array(edit, { maxLength: 6 }), (own, other) => {
        const [mine, theirs] = [edited(own, 'mine'), edited(other, 'theirs')];
        const merged = newItems(mergeHandoffs({ base: PLAN, mine, theirs }, 'en').text);
        assert.deepEqual(
          [...newItems(mine), ...newItems(theirs)].filter((item) => !merged.includes(item)),
          [],
        );
      }),
      { numRuns: 1000, seed: 1 },
    );
  });
});
