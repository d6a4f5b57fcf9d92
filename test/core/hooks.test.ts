import assert from 'node:assert/strict';
import { mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import {
  agentDoes,
  hook,
  nextTick,
  record,
  refusal,
  setUpProject,
  shellEffects,
  userSays,
} from '../support/hooks';
import { Sandbox } from '../support/sandbox';

const pending = async (box: Sandbox) => (await box.call('inbox list')).items;

/** A project in git with a file that was already changed, and a session that has just started. */
async function startedSession(files = {}, client = 'claude') {
  const box = await setUpProject({ 'old.ts': '1', ...files }, client);
  box.commit();
  box.write('old.ts', '2');
  await nextTick();
  await hook(box, 'start', { source: 'startup' }, client);
  await nextTick();
  return box;
}

describe('the start hook', () => {
  it('writes nothing where HANDOFF.md has gone, nor in a folder that the shell wandered into', async () => {
    const box = await setUpProject();
    rmSync(box.path('HANDOFF.md'));
    const before = box.snapshot();
    const elsewhere = join(box.base, 'elsewhere');
    mkdirSync(elsewhere);
    const { hookSpecificOutput } = await hook(box, 'start', { cwd: elsewhere });
    assert.match(
      hookSpecificOutput.additionalContext,
      /briefing for project\n[^]*There is no HANDOFF.md yet/,
    );
    assert.deepEqual([box.snapshot(), box.snapshot(elsewhere)], [before, {}]);
  });

  it('follows a change to the lessons, which it otherwise takes from its cache', async () => {
    const box = new Sandbox();
    for (const rule of ['Use feet.', 'Use feet.', 'Use yard.']) {
      box.write('tasks/lessons.md', `## 2020-01-02: Units\n**Rule:** ${rule}\n`);
      assert.ok((await hook(box, 'start')).hookSpecificOutput.additionalContext.includes(rule));
    }
  });

  it("answers Cursor through Claude Code's settings, unless Cursor has its own hooks", async () => {
    const box = await setUpProject();
    assert.match((await hook(box, 'start', { conversation_id: 'c' })).additional_context, /briefing/);
    await box.call('setup', { client: 'cursor', yes: true });
    assert.equal(await hook(box, 'start', { conversation_id: 'c' }), undefined);
  });

  it('leaves it to the next prompt to brief Gemini CLI after a compression, once', async () => {
    const box = await setUpProject({}, 'gemini');
    await hook(box, 'compact', { trigger: 'auto' }, 'gemini');
    assert.equal(await hook(box, 'prompt', {}, 'gemini'), undefined);
    await hook(box, 'compact', { trigger: 'manual' }, 'gemini');
    assert.match((await hook(box, 'prompt', {}, 'gemini')).hookSpecificOutput.additionalContext, /briefing/);
    assert.equal(await hook(box, 'prompt', {}, 'gemini'), undefined);
  });
});

describe('the before-tool hook', () => {
  let box: Sandbox;
  before(async () => {
    box = await setUpProject({ 'docs/ARCHIVE.md': 'x'.repeat(50_000) });
    await box.call('close', { text: 'A line of history.\n'.repeat(2000) });
    await box.call('close', { text: '# Now\n' });
  });

  it('refuses a whole read of a large archive, naming the commands', async () => {
    const calls = [
      ['Read', { file_path: box.path('ARCHIVE.md') }],
      ['Read', { file_path: 'docs/../archive.md', limit: 2000 }],
      ['read_file', { filePath: 'ARCHIVE.md', startLine: 1, endLine: 5000 }],
      ...[
        'cat ARCHIVE.md',
        'cd docs && cat "../ARCHIVE.md" 2>/dev/null | cat',
        'cat ARCHIVE*.md',
        'tail -n +1 ARCHIVE.md',
        "bash -lc 'cat < ARCHIVE.md'",
      ].map((command) => ['Bash', { command }]),
    ];
    for (const [tool, input] of calls)
      assert.match(
        (await refusal(box, tool, input)) ?? '',
        /handoff search.*handoff show/,
        JSON.stringify(input),
      );
  });

  it('refuses a rewrite of history, naming the command', async () => {
    const calls = [
      ['Write', { file_path: 'ARCHIVE.md', content: '' }],
      ['Edit', { file_path: 'ARCHIVE.md', old_string: 'A', new_string: 'A B' }],
      ['replace', { file_path: 'ARCHIVE_INDEX.md', old_string: 'H-0001', new_string: 'H-0009' }],
      ['apply_patch', { command: '*** Begin Patch\n*** Update File: ARCHIVE.md\n-a\n+b\n*** End Patch' }],
      ...[
        'echo x > ARCHIVE.md',
        ': >ARCHIVE_INDEX.md',
        "sed -i 's/a/b/' ARCHIVE.md",
        'rm -f ARCHIVE*',
        'cp docs/ARCHIVE.md .',
        'ls | tee ARCHIVE.md',
      ].map((command) => ['Bash', { command }]),
    ];
    for (const [tool, input] of calls)
      assert.match(
        (await refusal(box, tool, input)) ?? '',
        /never rewritten.*handoff close/,
        JSON.stringify(input),
      );
  });

  it('lets everything else through', async () => {
    const commands = [
      ...[
        'grep -n tide ARCHIVE.md',
        'cat ARCHIVE.md | grep tide',
        'tail -50 ARCHIVE.md',
        "sed -n '1,80p' ARCHIVE.md",
        'cat HANDOFF.md >> ARCHIVE.md',
      ],
      ...[
        'cp ARCHIVE.md backup.md',
        'git add ARCHIVE.md',
        'git commit -m "rm ARCHIVE.md; cat ARCHIVE.md"',
        "cat > a.md <<'EOF'\ncat ARCHIVE.md\nEOF",
      ],
    ];
    const calls = [
      ['Read', { file_path: 'ARCHIVE.md', offset: 100, limit: 80 }],
      ['Read', { file_path: 'ARCHIVE_INDEX.md' }],
      ['Write', { file_path: 'docs/ARCHIVE.md' }],
      ['Edit', { file_path: 'ARCHIVE_INDEX.md', old_string: '| row |', new_string: '| row |\n| next |' }],
      ['Grep', { path: 'ARCHIVE.md' }],
      ...commands.map((command) => ['Bash', { command }]),
    ];
    for (const [tool, input] of calls)
      assert.equal(await refusal(box, tool, input), undefined, JSON.stringify(input));
    const unrelated = new Sandbox({ 'ARCHIVE.md': `# Retired\n\n${'Old news.\n'.repeat(5000)}` });
    assert.equal(await refusal(unrelated, 'Write', { file_path: 'ARCHIVE.md' }), undefined);
  });

  it('keeps the outgoing HANDOFF.md, once for each text', async () => {
    const own = new Sandbox();
    const calls = [
      ['Write', { file_path: 'HANDOFF.md' }],
      ['Bash', { command: 'cat <<EOF >HANDOFF.md\nnew\nEOF' }],
      ['Bash', { command: `python -c "open('HANDOFF.md','w')"` }],
    ];
    for (const [index, [tool, input]] of calls.entries()) {
      const bytes = Buffer.from(`\ufeff# 状态 ${index}\r\n`, 'utf16le');
      own.write('HANDOFF.md', bytes);
      await nextTick();
      assert.equal((await refusal(own, tool, input)) ?? (await refusal(own, tool, input)), undefined);
      const { texts } = await own.call('overwritten list');
      assert.equal(texts.length, index + 1);
      assert.deepEqual(own.bytes(texts[0].path), bytes);
      assert.equal(
        (await own.call('overwritten show', { revision: texts[0].revision })).text,
        `# 状态 ${index}\r\n`,
      );
    }
  });

  it('reads any shell line without failing', () => {
    const piece = fc.constantFrom(
      ...[
        'cat',
        'sh -c',
        'cd',
        'a*',
        '"',
        "'",
        '\\',
        '<<',
        'E',
        '\n',
        '|',
        '>',
        '$(',
        '`',
        '#',
        ' ',
        'x.md',
        '\0',
        'cp',
      ],
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => Array.isArray(shellEffects(pieces.join(' '), box.root))),
      { seed: 4, numRuns: 500 },
    );
    for (const unit of ['a', '"', '\\', 'a ', '<<a\n', 'cat|', '"a\\"'])
      assert.deepEqual(shellEffects(unit.repeat(1_000_000), box.root), []);
    assert.deepEqual(
      shellEffects('x 2>&1 >> "a b.txt"', box.root).map(({ kind, path }) => [kind, basename(path)]),
      [['append', 'a b.txt']],
    );
  });
});

