import assert from 'node:assert/strict';
import { hook } from '../support/hooks';
import { lessonTitles, PRIVATE, seenByGit, withUserSetup } from '../support/private';
import type { Sandbox } from '../support/sandbox';
import { briefing, choices, PLAN, withTracks, work } from '../support/tracks';

const FILES = {
  'packages/api/HANDOFF.md': PLAN,
  'packages/api/src/db.ts': '// db\n',
  'packages/web/index.ts': '// web\n',
  'scripts/seed.sh': '# seed\n',
};
const ROOTS = {
  'a committed ledger': () => withTracks({ files: FILES }),
  'a private ledger': async () => withUserSetup(FILES),
};

describe('a package in a monorepo', () => {
  for (const [kind, start] of Object.entries(ROOTS)) {
    it(`has the lessons and decisions of ${kind} at the root, which has none of the package's`, async () => {
      const box: Sandbox = await start();
      const api = box.at('packages/api');
      await work(box.at('packages/web'), 'web');
      await work(api, 'api');
      assert.equal((await box.call('status')).nextAction, 'Review web');
      assert.deepEqual([await lessonTitles(box), await choices(box)], [['Lesson web'], ['Choice web']]);
      assert.deepEqual(
        [await lessonTitles(api), await choices(api)],
        [
          ['Lesson api', 'Lesson web'],
          ['Choice api', 'Choice web'],
        ],
      );
      assert.match(await briefing(api), /Choice web[^]*Rule of web/);
      assert.doesNotMatch(await briefing(api), /Review web/);
      const { hits } = await api.call('search', { query: 'web' });
      assert.deepEqual([...new Set(hits.map(({ kind }) => kind))].sort(), ['decisions', 'lessons']);
    });
  }

  it("may not contradict the root's decision, and supersedes it for itself alone", async () => {
    const box = await withTracks({ files: FILES });
    const api = box.at('packages/api');
    await box.call('decide', { topic: 'Tests', choice: 'Mocha', why: 'Known.' });
    const rival = { topic: 'Tests', choice: 'Vitest', why: 'Faster.' };
    await assert.rejects(api.call('decide', rival), /Mocha/);
    await api.call('decide', { ...rival, supersede: true });
    assert.deepEqual([await choices(box), await choices(api)], [['Mocha'], ['Vitest']]);
  });

  it("reads the paths in the root's lessons as the root means them", async () => {
    const box = await withTracks({ files: FILES });
    const api = box.at('packages/api');
    const rule = 'Run `scripts/seed.sh` after you change `packages/api/src/db.ts`';
    await box.call('lessons add', { title: 'Seed again', context: 'Tests failed.', rule });
    assert.doesNotMatch(await briefing(api), /\[(?:gone|not found)/);
    assert.equal((await api.call('why', { path: 'src/db.ts' })).items[0].kind, 'lesson');
    const reply = await hook(api, 'tool', {
      tool_name: 'Edit',
      tool_input: { file_path: api.path('src/db.ts') },
    });
    assert.match(reply.hookSpecificOutput.additionalContext, /Seed again/);
  });

  it("has what a branch has learnt at the root, and pins a lesson in the root's own file", async () => {
    const box = withUserSetup(FILES);
    const login = box.worktree('login');
    await login.call('lessons add', { title: 'Dry first', context: 'It cracked.', rule: 'Dry it for a day' });
    await login.at('packages/api').call('lessons pin', { lesson: 'Dry first' });
    assert.match(box.read(`${PRIVATE}/.handoff/tracks/login/lessons.md`), /pinned/);
    assert.equal(seenByGit(login), '');
  });
});
