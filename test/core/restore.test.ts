import assert from 'node:assert/strict';
import { anchors, archivedTexts, ledgerWith, state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';
import { briefing, codes, committedLedger, withTracks } from '../support/tracks';

const nextAction = async (box: Sandbox) => (await box.call('status')).nextAction;

async function privateLedger() {
  const box = new Sandbox();
  box.commit();
  await box.call('init', { private: true });
  return box;
}

describe('restoring a state', () => {
  const ledgers = {
    'the root ledger': committedLedger,
    'a track': async () => (await withTracks()).worktree('login'),
    'a private ledger': privateLedger,
  };
  const losses = {
    missing: (box: Sandbox, path: string) => box.remove(path),
    empty: (box: Sandbox, path: string) => box.write(path, '\ufeff \r\n'),
  };
  for (const [name, start] of Object.entries(ledgers)) {
    for (const [how, lose] of Object.entries(losses)) {
      it(`archives nothing while the handoff of ${name} is ${how}, and keeps the lost text`, async () => {
        const box = await start();
        await box.call('update', { text: state('first') });
        const { anchor: wanted } = await box.call('close', { text: state('second') });
        const { anchor: last } = await box.call('close', { text: state('never archived') });
        const before = await anchors(box);
        lose(box, (await box.call('status')).path);

        const { anchor, replaced, notes } = await box.call('restore', { anchor: wanted });
        assert.deepEqual([anchor, replaced, await anchors(box)], [null, 'nothing', before]);
        const status = await box.call('status');
        assert.deepEqual([status.nextAction, status.anchor], ['first', last]);
        assert.deepEqual(await codes(box), []);
        assert.doesNotMatch(await briefing(box), /A later close/);

        await box.call('update', { add: ['later'] });
        const revision = /overwritten show (\w+)/.exec(notes.join())[1];
        assert.match((await box.call('overwritten show', { revision })).text, /never archived/);
      });
    }
  }

  it('says on the command line what it did, each time', async () => {
    const box = await ledgerWith(state('old'), state('new'));
    box.remove('HANDOFF.md');
    const restore = (anchor: string) => box.cli(['restore', anchor]).stdout;
    assert.match(restore('H-0001'), /^Restored H-0001\. There was no state to archive\.\n/);

    assert.equal(restore('H-0002'), 'Restored H-0002. The state before it is archived as H-0003.\n');
    assert.match((await archivedTexts(box))[2], /- old/);
  });

  it('takes a change of indentation for another state', async () => {
    const box = await ledgerWith(`${state('parent')}  - child\n`);
    box.write('HANDOFF.md', box.read('HANDOFF.md').replace('  - child', '- child'));
    assert.equal((await box.call('restore', { anchor: 'H-0001' })).anchor, 'H-0002');
  });

  it('brings back an overwritten text in the same way', async () => {
    const box = new Sandbox({ 'HANDOFF.md': state('overwritten') });
    await box.call('update', { text: state('newer') });
    const [{ revision }] = (await box.call('overwritten list')).texts;
    box.remove('HANDOFF.md');
    const { anchor, replaced } = await box.call('overwritten restore', { revision });
    assert.deepEqual([anchor, replaced, await anchors(box)], [null, 'nothing', []]);
    assert.equal(await nextAction(box), 'overwritten');
    box.write('HANDOFF.md', state('by hand'));
    assert.equal((await box.call('overwritten restore', { revision })).anchor, 'H-0001');
    assert.deepEqual(await archivedTexts(box), [state('by hand')]);
  });
});
