import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { hook, nextTick, refusal, SESSION, setUpProject } from '../support/hooks';
import { REPO, Sandbox } from '../support/sandbox';
import { claudeTranscript } from '../support/sessions';

const titles = async (box: Sandbox) => (await box.call('inbox list')).items.map(({ title }) => title);
const inboxOf = (box: Sandbox) => join(box.home, '.claude/handoffs');
const briefing = async (box: Sandbox, id = 'reader', source = 'startup') =>
  (await hook(box, 'start', { session_id: id, source })).hookSpecificOutput.additionalContext;

async function project(handoff = '# HANDOFF\n\nnext_action: Calibrate the kiln\n') {
  const box = await setUpProject({ 'a.ts': '1', 'b.ts': '1', 'HANDOFF.md': handoff });
  box.commit();
  await nextTick();
  return box;
}

/** A session that is asked for `request`, edits `files`, and meets `event`. */
async function worked(box: Sandbox, request: string, files: string[], event = 'end') {
  const session = claudeTranscript(box);
  const payload = { session_id: session.id, transcript_path: session.path };
  await hook(box, 'start', payload);
  session.ask(request);
  for (const file of files) {
    await refusal(box, 'Write', { file_path: file }, payload);
    box.write(file, request);
  }
  session.say(`Reply to ${files.join()}`);
  await hook(box, event, payload);
  await nextTick();
  return { ...session, payload };
}

describe('a checkpoint in the briefing', () => {
  it('ranks below an older written note, even one that is named like a checkpoint', async () => {
    const box = await project();
    await box.call('inbox add', { slug: 'checkpoint-glaze', text: '# Glazing\n\nThe heron glaze cracks.\n' });
    await worked(box, 'Fix a typo', ['a.ts']);
    assert.deepEqual(await titles(box), ['Glazing', 'Checkpoint: Fix a typo']);
    const text = await briefing(box);
    assert.match(text, /_checkpoint-glaze\.md[^]*_checkpoint-fix-a-typo\.md[^]*The heron glaze cracks/);
    assert.doesNotMatch(text, /Reply to a\.ts/);
  });

  it('is quoted only in its own worktree, also after the project has moved', async () => {
    const box = await project();
    const tree = box.worktree('login');
    await nextTick();
    await worked(tree, 'Add the login form', ['a.ts']);
    assert.match(await briefing(tree), /Reply to a\.ts/);
    assert.match(await briefing(box), /_checkpoint-add-the-login-form\.md .*another worktree/);
    assert.doesNotMatch(await briefing(box, 'another'), /Reply to a\.ts/);
    box.git('worktree', 'move', tree.root, join(box.base, 'moved'));
    assert.match(await briefing(box.at('../moved'), 'third'), /Reply to a\.ts/);
  });

  it('is the session’s own after a compaction, beside a written note and despite a newer checkpoint', async () => {
    const box = await project();
    const { id } = await worked(box, 'Parse the tide tables', ['a.ts'], 'compact');
    await worked(box, 'Draw the moon chart', ['b.ts']);
    await box.call('inbox add', { slug: 'glaze', text: '# Glazing\n\nThe heron glaze cracks.\n' });
    const text = await briefing(box, id, 'compact');
    assert.match(text, /heron glaze cracks[^]*own checkpoint[^]*Reply to a\.ts/);
    assert.doesNotMatch(text, /Reply to b\.ts/);
  });

  it('comes back to its session when all was committed before the compaction, and to nobody else', async () => {
    const box = await project();
    const { id, payload } = await worked(box, 'Parse the tide tables', ['a.ts'], 'stop');
    box.commit('Parse tides');
    await hook(box, 'compact', payload);
    assert.match(await briefing(box, id, 'compact'), /own checkpoint[^]*- \w{7} Parse tides/);
    assert.deepEqual(await titles(box), []);
  });

  it('keeps where a long session stopped, before its middle requests', async () => {
    const box = await project();
    const session = await worked(box, 'Parse the tide tables', ['a.ts'], 'stop');
    for (let step = 0; step < 200; step++) session.ask(`Step ${step}: ${'go on with it '.repeat(10)}`);
    session.tool('Bash', { command: 'npm test' }, { failed: true, output: 'Exit code 1\nneap is undefined' });
    session.ask('Now the neap tides');
    await hook(box, 'compact', session.payload);
    const text = await briefing(box, session.id, 'compact');
    assert.match(text, /> Parse the tide tables[^]*> Now the neap tides[^]*> neap is undefined/);
  });

  it('shrinks to its name once a later handoff has passed over it, and stays pending', async () => {
    const box = await project();
    await worked(box, 'Parse the tide tables', ['a.ts']);
    await box.call('close', { text: '# HANDOFF\n\nnext_action: Publish the docs\n' });
    const text = await briefing(box);
    assert.match(text, /not known to be committed: 1 \(Parse the tide tables\)/);
    assert.doesNotMatch(text, /Reply to a\.ts/);
    assert.deepEqual(await titles(box), ['Checkpoint: Parse the tide tables']);
  });
});

