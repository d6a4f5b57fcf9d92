import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { toolCaller } from '../../src/core/clients/caller';
import { operations } from '../../src/operations';
import { describeFields } from '../../src/operations/fields';
import { connect } from '../support/mcp';
import { CLI, Sandbox } from '../support/sandbox';

const HANDOFF = '# Tide tables\n\nnext_action: Parse the harbour file\n';

describe('the MCP server', () => {
  let box: Sandbox;
  let server;
  before(async () => {
    box = new Sandbox({ 'HANDOFF.md': HANDOFF });
    server = await connect(box);
  });
  after(() => server.close());

  it('lists its tools in under 9,000 characters', async () => {
    const tools = await server.tools();
    const { length } = JSON.stringify(tools);
    assert.ok(
      length < 9000,
      `${length} characters: ${tools.map((tool) => `${tool.name} ${JSON.stringify(tool).length}`)}`,
    );
    const names = tools.map(({ name }) => name);
    for (const name of ['resume', 'close', 'search', 'show', 'inbox', 'lessons'])
      assert.ok(names.includes(name), name);
  });

  it('gives a field one type in all the actions of a tool', () => {
    const types = new Map();
    for (const { mcp, input } of operations.filter((each) => each.mcp)) {
      const fields = describeFields(input);
      for (const name of mcp.fields ?? fields.map((field) => field.name)) {
        const { type, choices } = fields.find((field) => field.name === name);
        const key = `${mcp.tool}.${name}`;
        assert.deepEqual([type, choices], types.get(key) ?? [type, choices], key);
        types.set(key, [type, choices]);
      }
    }
  });

  it('resumes, closes, searches, and fetches an entry in pages of 80 lines', async () => {
    assert.match((await server.call('resume')).text, /Next action .*: Parse the harbour file/);
    const long = Array.from({ length: 100 }, (_, index) => `第 ${index + 1} 行`).join('\n');
    assert.match((await server.call('close', { text: long, title: null })).text, /H-0001/);
    await server.call('close', { text: HANDOFF });
    assert.match((await server.call('search', { query: 'harbour' })).text, /H-0001/);
    const [first, second] = [
      await server.call('show', { anchor: 'H-0002' }),
      await server.call('show', { anchor: 'H-0002', page: 2 }),
    ];
    assert.ok(first.text.includes('第 1 行') && !first.text.includes('第 81 行'));
    assert.ok(second.text.includes('第 100 行'));
  });

  it('answers a wrong call with an error that names the cause', async () => {
    const wrong = [
      ['nothing', {}, /no tool named nothing/],
      ['inbox', { action: 'burn' }, /action must be one of .*add/],
      ['show', { anchor: 7 }, /anchor/],
      ['show', { anchor: 'H-0999' }, /H-0999/],
      ['verify_baseline', { gate: true }, /does not take gate/],
    ];
    for (const [tool, input, message] of wrong) {
      const { text, isError } = await server.call(tool, input);
      assert.ok(isError, text);
      assert.match(text, message);
    }
  });

  it('reads the config anew at each call', async () => {
    box.write('.handoff/config.json', '{ broken');
    assert.match((await server.call('resume')).text, /config\.json: not valid JSON/);
    box.write('.handoff/config.json', '{}');
    assert.equal((await server.call('resume')).isError, false);
  });

  it('offers only the tools of a tier', async () => {
    const small = await connect(box, { args: [CLI, 'mcp', '--tier', 'handoffs'] });
    const names = (await small.tools()).map(({ name }) => name);
    await small.close();
    assert.ok(
      names.includes('close') && !names.some((name) => /lesson|team|message|session|decision/.test(name)),
      `${names}`,
    );
  });

  it('teaches lessons and decisions in the tiers that have their tools', async () => {
    const taught = [];
    for (const tier of ['handoffs', 'memory', 'everything']) {
      const server = await connect(box, { args: [CLI, 'mcp', '--tier', tier] });
      await server.close();
      taught.push(server.instructions.match(/\b(?:why|lessons|decisions)\b/g).join());
    }
    assert.deepEqual(taught, ['why', 'why,lessons', 'why,lessons,decisions']);
  });

  it("follows the caller's session", () => {
    const context = box.context({ env: { ...box.env, CLAUDE_CODE_SESSION_ID: 'before-clear' } });
    box.write(join(box.home, `.claude/sessions/${process.ppid}.json`), '{"sessionId":"after-clear"}');
    const caller = (clientName: string, meta = {}) => {
      const { client, sessionId } = toolCaller(context, {
        clientName,
        meta,
        tool: 'status',
        input: {},
      }).actor;
      return [client, sessionId];
    };
    assert.deepEqual(caller('claude-code'), ['claude', 'after-clear']);
    assert.deepEqual(caller('codex-mcp-client', { threadId: 'thread' }), ['codex', 'thread']);
    assert.deepEqual(caller('another-name', { threadId: 'thread' }), ['codex', 'thread']);
    assert.deepEqual(caller('gemini-cli-mcp-client'), ['gemini', undefined]);
  });

  it('leaves the same files as the command line', async () => {
    const [viaCli, viaMcp] = [new Sandbox({ 'HANDOFF.md': HANDOFF }), new Sandbox({ 'HANDOFF.md': HANDOFF })];
    const other = await connect(viaMcp);
    const text = '# 潮汐\n\nnext_action: 校对数据\n';
    const steps = [
      [
        'close --title Tides --keywords a,b --from -',
        'close',
        { text, title: 'Tides', keywords: ['a', 'b'] },
      ],
      ['inbox add --slug tides --from -', 'inbox', { action: 'add', slug: 'tides', text }],
      [
        'lessons add --title T --context C --rule R',
        'lessons',
        { action: 'add', title: 'T', context: 'C', rule: 'R' },
      ],
    ];
    try {
      for (const [command, tool, input] of steps) {
        viaCli.json(command.split(' '), { input: text });
        assert.equal((await other.call(tool, input)).isError, false);
      }
    } finally {
      await other.close();
    }
    const timeless = (each: Sandbox) =>
      JSON.stringify([each.snapshot(), each.snapshot(join(each.home, '.claude'))])
        .replaceAll(basename(each.base), '')
        .replace(/\d{4}-\d\d-\d\d(?:[T_][\d:+-]+)?/g, 'TIME');
    assert.match(timeless(viaCli), /ARCHIVE\.md.*lessons\.md/);
    assert.equal(timeless(viaMcp), timeless(viaCli));
  });
});
