import assert from 'node:assert/strict';
import { utimesSync } from 'node:fs';
import { hook, nextTick, refusal, setUpProject } from '../support/hooks';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript, codexTranscript, geminiTranscript } from '../support/sessions';

const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const draftOf = (box: Sandbox, { id }) => box.call('sessions draft', { id });
const pending = async (box: Sandbox) => (await box.call('inbox list')).items;

async function repository() {
  const box = new Sandbox({ 'a.ts': '1', 'gone.ts': '1', 'dirty.ts': '1' });
  box.commit('Before the session');
  box.write('dirty.ts', '2');
  await nextTick();
  await nextTick();
  return box;
}

/** Each client's records of a slash command and of a shell call, as the real ones write them. */
const CLIENTS = {
  claude(box: Sandbox) {
    const session = claudeTranscript(box);
    return {
      ...session,
      slash: (name: string, args: string) =>
        session.ask(
          `<command-message>${name}</command-message>\n<command-name>/${name}</command-name>\n<command-args>${args}</command-args>`,
        ),
      shell: (command: string, output = '', code = 0) =>
        session.tool(
          'Bash',
          { command },
          { failed: code > 0, output: code ? `Exit code ${code}\n${output}` : output },
        ),
    };
  },
  codex(box: Sandbox) {
    const session = codexTranscript(box);
    let calls = 0;
    const call = (name: string, input: object, status: string, text: string) => {
      const call_id = String(calls++);
      session.item({ type: 'function_call', name, call_id, arguments: JSON.stringify(input) });
      const output = `Chunk ID: 1\nWall time: 0.1 seconds\nProcess ${status}\nOriginal token count: 2\nOutput:\n${text}`;
      session.item({ type: 'function_call_output', call_id, output });
    };
    return {
      ...session,
      slash: (name: string, args: string) => session.ask(`/${name} ${args}`),
      shell(cmd: string, output = '', code = 0) {
        call('exec_command', { cmd }, 'running with session ID 7', '');
        call('write_stdin', { session_id: 7 }, `exited with code ${code}`, output);
      },
    };
  },
  gemini(box: Sandbox) {
    const session = geminiTranscript(box);
    const add = (fields: object) => session.add({ timestamp: new Date().toISOString(), ...fields });
    let calls = 0;
    return {
      ...session,
      slash: (name: string, args: string) =>
        add({
          type: 'user',
          content: [{ text: 'Expanded' }],
          displayContent: [{ text: `/${name} ${args}` }],
        }),
      shell(command: string, text = '', code = 0) {
        const output = `<untrusted_context>\nOutput: ${text}\n${code ? `Exit Code: ${code}\n` : ''}Process Group PGID: 3\n</untrusted_context>`;
        const result = [{ functionResponse: { response: { output } } }];
        const call = {
          id: String(calls++),
          name: 'run_shell_command',
          args: { command },
          status: 'success',
          result,
        };
        add({ type: 'gemini', toolCalls: [call] });
      },
    };
  },
};

