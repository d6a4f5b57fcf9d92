import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { anchors, archivedTexts, findings, ledgerWith, state } from '../support/ledger';
import { CLI, REPO, Sandbox } from '../support/sandbox';

const faultAt = (kind: string, step: number) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(join(REPO, 'test/support/fault.cjs'))}`,
  FAULT: kind,
  FAULT_STEP: String(step),
});
const CURRENT = state('current') + 'A line of detail.\n'.repeat(200);

async function assertNothingLost(box: Sandbox, earlier: string[]) {
  for (const [name, content] of Object.entries(box.snapshot())) {
    if (name.endsWith('.md')) assert.notEqual(content, '', `${name} was emptied`);
  }
  await box.call('close', { text: state('after') });
  const texts = await archivedTexts(box);
  for (const text of [...earlier, CURRENT]) assert.equal(texts.filter((each) => each === text).length, 1);
  assert.deepEqual(
    (await findings(box)).filter((finding) => finding !== 'warning entry-torn'),
    [],
  );
  assert.deepEqual(
    Object.keys(box.snapshot()).filter((name) => /tmp|lock/.test(name)),
    [],
  );
}

describe('a ledger under faults', () => {
  const commands = {
    'a close': { args: ['close', '--from', '-'], earlier: [state('one'), state('two')] },
    'a first close': { args: ['close', '--from', '-'], earlier: [] },
    'a split': { args: ['split'], earlier: [state('one'), state('two')] },
  };
  for (const kind of ['kill', 'full']) {
    for (const [name, { args, earlier }] of Object.entries(commands)) {
      it(`loses nothing when ${kind === 'kill' ? 'SIGKILL' : 'a full disk'} hits ${name} at any step`, async () => {
        for (let step = 1; ; step++) {
          const box = await ledgerWith(...earlier);
          box.write('HANDOFF.md', CURRENT);
          const { status, stderr } = box.cli(args, { input: state('new'), env: faultAt(kind, step) });
          if (kind === 'full') assert.doesNotMatch((await findings(box)).join(), /entry-torn/);
          await assertNothingLost(box, earlier);
          if (status === 0) return assert.ok(step > 8, `only ${step} steps were reached`);
          if (kind === 'full') assert.match(stderr, /^handoff: Cannot use .+: the disk is full/);
        }
      });
    }
  }

  if (process.platform !== 'win32') {
    it('leaves nothing torn when the system itself cuts a write short', async () => {
      const box = await ledgerWith(state('one'));
      box.write('HANDOFF.md', CURRENT);
      const before = box.snapshot();
      const limited = ['-c', 'ulimit -f 2; exec "$0" "$1" close', process.execPath, CLI];
      for (let attempt = 0; attempt < 2; attempt++) {
        const { status, stderr } = spawnSync('sh', limited, {
          cwd: box.root,
          env: box.env,
          encoding: 'utf8',
        });
        assert.equal(status, 1);
        assert.match(stderr, /ARCHIVE\.md: the file would pass the size limit/);
        assert.deepEqual(box.snapshot(), before);
      }
      await assertNothingLost(box, [state('one')]);
    });
  }

  it('takes closes that tore one after another for no loss, once one has got through', async () => {
    const box = await ledgerWith(state('one'));
    box.write('HANDOFF.md', CURRENT);
    for (let tear = 0; tear < 2; tear++) {
      const before = box.read('ARCHIVE.md');
      for (let step = 1; box.read('ARCHIVE.md') === before; step++)
        assert.equal(box.cli(['close'], { env: faultAt('kill', step) }).signal, 'SIGKILL');
    }
    await assertNothingLost(box, [state('one')]);
    assert.deepEqual(await findings(box), ['warning entry-torn', 'warning entry-torn']);
  });

  it('keeps every body when 8 processes close 25 times each', async () => {
    const box = new Sandbox();
    await box.call('init');
    const closeOften = async (writer: number) => {
      const closed = [];
      for (let turn = 0; turn < 25; turn++) {
        const { status, stdout, stderr } = await box.start(['close', '--from', '-', '--json'], {
          input: state(`body-${writer}-${turn}.`),
        });
        assert.equal(status, 0, stderr);
        closed.push(JSON.parse(stdout).anchor);
      }
      return closed;
    };
    const closed = (await Promise.all(Array.from({ length: 8 }, (_, writer) => closeOften(writer)))).flat();

    assert.equal(new Set(closed).size, 200);
    assert.deepEqual((await anchors(box)).slice(1), closed.sort());
    assert.equal(box.read('ARCHIVE_INDEX.md').match(/^\| H-/gm).length, 201);
    const bodies = [...(await archivedTexts(box)), box.read('HANDOFF.md')].join('').match(/body-\d-\d+\./g);
    assert.equal(new Set(bodies).size, 200);
    assert.deepEqual(await findings(box), []);
  });
});
