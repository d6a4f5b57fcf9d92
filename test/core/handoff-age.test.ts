import assert from 'node:assert/strict';
import { mkdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { edit } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

const DAY = 86_400_000;
const OLD = new Date(Math.floor((Date.now() - 30.5 * DAY) / 1000) * 1000);
const BODY = '## Goal\n\nTides.\n\n## Done\n\n## Open / next\n\n- [ ] Parse\n- [ ] Draw\n- [ ] Print\n';
const status = (box: Sandbox) => box.call('status');
const codes = async (box: Sandbox) => (await status(box)).staleness.map(({ code }) => code);
const days = async (box: Sandbox) =>
  Math.floor((Date.now() - Date.parse((await status(box)).writtenAt)) / DAY);
/** File times advance in ticks of a few milliseconds; later work must fall in a later tick. */
const later = () => pause(25);
/** Leaves the product's home there, and empty. */
const forget = (box: Sandbox) => {
  rmSync(join(box.home, '.session-handoff'), { recursive: true, force: true });
  mkdirSync(join(box.home, '.session-handoff'));
};

const SHAPES = {
  'a stamped file': `# H\n\n${BODY}`,
  'a file with fields kept by hand': `# H\n\nupdated_at: ${OLD.toISOString()}\ngit_head: main\n\n${BODY}`,
  'a free-form file': `# H\n\nLast updated: ${OLD.toISOString()}\nBranch: main\n\n## Next\n\n- [ ] Parse\n- [ ] Draw\n`,
  'an undated file': '# H\n\n## Next\n\n- [ ] Parse\n- [ ] Draw\n',
};

/** Written and committed 30 days ago, with one commit of work since. */
async function oldProject(shape: string) {
  const box = new Sandbox({ 'HANDOFF.md': SHAPES[shape], 'src/a.ts': '1' });
  box.git('init', '-q', '-b', 'main');
  if (shape === 'a stamped file') await box.call('touch', {}, { now: () => OLD });
  for (const path of ['HANDOFF.md', 'src/a.ts']) utimesSync(box.path(path), OLD, OLD);
  box.env.GIT_COMMITTER_DATE = OLD.toISOString();
  box.commit();
  box.env.GIT_COMMITTER_DATE = new Date(Date.now() - 10 * DAY).toISOString();
  box.write('src/a.ts', '2');
  box.commit();
  delete box.env.GIT_COMMITTER_DATE;
  forget(box);
  await later();
  return box;
}

async function holdsEverywhere(box: Sandbox, expected: [days: number, codes: string[]]) {
  const verdict = async (each: Sandbox) => [await days(each), await codes(each)];
  assert.deepEqual(await verdict(box), expected, 'at once');
  box.commit();
  assert.deepEqual(await verdict(box), expected, 'after a commit');
  assert.deepEqual(await verdict(box.clone()), expected, 'in a clone');
}

const TICKS = {
  'a tick by hand': (box) => edit(box, 'HANDOFF.md', '[ ] Parse', '[x] Parse'),
  'a tick in the editor': async (box) =>
    box.call('tick', { line: box.read('HANDOFF.md').split('\n').indexOf('- [ ] Parse') + 1, ticked: true }),
};

for (const shape of Object.keys(SHAPES)) {
  describe(`the age of ${shape}`, () => {
    const keeping = {
      ...TICKS,
      'a checkout': (box) => (box.remove('HANDOFF.md'), box.git('checkout', '--', '.')),
      'a close with no new text': async (box) => (
        TICKS['a tick by hand'](box),
        await box.call('close'),
        box.call('close')
      ),
      'a close with the same text': (box) => box.call('close', { text: box.read('HANDOFF.md') }),
      'a restore': async (box) => {
        await box.call('close', { text: '# H\n\n## Next\n\n- Other work\n' });
        box.commit();
        forget(box);
        await box.call('restore', { anchor: 'H-0001' });
      },
      '`check --fix`': (box) => box.call('check', { fix: true }),
    };
    for (const [name, change] of Object.entries(keeping)) {
      it(`stays after ${name}`, async () => {
        const box = await oldProject(shape);
        await change(box);
        await holdsEverywhere(box, [30, ['commits', 'age']]);
      });
    }

    for (const isSeen of [false, true]) {
      it(`starts again with a rewrite that leaves the old date and branch${isSeen ? ', once seen' : ''}`, async () => {
        const box = await oldProject(shape);
        box.git('checkout', '-qb', 'other');
        if (isSeen) assert.equal((await status(box)).stale, true);
        await later();
        edit(box, 'HANDOFF.md', 'Draw', 'Draw the curve');
        assert.match((await box.call('resume')).text, /Next action \(HANDOFF.md, last changed /);
        await holdsEverywhere(box, [0, []]);
      });
    }

    it('starts again when work is reported as done', async () => {
      const box = await oldProject(shape);
      await box.call('update', { done: ['Parse'] });
      assert.deepEqual([await days(box), await codes(box)], [0, []]);
    });

    it('starts again with a close that brings new words, and the file then gives one answer', async () => {
      const box = await oldProject(shape);
      box.git('checkout', '-qb', 'other');
      await box.call('close', { next: 'Ship' });
      const { updated } = await status(box);
      const text = box.read('HANDOFF.md');
      assert.deepEqual([...new Set(text.match(/\d{4}-\d\d-\d\d/g))], [updated.slice(0, 10)]);
      assert.doesNotMatch(text, /main/);
      assert.ok((await box.call('resume')).text.includes(`dated ${updated}`));
      assert.deepEqual((await box.call('check')).findings, []);
      await holdsEverywhere(box, [0, []]);
    });
  });
}

describe('the age of a handoff', () => {
  it('starts again with a rewrite outside git, and stays after a tick there', async () => {
    const box = new Sandbox({ 'HANDOFF.md': SHAPES['a free-form file'] });
    forget(box);
    assert.equal(await days(box), 30);
    TICKS['a tick by hand'](box);
    assert.equal(await days(box), 30);
    edit(box, 'HANDOFF.md', 'Draw', 'Draw the curve');
    assert.equal(await days(box), 0);
  });

  it('starts again with a rewrite of a close that was never committed', async () => {
    const box = await oldProject('a stamped file');
    await box.call('close', { next: 'Ship' }, { now: () => new Date(Date.now() - 20 * DAY) });
    edit(box, 'HANDOFF.md', 'Draw', 'Draw the curve');
    forget(box);
    await holdsEverywhere(box, [0, []]);
  });

  it('stays after a tick on a file that was once deleted', async () => {
    const box = await oldProject('an undated file');
    box.remove('HANDOFF.md');
    box.commit();
    box.write('HANDOFF.md', SHAPES['an undated file']);
    TICKS['a tick by hand'](box);
    box.commit();
    assert.equal(await days(box), 30);
  });

  it('keeps its own date as the only one through a close with no new text', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '# H\n\nDate: 2020-03-01\n\n## Next\n\n- Parse\n' });
    await box.call('close');
    assert.deepEqual(box.read('HANDOFF.md').match(/\d{4}-\S+/g), ['2020-03-01', '2020-03-01']);
  });

  it('leaves the dates of a log alone', async () => {
    const log = '## 2020-03-02 session\n\n- Drew\n\n## 2020-03-01 session\n\n- Parsed\n';
    const box = new Sandbox({ 'HANDOFF.md': `# H\n\n${log}` });
    await box.call('close', { next: 'Ship' });
    assert.ok(box.read('HANDOFF.md').endsWith(log));
  });

  it('keeps front matter valid', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '---\nupdated_at: 2020-01-01\ngit_head: main\n---\n# H\n' });
    box.commit();
    for (const round of [1, 2]) await box.call('update', { add: [`Item ${round}`] });
    assert.match(box.read('HANDOFF.md'), /^---\nupdated_at: \S+\ngit_head: main @ \w+ # text:\w{8}\n---\n/);
    assert.equal(await days(box), 0);
  });
});