describe('a checkpoint', () => {
  const TOKEN = `ghp_${'a1B2'.repeat(9)}`;

  it('holds the git state, the files and the masked request, and leaves HANDOFF.md alone', async () => {
    const box = await startedSession();
    const handoff = box.read('HANDOFF.md');
    record(box, userSays(`Fix the 潮汐 parser with ${TOKEN}`));
    box.write('committed.ts', '');
    box.git('add', 'committed.ts');
    box.git('commit', '-m', 'Part');
    box.write('src/tide.ts', '');
    await Promise.all([hook(box, 'end'), hook(box, 'end')]);

    const [item, ...others] = await pending(box);
    assert.deepEqual(others, []);
    const text = box.read(item.path);
    assert.match(
      text,
      /Fix the 潮汐 parser with \[secret\][^]*Branch main at [0-9a-f]{12}, with 2 uncommitted files/,
    );
    assert.match(text, /Files to Read First\n\n- `src\/tide.ts`\n- `committed.ts`\n$/);
    assert.ok(!JSON.stringify(box.snapshot(join(box.home, '.claude/handoffs'))).includes(TOKEN));
    assert.equal(box.read('HANDOFF.md'), handoff);
    assert.match(
      (await hook(box, 'start', { session_id: 'next' })).hookSpecificOutput.additionalContext,
      /Fix the 潮汐 parser/,
    );
  });

  it("is not left by an empty session, nor for another session's edits", async () => {
    const box = await startedSession();
    await refusal(box, 'Write', { file_path: 'theirs.ts' }, { session_id: 'other' });
    box.write('theirs.ts', '');
    await hook(box, 'compact');
    await hook(box, 'end');
    record(box, userSays('What does this do?'));
    await hook(box, 'end');
    assert.deepEqual(await pending(box), []);
  });

  it("gives way to the session's next checkpoint, and to its written handoff", async () => {
    const box = await startedSession();
    for (const request of ['First', 'Second']) {
      record(box, userSays(request));
      box.write(`${request}.ts`, '');
      await hook(box, 'compact');
      assert.deepEqual(
        (await pending(box)).map(({ title }) => title),
        [`Checkpoint: ${request}`],
      );
    }
    await refusal(box, 'mcp__handoff__close', {});
    await box.call('close', { text: '# Done\n' });
    await hook(box, 'end');
    assert.deepEqual(await pending(box), []);
  });

  it('is still left when only another session has closed a task', async () => {
    const box = await startedSession();
    record(box, userSays('Mine'));
    box.write('mine.ts', '');
    await box.call('close', { text: '# Theirs\n' });
    await hook(box, 'end');
    assert.equal((await pending(box)).length, 1);
  });

  it('is saved at the end of a turn for a client without a session end, and without git', async () => {
    const box = await setUpProject({}, 'copilot');
    await hook(box, 'start', {}, 'copilot');
    await nextTick();
    box.write('a.ts', '');
    await hook(box, 'stop', {}, 'copilot');
    assert.match(box.read((await pending(box))[0].path), /not in git[^]*`a.ts`/);
  });
});

