import assert from 'node:assert/strict';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { endSessionClaims, guardEdit } from '../../src/core/team/guard';
import type { Sandbox } from '../support/sandbox';
import { PLAN, task, teamProject } from '../support/team';

const session = (sessionId: string, agentId?: string, surface = 'cli') => ({
  actor: { surface, client: 'claude', sessionId, agentId },
});
const later = (minutes: number) => ({ now: () => new Date(Date.now() + minutes * 60_000) });
const edit = (box: Sandbox, path: string, overrides: object) =>
  guardEdit(box.context(overrides), [box.path(path)]);
const owners = async (box: Sandbox, overrides = {}) =>
  (await box.call('team status', {}, overrides)).claims.map(({ owner }) => owner);

describe('ownership', () => {
  it('gives 8 simultaneous claims, from two worktrees, exactly one winner', async () => {
    const box = teamProject();
    box.commit();
    const second = join(box.base, 'second');
    box.git('worktree', 'add', '-q', second);
    const runs = await Promise.all(
      Array.from({ length: 8 }, (_, n) =>
        box.start(['team', 'claim', 'Schema', '--as', `agent-${n}`], { cwd: n % 2 ? second : box.root }),
      ),
    );
    assert.deepEqual(runs.map(({ status }) => status).sort(), [0, 1, 1, 1, 1, 1, 1, 1]);
    const winner = `agent-${runs.findIndex(({ status }) => status === 0)}`;
    for (const { stderr } of runs.filter(({ status }) => status))
      assert.match(stderr, new RegExp(`claimed by ${winner}`));
    assert.deepEqual(await owners(box), [winner]);
    assert.equal(box.git('status', '--porcelain'), '');
  });

  it('refuses a stranger and names the owner, in any worktree and through a link', async () => {
    const box = teamProject();
    box.commit();
    const nested = box.path('.claude/worktrees/w');
    box.git('worktree', 'add', '-q', nested);
    symlinkSync(box.path('src'), box.path('link'), 'junction');
    await box.call('team claim', { task: 'schema', as: 'alice' }, session('s1'));
    for (const path of ['src/schema.ts', 'SRC/Schema.ts', 'link/schema.ts', join(nested, 'src/schema.ts')]) {
      for (const root of [box.root, nested]) {
        assert.match(await edit(box, path, { ...session('s2'), root }), /owned by alice.*"Schema"/);
        assert.equal(await edit(box, path, { ...session('s1'), root }), undefined);
      }
    }
    assert.equal(await edit(box, 'src/other.ts', session('s2')), undefined);
    assert.equal(await edit(box, '../src/schema.ts', session('s2')), undefined);
  });

  it('writes nothing when it only reads, or when no team is active', async () => {
    const box = teamProject();
    const before = box.snapshot();
    assert.equal(await edit(box, 'src/schema.ts', session('s1')), undefined);
    await endSessionClaims(box.context(session('s1')));
    for (const name of ['team waves', 'team status', 'team ready', 'decisions']) await box.call(name);
    await box.call('team brief', { task: 'API' });
    assert.deepEqual(box.snapshot(), before);
  });

  it('lets the owner of a claim made outside its session identify itself', async () => {
    for (const claimant of [{}, { actor: { surface: 'mcp' } }, session('stale', undefined, 'mcp')]) {
      const box = teamProject();
      await box.call('team claim', { task: 'Schema', as: 'alice' }, claimant);
      const refusal = await edit(box, 'src/schema.ts', session('s1'));
      const [, caller] = /handoff team claim Schema --as alice --caller (\S+)`/.exec(refusal);
      await assert.rejects(box.call('team claim', { task: 'Schema', as: 'bob', caller }, claimant), {
        code: 'conflict',
      });
      await box.call('team claim', { task: 'Schema', as: 'alice', caller }, claimant);
      assert.equal(await edit(box, 'src/schema.ts', session('s1')), undefined);
      assert.match(await edit(box, 'src/schema.ts', session('s2')), /alice/);
    }
  });

  it('does not let a second session in on the strength of the name alone', async () => {
    const box = teamProject();
    const request = { task: 'Schema', as: 'alice' };
    await box.call('team claim', request);
    await box.call('team claim', request, session('s1'));
    await assert.rejects(box.call('team claim', request, session('s2')), { code: 'conflict' });
    assert.equal(await edit(box, 'src/schema.ts', session('s1')), undefined);
  });

  it('tells apart the subagents of one session', async () => {
    const box = teamProject();
    await box.call('team claim', { task: 'Schema', as: 'alice' }, session('s1'));
    await box.call('team claim', { task: 'Docs', as: 'bob' }, session('s1'));
    assert.equal(await edit(box, 'src/schema.ts', session('s1', 'a')), undefined);
    assert.match(await edit(box, 'docs/x.md', session('s1', 'a')), /owned by bob/);
    assert.match(await edit(box, 'src/schema.ts', session('s1', 'b')), /owned by alice/);
    assert.equal(await edit(box, 'docs/x.md', session('s1', 'b')), undefined);
    assert.equal(await edit(box, 'docs/x.md', session('s1')), undefined);

    await box.call('team claim', { task: 'Schema', as: 'alice', caller: 'claude/s1/helper' }, session('s1'));
    for (const agent of ['a', 'helper'])
      assert.equal(await edit(box, 'src/schema.ts', session('s1', agent)), undefined);
  });

  it('refuses a task whose files another claim holds, and claims none of them', async () => {
    const box = teamProject({ 'tasks/team.md': PLAN + task('Guide', ['g.txt', 'docs/guide*']) });
    await box.call('team claim', { task: 'Docs', as: 'bob' });
    await assert.rejects(
      box.call('team claim', { task: 'Guide', as: 'eve' }),
      /docs\/guide\*, which bob owns/,
    );
    assert.equal(await edit(box, 'g.txt', session('s1')), undefined);
  });

  it('ends a lease after the idle time, which each edit by the owner restarts', async () => {
    const box = teamProject();
    await box.call('team claim', { task: 'Schema', as: 'alice' }, session('s1'));
    await edit(box, 'src/schema.ts', { ...session('s1'), ...later(20) });
    assert.match(await edit(box, 'src/schema.ts', { ...session('s2'), ...later(45) }), /alice/);
    assert.equal(await edit(box, 'src/schema.ts', { ...session('s2'), ...later(51) }), undefined);
    await box.call('team claim', { task: 'Schema', as: 'bob' }, later(51));
    assert.deepEqual(await owners(box, later(51)), ['bob']);
  });

  it('ends a lease with its session, whether that closes or dies', async () => {
    const box = teamProject();
    const live = { pid: process.pid, sessionId: 's2', cwd: box.root };
    const listing = box.write(join(box.home, '.claude/sessions/1.json'), JSON.stringify(live));
    const record = { type: 'user', cwd: box.root, message: { role: 'user', content: 'hi' } };
    for (const id of ['s2', 'unlisted'])
      box.write(join(box.home, `.claude/projects/p/${id}.jsonl`), `${JSON.stringify(record)}\n`);
    await box.call('team claim', { task: 'Schema', as: 'alice' }, session('s1'));
    await box.call('team claim', { task: 'Docs', as: 'bob' }, session('s2'));
    await endSessionClaims(box.context(session('s1')));
    assert.deepEqual(await owners(box), ['bob']);
    rmSync(listing);
    assert.deepEqual(await owners(box), []);

    // A client that never shows as running keeps its claim.
    await box.call('team claim', { task: 'Docs', as: 'carol', caller: 'claude/unlisted' });
    assert.deepEqual(await owners(box), ['carol']);
  });

  it('lets the user release any claim, and an agent only its own', async () => {
    const box = teamProject();
    const claim = () => box.call('team claim', { task: 'Schema', as: 'alice' }, session('s1'));
    await claim();
    for (const name of ['team release', 'team done', 'team fail']) {
      for (const stranger of [session('s2'), { actor: { surface: 'mcp' } }]) {
        await assert.rejects(box.call(name, { task: 'Schema' }, stranger), /claimed by alice/);
      }
    }
    for (const caller of [{}, session('s1'), { actor: { surface: 'editor' } }]) {
      await claim();
      assert.equal((await box.call('team release', { task: 'Schema' }, caller)).owner, 'alice');
    }
    await claim();
    rmSync(box.path('tasks/team.md'));
    await box.call('team release', { task: 'Schema' });
    assert.equal(box.exists('.handoff/team/claims.md'), false);
  });

  it('keeps odd names and paths as they are', async () => {
    const [title, owner] = ["it's a | b <br> $(x)", '张_三 | \\ `x`'];
    const box = teamProject({ 'tasks/team.md': task(title, ['`a|b/__x__ *.md`', 'c']) });
    const claim = await box.call('team claim', { task: title, as: owner });
    assert.deepEqual((await box.call('team status')).claims, [claim]);
    assert.deepEqual([claim.task, claim.owner, claim.files], [title, owner, ['a|b/__x__ *.md', 'c']]);
  });
});

describe('whether a hook enforces a claim', () => {
  const claim = { task: 'Schema', as: 'alice' };
  const warning = async (box: Sandbox, overrides = {}) =>
    (await box.call('team claim', claim, overrides)).unenforced?.id;

  it('is said by the claim and by the status, until an agent is set up', async () => {
    const box = teamProject();
    assert.equal(box.json(['team', 'claim', 'Schema', '--as', 'alice']).enforced, false);
    for (const words of [['claim', 'Schema', '--as', 'alice'], ['status']])
      assert.match(box.cli(['team', ...words]).stdout, /^No hook enforces claims here.*`handoff setup`/m);
    await box.call('setup', { client: 'claude', yes: true });
    const { enforced, enforcedIn, unenforced } = await box.call('team claim', claim);
    assert.deepEqual([enforced, enforcedIn, unenforced], [true, ['Claude Code'], null]);
    assert.doesNotMatch(box.cli(['team', 'status']).stdout, /No hook/);
  });

  it('is no for hooks that are turned off or cannot start, and for a client that has none', async () => {
    const box = teamProject();
    await box.call('setup', { client: 'claude', yes: true });
    const codex = { actor: { surface: 'mcp', client: 'codex', sessionId: 's1' } };
    assert.equal(await warning(box, codex), 'claim-unenforced-in');
    box.write('.claude/settings.local.json', '{ "disableAllHooks": true }');
    assert.equal(await warning(box), 'claim-unenforced');
    box.remove('.claude/settings.local.json');
    box.remove(join(box.home, '.session-handoff/bin'));
    assert.equal(await warning(box), 'claim-unenforced');
  });
});