describe('a current handoff', () => {
  /** Work and its handoff, in one commit on a branch. */
  async function onBranch() {
    const box = new Sandbox({ 'a.ts': '1', 'old.ts': '' });
    box.commit();
    box.git('checkout', '-qb', 'feature');
    box.write('a.ts', '2');
    await later();
    await box.call('close', { text: `# H\n\n${BODY}` });
    box.commit();
    await later();
    return box;
  }

  const harmless = {
    ...TICKS,
    'a decision': (box) => box.call('decide', { topic: 'Store', choice: 'SQLite', why: 'One file' }),
    'a lesson': (box) => box.call('lessons add', { title: 'Units', context: 'Feet.', rule: 'Store metres.' }),
    'a fast-forward merge': (box) => (box.git('checkout', '-q', 'main'), box.git('merge', '-q', 'feature')),
    'a merge whose branch is deleted': (box) => {
      box.git('checkout', '-q', 'main');
      box.git('merge', '-q', '--no-ff', '--no-edit', 'feature');
      box.git('branch', '-qd', 'feature');
    },
  };
  for (const [name, change] of Object.entries(harmless)) {
    it(`stays so after ${name}`, async () => {
      const box = await onBranch();
      await change(box);
      await holdsEverywhere(box, [0, []]);
    });
  }

  it('stays so after a tick beside a file that was deleted before it was written', async () => {
    const box = await onBranch();
    box.remove('old.ts');
    await box.call('update', { add: ['Ship'] });
    await TICKS['a tick in the editor'](box);
    const soon = new Date(Date.now() + 60_000);
    for (const path of ['.', 'HANDOFF.md']) utimesSync(box.path(path), soon, soon);
    assert.deepEqual(await codes(box), []);
  });

  it('turns stale on another branch after a rewrite that left a true branch line', async () => {
    const box = await onBranch();
    edit(box, 'HANDOFF.md', 'Draw', 'Draw the curve');
    await later();
    box.git('checkout', '-qb', 'other');
    assert.deepEqual(await codes(box), ['branch']);
  });
});