describe('a checkpoint retires', () => {
  const PENDING = ['Checkpoint: Parse the tide tables'];
  async function left(handoff?: string) {
    const box = await project(handoff);
    return { box, session: await worked(box, 'Parse the tide tables', ['a.ts', 'b.ts']) };
  }

  it('when its work is committed, without a reader writing anything, and is then cleaned', async () => {
    const box = await project();
    for (const number of [1, 2, 3]) await worked(box, `Tidy module ${number}`, [`m${number}.ts`]);
    box.commit();
    box.write('m1.ts', 'later work');
    const before = box.snapshot(inboxOf(box));
    assert.doesNotMatch(await briefing(box), /Tidy module|_checkpoint-/);
    assert.deepEqual(await titles(box), []);
    const { pending, consumed } = (await box.call('inbox overview')).groups;
    assert.deepEqual([pending.total, consumed.total], [0, 3]);
    assert.deepEqual(box.snapshot(inboxOf(box)), before);
    assert.equal((await box.call('inbox clean', { days: 0 })).cleaned.length, 3);
  });

  const NEITHER: Record<string, (box: Sandbox) => unknown> = {
    'a commit of some of it': (box) => box.git('commit', '-m', 'Half', 'a.ts'),
    'an empty commit': (box) => box.git('commit', '--allow-empty', '-m', 'Nothing'),
    'a reset': (box) => box.git('reset', '--hard'),
    'a commit that is undone': (box) => [box.commit(), box.git('reset', 'HEAD~')],
    'a stash and other changes to its files': (box) => {
      box.git('stash');
      for (const file of ['a.ts', 'b.ts']) box.write(file, 'other');
      box.commit();
    },
    'another worktree’s commit of its files, and a handoff there': async (box) => {
      const tree = box.worktree('other');
      for (const file of ['a.ts', 'b.ts']) tree.write(file, 'other');
      tree.commit();
      await tree.call('close', { done: ['Parse the tide tables'], next: 'Rest' });
      assert.deepEqual(await titles(tree), PENDING);
    },
    'an update of something else': (box) => box.call('update', { add: ['Order more clay'] }),
    'a note on something else': async (box) => {
      const { name } = await box.call('inbox add', { slug: 'clay', text: '# Order more clay\n' });
      assert.deepEqual(await titles(box), ['Order more clay', ...PENDING]);
      await box.call('inbox consume', { name });
    },
  };
  for (const [name, act] of Object.entries(NEITHER)) {
    it(`not for ${name}`, async () => {
      // The task that the session was given stands in the handoff all along.
      const { box } = await left(
        '# HANDOFF\n\nnext_action: Parse the tide tables\n\n## Open / next\n\n- [ ] Check a.ts and b.ts\n',
      );
      await act(box);
      await box.call('inbox clean', { days: 0 });
      assert.deepEqual(await titles(box), PENDING);
    });
  }

  it('not for other work on its only file', async () => {
    const box = await project();
    await worked(box, 'Parse the tide tables', ['a.ts']);
    await box.call('update', { add: ['Give a.ts a dark mode'] });
    assert.deepEqual(await titles(box), PENDING);
  });

  const HANDED_OFF: Record<string, (box: Sandbox, id: string) => unknown> = {
    'a close of its task by anyone': (box) =>
      box.call('close', { done: ['Tide tables are read'], next: 'Rest' }),
    'any handoff by its own session': (box, sessionId) =>
      box.call('update', { next: 'Rest' }, { actor: { surface: 'mcp', sessionId } }),
    'an edit by hand that names its files': (box) =>
      box.append('HANDOFF.md', '\nHalf done: `a.ts`, `b.ts`.\n'),
    'a note on it': (box) =>
      box.call('inbox add', { slug: 'x', text: '# Note\n\nThe tide tables lack May.\n' }),
  };
  for (const [name, act] of Object.entries(HANDED_OFF)) {
    it(`for ${name}`, async () => {
      const { box, session } = await left();
      await act(box, session.id);
      assert.deepEqual(
        (await titles(box)).filter((title) => title !== 'Note'),
        [],
      );
    });
  }

  it('when its worktree is removed after a commit, but not when it is thrown away', async () => {
    const box = await project();
    const [kept, lost] = [box.worktree('kept'), box.worktree('lost')];
    await worked(kept, 'Draw the moon chart', ['b.ts']);
    await worked(lost, 'Parse the tide tables', ['a.ts']);
    kept.commit();
    for (const { root } of [kept, lost]) box.git('worktree', 'remove', '--force', root);
    assert.deepEqual(await titles(box), PENDING);
  });

  it('only when the last of more files than its tag can name is committed', async () => {
    const box = await project();
    const session = await worked(box, 'Parse the tide tables', [], 'stop');
    for (let index = 100; index < 400; index++) box.write(`tables/of-station-${index}.ts`, '');
    await hook(box, 'end', session.payload);
    box.git('add', '.', ':!tables/of-station-399.ts');
    box.git('commit', '-m', 'Most');
    assert.deepEqual(await titles(box), PENDING);
    box.commit();
    assert.deepEqual(await titles(box), []);
  });

  it('for good, also when its session is resumed after somebody else’s commit', async () => {
    const box = await project();
    const session = claudeTranscript(box);
    const payload = { session_id: session.id, transcript_path: session.path };
    const lastWeek = new Date(Date.now() - 7 * 86_400_000).toISOString();
    const edit = { type: 'tool_use', name: 'Write', input: { file_path: box.write('a.ts', '2') } };
    session.add({ type: 'assistant', timestamp: lastWeek, message: { content: [edit] } });
    await hook(box, 'end', payload);
    assert.deepEqual(await titles(box), ['Checkpoint: Changes to a.ts']);
    box.commit();
    await nextTick();
    await nextTick();
    await hook(box, 'start', { ...payload, source: 'resume' });
    session.ask('What did you change?');
    await hook(box, 'end', payload);
    assert.deepEqual(await titles(box), []);
  });

  it('no more once it is restored, whether or not it had been renamed', async () => {
    for (const isRenamed of [false, true]) {
      const { box } = await left();
      const [{ name }] = (await box.call('inbox list')).items;
      box.commit();
      if (isRenamed) await box.call('inbox clean');
      await box.call('inbox restore', { name });
      await box.call('inbox clean');
      assert.deepEqual(await titles(box), PENDING);
    }
  });

  it('also if a released version wrote it', async () => {
    const box = await project();
    const text = readFileSync(join(REPO, 'test/fixtures/frozen/v1/agents/checkpoint.txt'), 'utf8');
    box.write(
      join(inboxOf(box), '2026-11-02_143000_checkpoint-claude-55555555.md'),
      text
        .replace('"/projects/tidepost"', JSON.stringify(box.root))
        .replace('2026-11-02T', '2020-11-02T')
        .replaceAll('\n', '\r\n')
        .replaceAll('`\r', '` \r')
        .replace('5555\r', '5555  \r'),
    );
    box.write(box.path('.claude/handoffs/2019-01-01_glaze.md'), '# Glazing\n');
    assert.deepEqual(await titles(box), ['Glazing', 'Checkpoint: Round the tide heights']);
    assert.match(await briefing(box, SESSION, 'compact'), /own checkpoint[^]*Half of the tables/);
    box.write('heights.ts', '');
    box.commit();
    assert.deepEqual(await titles(box), ['Glazing']);
  });
});

