import assert from 'node:assert/strict';
import { runHook } from '../support/hooks';
import { connect } from '../support/mcp';
import { Sandbox } from '../support/sandbox';
import { committedLedger, openItems, PLAN, states, withTracks } from '../support/tracks';

const SIXTEEN = Array.from({ length: 16 }, (_, number) => `Item ${number}, with a comma`);

describe('parallel writers', () => {
  const places = {
    'one handoff': async () => [new Sandbox({ 'HANDOFF.md': '## Next steps\n' }), undefined],
    'a track that does not exist yet': async () => [(await withTracks()).worktree('Fix/登录'), undefined],
    'a named track that does not exist yet': async () => [await withTracks(), 'My Notes'],
  };
  for (const [name, prepare] of Object.entries(places)) {
    it(`lose none of 16 updates at once to ${name}`, async () => {
      const [box, track] = await prepare();
      const results = await Promise.all(
        SIXTEEN.map((item) => box.start(['update', '--add', item, ...(track ? ['--track', track] : [])])),
      );
      for (const { status, stderr } of results) assert.equal(status, 0, stderr);
      assert.deepEqual((await openItems(box, { track })).sort(), SIXTEEN.toSorted());
      assert.ok((await states(box)).length <= 1);
    });
  }

  it('are told on the command line what was carried over', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    box.json(['setup', 'claude', '--yes']);
    for (const id of ['a', 'b']) runHook(box, 'claude', 'SessionStart', { session_id: id });
    const close = (id: string) =>
      box.cli(['close', '--from', '-'], {
        input: `${PLAN}- [ ] Item of ${id}\n`,
        env: { CLAUDE_CODE_SESSION_ID: id },
      }).stdout;
    close('a');
    assert.match(close('b'), /Carried over, since another session added it.*\n- Item of a\n/);
    assert.match(box.read('HANDOFF.md'), /- \[ \] Item of a\n/);
  });

  it('repeat item flags, and list tracks', async () => {
    const side = (await withTracks()).worktree('login');
    assert.match(
      side.json(['update', '--add', 'A', '--add', 'B', '--tried', 'C', '--why', 'D']).revision,
      /^\w{12}$/,
    );
    assert.equal(side.json(['close', '--done', 'A', '--next', 'E', '--title', 'T']).anchor, 'login/H-0001');
    assert.match(side.cli(['tracks']).stdout, /^\* login \(not merged, 0 minutes ago\): E\n {2}- \[ \] B\n$/);
    assert.equal(side.cli(['update', '--tried', 'X']).status, 2);
    assert.match(side.cli(['show', 'nope/H-0001']).stderr, /no track named nope/);
  });

  it('reach the worktree that their session has moved into, through a server that stayed behind', async () => {
    const box = await committedLedger();
    box.json(['setup', 'claude', '--yes']);
    box.commit();
    const [one, two] = [box.worktree('one'), box.worktree('two')];
    const server = await connect(box, { name: 'claude-code', env: { CLAUDE_CODE_SESSION_ID: 'moved' } });
    // Two subagents of one session, each in a worktree, whose calls overlap.
    const calls = [
      [one, { add: 'For one' }],
      [two, { add: ['For two'] }],
    ];
    try {
      for (const [place, input] of calls)
        runHook(box, 'claude', 'PreToolUse', {
          session_id: 'moved',
          cwd: place.root,
          tool_name: 'mcp__handoff__update',
          tool_input: input,
        });
      for (const [, input] of calls) assert.equal((await server.call('update', input)).isError, false);
    } finally {
      await server.close();
    }
    assert.deepEqual([(await openItems(one)).at(-1), (await openItems(two)).at(-1)], ['For one', 'For two']);
    assert.equal(box.git('status', '--porcelain'), '');
  });
});
