import assert from 'node:assert/strict';
import { route } from '../../src/core/routing/route';
import { Sandbox } from '../support/sandbox';
import { task } from '../support/team';

/** The table, a column for each pattern. */
const TABLE = {
  A: { concerns: 'related', handover: 'chain', review: 'self', gate: 'self' },
  B: { concerns: 'pattern', handover: 'none', review: 'none', gate: undefined },
  C: { concerns: 'distinct', handover: 'fanout', review: 'cross', gate: 'other' },
};
const OPTIONS = {
  files: [1, 2, 3, 4, 5, 40],
  concerns: ['related', 'pattern', 'distinct'],
  handover: ['chain', 'none', 'fanout'],
  review: ['self', 'none', 'cross'],
  gate: ['none', 'self', 'other'],
  coordination: [false, true],
};

describe('routing', () => {
  it('follows the table for every combination of answers', () => {
    const combinations = Object.entries(OPTIONS).reduce(
      (partial, [key, values]) =>
        partial.flatMap((answers) => values.map((value) => ({ ...answers, [key]: value }))),
      [{}],
    );
    assert.equal(combinations.length, 972);
    for (const answers of combinations) {
      const { pattern, votes, why, warnings } = route(answers);
      const label = JSON.stringify(answers);
      const column = (key: string) =>
        Object.keys(TABLE).find((each) => TABLE[each][key] === answers[key]) ?? null;
      const files =
        { 1: 'A', 2: 'A', 3: 'B', 4: 'B' }[answers.files] ?? (answers.concerns === 'pattern' ? 'B' : 'C');
      assert.deepEqual(
        votes,
        { files, ...Object.fromEntries(Object.keys(TABLE.A).map((key) => [key, column(key)])) },
        label,
      );

      const count = (each: string) => Object.values(votes).filter((vote) => vote === each).length;
      const allowed = answers.coordination ? ['A', 'B', 'C'] : ['A', 'B'];
      const most = Math.max(...allowed.map(count));
      assert.equal(pattern, most === 0 ? 'B' : allowed.find((each) => count(each) === most), label);
      if (most < 3) assert.match(why, /No pattern has three votes|need no coordination/, label);

      const codes = warnings.map(({ code }) => code);
      if (pattern === 'C') assert.equal(codes.includes('team-for-small-edit'), answers.files <= 2, label);
      assert.equal(
        codes.includes('subagents-for-chain'),
        pattern === 'B' && answers.handover === 'chain',
        label,
      );
    }
  });

  it('answers on the command line, and names a missing answer', () => {
    const box = new Sandbox();
    const flags = '--files 8 --concerns distinct --handover fanout --review cross --gate other'.split(' ');
    assert.match(
      box.cli(['route', ...flags, '--coordination']).stdout,
      /^C: a team\. 5 of[^]*handoff team start/,
    );
    const incomplete = box.cli(['route', ...flags.slice(0, -2)]);
    assert.deepEqual([incomplete.status, /missing --gate/.test(incomplete.stderr)], [2, true]);
  });

  it('fills in what a plan tells, below what the caller says', async () => {
    const routed = (tasks: string[], given = {}) =>
      new Sandbox({ 'tasks/team.md': tasks.join('') }).call('route', { plan: true, ...given });
    const fanOut = [
      task('Schema', ['db/a.sql']),
      task('API', ['api/**'], ['db/a.sql']),
      task('UI', ['ui/a.tsx'], ['db/a.sql']),
    ];
    assert.equal((await routed(fanOut)).pattern, 'C');
    assert.equal(
      (await routed(['a', 'b', 'c', 'd', 'e'].map((name) => task(name, [`l10n/${name}.json`])))).pattern,
      'B',
    );
    assert.equal((await routed([task('A', ['a.ts']), task('B', ['b.ts'], ['a.ts'])])).pattern, 'A');
    assert.equal((await routed(fanOut, { files: 2 })).votes.files, 'A');
  });
});