describe('the times of inbox notes', () => {
  const add = (box: Sandbox, slug: string, TZ: string) =>
    box.json(['inbox', 'add', '--slug', slug, '--from', '-'], { input: `# ${slug}\n`, env: { TZ } }).path;
  const listed = (box: Sandbox, TZ: string) => box.json(['inbox', 'list'], { env: { TZ } }).items;

  it('carry their offset, which orders them in any zone', () => {
    const box = new Sandbox();
    const paths = [add(box, 'earlier', 'Asia/Seoul'), add(box, 'later', 'America/Denver')];
    // As after a copy to another machine.
    for (const path of paths) utimesSync(path, 1000, path.includes('later') ? 1001 : 1000);
    for (const zone of ['UTC', 'Asia/Seoul'])
      assert.match(
        listed(box, zone)
          .map(({ title, createdAt }) => `${title} ${createdAt}`)
          .join(),
        /^later \S+-0[67]:00,earlier \S+\+09:00$/,
      );
  });

  it('are worked out for a released version’s note, and follow a name that was changed by hand', () => {
    const box = new Sandbox();
    const old = add(box, 'earlier', 'Asia/Seoul');
    const written = new Date(listed(box, 'UTC')[0].createdAt);
    box.write(old, box.read(old).replace(/,"created":"[^"]+"/, ''));
    utimesSync(old, written, written);
    const later = add(box, 'later', 'UTC');
    assert.deepEqual(
      listed(box, 'UTC').map(({ title }) => title),
      ['later', 'earlier'],
    );
    renameSync(later, join(inboxOf(box), '2020-01-02_030405_later.md'));
    assert.equal(listed(box, 'UTC')[1].createdAt, '2020-01-02T03:04:05');
    assert.equal(readdirSync(inboxOf(box)).filter((name) => name.endsWith('.md')).length, 2);
  });
});
