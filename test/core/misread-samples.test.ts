/** Invented files, each at the path where its author would keep it. The expected values are model-labelled. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SAMPLES, Sandbox } from '../support/sandbox';
import { SPELLINGS } from '../support/spellings';

const FOLDER = join(SAMPLES, 'misread');

const CHECKS = {
  async handoff(box: Sandbox, { placeAt, updated = null, nextContains, count }) {
    const status = await box.call('status');
    assert.deepEqual([status.path, status.updated], [placeAt, updated]);
    assert.ok(
      nextContains ? status.nextAction?.includes(nextContains) : status.nextAction === null,
      status.nextAction,
    );
    if (count !== undefined) assert.equal(status.gonePaths.length, count);
  },
  async lessons(box: Sandbox, { count, firstContains }) {
    const { lessons } = await box.call('lessons list');
    assert.deepEqual(
      [lessons.length, lessons[0].title.toLowerCase().includes(firstContains.toLowerCase())],
      [count, true],
    );
  },
  async decisions(box: Sandbox, { count, firstContains }) {
    const { decisions } = await box.call('decisions');
    assert.equal(decisions.length, count);
    if (count > 0) assert.ok(decisions[0].topic.includes(firstContains) && decisions[0].accepted);
  },
  async memory(box: Sandbox, { placeAt, count }) {
    const { findings, topics } = await box.call('memory status', { file: placeAt });
    assert.deepEqual([findings.length, topics.length], [count, 2]);
  },
};

describe('files that are easy to misread', () => {
  for (const [name, expected] of Object.entries<Parameters<typeof CHECKS.handoff>[1] & { type: string }>(
    JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8')),
  )) {
    it(`reads ${dirname(name)} in every spelling`, async () => {
      for (const spell of Object.values(SPELLINGS)) {
        const files = readdirSync(join(FOLDER, dirname(name))).map((file) => [
          file === basename(name) ? expected.placeAt : join(dirname(expected.placeAt), file),
          spell(readFileSync(join(FOLDER, dirname(name), file), 'utf8')),
        ]);
        await CHECKS[expected.type](new Sandbox(Object.fromEntries(files)), expected);
      }
    });
  }
});
