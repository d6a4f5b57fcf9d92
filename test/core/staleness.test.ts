import assert from 'node:assert/strict';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { state } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

const codes = async (box: Sandbox, context = {}) =>
  (await box.call('status', {}, context)).staleness.map(({ code }) => code);
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

/** File times advance in ticks of a few milliseconds; later work must fall in a later tick. */
const later = () => pause(25);

async function closedProject({ git = true } = {}) {
  const box = new Sandbox({
    'src/tides.ts': '1',
    'HANDOFF.md': `${state('one')}\n## Key paths\n- \`src/tides.ts:12\` — calls \`table.load\`\n`,
  });
  if (git) box.commit();
  box.write('src/tides.ts', 'changed before the close');
  await later();
  await box.call('close', { next: 'Round the heights' });
  await later();
  return box;
}

describe('staleness', () => {
  it('does not come from the work that the handoff describes, or from committing the ledger', async () => {
    const box = await closedProject();
    assert.deepEqual(await codes(box), []);
    box.commit();
    assert.deepEqual(await codes(box), []);
    box.git('clone', '-q', '.', '../clone');
    assert.deepEqual(await codes(box, { root: join(box.base, 'clone') }), []);
    await box.call('split');
    box.commit();
    assert.deepEqual(await codes(box), []);
  });

  const moves = {
    'a commit': [(box) => (box.commit(), box.write('src/new.ts', ''), box.commit()), ['commits']],
    'a commit that leaves the ledger out': [(box) => box.git('commit', '-qm', 'Work', 'src'), ['commits']],
    'a commit before the ledger is committed': [
      (box) => (box.git('commit', '-qm', 'Work', 'src'), box.commit()),
      ['commits'],
    ],
    'later work that is committed with the ledger': [
      (box) => (box.write('src/new.ts', ''), box.commit()),
      ['commits'],
    ],
    'a changed file': [(box) => box.write('src/tides.ts', '3'), ['changed-files']],
    'another branch': [(box) => box.git('checkout', '-qb', 'other'), ['branch']],
    'a key path that is gone': [(box) => box.remove('src/tides.ts'), ['changed-files', 'missing-paths']],
  };
  for (const [name, [move, expected]] of Object.entries(moves)) {
    it(`comes from ${name}`, async () => {
      const box = await closedProject();
      move(box);
      assert.deepEqual(await codes(box), expected);
    });
  }

  it('ends when the handoff is declared still right', async () => {
    const box = await closedProject();
    box.git('checkout', '-qb', 'other');
    box.git('commit', '-qm', 'Work', 'src');
    assert.equal((await box.call('touch')).stale, false);
  });

  it('comes from age past the setting', async () => {
    const box = await closedProject();
    assert.deepEqual(await codes(box, { now: () => daysAgo(-4) }), ['age']);
    box.write('.handoff/config.json', '{"staleAfterHours": 200}');
    assert.deepEqual(await codes(box, { now: () => daysAgo(-4) }), []);
  });

  it("is not hidden by a fresh clone's file times", async () => {
    const box = new Sandbox({ 'HANDOFF.md': state('undated'), 'a.ts': '' });
    box.env.GIT_COMMITTER_DATE = daysAgo(30.5).toISOString();
    box.commit();
    box.git('clone', '-q', '.', '../clone');
    box.root = join(box.base, 'clone');
    assert.deepEqual((await box.call('status')).reasons, ['written 30 days ago']);
  });

  it('is not hidden by a date in the future', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'updated_at: 2099-01-01T00:00:00Z\n' });
    utimesSync(box.path('HANDOFF.md'), daysAgo(9), daysAgo(9));
    assert.deepEqual(await codes(box), ['age']);
  });

  it('is not hidden by `check --fix` when the handoff states only its day', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '# H\nDate: 2026-03-09\n## Next\n- Go on\n', 'a.ts': '' });
    const at = (time: string) => new Date(`2026-03-09T${time}`);
    utimesSync(box.path('HANDOFF.md'), at('09:00'), at('09:00'));
    utimesSync(box.path('a.ts'), at('15:00'), at('15:00'));
    await box.call('check', { fix: true });
    assert.deepEqual(await codes(box, { now: () => at('16:00') }), ['changed-files']);
  });

  it('does not take a sentence about a branch for its name', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '# H\n- Branch merged, tests pass\n' });
    box.commit();
    assert.deepEqual(await codes(box), []);
    box.write('HANDOFF.md', '# H\nBranch `other`\n');
    assert.deepEqual(await codes(box), ['branch']);
  });

  it('counts commits truly, or says that there may be more', async () => {
    const box = await closedProject();
    box.commit();
    const work = (count: number) => {
      for (let made = 0; made < count; made++) {
        box.append('src/tides.ts', '.');
        box.git('commit', '-qam', 'Work');
      }
    };
    work(98);
    assert.deepEqual((await box.call('status')).reasons, ['98 commits since it was written']);
    work(7);
    const { reasons, staleness } = await box.call('status');
    assert.deepEqual([reasons, staleness[0].orMore], [['100 or more commits since it was written'], true]);

    await box.call('touch');
    box.commit();
    box.git('checkout', '-qb', 'side');
    work(3);
    box.git('checkout', '-q', 'main');
    box.git('merge', '-q', '--no-ff', '--no-edit', 'side');
    assert.deepEqual((await box.call('status')).reasons, ['1 or more commits since it was written']);
  });

  it('takes a key path for gone only if it was there', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '# H\n## Key files\n- `tests/new.js`\n- `src/old.js`\n' });
    assert.deepEqual(await codes(box), []);
    box.write('src/old.js', '');
    box.commit();
    box.remove('src');
    box.commit();
    assert.deepEqual((await box.clone().call('status')).gonePaths, ['src/old.js']);
  });

  it('works without git', async () => {
    const box = await closedProject({ git: false });
    box.write('node_modules/x/index.js', '');
    assert.deepEqual(await codes(box), []);
    box.write('src/new.ts', '');
    assert.deepEqual((await box.call('status')).reasons, [
      '1 file changed since it was written (src/new.ts)',
    ]);
  });

  it('runs no git in an untrusted workspace', async () => {
    const box = await closedProject();
    box.git('commit', '-qm', 'Work', 'src');
    assert.deepEqual([await codes(box), await codes(box, { trusted: false })], [['commits'], []]);
  });

  it('does not miss key paths that lie deeper, outside, or are no paths', async () => {
    const paths = [
      '`tides.ts`',
      '`../other/file.ts`',
      '`~/notes.md`',
      '`npm run build`',
      'https://example.com/a.md',
      '`src/**/*.ts`',
      '`views/`',
      '`origin/main`',
      'Node.js 22',
      '`gone/file.ts`',
    ];
    const box = new Sandbox({
      'src/tides.ts': '',
      'src/views/map.ts': '',
      'gone/file.ts': '',
      'HANDOFF.md': `# H\n## Key files\n- ${paths.join('\n- ')}\n`,
    });
    box.write('../home/.session-handoff/.keep', '');
    utimesSync(box.path('HANDOFF.md'), daysAgo(-1), daysAgo(-1));
    assert.deepEqual(await codes(box), []);
    box.remove('gone');
    assert.deepEqual((await box.call('status')).reasons, ['1 key path is gone (gone/file.ts)']);
  });
});
