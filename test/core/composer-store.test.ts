import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { newDraft } from '../../src/core/handoff/briefs/draft';
import { withEdit } from '../../src/core/handoff/briefs/edits';
import { renderDraft } from '../../src/core/handoff/briefs/render';
import { OpenDraft } from '../../src/extension/features/composer/open-draft';
import { DraftStore } from '../../src/extension/features/composer/store';
import { fileOf, isUnfinished, storedDraft, upgradeForm } from '../../src/extension/features/composer/stored';
import { REPO, Sandbox } from '../support/sandbox';

const frozen = (name: string) => readFileSync(join(REPO, 'test/fixtures/frozen/v1/briefs', name), 'utf8');
const BLANK = {
  edits: [],
  draft: newDraft('text', 'en'),
  alternates: [],
  decision: { choice: '', why: '' },
  to: '',
  wantsReply: true,
};
const FILE = { path: 'tides.md', revision: 'abc' };

let sandbox: Sandbox;
let store: DraftStore;
let tabs = 0;

/** A tab, with a store object of its own as in another window. */
function open(stored = storedDraft('one', BLANK)) {
  const [author, told] = [`tab${tabs++}`, [] as string[]];
  const draft = new OpenDraft(new DraftStore(sandbox.home, 'file:///tides'), stored, {
    onFork: (other) => told.push(`forked from ${other}`),
    onDiscard: () => told.push('discarded'),
  });
  const type = (text: string) => {
    const { form } = draft.stored;
    const preamble = form.draft.preamble + text;
    draft.accept({ ...form, draft: { ...form.draft, preamble }, edits: withEdit(form.edits, author) });
    return draft.sync();
  };
  return Object.assign(draft, { type, told });
}

const texts = () =>
  store
    .list()
    .drafts.map(({ form }) => form.draft.preamble)
    .sort();
