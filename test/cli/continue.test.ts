import assert from 'node:assert/strict';
import { delimiter, join } from 'node:path';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript, codexTranscript } from '../support/sessions';
import { inTerminal } from '../support/terminal';

const REQUEST = '--help $(touch pwned) `touch pwned`; "潮汐\' @notes.md';

/** A project whose clients only record how they were started, and end with status 7. */
function project() {
  const box = new Sandbox({ 'HANDOFF.md': '# HANDOFF\n' });
  const log = join(box.base, 'started.json');
  const record = `{ args: process.argv.slice(2), cwd: process.cwd(), isTTY: process.stdin.isTTY, parent: process.env.CLAUDE_CODE_CHILD_SESSION }`;
  const script = `#!${process.execPath}\nrequire('fs').writeFileSync(${JSON.stringify(log)}, JSON.stringify(${record}));\nprocess.exit(7);\n`;
  for (const client of ['claude', 'codex', 'gemini']) box.writeProgram(`../bin/${client}`, script);
  box.env.PATH = box.path('../bin') + delimiter + box.env.PATH;
  return { box, started: () => box.exists(log) && JSON.parse(box.read(log)) };
}

describe('continue', () => {
  // `script` and the stand-ins' first line need a POSIX system.
  if (process.platform === 'win32') return;

  it('hands the terminal to the client, with the latest session’s draft as one argument', async () => {
    const { box, started } = project();
    codexTranscript(box).ask('An earlier task');
    claudeTranscript(box).ask(REQUEST);
    claudeTranscript(box).ask('<command-name>/usage</command-name>');
    claudeTranscript(box, { cwd: box.path('../bin') }).ask('A later task of another project');

    const terminal = inTerminal(box, ['continue', '--in', 'codex'], { CLAUDE_CODE_CHILD_SESSION: '1' });
    assert.equal(await terminal.ended, 7, terminal.screen());
    const { args, ...place } = started();
    assert.deepEqual([args.length, args[0], place], [2, '--', { cwd: box.root, isTTY: true }]);
    assert.match(args[1], /^Continuing: /);
    assert.ok(args[1].includes(`> ${REQUEST}\n`));
    assert.deepEqual(Object.keys(box.snapshot()), ['HANDOFF.md']);
    assert.ok(box.read(box.json(['inbox', 'list']).items[0].path).includes(REQUEST));
  });

  it('starts a named session of another project there, and sends a very long draft to its file', async () => {
    const { box, started } = project();
    const other = box.at('../other');
    other.write('HANDOFF.md', '# Other\n');
    const session = claudeTranscript(other, { title: 'Tides' });
    for (let step = 0; step < 40; step++) session.ask(`第${step}步 ${'潮汐'.repeat(5000)}`);
    assert.equal(await inTerminal(box, ['continue', 'Tides', '--in', 'gemini']).ended, 7);
    const { args, cwd } = started();
    const [{ path }] = other.json(['inbox', 'list']).items;
    assert.deepEqual([cwd, args[0]], [other.root, '--prompt-interactive']);
    assert.ok(Buffer.byteLength(args[1]) <= 60_000 && args[1].includes(`First read all of it in ${path}`));
    assert.equal(args[1].match(/> 第\d+步/g).length, 40);
  });

  it('starts nothing without a terminal, or with --json', async () => {
    const { box, started } = project();
    const session = claudeTranscript(box);
    session.ask('Round the invoices');
    const { status, stdout } = box.cli(['continue', '--in', 'codex']);
    assert.equal(status, 0);
    assert.ok(stdout.endsWith(`In a terminal, run:\nhandoff continue --in codex ${session.id}\n`));
    const terminal = inTerminal(box, ['continue', '--in', 'codex', '--json']);
    assert.equal(await terminal.ended, 0);
    const { id, program, args, text } = JSON.parse(terminal.screen());
    assert.deepEqual([id, program, args], [session.id, box.path('../bin/codex'), ['--', text]]);
    assert.equal(started(), false);
    assert.equal(box.json(['inbox', 'list']).items.length, 1);
  });

  it('keeps the work’s name when a session is continued twice', () => {
    const { box } = project();
    claudeTranscript(box).ask('Round the invoices');
    codexTranscript(box).ask(box.json(['continue', '--in', 'codex']).text);
    assert.equal(box.json(['continue', '--in', 'claude']).name, 'Round the invoices');
  });

  it('names what is missing, and leaves nothing behind', () => {
    const { box } = project();
    const refusal = (args: string[], env = {}) =>
      box.json(['continue', ...args], { status: 1, env }).error.message;
    assert.match(refusal(['--in', 'codex']), /no session/);
    claudeTranscript(box).ask('Round the invoices');
    assert.match(refusal(['--in', 'codex'], { PATH: box.home }), /"codex" is not on the PATH/);
    assert.equal(box.cli(['continue', '--in', 'vim']).status, 2);
    assert.deepEqual(box.json(['inbox', 'list', '--all']).items, []);
  });
});
