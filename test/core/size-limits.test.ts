import assert from 'node:assert/strict';
import { statSync, truncateSync } from 'node:fs';
import { setAside } from '../../src/core/ledger/set-aside';
import { MAX_VOLUME_BYTES } from '../../src/core/ledger/volume';
import { linkTopic } from '../../src/core/memory/link';
import { confine } from '../../src/core/store/confine';
import { MEGABYTE } from '../../src/core/store/read';
import { saveConfig } from '../../src/core/store/save-config';
import { appendFile, createFile, replaceFile } from '../../src/core/store/write';
import { logEvents } from '../../src/core/team/events';
import { ledgerWith, state, utf16 } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

/** `head` and `tail` with one long word between them, five bytes short of `megabytes`. */
const nearly = (megabytes: number, head: string, tail = '\n') =>
  head + 'a'.repeat(megabytes * MEGABYTE - 5 - head.length - tail.length) + tail;

const LESSON = { title: 'Runner', context: 'The build failed.', rule: 'Restart the runner.' };
const LESSONS = '# Lessons\n\n- Always wait for the kiln to cool.\n\n<!-- ';

describe('a file that is nearly as large as its reader allows', () => {
  const cases = {
    'DECISIONS.md': {
      content: () => nearly(8, '# Decisions\n\n## [DECISION] a\n\n- Choice: b\n- Why: '),
      change: (box) => box.call('decide', { topic: 'z', choice: 'c', why: 'w' }),
    },
    'tasks/lessons.md': {
      content: () => utf16(nearly(1, LESSONS, ' -->\n')),
      change: (box) => box.call('lessons add', LESSON),
    },
    'MEMORY.md': {
      content: () => nearly(2, '# Memory\n\n'),
      change: (box) => linkTopic(confine(box.root, 'MEMORY.md'), box.path('kiln.md')),
    },
    '.handoff/config.json': {
      content: () => nearly(1, '{"note":"', '"}'),
      change: (box) => saveConfig(box.root, { language: 'ko' }),
    },
    '.handoff/team/log.md': {
      content: () => nearly(8, '# Team log\n\n'),
      change: async (box) => logEvents(box.context(), { kind: 'DONE', by: 'ana' }),
    },
  };
  for (const [path, { content, change }] of Object.entries(cases)) {
    it(`is not written past that: ${path}`, async () => {
      const box = new Sandbox({ [path]: content() });
      const before = box.bytes(path);
      await assert.rejects(change(box), { code: 'too-large' });
      assert.ok(box.bytes(path).equals(before));
    });
  }

  it('is to be split when it is the archive', async () => {
    const box = await ledgerWith(state('one'));
    const size = MAX_VOLUME_BYTES - 5;
    truncateSync(box.path('ARCHIVE.md'), size);
    await assert.rejects(box.call('close'), { code: 'too-large', next: /handoff split/ });
    assert.equal(statSync(box.path('ARCHIVE.md')).size, size);
  });

  it('is refused by every writer of the store, to the byte', () => {
    const box = new Sandbox();
    for (const write of [createFile, replaceFile, appendFile]) {
      const path = confine(box.root, write.name);
      assert.throws(() => write(path, Buffer.alloc(8 * MEGABYTE + 1)), { code: 'too-large' });
      assert.equal(box.exists(path), false);
      write(path, Buffer.alloc(8 * MEGABYTE));
      assert.equal(statSync(path).size, 8 * MEGABYTE);
    }
  });

  it('may shrink when it is too large already, and may be copied', () => {
    const box = new Sandbox({ 'big.md': '' });
    truncateSync(box.path('big.md'), 10 * MEGABYTE);
    replaceFile(confine(box.root, 'big.md'), Buffer.alloc(9 * MEGABYTE));
    const copy = setAside(box.context(), 'big.md', box.bytes('big.md'));
    assert.equal(statSync(copy).size, 9 * MEGABYTE);
  });

  it('does not hold an archive or its safety copies to the limit of a document', async () => {
    const box = new Sandbox({ 'HANDOFF.md': nearly(5, '# Handoff\n\n') });
    for (const title of ['one', 'two']) {
      const { warnings } = await box.call('close', { title, text: nearly(5, `# Handoff\n\n${title} `) });
      assert.doesNotMatch(warnings.join(), /safety copy/);
    }
    assert.ok(statSync(box.path('ARCHIVE.md')).size > 8 * MEGABYTE);
  });
});
