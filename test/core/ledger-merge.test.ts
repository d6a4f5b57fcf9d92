import assert from 'node:assert/strict';
import { anchors, archivedTexts, findings, ledgerWith, state } from '../support/ledger';
import type { Sandbox } from '../support/sandbox';

type Work = (box: Sandbox, side: string) => Promise<unknown>;

const close: Work = (box, side) =>
  box.call('close', { title: `Closed on ${side}`, text: state(`${side} state`) });
const split: Work = (box) => box.call('split');
const closeThenSplit: Work = async (box, side) => (await close(box, side), split(box, side));
const splitThenClose: Work = async (box, side) => (await split(box, side), close(box, side));

async function diverged(
  ours: Work,
  theirs: Work,
  { attributes = true, command = 'merge', base = undefined } = {},
) {
  const box = await ledgerWith(state('first'));
  box.write('HANDOFF.md', state('base'));
  await base?.(box, 'base');
  if (!attributes) box.remove('.gitattributes');
  box.commit();
  box.git('checkout', '-qb', 'other');
  await theirs(box, 'theirs');
  box.commit();
  box.git('checkout', '-q', 'main');
  await ours(box, 'ours');
  box.commit();
  assert.throws(() => box.git(...command.split(' '), 'other'));
  return box;
}

describe('two branches that each close', () => {
  const cases = {
    'without a split': [close, close],
    'without .gitattributes': [close, close, { attributes: false }],
    'in a rebase': [close, close, { command: 'rebase' }],
    'in a squash': [close, close, { command: 'merge --squash' }],
    'with a split after our close': [closeThenSplit, close],
    'with a split after their close': [close, closeThenSplit],
    'with a split before our close': [splitThenClose, close],
    'with a split before their close': [close, splitThenClose],
    'with a split on both sides': [closeThenSplit, closeThenSplit],
    'with different splits': [closeThenSplit, splitThenClose],
  };
  for (const [name, [ours, theirs, options]] of Object.entries(cases)) {
    it(`keep both entries and both handoffs ${name}`, async () => {
      const box = await diverged(ours, theirs, options);
      assert.deepEqual([...new Set(await findings(box))], ['error merge-conflict']);
      assert.deepEqual(await findings(box, { fix: true }), ['warning duplicate-id']);
      assert.equal(box.git('ls-files', '--unmerged'), '');

      const listed = await anchors(box);
      assert.match(listed.join(' '), /^H-0001 H-0002@\w{8} H-0002@\w{8} H-0003$/);
      const titles = await Promise.all(
        listed.slice(1, 3).map(async (anchor) => (await box.call('show', { anchor })).title),
      );
      assert.deepEqual(titles.sort(), ['Closed on ours', 'Closed on theirs']);
      await assert.rejects(box.call('show', { anchor: 'H-0002' }), {
        code: 'ambiguous',
        message: new RegExp(listed[1]),
      });

      const texts = await archivedTexts(box);
      assert.deepEqual(texts.slice(0, 3), [state('first'), state('base'), state('base')]);
      assert.match(texts[3], options?.command === 'rebase' ? /ours state/ : /theirs state/);
      assert.deepEqual(
        box
          .read('HANDOFF.md')
          .match(/\w+ state|<<<<<<</g)
          .sort(),
        ['ours state', 'theirs state'],
      );
      assert.deepEqual((await box.call('check', { fix: true })).fixed, []);
      assert.equal((await box.call('close')).anchor, 'H-0004');
    });
  }

  for (const command of ['merge', 'merge --squash']) {
    it(`cannot be closed over or split until the conflict of a ${command} is resolved`, async () => {
      const box = await diverged(close, close, { command });
      const before = box.snapshot();
      for (const name of ['close', 'split'])
        await assert.rejects(box.call(name), { code: 'conflict', next: /check --fix/ });
      assert.deepEqual(box.snapshot(), before);
    });
  }

  for (const [name, work] of Object.entries({ entries: close, volumes: closeThenSplit })) {
    it(`keep our ${name} and our handoff after \`git checkout --theirs\``, async () => {
      const box = await diverged(work, work);
      box.git('checkout', '--theirs', '.');
      assert.deepEqual(await findings(box, { fix: true }), ['warning duplicate-id']);
      assert.match((await anchors(box)).join(' '), /^H-0001 H-0002@\w{8} H-0002@\w{8} H-0003$/);
      assert.match((await archivedTexts(box))[3], /ours state/);
      assert.match(box.read('HANDOFF.md'), /theirs state/);
    });
  }

  const carelessEnds = {
    'staged as it stood': (box) => box.git('add', '-A'),
    'committed as it stood': (box) => box.commit(),
  };
  for (const [name, end] of Object.entries(carelessEnds)) {
    it(`get the other side back when the conflict was ${name}`, async () => {
      const box = await diverged(close, close);
      box.git('checkout', '--ours', 'HANDOFF.md');
      end(box);
      assert.deepEqual(await findings(box), ['warning merge-dropped']);
      assert.deepEqual(await findings(box, { fix: true }), ['warning duplicate-id']);
      assert.match((await anchors(box)).join(' '), /^H-0001 H-0002@\w{8} H-0002@\w{8} H-0003$/);
      assert.match((await archivedTexts(box))[3], /theirs state/);
    });
  }

  const continueRebase = (box) => {
    box.git('add', '-A');
    box.git('-c', 'core.editor=true', 'rebase', '--continue');
  };
  const carelessRebases = {
    'continued with the upstream side': (box) => (box.git('checkout', '--ours', '.'), continueRebase(box)),
    'continued with our side': (box) => (box.git('checkout', '--theirs', '.'), continueRebase(box)),
    skipped: (box) => box.git('rebase', '--skip'),
  };
  for (const [name, end] of Object.entries(carelessRebases)) {
    it(`get the other side back when a rebase was ${name}`, async () => {
      const box = await diverged(close, close, { command: 'rebase' });
      end(box);
      box.commit('Later work');
      assert.deepEqual(await findings(box), ['warning merge-dropped']);
      assert.deepEqual(await findings(box, { fix: true }), ['warning duplicate-id']);
      assert.match((await anchors(box)).join(' '), /^H-0001 H-0002@\w{8} H-0002@\w{8} H-0003$/);
      assert.match((await archivedTexts(box))[3], /\w+ state/);
      assert.deepEqual(
        box
          .read('HANDOFF.md')
          .match(/\w+ state/g)
          .sort(),
        ['ours state', 'theirs state'],
      );
    });
  }

  it('have nothing to report after a rebase that was repaired, or one that was undone', async () => {
    const box = await diverged(close, close, { command: 'rebase' });
    await box.call('check', { fix: true });
    continueRebase(box);
    assert.deepEqual(await findings(box), ['warning duplicate-id']);
    box.git('reset', '--hard', 'main@{1}');
    assert.deepEqual(await findings(box), []);
  });

  it('do not bring back a commit that a rebase was meant to drop', async () => {
    const box = await ledgerWith(state('first'));
    box.commit();
    await close(box, 'unwanted');
    box.commit();
    box.git('rebase', '--onto', 'HEAD~', 'HEAD', 'main');
    await close(box, 'wanted');
    assert.deepEqual(await findings(box), []);
  });

  it('are still checked when an earlier rebase has left REBASE_HEAD behind', async () => {
    const box = await diverged(close, close);
    box.git('checkout', '--ours', 'HANDOFF.md');
    box.commit();
    box.write('.git/REBASE_HEAD', box.git('rev-parse', 'HEAD~2'));
    assert.deepEqual(await findings(box), ['warning merge-dropped']);
  });

  it('are left alone when the other side was renumbered by hand', async () => {
    const box = await diverged(close, close);
    box.git('checkout', '--ours', 'HANDOFF.md');
    const [anchorLine] = box.git('show', 'other:ARCHIVE.md').match(/^## .*H-0002.*/m);
    box.write(
      'ARCHIVE.md',
      `${box.read('ARCHIVE.md')}${anchorLine.replace('H-0002', 'H-0003')}\n${state('base')}`,
    );
    box.commit();
    assert.deepEqual(await findings(box), ['error row-missing']);
  });

  it('leave nothing unstaged, and nothing to report once merged and split', async () => {
    const bare: Work = (box, side) => box.call('close', { title: side, text: `# ${side}\n` });
    const box = await diverged(bare, bare);
    await box.call('check', { fix: true });
    assert.equal(box.git('diff', '--name-only'), '');
    box.commit();
    await box.call('split');
    assert.deepEqual(await findings(box, { fix: true }), ['warning duplicate-id']);
  });

  it('keep an entry that was closed during the merge and quotes a marker', async () => {
    const box = await diverged(close, close);
    const quoting = `${state('quoting')}\n\`\`\`\n<<<<<<< HEAD\n\`\`\`\n`;
    box.write('HANDOFF.md', quoting);
    await box.call('close', { text: state('after') });
    await box.call('check', { fix: true });
    assert.ok((await archivedTexts(box)).includes(quoting));
  });

  it("keep the other side's open items and blockers current, and not what this side finished", async () => {
    const ours: Work = (box) => box.call('close', { done: ['base'], add: ['Ours'], title: 'Ours' });
    const theirs: Work = (box) =>
      box.call('close', { add: ['Theirs'], blocker: ['Their wall'], next: 'Their next' });
    const box = await diverged(ours, theirs);
    assert.match((await box.call('check', { fix: true })).fixed.join(), /Kept 3 open items current/);
    const { steps, blockers } = await box.call('status');
    const open = [...steps, ...blockers].filter(({ done }) => !done).map(({ text }) => text);
    assert.deepEqual(open, ['Ours', 'Their next', 'Theirs', 'Their wall']);
    assert.equal(box.git('diff', '--name-only'), '');
  });

  for (const hasBase of [true, false]) {
    it(`keep the lessons and decisions of both, in files that ${hasBase ? 'were there' : 'each started'}`, async () => {
      const learn: Work = async (box, side) => {
        for (const name of [...(hasBase ? [] : [`${side} first`]), side]) {
          await box.call('lessons add', { title: name, context: 'The same.', rule: `Rule ${name}` });
          await box.call('decide', { topic: name, choice: `Choice ${name}`, why: 'The same.' });
        }
      };
      const box = await diverged(learn, learn, { base: hasBase ? learn : undefined });
      assert.deepEqual(await findings(box), ['error merge-conflict', 'error merge-conflict']);
      assert.deepEqual(await findings(box, { fix: true }), []);
      const names = hasBase ? ['base', 'ours', 'theirs'] : ['ours first', 'ours', 'theirs first', 'theirs'];
      const { lessons } = await box.call('lessons list');
      assert.deepEqual(
        lessons.map(({ text }) => text.replace(/\s+/g, ' ').slice(15)),
        names.map((name) => `${name} **Context:** The same. **Rule:** Rule ${name}`),
      );
      const { decisions } = await box.call('decisions');
      assert.deepEqual(
        decisions.map(({ choice, why, author }) => [choice, why, author]),
        names.map((name) => [`Choice ${name}`, 'The same.', 'user']),
      );
      assert.equal(box.git('ls-files', '--unmerged'), '');
    });
  }

  it('keep a handoff that was merged by hand first', async () => {
    const box = await diverged(close, close);
    box.write('HANDOFF.md', state('merged by hand'));
    await box.call('check', { fix: true });
    assert.equal((await box.call('status')).nextAction, 'merged by hand');
  });
});