describe('a ticked next action', () => {
  const template = (action: string, item: string) =>
    `# H\n\n${action}\n\n## Goal\n\n## Done\n\n## Open / next\n\n${item}\n- [ ] Ship\n`;
  const field = 'next_action: Write tests';
  const texts = {
    'in a free-form file': `# H\n\n${field}\n\n## Next\n\n- [x] Write tests\n- [ ] Ship\n`,
    'whose item says more': template(field, '- [x] Write tests for the parser'),
    'whose item is wrapped': template(field, '- [x] Write\n  tests'),
    'whose item has a check mark': template(field, '- Write tests ✅'),
    'that is ticked in its field': template('next_action: [x] Write tests', ''),
    'that is a sentence': template('## Next action\n\nWrite tests', '- [x] Write tests'),
  };
  for (const [name, text] of Object.entries(texts)) {
    it(`${name} does not survive closes`, async () => {
      const box = new Sandbox({ 'HANDOFF.md': text });
      for (const round of [1, 2]) {
        await box.call('close');
        assert.equal((await status(box)).nextAction, 'Ship', `close ${round}`);
        assert.doesNotMatch(box.read('HANDOFF.md'), /next_action.*Write/);
      }
    });
  }

  it('does not survive in a new text that copied the field', async () => {
    const box = new Sandbox({ 'HANDOFF.md': template(field, '- [x] Write tests') });
    await box.call('close', { text: template(field, '') });
    assert.equal((await status(box)).nextAction, 'Ship');
  });

  it('is not one that the close sets, or that an open item still says', async () => {
    const box = new Sandbox({ 'HANDOFF.md': template('', '- [x] Write tests for the parser') });
    await box.call('close', { next: 'Write tests' });
    assert.equal((await status(box)).nextAction, 'Write tests');
    box.write('HANDOFF.md', template(field, '- [x] Write tests for a\n- [ ] Write tests for b'));
    await box.call('close');
    assert.equal((await status(box)).nextAction, 'Write tests');
  });
});
