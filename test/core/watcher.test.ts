import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, linkSync, writeFileSync } from 'node:fs';
import { Reloader } from '../../src/extension/platform/reloader';
import type { WatchTarget } from '../../src/extension/worker/protocol';
import { lookoutsFor } from '../../src/extension/worker/targets';
import { Watcher } from '../../src/extension/worker/watcher';
import { eventually } from '../support/editor/shared';
import { Sandbox } from '../support/sandbox';

const NO_STAT_CHECK = 3_600_000;

describe('the file watcher', () => {
  let project: Sandbox;
  let watcher: Watcher;
  beforeEach(() => (project = new Sandbox()));
  afterEach(() => watcher?.close());

  /** Reads `file` whenever a change has settled, as a view would. Returns a wait for it to have read a text. */
  async function follow(target: WatchTarget, file: string, statCheckMs = NO_STAT_CHECK) {
    let seen: string;
    watcher = new Watcher(({ settled }) => {
      if (settled) seen = project.exists(file) ? readFileSync(project.path(file), 'utf8') : 'gone';
    }, statCheckMs);
    await watcher.set('key', [target]);
    return (text: string) => eventually(() => seen === text, 10_000);
  }

  it('sees a file in a folder that was three levels from existing', async () => {
    const sees = await follow(project.path('a/b/c'), 'a/b/c/note.md');
    project.write('a/b/c/note.md', 'one');
    await sees('one');
    project.write('a/b/c/note.md', 'two');
    await sees('two');
  });

  it('keeps watching a folder that is deleted and made again', async () => {
    mkdirSync(project.path('inbox'));
    const sees = await follow(project.path('inbox'), 'inbox/note.md');
    for (const text of ['one', 'two']) {
      rmSync(project.path('inbox'), { recursive: true });
      project.write('inbox/note.md', text);
      await sees(text);
    }
    project.write('inbox/note.md', 'three');
    await sees('three');
    rmSync(project.path('inbox'), { recursive: true });
    await sees('gone');
    project.write('inbox/note.md', 'four');
    await sees('four');
  });

  it('sees the second of two quick saves, and each atomic save, in any letter case', async () => {
    const sees = await follow(project.path('HANDOFF.md'), 'handoff.md');
    project.write('handoff.md', 'one');
    setTimeout(() => project.write('handoff.md', 'two'), 20);
    await sees('two');
    for (const text of ['three', 'four', 'five']) {
      renameSync(project.write('draft', text), project.path('handoff.md'));
      await sees(text);
    }
  });

  it('sees a write to the file behind a symbolic link', async () => {
    symlinkSync(project.write('docs/state.md', 'one'), project.path('HANDOFF.md'));
    const sees = await follow(project.path('HANDOFF.md'), 'HANDOFF.md');
    project.write('docs/state.md', 'two');
    await sees('two');
  });

  it('finds by its stat check a write that raises no event in the folder', async () => {
    linkSync(project.write('inbox/note.md', 'one'), project.path('other-name'));
    const sees = await follow(project.path('inbox'), 'inbox/note.md', 20);
    writeFileSync(project.path('other-name'), 'a longer text');
    await sees('a longer text');
  });

  it('looks only at the next step towards a target', () => {
    const [{ folder, matches }] = lookoutsFor({ folder: project.path('tasks/deep'), names: /\.md$/ });
    assert.equal(folder, project.root);
    assert.deepEqual(['tasks', 'README.md', 'deep'].filter(matches), ['tasks']);
  });
});

describe('reloading a slice', () => {
  it('answers requests made during a load with one further load', async () => {
    const loads: (() => void)[] = [];
    const reloader = new Reloader(
      () => new Promise((finish) => loads.push(finish)),
      () => 0,
    );
    const first = reloader.request();
    await eventually(() => loads.length === 1);
    let answered = 0;
    const later = [1, 2, 3].map(() => reloader.request().then(() => answered++));
    loads[0]();
    await first;
    await eventually(() => loads.length === 2);
    assert.equal(answered, 0);
    loads[1]();
    await Promise.all(later);
    assert.equal(loads.length, 2);
  });
});