describe('the drafter', () => {
  for (const [client, start] of Object.entries(CLIENTS)) {
    it(`finds requests, commits, shell changes and the last failure in a ${client} transcript`, async () => {
      const box = await repository();
      const session = start(box);
      session.ask('hi');
      session.ask('修复潮汐表的舍入');
      session.slash('review', 'a.ts');
      box.write('a.ts', '2');
      box.git('commit', '-qm', 'Round heights', 'a.ts');
      session.shell('git commit -qm "Round heights" a.ts');
      session.shell('git commit -m Elsewhere', '[side 1234abc] Elsewhere\n 1 file changed');
      box.write('generated.ts', '');
      box.remove('gone.ts');
      session.shell('npm run generate > scratch.log; rm scratch.log gone.ts');
      session.shell('npm run lint', 'an earlier error', 1);
      session.shell(`TOKEN=${TOKEN} npm test`, `${'noise\n'.repeat(5000)}neap is undefined ${TOKEN}`, 2);
      session.shell('ls');
      session.ask('yes');

      const { text, name, path } = await draftOf(box, session);
      assert.equal(name, '修复潮汐表的舍入');
      assert.match(path, /_checkpoint-修复潮汐表的舍入\.md$/);
      for (const written of [text, box.read(path)]) {
        assert.match(written, /> hi\n[^]*2\. > 修复潮汐表的舍入\n3\. > \/review a\.ts\n[^]*> yes\n/);
        assert.match(written, /Commits made:\n\n- 1234abc Elsewhere\n- \w{7} Round heights\n\n/);
        assert.deepEqual(written.match(/(?<=^- `).*(?=`$)/gm).sort(), ['a.ts', 'generated.ts', 'gone.ts']);
        assert.match(
          written,
          /command:\n\n> TOKEN=\[secret\] npm test\n[^]*> neap is undefined \[secret\]\n/,
        );
        assert.doesNotMatch(written, /ghp_|an earlier error|Expanded|PGID|Chunk ID/);
      }
    });
  }

  it('takes no refused command for a failure, and says when a failure has passed', async () => {
    const box = new Sandbox();
    const session = CLIENTS.claude(box);
    session.shell('npm test', 'red', 1);
    session.shell('npm test');
    session.tool(
      'Bash',
      { command: 'rm -r x' },
      { failed: true, output: "The user doesn't want to proceed" },
    );
    assert.match(
      (await draftOf(box, session)).text,
      /> npm test\n[^]*> red\n\nIt passed when it was run again/,
    );
  });

  for (const client of ['claude', 'codex', 'gemini']) {
    it(`does not let a search that found nothing hide a failure in ${client}`, async () => {
      const box = new Sandbox();
      const session = CLIENTS[client](box);
      session.ask('Round the heights');
      session.shell('grep -q x a.ts && npm test', 'red', 1);
      session.shell('cd src && grep -r "a|b" .', '', 1);
      assert.match((await draftOf(box, session)).text, /> grep -q x a.ts && npm test\n/);
    });
  }

  it('takes the reason for a refusal and the answer to a question for requests', async () => {
    const box = new Sandbox();
    const session = CLIENTS.claude(box);
    const refuse = (rest: string) =>
      session.tool(
        'Bash',
        { command: 'git push' },
        { failed: true, output: `The user doesn't want it. Instead, the user said:\n${rest}` },
      );
    session.ask('Round the heights');
    refuse("Never push.\n\nNote: The user's next message is no request.");
    refuse('The user wants to clarify something.');
    session.tool('AskUserQuestion', {}, { result: { answers: { 'Which unit?': '센티미터' } } });
    session.tool('Read', {}, { output: "The user doesn't want a file in which the user said: this" });
    const { text } = await draftOf(box, session);
    assert.match(text, /Round the heights[^]*Never push\.[^]*Which unit\? → 센티미터/);
    assert.doesNotMatch(text, /no request|clarify|said/);
  });

  it('keeps every request of a long session, and cuts only the long ones', async () => {
    const box = new Sandbox();
    const session = claudeTranscript(box, { title: `Tides ${TOKEN}` });
    session.ask(`The plan: ${'word '.repeat(40_000)}`);
    for (let step = 0; step < 300; step++) session.ask(`Step ${step} of the plan.`);
    const { text, name } = await draftOf(box, session);
    assert.equal(text.match(/> Step \d+ of the plan\.$/gm).length, 300);
    assert.ok(text.length < 60_000 && text.includes(session.path));
    assert.equal(name, 'Tides [secret]');
  });

  it('finds the first request behind more tool output than it parses', async () => {
    const box = new Sandbox();
    const session = CLIENTS.claude(box);
    session.ask('The very first request');
    for (let call = 0; call < 35; call++) session.shell('cat log', 'x'.repeat(1_000_000));
    session.ask('Go on');
    assert.match((await draftOf(box, session)).text, /First request:\n\n> The very first request/);
  });

  it('leaves out what was changed and committed while the session lay closed', async () => {
    const box = await repository();
    const session = claudeTranscript(box);
    const lastWeek = new Date(Date.now() - 7 * 86_400_000);
    session.add({
      type: 'user',
      timestamp: lastWeek.toISOString(),
      message: { content: 'Round the heights' },
    });
    utimesSync(box.write('then.ts', ''), lastWeek, new Date(lastWeek.getTime() + 5000));
    box.write('now.ts', '');
    box.git('commit', '-m', 'Later', 'dirty.ts');
    const { text } = await draftOf(box, session);
    assert.deepEqual(text.match(/(?<=^- `).*(?=`$)/gm), ['then.ts']);
    assert.doesNotMatch(text, /Commits made/);
  });

  it('leaves one draft in the inbox of the session’s project, and none for a dry run', async () => {
    const box = new Sandbox({ '../other/.handoff/config.json': '{"language":"ko"}' });
    const other = box.at('../other');
    const session = claudeTranscript(other);
    session.ask('Round the invoices');
    await box.call('sessions draft', { id: session.id, dryRun: true }, { trusted: false });
    assert.deepEqual(await pending(other), []);
    const { path } = await draftOf(box, session);
    assert.equal((await draftOf(box, session)).path, path);
    session.ask('And the receipts');
    await draftOf(box, session);
    const [item, ...others] = await pending(other);
    assert.deepEqual([others, await pending(box)], [[], []]);
    assert.match(box.read(item.path), /마지막 요청:\n\n> And the receipts/);
  });

  it('leaves a checkpoint at home for a session that ends in another project', async () => {
    const box = await setUpProject({ '../other/HANDOFF.md': '# Other\n' });
    box.env.CLAUDE_PROJECT_DIR = box.root;
    const session = claudeTranscript(box);
    const payload = { session_id: session.id, transcript_path: session.path };
    await hook(box, 'start', payload);
    session.ask('Round the invoices');
    await refusal(box, 'Write', { file_path: 'round.ts' }, payload);
    box.write('round.ts', '');
    await hook(box, 'end', { ...payload, cwd: box.path('../other') });
    assert.deepEqual([(await pending(box)).length, await pending(box.at('../other'))], [1, []]);
  });
});
