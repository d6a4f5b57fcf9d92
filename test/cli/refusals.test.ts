import assert from 'node:assert/strict';
import { connect } from '../support/mcp';
import { Sandbox } from '../support/sandbox';

const HANDOFF = '# Tide tables\n\nnext_action: Parse the harbour file\n';
const TOKEN = `ghp_${'a1B2c3D4e5'.repeat(3)}a1B2c3`;
const [CHINESE, KOREAN] = [{ LANG: 'zh_CN.UTF-8' }, { LANG: 'ko_KR.UTF-8' }];

async function withoutRow() {
  const box = new Sandbox({ 'HANDOFF.md': HANDOFF });
  await box.call('close');
  await box.call('close');
  box.write('ARCHIVE_INDEX.md', box.read('ARCHIVE_INDEX.md').replace(/^\| H-0001.*\n/m, ''));
  return box;
}

describe('a refusal on each surface', () => {
  it('has an id, values and a remedy in JSON, and its English stays in any language', () => {
    const { error } = new Sandbox({ 'HANDOFF.md': HANDOFF }).json(['show', 'H-0009'], {
      status: 1,
      env: KOREAN,
    });
    assert.deepEqual(
      [error.code, error.id, error.values, error.remedy.id, error.remedy.values],
      ['not-found', 'no-such-entry', { anchor: 'H-0009' }, 'list-anchors', { log: { step: 'log' } }],
    );
    assert.deepEqual(
      [error.message, error.next],
      ['The archive has no entry H-0009.', '`handoff log` lists the anchors.'],
    );
  });

  it("is printed in the shell's language", () => {
    const box = new Sandbox({ 'HANDOFF.md': HANDOFF });
    assert.deepEqual(
      [{}, CHINESE, KOREAN].map((env) => box.cli(['show', 'H-0009'], { env }).stderr),
      [
        'handoff: The archive has no entry H-0009.\n`handoff log` lists the anchors.\n',
        'handoff: 归档中没有条目 H-0009。\n可用 `handoff log` 列出锚点。\n',
        'handoff: 아카이브에 H-0009 항목이 없습니다.\n`handoff log`(으)로 앵커 목록을 볼 수 있습니다.\n',
      ],
    );
  });

  it('is translated for wrong usage too, and is an object with --json', () => {
    const box = new Sandbox({ 'HANDOFF.md': HANDOFF });
    const said = (args: string[], env = {}) => box.cli(args, { env }).stderr;
    assert.equal(said(['serach'], CHINESE), 'handoff: 没有命令“serach”。\n你是指 search 吗？\n');
    assert.equal(said(['serach']), "handoff: unknown command 'serach'\nDid you mean search?\n");
    assert.equal(
      said(['log', '--limit', '0'], KOREAN),
      'handoff: log의 입력이 잘못되었습니다: limit은(는) 1 이상이어야 합니다.\n',
    );
    assert.deepEqual(
      [
        ['decide', '--topic', 'a'],
        ['log', '--limt'],
        ['log', '--limit', 'x'],
        ['show'],
        ['show', '1', '2'],
      ].map((args) => box.json(args, { status: 2 }).error.id),
      ['option-required', 'unknown-option', 'argument-invalid', 'argument-required', 'too-many-arguments'],
    );
    assert.match(
      box.cli(['brief', 'check', '-'], { input: '## Context\n', env: CHINESE }).stdout,
      /error: 缺少/,
    );
  });

  it('gives a finding the same parts, and prints it in that language too', async () => {
    const box = await withoutRow();
    const { id, values, remedy, message } = box
      .json(['check'], { status: 1, env: CHINESE })
      .findings.find(({ code }) => code === 'row-missing');
    assert.deepEqual(
      [id, values, remedy.values, message],
      [
        'row-missing',
        { subject: 'H-0001' },
        { repair: { step: 'check --fix' } },
        'H-0001 has no row in the index. Run `handoff check --fix`.',
      ],
    );
    assert.match(
      box.cli(['check'], { env: CHINESE }).stdout,
      /^ARCHIVE\.md:\d+: error: H-0001 在索引中没有对应的行。 请运行 `handoff check --fix`。$/m,
    );
  });

  it('names a flag in the shell, and a field or a tool over MCP', async () => {
    const box = await withoutRow();
    assert.match(box.cli(['close', '--next', `Use ${TOKEN}`]).stderr, /use --allow-secrets if/);
    const server = await connect(box);
    try {
      assert.match((await server.call('check')).text, /Run `check\(fix: true\)`\./);
      assert.match(
        (await server.call('close', { next: `Use ${TOKEN}` })).text,
        /use `allowSecrets: true` if/,
      );
      assert.match(
        (await server.call('inbox', { action: 'consume', name: 'none' })).text,
        /See `handoff inbox list --all`\./,
        'the tool has no such field',
      );
      assert.match(
        (await server.call('inbox', { action: 'add', slug: 'key', text: `Use ${TOKEN}` })).text,
        /use `handoff inbox add --allow-secrets` if/,
        'nor this one',
      );
      assert.match(
        (await server.call('sessions', { action: 'show', id: 'none' })).text,
        /`sessions\(action: "list"\)`/,
      );
      assert.equal((await server.call('team', { action: 'claim' })).text, 'team claim: task: is missing.');
    } finally {
      await server.close();
    }
  });
});