describe('the stop reminder', () => {
  const remindedAt = async (box: Sandbox, turns: number, payload = {}) => {
    const found = [];
    for (let turn = 1; turn <= turns; turn++)
      if ((await hook(box, 'stop', payload))?.decision === 'block') found.push(turn);
    return found;
  };

  it('comes once after 8 turns of new work, and again only after a handoff', async () => {
    const box = await startedSession();
    box.write('a.ts', '');
    assert.deepEqual(await remindedAt(box, 10, { stop_hook_active: true }), []);
    assert.deepEqual(await remindedAt(box, 18), [8]);
    await nextTick();
    await box.call('close', { text: '# Done\n' });
    assert.deepEqual(await remindedAt(box, 9), []);
    await nextTick();
    box.write('b.ts', '');
    assert.deepEqual(await remindedAt(box, 3), [1]);
  });

  it('comes at once after a finished item of the todo file', async () => {
    const box = await startedSession({ 'tasks/todo.md': '- [x] Old\n- [ ] Parse\n' });
    box.write('a.ts', '');
    assert.deepEqual(await remindedAt(box, 1), []);
    box.write('tasks/todo.md', '- [x] Old\n- [x] Parse\n');
    assert.deepEqual(await remindedAt(box, 2), [1]);
  });

  it("comes at once after a finished item of the client's own list", async () => {
    const box = await startedSession();
    box.write('a.ts', '');
    record(
      box,
      agentDoes({
        type: 'tool_use',
        name: 'TodoWrite',
        input: { todos: [{ content: 'Parse', status: 'completed' }] },
      }),
    );
    assert.deepEqual(await remindedAt(box, 2), [1]);
  });
});
