import assert from 'node:assert/strict';
import { join } from 'node:path';
import { REPO, Sandbox } from '../support/sandbox';

const NODE_OPTIONS = `--require ${JSON.stringify(join(REPO, 'test/support/fault.cjs'))}`;
const FACTS = `## Facts\n${'- fact\n'.repeat(250)}`;
const markdownIn = (box: Sandbox) =>
  Object.fromEntries(Object.entries(box.snapshot()).filter(([name]) => name.endsWith('.md')));

const cases = [
  {
    operation: 'inbox clean',
    flags: ['--days', '0'],
    input: { days: 0 },
    file: '.claude/handoffs/a_done.md',
  },
  { operation: 'memory split', flags: [], input: {}, file: '.claude/memory/MEMORY.md' },
];

describe('the inbox and the memory under faults', () => {
  for (const { operation, flags, input, file } of cases) {
    for (const FAULT of ['kill', 'full']) {
      it(`loses nothing when ${FAULT === 'kill' ? 'SIGKILL' : 'a full disk'} hits ${operation} at any step`, async () => {
        const later = { now: () => new Date(Date.now() + 60_000) };
        const undisturbed = new Sandbox({ [file]: FACTS });
        await undisturbed.call(operation, input, later);
        for (let step = 1; ; step++) {
          const box = new Sandbox({ [file]: FACTS });
          const { status } = box.cli([...operation.split(' '), ...flags], {
            env: { NODE_OPTIONS, FAULT, FAULT_STEP: String(step) },
          });
          assert.ok(Object.values(markdownIn(box)).includes(FACTS), `The text is gone after step ${step}.`);
          await box.call(operation, input, later);
          assert.deepEqual(markdownIn(box), markdownIn(undisturbed));
          if (status === 0) return assert.ok(step > 4, `Only ${step} steps were reached.`);
        }
      });
    }
  }
});