const onDisk = () =>
  readdirSync(store.folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join();

describe('stored drafts', () => {
  beforeEach(() => {
    sandbox = new Sandbox();
    store = new DraftStore(sandbox.home, 'file:///tides');
  });

  it('have each key on disk before the next event, since the process may end at any of them', async () => {
    const tab = open();
    for (const key of '潮汐 조수') {
      void tab.type(key);
      await new Promise(setImmediate);
      assert.deepEqual(texts(), [tab.stored.form.draft.preamble]);
    }
  });

  it("pass from one window to the other, and a restored tab's old copy undoes nothing", async () => {
    const first = open();
    await first.type('a');
    const old = first.stored;
    const second = open(old);
    await second.type('b');
    second.record({ files: { text: FILE }, finishedAtEdit: 2 });
    await second.sync();
    await first.sync();
    assert.deepEqual([fileOf(first.stored), isUnfinished(first.stored)], [FILE, false]);
    await first.type('c');
    await open(storedDraft('one', old.form)).sync();
    assert.deepEqual([texts(), first.told, second.told], [['abc'], [], []]);
  });

  it('keep both texts of a conflict, once, however many edits each has', async () => {
    const first = open(storedDraft('one', BLANK, { text: FILE }));
    await first.type('a');
    const second = open(first.stored);
    await first.type('b');
    await Promise.all([second.type('x'), second.type('y')]);
    assert.deepEqual([texts(), first.told, second.told], [['ab', 'axy'], [], ['forked from one']]);
    assert.deepEqual(fileOf(second.stored), { ...FILE, revision: null });

    // The editor may have kept the tab's state from before it got its new id.
    const restored = open(storedDraft('one', second.stored.form));
    await second.type('z');
    await restored.sync();
    assert.deepEqual([texts(), restored.stored.id], [['ab', 'axyz'], second.stored.id]);
  });

  it('lose no word and double no draft, in whatever order three windows type and look', async () => {
    const step = fc.tuple(fc.nat(2), fc.boolean());
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 10 }), async (steps) => {
        rmSync(store.folder, { recursive: true, force: true });
        const windows = [open(), open(), open()];
        for (const [index, [window, types]] of steps.entries()) {
          await (types ? windows[window].type(`<${index}>`) : windows[window].sync());
        }
        for (const [index, [, types]] of steps.entries())
          assert.equal(texts().join().includes(`<${index}>`), types);
        assert.equal(new Set(texts()).size, texts().length);
      }),
      { numRuns: 30 },
    );
  });

  it('stay discarded, and leave no word on disk', async () => {
    const tab = open();
    await tab.type('hush');
    const earlier = open(storedDraft('one', tab.stored.form));
    await tab.type('!');
    await store.discard('one');
    tab.record({ finishedAtEdit: 2 });
    await Promise.all([tab.sync(), earlier.sync()]);
    assert.deepEqual([texts(), tab.told, earlier.told], [[], ['discarded'], ['discarded']]);
    assert.doesNotMatch(onDisk(), /hush/);
  });

  it('keep what was typed in a window that had not yet learnt of the discard', async () => {
    const tab = open();
    await tab.type('a');
    await store.discard('one');
    await tab.type('b');
    assert.deepEqual([texts(), tab.told], [['ab'], ['forked from one']]);
  });

  it('take in the last keys of a page that has ended, unless the draft was discarded since', async () => {
    const tab = open(storedDraft('one', BLANK, { text: FILE }));
    await tab.type('a');
    const { form } = tab.stored;
    const typed = (preamble: string) => ({
      ...form,
      draft: { ...form.draft, preamble },
      edits: withEdit(form.edits, preamble),
    });
    assert.equal(await store.recover('one', typed('ab')), undefined);
    assert.deepEqual([texts(), fileOf(store.read('one'))], [['ab'], FILE]);
    assert.equal((await store.recover('one', typed('ax'))).form.draft.preamble, 'ax');
    await store.discard('one');
    await store.recover('one', typed('ay'));
    assert.deepEqual(texts(), ['ax']);
  });

  it('drop the oldest that were handed off, for good, but no open or unfinished one', async () => {
    const all = [];
    for (let index = 0; index < 24; index++) {
      const tab = open({ ...storedDraft(`d${index}`, BLANK), changed: Date.now() + index * 60_000 });
      await tab.type(`${index}`);
      if (index > 0) tab.record({ finishedAtEdit: 1 });
      await tab.sync();
      all.push(tab);
    }
    await open(storedDraft('untouched', BLANK)).sync();
    await store.prune('untouched', ['d1']);
    await open(storedDraft('d2', all[2].stored.form)).sync();
    const ids = store.list().drafts.map(({ id }) => id);
    assert.deepEqual([ids.length, ids.slice(-3)], [22, ['d4', 'd1', 'd0']]);
  });

  it('keep one that is untouched in the closed tab, but was typed in elsewhere', async () => {
    await open().sync();
    await open().type('a');
    await store.prune('one', []);
    assert.deepEqual(texts(), ['a']);
  });

  it('fall back on the durable copy when a power cut has emptied the recent one', async () => {
    const tab = open();
    await tab.type('a');
    utimesSync(join(store.folder, 'one.json'), 0, 0);
    await tab.type('b');
    sandbox.write(join(store.folder, 'one.tmp'), '');
    assert.deepEqual([texts(), store.list().unreadable], [['ab'], []]);
  });

  it('never replace a file that cannot be read', async () => {
    const file = sandbox.write(join(store.folder, 'one.json'), '{"version":3}');
    await open().type('a');
    assert.deepEqual([texts(), store.list().unreadable], [['a'], [file]]);
    assert.equal(readFileSync(file, 'utf8'), '{"version":3}');
  });

  it('catch up after the storage has failed', async () => {
    const tab = open();
    const obstacle = sandbox.write(join(sandbox.home, 'drafts'), '');
    tab.record({ files: { text: FILE } });
    await assert.rejects(tab.type('a'), { code: 'io' });
    rmSync(obstacle);
    await tab.type('b');
    assert.deepEqual([texts(), fileOf(store.read('one'))], [['ab'], FILE]);
  });

  describe('of version 1', () => {
    const released = JSON.parse(frozen('draft.json'));
    const leave = (extension: string, draft: object) =>
      sandbox.write(join(store.folder, `${released.id}.${extension}`), JSON.stringify(draft));

    it('lie in the same folder, open whole, and can be edited on', async () => {
      assert.equal(store.folder, join(sandbox.home, 'drafts', '9c603e388f3323ac'));
      leave('json', { ...released, sent: ['m-1'] });
      const [stored] = store.list().drafts;
      assert.equal(renderDraft(stored.form.draft), frozen('brief.md'));
      const tab = open(stored);
      await tab.type('More');
      const { files, sent, finishedAtEdit } = store.read(released.id);
      assert.deepEqual([texts(), tab.told], [['More'], []]);
      assert.deepEqual([files, sent, finishedAtEdit], [{ brief: released.file }, ['m-1'], 5]);
    });

    it("take the later of an interrupted write and a tab's state", async () => {
      const version = (edits: number) => ({ ...released.form, edits, to: `after ${edits}` });
      leave('json', released);
      leave('tmp', { ...released, form: version(9) });
      const tab = open(store.read(released.id));
      for (const [edits, kept] of [
        [8, 9],
        [10, 10],
      ]) {
        tab.accept(upgradeForm(version(edits)));
        await tab.sync();
        assert.deepEqual(
          store.list().drafts.map(({ form }) => form.to),
          [`after ${kept}`],
        );
      }
    });

    it('do not trust a file that another template may have written', () => {
      const form = { ...released.form, draft: newDraft('message', 'en'), alternates: [released.form.draft] };
      leave('json', { ...released, form });
      assert.deepEqual(fileOf(store.read(released.id)), { path: released.file.path, revision: null });
    });
  });
});
